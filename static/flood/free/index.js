// Free Flood-It, laid over the page's Flood-It for grids or for graphs.
import { whyTrack } from "../../modes/why.js";
import { swatch } from "../board.js";
import { gridEditor } from "../editor.jsx";
import { nameOf } from "../graph/board.js";
import { gridOf } from "../grid.js";
import { sceneOf } from "../tracks.js";
import { beforeTap, spreading } from "./game.js";
import { player } from "./player.jsx";

/**
 * @import { Cell, Mender } from "../../types.js"
 * @import { FloodDocument, GridDocument, Puzzle, Scene } from "../types.js"
 * @import { Answers, FreePuzzle } from "./types.js"
 */

// A tap takes effect in this first share of the step after it, which leaves time to see the next.
const SPREADING = 0.35;
const STEP_MS = 1400;

/**
 * For those who cannot see the mark.
 * @param {FloodDocument} document
 * @param {number} cell
 */
function where(document, cell) {
  if (!document.grid) return `vertex ${nameOf(document, cell)}`;
  const grid = gridOf(document);
  const [row, col] = grid.turned(...grid.place(cell));
  return `row ${row + 1}, column ${col + 1}`;
}

/**
 * Each step shows the board as it is in the player's app, and the tap to make next.
 * @type {Answers["tracks"]}
 */
function tracks(document, answer, { game, steps, names }) {
  const { turns } = game;
  const { length } = turns;
  /** @param {number} step Step 1 shows the first tap, and one past the last the result. */
  function scene(step) {
    if (step <= 0) return {};
    const spread = Math.min((step % 1) / SPREADING, 1);
    const at = Math.max(Math.floor(step) - 1 + spread, 0);
    const isBetweenTaps = Number.isInteger(at) && at < length;
    if (isBetweenTaps) return beforeTap(document, game, at, turns[at]);
    return spreading(document, game, at);
  }
  /** @param {number} step */
  function caption(step) {
    if (!step) return "The board before the first move.";
    if (step > length) return `One colour, after move ${length}.`;
    const { cell, color } = turns[step - 1];
    const tap = `tap the marked patch (${where(document, cell)})`;
    return `Move ${step} of ${length}: with ${names[color]}, ${tap}.`;
  }
  const name = `${answer.optimal ? "Shortest" : "Best found"}: ${length}`;
  const chips = turns.map(({ color }) => swatch(document, color));
  const why = whyTrack(steps, (step) => (step.flooded ? scene(length + 1) : sceneOf(step)));
  if (length === 0) return why;
  return [{ name, length: length + 1, chips, scene, caption, pace: STEP_MS, waitsAt: 1 }, ...why];
}

/**
 * The dialog knows triangles by the rows and columns that it shows.
 * @param {Mender<FloodDocument, Scene>} plain
 * @returns {Mender<FloodDocument, Scene>}
 */
function mender(plain) {
  /**
   * @param {FloodDocument} document
   * @param {Cell} cell
   */
  const turned = (document, [row, col]) =>
    document.grid ? gridOf(document).turned(row, col) : [row, col];
  return {
    ...plain,
    colorAt: (document, cell) => plain.colorAt(document, turned(document, cell)),
    paint: (document, cell, color) => plain.paint(document, turned(document, cell), color),
    /** @param {GridDocument} document Only a grid is read from a picture. */
    cellAt: (document, point) => turned(document, gridOf(document).at(point)),
  };
}

/**
 * A new grid is a design, with colours that suit its grade, and upright as KAMI 2's are.
 * @param {Puzzle["making"]} plain
 * @returns {Puzzle["making"]}
 */
const designing = (plain) => ({
  ...plain,
  /** @param {GridDocument} document */
  recipe(document) {
    const grid = gridOf(document);
    const [rows, cols] = grid.turned(grid.rows, grid.cols);
    return { ...plain.recipe(document), rows, cols, colors: undefined };
  },
  gameFor: ({ shape }) => (shape === "triangle" ? "kami2" : "kami"),
});

/**
 * @param {Puzzle} base
 * @returns {FreePuzzle}
 */
export const over = (base) => ({
  ...base,
  rules: () =>
    "Each move recolours any one patch, which joins its neighbours of that colour, as in KAMI. " +
    "Make the whole board one colour in the fewest moves.",
  editor: base.examples[0].grid
    ? gridEditor({ labels: [], read: () => [], write: () => ({}) })
    : base.editor,
  mender: base.mender && mender(base.mender),
  player,
  answers: {
    // No bundles are fetched early: only a board that takes a while gets as far as numpy.
    solution: base.answers.solution,
    methods: { auto: base.answers.methods.auto },
    sketch: base.answers.sketch,
    tracks,
  },
  making: base.examples[0].grid ? designing(base.making) : base.making,
  study: {
    ...base.study,
    reading: [
      { label: "Free Flood-It: the exact search", href: "manual/free-flood.html" },
      {
        label: "Paper: Spanning Trees and the Complexity of Flood-Filling Games",
        href: "https://arxiv.org/abs/1203.2538",
      },
    ],
  },
});
