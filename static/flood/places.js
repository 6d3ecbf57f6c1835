// A cell of a grid, or a vertex of a graph, by its number: for code that serves both.
import { cellAt, distance, middleOf } from "../board/cells.js";
import { NO_CELL } from "./board.js";
import { positionsOf, sizeOf, vertexAt } from "./graph/board.js";
import { gridOf } from "./grid.js";

/**
 * @import { Json, Point } from "../types.js"
 * @import { FloodDocument } from "./types.js"
 */

/**
 * Each cell's colour at the start.
 * @param {FloodDocument} document
 */
export const cellColors = (document) => (document.grid ? gridOf(document).colors : document.colors);

/**
 * The cell at a point, or NO_CELL.
 * @param {FloodDocument} document
 * @param {Point} point
 */
export function cellUnder(document, point) {
  if (!document.grid) return vertexAt(document, cellAt(point, sizeOf(document)));
  const grid = gridOf(document);
  return grid.number(...grid.at(point));
}

/**
 * The cell at the keyboard's cursor, or NO_CELL.
 * @param {FloodDocument} document
 * @param {Point} cursor
 */
export function cellKeyed(document, { x, y }) {
  if (!document.grid) return vertexAt(document, [y, x]);
  const grid = gridOf(document);
  return grid.number(...grid.turned(y, x));
}

/**
 * @param {FloodDocument} document
 * @param {number} cell
 */
export function middle(document, cell) {
  if (!document.grid) return middleOf(positionsOf(document)[cell]);
  const grid = gridOf(document);
  return grid.centre(...grid.place(cell));
}

/**
 * A function that tells how far any cell is from this one.
 * @param {FloodDocument} document
 * @param {number} origin
 */
export function distancesFrom(document, origin) {
  const from = middle(document, origin);
  return (/** @type {number} */ cell) => distance(from, middle(document, cell));
}

/**
 * The middle of the nearest cell that has none of these colours, as a gesture of one tap.
 * @param {FloodDocument} document
 * @param {number} origin
 * @param {number[]} unwanted
 */
export function tapNear(document, origin, unwanted) {
  const colors = cellColors(document);
  const distanceTo = distancesFrom(document, origin);
  const cells = [...colors.keys()].filter((cell) => !unwanted.includes(colors[cell]));
  const [nearest] = cells.sort((a, b) => distanceTo(a) - distanceTo(b));
  return nearest === undefined ? undefined : [middle(document, nearest)];
}

/**
 * How documents and moves name a cell.
 * @param {FloodDocument} document
 * @param {number} cell
 */
export const addressOf = (document, cell) => (document.grid ? gridOf(document).place(cell) : cell);

/**
 * The cell that a document or a move names, or NO_CELL.
 * @param {FloodDocument} document
 * @param {Json} address A link's may be anything.
 */
export function cellNamed(document, address) {
  if (document.grid) return gridOf(document).number(address?.[0], address?.[1]);
  return address in document.colors ? Number(address) : NO_CELL;
}

/**
 * The cells with a star, unless a scene says otherwise.
 * @param {FloodDocument} document
 */
export function starsOf(document) {
  const { rules, start } = document;
  if ((rules ?? "fixed") !== "fixed") return [];
  return [start === undefined ? 0 : cellNamed(document, start)];
}
