// Flood-It, as the page sees it.
import { isGrid, isListOf } from "../board/cells.js";
import { offering, painted } from "../board/painting.js";
import { measures } from "../built.js";
import { gridMender } from "../pictures/fixes.js";
import { DIFFICULTY } from "../state/creating.js";
import { cellInFocus, colorsOf, edited, MIN_COLORS, NO_CELL, swatch } from "./board.js";
import { draw } from "./draw.js";
import { gridEditor, SHAPES } from "./editor.jsx";
import { examples } from "./examples.js";
import { gridOf } from "./grid.js";
import { cellKeyed, middle, starsOf } from "./places.js";
import { player } from "./player.jsx";
import { bundles, isKnown, METHODS, posed, resume, variants } from "./rules.js";
import { tracks } from "./tracks.js";

/**
 * @import { Json } from "../types.js"
 * @import { GridDocument, GridMender, Puzzle } from "./types.js"
 */

const DAILY_SIDE = measures.flood.daily_side;

/** @param {Json} document */
function drawable(document) {
  const { puzzle, grid, swatches, shape = "square" } = document;
  if (puzzle !== "flood" || !Array.isArray(grid) || !grid.every(Array.isArray)) return false;
  const filled = grid.map((row) => row.map((color) => (color === null ? 0 : color)));
  if (!isGrid(filled) || !isListOf(swatches)) return false;
  if (!isKnown(document) || !(shape in SHAPES.options)) return false;
  return gridOf(document).spots.length > 0 && !starsOf(document).includes(NO_CELL);
}

/** @param {GridDocument} document */
const gridColors = (document) => colorsOf(document);
const plain = gridMender(gridColors, { hasEmpty: true });

/**
 * An empty cell is a missing one, which the start or the only cell cannot be.
 * @type {GridMender["paint"]}
 */
function paint(document, cell, color) {
  if (color) return plain.paint(document, cell, color);
  const grid = painted(document.grid, [cell], null) ?? document.grid;
  return drawable({ ...document, grid }) ? { ...document, grid } : document;
}

/** @type {Puzzle<GridDocument>} */
export const flood = {
  name: "flood",
  examples,
  variants,
  resume,
  measure: (document) =>
    gridOf(document).turned(document.grid.length, document.grid[0].length).join("×"),
  rules: () =>
    "Each move recolours the patch under the star, which joins its neighbours of that colour. " +
    "Make the whole board one colour in the fewest moves.",
  drawable,
  editor: gridEditor({
    labels: ["★ Start cell"],
    read: (document) => starsOf(document).map(gridOf(document).place),
    write: ([start]) => ({ start }),
  }),
  mender: { ...plain, paint },
  player,
  drawing: {
    size: (document) => gridOf(document).size,
    draw,
    focus: (document, scene) => middle(document, cellInFocus(scene) ?? starsOf(document)[0] ?? 0),
    describe(document, cursor) {
      const cell = cellKeyed(document, cursor);
      if (cell === NO_CELL) return "no cell";
      const { label } = swatch(document, gridOf(document).colors[cell]);
      return `colour ${label}${starsOf(document).includes(cell) ? ", the start" : ""}`;
    },
  },
  answers: {
    solution: "moves",
    methods: METHODS,
    bundles,
    posed,
    sketch: ({ reason }) => (reason?.cells ? { apart: reason.cells } : {}),
    tracks,
  },
  making: {
    dailySize: `${DAILY_SIDE}×${DAILY_SIDE}`,
    cleared(document) {
      const { rows, cols } = gridOf(document);
      const [color] = colorsOf(document).keys();
      return edited(document, { grid: Array(rows).fill(Array(cols).fill(color)) });
    },
    recipe(document) {
      const { rows, cols } = gridOf(document);
      const { shape = "square", rules = "fixed" } = document;
      return { rows, cols, colors: Math.max(colorsOf(document).size, MIN_COLORS), shape, rules };
    },
    choices: { difficulty: DIFFICULTY, shape: SHAPES },
    dress: offering,
  },
  study: {
    lesson: { title: "Greedy and A*", load: () => import("./lesson.js") },
    reading: [
      { label: "Flood-It: the exact search", href: "manual/flood.html" },
      {
        label: "Paper: The Complexity of Flood Filling Games",
        href: "https://doi.org/10.1007/s00224-011-9339-2",
      },
    ],
  },
};
