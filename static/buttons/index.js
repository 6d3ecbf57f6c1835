// Buttons & Scissors, as the page sees it.
import { isGrid } from "../board/cells.js";
import { buttonAt, rulesOf, sizeOf } from "./board.js";
import { draw } from "./draw.js";
import { createEditor } from "./editor.js";
import { examples } from "./examples.js";
import { createPlayer } from "./player.js";
import { tracks } from "./tracks.js";

/** @type {import("../types.js").Puzzle} */
export const buttons = {
  name: "buttons",
  title: "Buttons & Scissors",
  tab: "Buttons",
  methods: { auto: "Fewest cuts", first: "Any solution", fpt: "FPT (orthogonal rules)" },
  examples,
  rules(document) {
    const cut =
      rulesOf(document) === "game"
        ? "two or more buttons of one colour along a row, column or diagonal"
        : "one or more buttons of one colour along a row or column";
    const limit = document.max_cuts ?? null;
    const goal =
      limit === null ? "the fewest cuts" : `at most ${limit} cut${limit === 1 ? "" : "s"}`;
    return `A cut takes ${cut}, with no other colour in the way. Clear the board in ${goal}.`;
  },
  drawable: (document) => document.puzzle === "buttons" && isGrid(document.grid),
  size: sizeOf,
  draw,
  describe(document, { x, y }) {
    const button = buttonAt(document, [y, x]);
    return button ? `a button of colour ${button.label}` : "blank";
  },
  createEditor,
  createPlayer,
  tracks,
};
