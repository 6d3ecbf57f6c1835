// Flood-It on graphs, as the page sees it.
import { clamp } from "../../board/camera.js";
import { middleOf } from "../../board/cells.js";
import { offering } from "../../board/painting.js";
import { measures } from "../../built.js";
import { ask } from "../../python/workers.js";
import { report } from "../../state/notices.js";
import { cellInFocus, colorsOf, edited, MIN_COLORS, NO_CELL, swatch } from "../board.js";
import { starsOf } from "../places.js";
import { player } from "../player.jsx";
import { bundles, METHODS, posed, RULES, resume, variants } from "../rules.js";
import { tracks } from "../tracks.js";
import { borrow, isGraph, letters, nameOf, positionsOf, sizeOf, vertexAt } from "./board.js";
import { draw } from "./draw.js";
import { editor } from "./editor.jsx";
import { examples } from "./examples.js";

/** @import { GraphDocument, Puzzle } from "../types.js" */

const FAMILIES = {
  interval: "Interval",
  permutation: "Permutation",
  cocomparability: "Co-comparability",
  tree: "Tree",
  random: "Any graph",
};
const USUAL_VERTICES = measures.flood.usual_vertices;
const MAX_RANDOM_VERTICES = measures.flood.max_laid_out_vertices;
const MAX_RANDOM_COLORS = measures.flood.max_colors;

/** @param {GraphDocument} document */
function prepare(document) {
  if (document.positions) return;
  ask("ask", { document, question: "layout" }).then(
    (positions) => borrow(document, positions),
    (error) => report(error, () => prepare(document)),
  );
}

/** @type {Puzzle<GraphDocument>} */
export const floodGraph = {
  name: "flood-graph",
  examples,
  variants,
  resume,
  measure: ({ colors }) => (colors.length > 1 ? `${colors.length} vertices` : "1 vertex"),
  rules: () =>
    "Each move recolours the patch at the star, which joins its neighbours of that colour. " +
    "Make every vertex one colour in the fewest moves.",
  drawable: isGraph,
  editor,
  player,
  drawing: {
    prepare,
    size: sizeOf,
    draw,
    focus(document, scene) {
      // In the editor a vertex moves under the finger, and the view must not chase it.
      if (document.extent) return undefined;
      const vertex = cellInFocus(scene) ?? starsOf(document)[0] ?? 0;
      return middleOf(positionsOf(document)[vertex]);
    },
    describe(document, { x, y }) {
      const vertex = vertexAt(document, [y, x]);
      if (vertex === NO_CELL) return "empty";
      const edges = document.edges.filter((edge) => edge.includes(vertex));
      const neighbours = edges.map(([a, b]) => (a === vertex ? b : a));
      const { label } = swatch(document, document.colors[vertex]);
      const start = starsOf(document).includes(vertex) ? ", the start" : "";
      const others = neighbours.map((other) => nameOf(document, other)).join(", ") || "nothing";
      return `vertex ${nameOf(document, vertex)}, colour ${label}${start}, joined to ${others}`;
    },
  },
  answers: {
    solution: "moves",
    methods: METHODS,
    bundles,
    posed,
    tracks,
  },
  making: {
    // A graph needs its start, so one vertex stays.
    cleared(document) {
      const [color] = colorsOf(document).keys();
      return edited(document, {
        colors: [color],
        edges: [],
        start: starsOf(document).length ? 0 : undefined,
        starts: undefined,
        positions: [[4, 2]],
        names: ["a"],
      });
    },
    recipe: (document) => ({
      graph: "interval",
      rules: document.rules ?? "fixed",
      rows:
        document.colors.length < 2
          ? USUAL_VERTICES
          : Math.min(document.colors.length, MAX_RANDOM_VERTICES),
      colors: clamp(colorsOf(document).size, MIN_COLORS, MAX_RANDOM_COLORS),
    }),
    choices: { graph: { label: "Kind", options: FAMILIES }, rules: RULES },
    dress: (made, colors) => ({
      ...offering(made, colors),
      names: [...made.colors.keys()].map(letters),
    }),
  },
  study: {
    lesson: { title: "AT-free graphs", load: () => import("./lesson.js") },
    reading: [
      { label: "Graphs: the polynomial algorithm", href: "manual/at-free.html" },
      { label: "Paper: Flood-it on AT-Free Graphs", href: "https://arxiv.org/abs/1511.01806" },
    ],
  },
};
