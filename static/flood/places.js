// A cell of a grid, or a vertex of a graph, by its number: for code that serves both.
import { cellAt, middleOf } from "../board/cells.js";
import { positionsOf, sizeOf, vertexAt } from "./graph/board.js";
import { gridOf } from "./grid.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument @typedef {import("../types.js").Point} Point */

/** Each cell's colour at the start. @param {PuzzleDocument} document @returns {number[]} */
export const cellColors = (document) => (document.grid ? gridOf(document) : document).colors;

/** The cell at a point, or -1. @param {PuzzleDocument} document @param {Point} point */
export const cellUnder = (document, point) =>
  document.grid
    ? gridOf(document).number(...gridOf(document).at(point))
    : vertexAt(document, cellAt(point, sizeOf(document)));

/** The cell at the keyboard's cursor, or -1. @param {PuzzleDocument} document @param {Point} cursor */
export const cellKeyed = (document, { x, y }) =>
  document.grid
    ? gridOf(document).number(...gridOf(document).turned(y, x))
    : vertexAt(document, [y, x]);

/** @param {PuzzleDocument} document @param {number} cell */
export const middle = (document, cell) =>
  document.grid
    ? gridOf(document).centre(...gridOf(document).place(cell))
    : middleOf(positionsOf(document)[cell]);

/** The cell that a document or a move names, or -1. @param {PuzzleDocument} document @param {any} address */
export const cellNamed = (document, address) =>
  document.grid
    ? gridOf(document).number(address?.[0], address?.[1])
    : address in document.colors
      ? Number(address)
      : -1;

/** The cells with a star, unless a scene says otherwise. @param {PuzzleDocument} document @returns {number[]} */
export function starsOf(document) {
  if ((document.rules ?? "fixed") !== "fixed") return [];
  return [document.start === undefined ? 0 : cellNamed(document, document.start)];
}
