// Flood-It, as the page sees it.
import { cellAt, isGrid, sameCell } from "../board/cells.js";
import { sizeOf, startOf, swatch } from "./board.js";
import { draw } from "./draw.js";
import { createEditor } from "./editor.js";
import { examples } from "./examples.js";
import { createPlayer } from "./player.js";
import { tracks } from "./tracks.js";

/** @type {import("../types.js").Puzzle} */
export const flood = {
  name: "flood",
  title: "Flood-It",
  tab: "Flood-It",
  methods: { auto: "Fastest", greedy: "Greedy", astar: "Plain A*", "at-free": "AT-free" },
  examples,
  rules: () =>
    "Each move recolours the patch under the star, which joins its neighbours of that colour. " +
    "Make the whole board one colour in the fewest moves.",
  drawable: (document) =>
    document.puzzle === "flood" && isGrid(document.grid) && Array.isArray(startOf(document)),
  size: sizeOf,
  draw,
  describe(document, { x, y }) {
    const { label } = swatch(document, document.grid[y][x]);
    return `colour ${label}${sameCell([y, x], startOf(document)) ? ", the start" : ""}`;
  },
  createEditor,
  createPlayer: (table) =>
    createPlayer(table, (document, point) => {
      const [row, col] = cellAt(point, sizeOf(document));
      return row * sizeOf(document).width + col;
    }),
  tracks,
};
