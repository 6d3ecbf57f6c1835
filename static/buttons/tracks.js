// A Buttons & Scissors answer for the stepper: its cuts, and the reason.
import { clamp } from "../board/camera.js";
import { whyTrack } from "../modes/why.js";
import { buttonAt, numberOf, sizeOf } from "./board.js";
import { linesOf } from "./frame.js";

/**
 * @import { Cell } from "../types.js"
 * @import { Answer, Answers, ButtonsDocument, Cut, Playback, Scene, Step } from "./types.js"
 * @import { Track } from "./types.js"
 */

// A play takes about this long, as far as the pace of one cut allows.
const PLAY_MS = 20_000;
const CUT_MS = { least: 60, most: 900 };

/**
 * @param {ButtonsDocument} document
 * @param {Step} step
 * @param {Scene} base What its marks go over.
 * @returns {Scene}
 */
export function sceneOf(document, { cells, rows, columns, removed, gone, cuts, waits }, base) {
  /** @param {number[][]} places Each ends in a row and a column. */
  const setOf = (places) => new Set(places.map((place) => numberOf(document, place.slice(-2))));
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
 * Some cuts as a scene. A cell that none takes is left to a cut that never comes.
 * @param {ButtonsDocument} document
 * @param {Cut[]} cuts
 * @param {number[][]} taken
 */
export function playScene(document, cuts, taken) {
  const { width, height } = sizeOf(document);
  const cutOf = new Int32Array(width * height).fill(cuts.length);
  for (const [cut, cells] of taken.entries()) {
    for (const cell of cells) cutOf[cell] = cut;
  }
  return { ends: cuts, cutOf };
}

/** @param {Cell} cell */
const nameOf = ([row, col]) => `row ${row + 1}, column ${col + 1}`;

/**
 * @param {Cut} cut
 * @param {number} buttons
 * @param {string} color
 */
function describeCut([from, to], buttons, color) {
  if (buttons === 1) return `the ${color} button at ${nameOf(from)}`;
  return `${buttons.toLocaleString("en")} ${color} buttons from ${nameOf(from)} to ${nameOf(to)}`;
}

/**
 * @param {ButtonsDocument} document
 * @param {Answer} answer
 * @param {Playback} playback
 * @param {Scene} play
 * @returns {Track}
 */
function cutsTrack(document, { cuts = [], optimal }, { taken, names }, play) {
  /** @param {Cut} cut */
  const lookOf = ([end]) => buttonAt(document, end)?.look ?? "";
  return {
    name: `${optimal ? "Fewest cuts" : "Best found"}: ${cuts.length}`,
    length: cuts.length,
    pace: clamp(PLAY_MS / cuts.length, CUT_MS.least, CUT_MS.most),
    chips: taken.map((_, turn) => ({ look: lookOf(cuts[turn]), label: `${turn + 1}` })),
    scene: (at) => ({ ...play, at }),
    caption(step) {
      if (step === 0) return "The board before the first cut.";
      const cut = cuts[step - 1];
      const [row, col] = cut[0];
      const color = names[document.grid[row][col]];
      return `Cut ${step} of ${cuts.length}: ${describeCut(cut, taken[step - 1].length, color)}.`;
    },
  };
}

/** @type {Answers["tracks"]} */
export function tracks(document, answer, playback) {
  const { taken, steps } = playback;
  const { cuts, reason } = answer;
  const play = cuts?.length ? playScene(document, cuts, taken) : undefined;
  const base = { ring: reason ? "bad" : "accent", ...play };
  const main = play ? [cutsTrack(document, answer, playback, base)] : [];
  // The first track is what the board rests on, so it must show the board as it is.
  if (reason && steps.length > 1) {
    const scene = sceneOf(document, reason, base);
    const caption = () => "“Why?” shows how this was proved.";
    main.push({ name: "The board", length: 0, scene: () => scene, caption });
  }
  // A scene of a tall board is too much work to make afresh for each frame.
  /** @type {Map<Step, Scene>} */
  const known = new Map();
  const why = whyTrack(steps, (step) => {
    const scene = known.get(step) ?? sceneOf(document, step, base);
    known.set(step, scene);
    return scene;
  });
  return [...main, ...why];
}
