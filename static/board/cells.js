// Small helpers for points, and for boards of square cells.
import { clamp } from "./camera.js";

/**
 * @typedef {import("../types.js").Point} Point
 * @typedef {[number, number]} Cell
 */

// In CSS pixels.
const SMALLEST_TEXT = 5;
// Both against the text's size: how far it is lowered to look central, and its greatest width.
const TEXT_DROP = 0.06;
const TEXT_WIDTH = 1.6;

/**
 * The [row, column] nearest to a point.
 * @param {Point} point
 * @param {import("../types.js").Size} size
 * @returns {Cell}
 */
export const cellAt = ({ x, y }, { width, height }) => [
  clamp(Math.floor(y), 0, height - 1),
  clamp(Math.floor(x), 0, width - 1),
];

/**
 * @param {number[]} a
 * @param {number[]} b
 */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * The cells after `from` on the way to `to`, each beside the last: a quick drag skips some.
 * @param {number[]} from
 * @param {number[]} to
 */
export function cellsBetween([row, col], to) {
  const down = Math.abs(to[0] - row);
  const across = Math.abs(to[1] - col);
  /** @type {Cell[]} */
  const cells = [];
  let rows = 0;
  let cols = 0;
  while (rows < down || cols < across) {
    // Which the straight line crosses first: the edge of a column, or of a row.
    const isColumnNext = (cols + 0.5) * down < (rows + 0.5) * across;
    if (isColumnNext) {
      col += Math.sign(to[1] - col);
      cols++;
    } else {
      row += Math.sign(to[0] - row);
      rows++;
    }
    cells.push([row, col]);
  }
  return cells;
}

/**
 * @param {number[]} cell
 * @returns {Point}
 */
export const middleOf = ([row, col]) => ({ x: col + 0.5, y: row + 0.5 });

/** @param {any} value */
const isWhole = (value) => Number.isInteger(value) && value >= 0;

/**
 * Whether a stored value is a cell of a board.
 * @param {any} cell
 * @param {number} rows
 * @param {number} cols
 */
export function isCell(cell, rows, cols) {
  if (!Array.isArray(cell)) return false;
  const [row, col] = cell;
  return isWhole(row) && isWhole(col) && row < rows && col < cols;
}

/**
 * Whether a stored value is a list, if it is there at all.
 * @param {any} list
 * @param {(item: any) => boolean} test
 */
export const isListOf = (list, test = isWhole) =>
  list === undefined || (Array.isArray(list) && list.every(test));

/** Whether a stored value is a rectangle of whole numbers. @param {any} grid */
export const isGrid = (grid) =>
  Array.isArray(grid) &&
  grid[0]?.length > 0 &&
  grid.every((row) => Array.isArray(row) && row.length === grid[0].length && row.every(isWhole));

/**
 * Write in the middle of a cell, if it is large enough to read.
 * @param {import("../types.js").Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} ink
 * @param {number} [size] In cells.
 */
export function write({ ctx, unit }, text, x, y, ink, size = 0.5) {
  const pixels = unit * size;
  if (pixels < SMALLEST_TEXT) return;
  // Browsers round or refuse fonts under a pixel, so text is drawn at its real size.
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(1 / unit, 1 / unit);
  ctx.font = `700 ${pixels}px Figtree, system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.fillStyle = ink;
  ctx.fillText(text, 0, pixels * TEXT_DROP, pixels * TEXT_WIDTH);
  ctx.restore();
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share Of the way from `a` to `b`.
 */
export const between = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
