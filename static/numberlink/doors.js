// The games that people know Numberlink as, and what their pages say.
import { games } from "../built.js";
import { isZigZag } from "./layout.js";

/**
 * @import { Door } from "../types.js"
 * @import { NumberlinkDocument } from "./types.js"
 */

// One pair, or two.
const ZIG_ZAG_ENDS = [2, 4];
const TYPING_HELP = "A letter for each dot, and a full stop for each empty cell.";

/** @type {Door} */
export const flowFree = {
  name: "flow",
  title: games.flow.title,
  titleFor: ({ rules = "fill" }) => (rules === "fill" ? games.flow.title : games.numberlink.title),
  puzzle: "numberlink",
  has: () => true,
  typing: { help: TYPING_HELP, example: "R . . R\nG . B .\nY . G .\n. . Y B" },
  sizes: () => ["5×5", "7×7", "9×9", "12×12"],
  packs: {
    [games.flow.title]: { puzzle: "flow" },
    "Flow with bridges": { puzzle: "flow", bridges: true },
    "Flow with warps": { puzzle: "flow", warps: true },
    "Flow with walls": { puzzle: "flow", walls: true },
    "Flow on hexagons": { puzzle: "flow", shape: "hex" },
    "Book Numberlink": { puzzle: "flow", style: "book" },
  },
  page: {
    path: "flow-free",
    line: "Join the dots, and fill the board",
    picture: "Coloured dots joined by pipes",
    summary:
      "Get a hint or the answer for your Flow Free or Numberlink level, from a screenshot. " +
      "Bridges, warps and hexagons too.",
    howTo: [
      "Drag from a dot to the other dot of its colour.",
      "Paths may not cross, or share a cell.",
      "Join every pair, and fill the whole board.",
    ],
    proved:
      "Every solution is checked by the rules before you see it. We say “unique” or “no " +
      "solution” only when it is proved, and a hint shows its reason on the board.",
  },
};

/** @type {Door} */
export const zigZag = {
  name: "zigzag",
  title: "Zig-Zag",
  puzzle: "numberlink",
  study: "Two pairs fill a board, or a pattern says why not",
  has: (document) => isZigZag(/** @type {NumberlinkDocument} */ (document), ZIG_ZAG_ENDS),
  typing: { help: TYPING_HELP, example: "A . . .\n. . B .\n. . . .\nA . . B" },
  page: {
    path: "zig-zag",
    line: "Fill the board with two paths",
    picture: "Two paths that fill a board",
    summary:
      "Solve two-pair Zig-Zag Numberlink on a small board or a vast one, or see why it cannot be.",
    howTo: [
      "The board has two pairs of ends.",
      "Join each pair by a path. The two may not cross.",
      "Between them, the paths must use every cell.",
    ],
    proved:
      "Every solution is checked by the rules before you see it. Where there is none, we mark " +
      "the pattern that forbids it, and Lean has checked that no such pattern can be solved.",
  },
};
