// Flood-It, as the page sees it.
import { cellAt, isCell, isGrid, isListOf, middleOf, sameCell } from "../board/cells.js";
import { offering } from "../board/painting.js";
import { gridMender } from "../pictures/fixes.js";
import { DIFFICULTY } from "../state/creating.js";
import { board } from "../state/current.js";
import { cellInFocus, colorsOf, edited, sizeOf, startOf, swatch } from "./board.js";
import { draw } from "./draw.js";
import { editor } from "./editor.jsx";
import { examples } from "./examples.js";
import { playerOf } from "./player.jsx";
import { tracks } from "./tracks.js";

/** @type {import("../types.js").Puzzle} */
export const flood = {
  name: "flood",
  title: "Flood-It",
  tab: "Flood-It",
  app: "Flood-It",
  solution: "moves",
  methods: { auto: "Fastest", greedy: "Greedy", astar: "Plain A*", "at-free": "AT-free" },
  packs: () => ["numpy"],
  examples,
  reading: [
    { label: "Flood-It: the exact search", href: "manual/flood.html" },
    {
      label: "Paper: The Complexity of Flood Filling Games",
      href: "https://doi.org/10.1007/s00224-011-9339-2",
    },
  ],
  measure: ({ grid }) => `${grid.length}×${grid[0].length}`,
  rules: () =>
    "Each move recolours the patch under the star, which joins its neighbours of that colour. " +
    "Make the whole board one colour in the fewest moves.",
  drawable: (document) =>
    document.puzzle === "flood" &&
    isGrid(document.grid) &&
    isListOf(document.swatches) &&
    isCell(startOf(document), document.grid.length, document.grid[0].length),
  size: (document) => ({ ...sizeOf(document), margin: 2 }),
  draw,
  focus(document, scene) {
    const [cell, { width }] = [cellInFocus(scene), sizeOf(document)];
    return middleOf(
      cell === undefined ? startOf(document) : [Math.floor(cell / width), cell % width],
    );
  },
  describe(document, { x, y }) {
    const { label } = swatch(document, document.grid[y][x]);
    return `colour ${label}${sameCell([y, x], startOf(document)) ? ", the start" : ""}`;
  },
  editor,
  mender: gridMender(colorsOf, { hasEmpty: false }),
  player: playerOf((point) => {
    const [row, col] = cellAt(point, sizeOf(board.value));
    return row * sizeOf(board.value).width + col;
  }),
  cleared(document) {
    const [{ width, height }, [color]] = [sizeOf(document), colorsOf(document).keys()];
    return edited(document, { grid: Array(height).fill(Array(width).fill(color)) });
  },
  recipe(document) {
    const { width, height } = sizeOf(document);
    return { rows: height, cols: width, colors: Math.max(colorsOf(document).size, 2) };
  },
  choices: { difficulty: DIFFICULTY },
  dress: offering,
  tracks,
};
