// Buttons & Scissors, as the page sees it.
import { isGrid, isListOf } from "../board/cells.js";
import { offering } from "../board/painting.js";
import { measures } from "../built.js";
import { gridMender } from "../pictures/fixes.js";
import { DIFFICULTY } from "../state/creating.js";
import { count } from "../state/notices.js";
import { BLANK, buttonAt, colorsOf, edited, rulesOf, sizeOf } from "./board.js";
import { draw, focus } from "./draw.js";
import { editor } from "./editor.jsx";
import { examples } from "./examples.js";
import { player } from "./player.js";
import { tracks } from "./tracks.js";

/** @import { Puzzle } from "./types.js" */

const DAILY_SIDE = measures.buttons.daily_side;
const MAX_RANDOM_SIDE = 50;

/** @type {Puzzle} */
export const buttons = {
  name: "buttons",
  examples,
  measure: ({ grid }) => `${grid.length}×${grid[0].length}`,
  rules(document) {
    const least = rulesOf(document) === "game" ? "two" : "one";
    const way = rulesOf(document) === "orthogonal" ? "row or column" : "row, column or diagonal";
    const cut = `${least} or more buttons of one colour along a ${way}`;
    const limit = document.max_cuts ?? null;
    const goal = limit === null ? "the fewest cuts" : `at most ${count(limit, "cut")}`;
    return `A cut takes ${cut}, with no other colour in the way. Clear the board in ${goal}.`;
  },
  drawable: (document) =>
    document.puzzle === "buttons" && isGrid(document.grid) && isListOf(document.swatches),
  editor,
  mender: gridMender(colorsOf, { hasEmpty: true }),
  player,
  drawing: {
    size: sizeOf,
    draw,
    focus,
    describe(document, { x, y }) {
      const button = buttonAt(document, [y, x]);
      return button ? `a button of colour ${button.label}` : "blank";
    },
  },
  answers: {
    solution: "cuts",
    methods: { auto: "Fewest cuts", first: "Any solution", fpt: "FPT (orthogonal rules)" },
    tracks,
  },
  making: {
    dailySize: `${DAILY_SIDE}×${DAILY_SIDE}`,
    cleared(document) {
      const { width, height } = sizeOf(document);
      return edited(document, { grid: Array(height).fill(Array(width).fill(BLANK)) });
    },
    recipe: (document) => ({
      rows: Math.min(sizeOf(document).height, MAX_RANDOM_SIDE),
      cols: Math.min(sizeOf(document).width, MAX_RANDOM_SIDE),
      colors: colorsOf(document).size,
      rules: rulesOf(document),
    }),
    choices: { difficulty: DIFFICULTY },
    dress: offering,
  },
  study: {
    lesson: { title: "Shrinking a board", load: () => import("./lesson.js") },
    reading: [
      { label: "Buttons & Scissors: exact cover and the kernel", href: "manual/buttons.html" },
      {
        label: "Paper: An FPT algorithm for orthogonal buttons and scissors",
        href: "https://arxiv.org/abs/1907.10230",
      },
    ],
  },
};
