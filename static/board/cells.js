// Small helpers for boards of square cells.
import { clamp } from "./camera.js";

/** @typedef {import("../types.js").Point} Point @typedef {[number, number]} Cell */

/**
 * The [row, column] nearest to a point.
 * @param {Point} point @param {import("../types.js").Size} size @returns {Cell}
 */
export const cellAt = ({ x, y }, { width, height }) => [
  clamp(Math.floor(y), 0, height - 1),
  clamp(Math.floor(x), 0, width - 1),
];

/** @param {number[]} a @param {number[]} b */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * The cells after `from` on the way to `to`, each beside the last: a quick drag skips some.
 * @param {number[]} from @param {number[]} to
 */
export function cellsBetween([row, col], to) {
  const [down, across] = [Math.abs(to[0] - row), Math.abs(to[1] - col)];
  /** @type {Cell[]} */
  const cells = [];
  for (let rows = 0, cols = 0; rows < down || cols < across; cells.push([row, col])) {
    if ((cols + 0.5) * down < (rows + 0.5) * across) {
      col += Math.sign(to[1] - col);
      cols++;
    } else {
      row += Math.sign(to[0] - row);
      rows++;
    }
  }
  return cells;
}

/** Whether a stored value is a rectangle of whole numbers. @param {any} grid */
export const isGrid = (grid) =>
  Array.isArray(grid) &&
  grid[0]?.length > 0 &&
  grid.every((r) => Array.isArray(r) && r.length === grid[0].length && r.every(Number.isInteger));

/**
 * Write in the middle of a cell, if it is large enough to read.
 * @param {import("../types.js").Pen} pen @param {string} text
 * @param {number} x @param {number} y @param {string} ink @param {number} [size] In cells.
 */
export function write({ ctx, unit }, text, x, y, ink, size = 0.5) {
  if (unit * size < 5) return;
  // Browsers round or refuse fonts under a pixel, so text is drawn at its real size.
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(1 / unit, 1 / unit);
  ctx.font = `600 ${unit * size}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.fillStyle = ink;
  ctx.fillText(text, 0, unit * size * 0.06, unit * size * 1.6);
  ctx.restore();
}
