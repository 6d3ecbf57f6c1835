// Edits to a Numberlink document. Each returns a new one, or the same if it cannot be made.
import { sameCell } from "../board/cells.js";
import { colorsOf, fieldsOf, newColor } from "./colors.js";
import { beside, has, isAcross, isHex, isInside, isSame, linkOf } from "./layout.js";

/**
 * @import { Cell } from "../types.js"
 * @import { Board, Fitting, Link, NumberlinkDocument } from "./types.js"
 */

/**
 * @param {NumberlinkDocument} document
 * @param {Partial<NumberlinkDocument>} changes
 * @returns {NumberlinkDocument}
 */
export const edited = (document, changes) => ({
  ...document,
  name: undefined,
  grade: undefined,
  ...changes,
});

/**
 * @param {NumberlinkDocument} document
 * @param {Cell} cell
 */
export const colorAt = (document, cell) => colorsOf(document).find(({ ends }) => has(ends, cell));

/**
 * @param {NumberlinkDocument} document
 * @param {Cell} cell
 */
const isFree = (document, cell) =>
  !colorAt(document, cell) && !has(document.holes, cell) && !has(document.bridges, cell);

/**
 * @param {NumberlinkDocument} document
 * @param {(end: Cell) => Cell[]} replace
 */
function withEnds(document, replace) {
  const colors = colorsOf(document).map((color) => ({
    ...color,
    ends: color.ends.flatMap(replace),
  }));
  return edited(document, fieldsOf(colors));
}

/**
 * @param {Cell | Link} item
 * @returns {item is Cell}
 */
const isOneCell = (item) => typeof item[0] === "number";

/**
 * An end completes a colour that has only one, or else starts a new colour.
 * @param {NumberlinkDocument} document
 * @param {Cell} cell
 */
export function addEnd(document, cell) {
  if (!isFree(document, cell)) return document;
  const colors = colorsOf(document);
  let color = colors.find(({ ends }) => ends.length === 1);
  if (!color) {
    color = newColor(colors);
    colors.push(color);
  }
  color.ends = [...color.ends, cell];
  return edited(document, fieldsOf(colors));
}

/**
 * @param {NumberlinkDocument} document
 * @param {Cell} cell
 */
export const removeEnd = (document, cell) =>
  withEnds(document, (end) => (sameCell(end, cell) ? [] : [end]));

/**
 * @param {NumberlinkDocument} document
 * @param {Cell} from
 * @param {Cell} to
 */
export function moveEnd(document, from, to) {
  if (!isFree(document, to)) return document;
  return withEnds(document, (end) => [sameCell(end, from) ? to : end]);
}

/**
 * @param {NumberlinkDocument} document
 * @param {Fitting} fitting
 * @param {Cell | Link} item
 */
export function toggle(document, fitting, item) {
  /** @type {(Cell | Link)[]} */
  const items = document[fitting] ?? [];
  if (has(items, item)) {
    return edited(document, { [fitting]: items.filter((other) => !isSame(other, item)) });
  }
  if (isOneCell(item) && !isFree(document, item)) return document;
  return edited(document, { [fitting]: [...items, item] });
}

/**
 * The warp that leaves the board towards `outside`, if the line is long enough for one.
 * @param {NumberlinkDocument} document
 * @param {Cell} cell
 * @param {Cell} outside
 */
export function warpThrough({ rows, cols }, cell, [row, col]) {
  const farMouth = [(row + rows) % rows, (col + cols) % cols];
  const cellsApart = Math.abs(farMouth[0] - cell[0]) + Math.abs(farMouth[1] - cell[1]);
  return cellsApart > 1 ? linkOf([cell, farMouth]) : null;
}

/**
 * The warp of a cell's row or column.
 * @param {NumberlinkDocument} document
 * @param {Cell} cell
 * @param {boolean} across
 */
export const warpAlong = (document, [row, col], across) =>
  across ? warpThrough(document, [row, 0], [row, -1]) : warpThrough(document, [0, col], [-1, col]);

/**
 * Another size or shape. What no longer fits goes, and warps follow the border.
 * @param {NumberlinkDocument} document
 * @param {Partial<Board>} changes
 */
export function reshape(document, changes) {
  const next = edited(document, changes);
  /** @param {Cell} cell */
  const fits = (cell) => isInside(next, cell);
  const { holes = [], bridges = [], walls = [], warps = [] } = document;
  const movedWarps = warps
    .filter(([first]) => fits(first))
    .map((warp) => warpAlong(next, warp[0], isAcross(warp)))
    .filter((warp) => warp !== null);
  const trimmed = withEnds(next, (end) => (fits(end) ? [end] : []));
  return edited(trimmed, {
    holes: holes.filter(fits),
    walls: walls.filter(([a, b]) => fits(a) && fits(b) && has(beside(next, a), b)),
    bridges: isHex(next) ? [] : bridges.filter(fits),
    warps: isHex(next) ? [] : movedWarps,
  });
}
