// The page of Buttons & Scissors.
import { games } from "../built.js";

/** @type {import("../types.js").Door} */
export const buttonsAndScissors = {
  name: "buttons",
  title: games.buttons.title,
  short: "Buttons",
  puzzle: "buttons",
  has: () => true,
  typing: {
    help: "A letter for each button’s colour, and a full stop for each gap.",
    example: "R G G\nR . B\nR . B",
  },
  sizes: () => ["5×5", "6×6", "7×7", "8×8"],
  packs: { [games.buttons.title]: { puzzle: "buttons" } },
  page: {
    path: "buttons-and-scissors",
    line: "Cut off every button",
    picture: "Buttons on cloth, and a cut along one row",
    summary: "Clear your Buttons & Scissors level in the fewest cuts, from a screenshot.",
    howTo: [
      "Swipe along a row, a column or a diagonal to cut off two or more buttons of one colour.",
      "No button of another colour may be in the way.",
      "Cut off every button.",
    ],
    proved:
      "Every solution is replayed before you see it. We say “the fewest” or “no solution” only " +
      "when it is proved, and Why? draws the reason on the board.",
  },
};
