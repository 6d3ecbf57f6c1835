// A Buttons & Scissors answer for the stepper: its cuts, and the reason.
import { whyTrack } from "../modes/why.js";
import { buttonAt, sizeOf } from "./board.js";
import { linesOf } from "./frame.js";

/**
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../types.js").Scene} Scene
 */

/**
 * The scene for a step of solvers/buttons/explain.py.
 * @param {any} step @param {number} width @param {Scene} base @returns {Scene}
 */
export function sceneOf({ cells, rows, columns, removed, gone, cuts, waits }, width, base) {
  /** @param {number[][]} places Each ends in a row and a column. */
  const setOf = (places) =>
    new Set(places.map((it) => it[it.length - 2] * width + it[it.length - 1]));
  const lost = { rows: [], columns: [], ...removed };
  return {
    ...base,
    marked: cells?.length ? setOf(cells) : undefined,
    rows: rows && linesOf([...rows, ...lost.rows]),
    columns: columns && linesOf([...columns, ...lost.columns]),
    doomed: removed && {
      rows: new Set(linesOf(lost.rows)),
      columns: new Set(linesOf(lost.columns)),
    },
    gone: gone && new Set(gone),
    shown: cuts && new Set(cuts),
    blockers: waits && setOf(waits),
  };
}

/**
 * @param {PuzzleDocument} document @param {import("../types.js").Answer} answer
 * @param {{ taken: number[][], names: Record<number, string> }} playback
 * @param {Scene} play @returns {import("../types.js").Track}
 */
function cutsTrack(document, { cuts, optimal }, { taken, names }, play) {
  /** @param {number[][]} cut */
  const lookOf = ([end]) => buttonAt(document, end)?.look ?? "";
  /** @param {number[]} cell */
  const name = ([row, col]) => `row ${row + 1}, column ${col + 1}`;
  return {
    name: `${optimal ? "Fewest cuts" : "Best found"}: ${cuts.length}`,
    length: cuts.length,
    pace: Math.min(Math.max(20_000 / cuts.length, 60), 900),
    chips: taken.map((_, at) => ({ look: lookOf(cuts[at]), label: `${at + 1}` })),
    scene: (at) => ({ ...play, at }),
    caption(step) {
      if (!step) return "The board before the first cut.";
      const [cut, { length }] = [cuts[step - 1], taken[step - 1]];
      const [[row, col]] = cut;
      const color = names[document.grid[row][col]];
      const what =
        length > 1
          ? `${length.toLocaleString("en")} ${color} buttons from ${name(cut[0])} to ${name(cut[1])}`
          : `the ${color} button at ${name(cut[0])}`;
      return `Cut ${step} of ${cuts.length}: ${what}.`;
    },
  };
}

/**
 * Some cuts as a scene. A cell that none takes is left to a cut that never comes.
 * @param {PuzzleDocument} document @param {number[][][]} cuts @param {number[][]} taken
 */
export function playScene(document, cuts, taken) {
  const { width, height } = sizeOf(document);
  const cutOf = new Int32Array(width * height).fill(cuts.length);
  for (const [cut, cells] of taken.entries()) for (const cell of cells) cutOf[cell] = cut;
  return { ends: cuts, cutOf };
}

/** @type {import("../types.js").Answers["tracks"]} */
export function tracks(document, answer, playback) {
  const { taken, steps } = playback;
  const { width } = sizeOf(document);
  const { cuts, reason } = answer;
  /** @type {Scene} */
  const base = { ring: reason ? "bad" : "accent" };
  /** @type {import("../types.js").Track[]} */
  const main = [];
  if (cuts?.length) {
    Object.assign(base, playScene(document, cuts, taken));
    main.push(cutsTrack(document, answer, playback, base));
  }
  // The first track is what the board rests on, so it must show the board as it is.
  if (reason && steps.length > 1) {
    const scene = sceneOf(reason, width, base);
    const caption = () => "“Why?” shows how this was proved.";
    main.push({ name: "The board", length: 0, scene: () => scene, caption });
  }
  // A scene of a tall board is too much work to make afresh for each frame.
  const why = whyTrack(steps, (step) => {
    step.scene ??= sceneOf(step, width, base);
    return step.scene;
  });
  return [...main, ...why];
}
