// Edits to a Numberlink document. Each returns a new one, or the same if it cannot be made.
import { sameCell } from "../board/cells.js";
import { colorsOf, fieldsOf, newColor } from "./colors.js";
import { beside, has, isHex, isInside, linkOf } from "./layout.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/** @param {PuzzleDocument} document @param {object} changes @returns {PuzzleDocument} */
export const edited = (document, changes) => ({ ...document, name: undefined, ...changes });

/** @param {PuzzleDocument} document @param {number[]} cell */
export const colorAt = (document, cell) => colorsOf(document).find(({ ends }) => has(ends, cell));

/** @param {PuzzleDocument} document @param {number[]} cell */
const isFree = (document, cell) =>
  !colorAt(document, cell) && !has(document.holes, cell) && !has(document.bridges, cell);

/** @param {PuzzleDocument} document @param {(end: number[]) => number[][]} replace */
function withEnds(document, replace) {
  const colors = colorsOf(document).map((color) => ({
    ...color,
    ends: color.ends.flatMap(replace),
  }));
  return edited(document, fieldsOf(colors));
}

/** An end completes a colour that has only one, or else starts a new colour.
 * @param {PuzzleDocument} document @param {number[]} cell */
export function addEnd(document, cell) {
  if (!isFree(document, cell)) return document;
  const colors = colorsOf(document);
  if (!colors.some(({ ends }) => ends.length === 1)) colors.push(newColor(colors));
  const color = /** @type {import("./colors.js").Color} */ (
    colors.find(({ ends }) => ends.length < 2)
  );
  color.ends = [...color.ends, cell];
  return edited(document, fieldsOf(colors));
}

/** @param {PuzzleDocument} document @param {number[]} cell */
export const removeEnd = (document, cell) =>
  withEnds(document, (end) => (sameCell(end, cell) ? [] : [end]));

/** @param {PuzzleDocument} document @param {number[]} from @param {number[]} to */
export function moveEnd(document, from, to) {
  return isFree(document, to)
    ? withEnds(document, (end) => [sameCell(end, from) ? to : end])
    : document;
}

/** @param {PuzzleDocument} document @param {string} field @param {any[]} item */
export function toggle(document, field, item) {
  /** @type {any[]} */
  const list = document[field] ?? [];
  if (has(list, item)) return edited(document, { [field]: list.filter((it) => !has([it], item)) });
  const isCell = field === "holes" || field === "bridges";
  return isCell && !isFree(document, item)
    ? document
    : edited(document, { [field]: [...list, item] });
}

/** The warp that leaves the board towards `outside`, if the line is long enough for one.
 * @param {PuzzleDocument} document @param {number[]} cell @param {number[]} outside */
export function warpThrough({ rows, cols }, cell, [row, col]) {
  const link = linkOf([cell, [(row + rows) % rows, (col + cols) % cols]]);
  return link[1][0] - link[0][0] + link[1][1] - link[0][1] > 1 ? link : null;
}

/** The warp of a cell's row or column. @param {PuzzleDocument} document @param {number[]} cell @param {boolean} across */
export const warpAlong = (document, [row, col], across) =>
  across ? warpThrough(document, [row, 0], [row, -1]) : warpThrough(document, [0, col], [-1, col]);

/** Another size or shape. What no longer fits goes, and warps follow the border.
 * @param {PuzzleDocument} document @param {object} changes */
export function reshape(document, changes) {
  const next = edited(document, changes);
  const fits = (/** @type {number[]} */ cell) => isInside(next, cell);
  /** @type {Record<string, any[]>} */
  const { holes = [], bridges = [], walls = [], warps = [] } = document;
  const moved = warps
    .filter(([first]) => fits(first))
    .map(([a, b]) => warpAlong(next, a, a[0] === b[0]));
  return edited(
    withEnds(next, (end) => (fits(end) ? [end] : [])),
    {
      holes: holes.filter(fits),
      walls: walls.filter(([a, b]) => fits(a) && fits(b) && has(beside(next, a), b)),
      bridges: isHex(next) ? [] : bridges.filter(fits),
      warps: isHex(next) ? [] : moved.filter(Boolean),
    },
  );
}
