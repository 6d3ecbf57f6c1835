// A person's corrections to a reading, and how they carry over to another reading of the picture.
import { painted } from "../board/painting.js";
import { menderOf } from "../state/registry.js";

/**
 * @typedef {import("./types.js").Fixes} Fixes
 * @typedef {import("./types.js").Frame} Frame
 * @typedef {import("./types.js").Reading} Reading
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../board/colors.js").Swatch} Swatch
 */

// Two frames are on one lattice if, across the whole board, they part by no more than so many cells.
const MAX_DRIFT = 0.9;

/**
 * For a puzzle that is a `grid` of colours.
 * @template {PuzzleDocument & { grid: (number | null)[][] }} OwnDocument
 * @param {(document: OwnDocument) => Map<number, Swatch>} colors
 * @param {{ hasEmpty: boolean }} kind
 * @returns {import("../types.js").Mender<OwnDocument>}
 */
export const gridMender = (colors, { hasEmpty }) => ({
  colors,
  hasEmpty,
  colorAt(document, [row, col]) {
    const number = document.grid[row]?.[col];
    return number === null ? undefined : colors(document).get(number);
  },
  paint(document, cell, color) {
    const number = Number(color?.label ?? 0);
    const grid = painted(document.grid, [cell], number) ?? document.grid;
    const palette = { ...document.palette };
    if (color && !colors(document).has(number)) palette[number] = color.look;
    return { ...document, grid, palette };
  },
});

/**
 * A colour that a board does not have.
 * @param {PuzzleDocument} document
 * @param {string} look
 */
export function freshColor(document, look) {
  const labels = [...menderOf(document).colors(document).values()].map((color) => color.label);
  let number = 1;
  while (labels.includes(`${number}`)) number++;
  return { label: `${number}`, look };
}

/**
 * The cells in a list of cells, or of such lists.
 * @param {any[]} item
 * @returns {number[][]}
 */
const cellsIn = (item) => (typeof item[0] === "number" ? [item] : item.flatMap(cellsIn));
/**
 * @param {any[]} list
 * @param {any[]} others
 */
const without = (list = [], others = []) =>
  list.filter((item) => !others.some((other) => `${item}` === `${other}`));

/**
 * One of the fields that a mender names in its `lists`.
 * @param {PuzzleDocument} document
 * @param {string} field
 * @returns {unknown[] | undefined}
 */
const listOf = (document, field) => Reflect.get(document, field);

/**
 * What the fixes did to one of a document's lists, such as its walls.
 * @param {Fixes} fixes
 * @param {string} field
 */
const changesTo = ({ before, after }, field) => ({
  gone: without(listOf(before, field), listOf(after, field)),
  added: without(listOf(after, field), listOf(before, field)),
});

/** The cells that a person has vouched for. @param {Fixes} fixes */
export function settled(fixes) {
  const { lists = [] } = menderOf(fixes.after);
  const changes = lists.map((field) => changesTo(fixes, field));
  return [...fixes.painted, ...changes.flatMap(({ gone, added }) => cellsIn([...gone, ...added]))];
}

/** @param {Frame} frame */
const cellHeight = ({ top, bottom, rows }) => (bottom - top) / rows;
/** @param {Frame} frame */
const cellWidth = ({ left, right, cols }) => (right - left) / cols;

/**
 * @param {Frame} old
 * @param {Frame} frame
 */
function areOnOneLattice(old, frame) {
  const down = old.rows * (cellHeight(old) / cellHeight(frame) - 1);
  const across = old.cols * (cellWidth(old) / cellWidth(frame) - 1);
  return old.shape === frame.shape && Math.abs(down) <= MAX_DRIFT && Math.abs(across) <= MAX_DRIFT;
}

/**
 * From the cells of one frame to those of another. It takes a cell, or lists of them to any depth.
 * @param {Frame} old
 * @param {Frame} frame
 */
function shiftBetween(old, frame) {
  const down = Math.round((old.top - frame.top) / cellHeight(frame));
  const across = Math.round((old.left - frame.left) / cellWidth(frame));
  /**
   * @param {any[]} item
   * @returns {any[]}
   */
  const moved = (item) =>
    typeof item[0] === "number" ? [item[0] + down, item[1] + across] : item.map(moved);
  return moved;
}

/**
 * @param {any[]} item A cell, or a list of them.
 * @param {Frame} frame
 */
const isWithin = (item, { rows, cols }) =>
  cellsIn(item).every(([row, col]) => row >= 0 && col >= 0 && row < rows && col < cols);

/** @param {Frame} frame */
const cellsOf = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);

/**
 * A new reading's document, with the same cells painted.
 * @param {Fixes} fixes
 * @param {Reading} reading
 */
function repainted({ frame: old, after, painted }, { frame, document }) {
  const { colorAt, paint } = menderOf(document);
  const moved = shiftBetween(old, frame);
  /** @param {number[]} cell */
  const stays = (cell) => isWithin(moved(cell), frame);
  // Each reading numbers its colours afresh, so a colour is known by a cell that was left alone.
  /** @type {Map<string | undefined, import("./choices.js").Color | undefined>} */
  const byOldLabel = new Map();
  for (const cell of without(cellsOf(old), painted).filter(stays)) {
    byOldLabel.set(colorAt(after, cell)?.label, colorAt(document, moved(cell)));
  }
  let next = document;
  for (const cell of painted.filter(stays)) {
    const color = colorAt(after, cell);
    if (color && !byOldLabel.get(color.label)) {
      byOldLabel.set(color.label, freshColor(next, color.look));
    }
    next = paint(next, moved(cell), color && byOldLabel.get(color.label));
  }
  return next;
}

/**
 * The same fixes made to a new reading, if it is of the same puzzle on the same lattice.
 * @param {Fixes} fixes
 * @param {Reading} reading
 * @returns {Fixes | undefined}
 */
export function carry(fixes, reading) {
  const { frame, document } = reading;
  const isSamePuzzle = document.puzzle === fixes.after.puzzle;
  if (!isSamePuzzle || !areOnOneLattice(fixes.frame, frame)) return undefined;
  const moved = shiftBetween(fixes.frame, frame);
  /** @param {any[]} item */
  const fits = (item) => isWithin(item, frame);
  let after = repainted(fixes, reading);
  for (const field of menderOf(document).lists ?? []) {
    const { gone, added } = changesTo(fixes, field);
    const kept = without(listOf(after, field), moved([...gone, ...added]));
    after = { ...after, [field]: [...moved(added).filter(fits), ...kept] };
  }
  return { frame, before: document, after, painted: moved(fixes.painted).filter(fits) };
}
