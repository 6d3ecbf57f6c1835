// Flood-It on graphs, as the page sees it.
import { cellAt } from "../../board/cells.js";
import { swatch } from "../board.js";
import { flood } from "../index.js";
import { createPlayer } from "../player.js";
import { isGraph, nameOf, sizeOf, vertexAt } from "./board.js";
import { draw } from "./draw.js";
import { createEditor } from "./editor.js";
import { examples } from "./examples.js";

/** @type {import("../../types.js").Puzzle} */
export const floodGraph = {
  name: "flood-graph",
  title: "Flood-It on graphs",
  tab: "Graphs",
  methods: flood.methods,
  examples,
  rules: () =>
    "Each move recolours the patch at the star, which joins its neighbours of that colour. " +
    "Make every vertex one colour in the fewest moves.",
  drawable: isGraph,
  size: sizeOf,
  draw,
  describe(document, { x, y }) {
    const vertex = vertexAt(document, [y, x]);
    if (vertex < 0) return "empty";
    /** @type {number[][]} */
    const edges = document.edges;
    const around = edges.filter((it) => it.includes(vertex)).map(([a, b]) => a + b - vertex);
    const { label } = swatch(document, document.colors[vertex]);
    const start = vertex === document.start ? ", the start" : "";
    const others = around.map((it) => nameOf(document, it)).join(", ") || "nothing";
    return `vertex ${nameOf(document, vertex)}, colour ${label}${start}, joined to ${others}`;
  },
  createEditor,
  createPlayer: (table) =>
    createPlayer(table, (document, point) => vertexAt(document, cellAt(point, sizeOf(document)))),
  tracks: flood.tracks,
};
