// Flood-It on graphs, as the page sees it.
import { middleOf } from "../../board/cells.js";
import { offering } from "../../board/painting.js";
import { ask } from "../../python/workers.js";
import { report } from "../../state/notices.js";
import { cellInFocus, colorsOf, edited, swatch } from "../board.js";
import { flood } from "../index.js";
import { starsOf } from "../places.js";
import { RULES } from "../rules.js";
import { borrow, isGraph, letters, nameOf, positionsOf, sizeOf, vertexAt } from "./board.js";
import { draw } from "./draw.js";
import { editor } from "./editor.jsx";
import { examples } from "./examples.js";

const FAMILIES = {
  interval: "Interval",
  permutation: "Permutation",
  cocomparability: "Co-comparability",
  tree: "Tree",
  random: "Any graph",
};
const [USUAL_VERTICES, MAX_RANDOM_VERTICES, MAX_RANDOM_COLORS] = [16, 2000, 256];

/** @param {import("../../types.js").PuzzleDocument} document */
function prepare(document) {
  if (document.positions) return;
  ask("ask", { document, question: "layout" }).then(
    (positions) => borrow(document, positions),
    (error) => report(error, () => prepare(document)),
  );
}

/** @type {import("../../types.js").Puzzle} */
export const floodGraph = {
  name: "flood-graph",
  title: "Flood-It on graphs",
  tab: "Graphs",
  examples,
  variants: flood.variants,
  resume: flood.resume,
  measure: ({ colors }) => (colors.length > 1 ? `${colors.length} vertices` : "1 vertex"),
  rules: () =>
    "Each move recolours the patch at the star, which joins its neighbours of that colour. " +
    "Make every vertex one colour in the fewest moves.",
  drawable: isGraph,
  editor,
  player: flood.player,
  drawing: {
    prepare,
    size: sizeOf,
    draw,
    // In the editor a vertex moves under the finger, and the view must not chase it.
    focus: (document, scene) =>
      document.extent
        ? undefined
        : middleOf(positionsOf(document)[cellInFocus(scene) ?? starsOf(document)[0] ?? 0]),
    describe(document, { x, y }) {
      const vertex = vertexAt(document, [y, x]);
      if (vertex < 0) return "empty";
      /** @type {number[][]} */
      const edges = document.edges;
      const around = edges.filter((it) => it.includes(vertex)).map(([a, b]) => a + b - vertex);
      const { label } = swatch(document, document.colors[vertex]);
      const start = starsOf(document).includes(vertex) ? ", the start" : "";
      const others = around.map((it) => nameOf(document, it)).join(", ") || "nothing";
      return `vertex ${nameOf(document, vertex)}, colour ${label}${start}, joined to ${others}`;
    },
  },
  answers: {
    solution: flood.answers.solution,
    methods: flood.answers.methods,
    packs: flood.answers.packs,
    posed: flood.answers.posed,
    tracks: flood.answers.tracks,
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
      colors: Math.min(Math.max(colorsOf(document).size, 2), MAX_RANDOM_COLORS),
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
