// Reading a graph's document. Each vertex has a cell of its own, so the keyboard can reach it.
import { signal } from "@preact/signals";
import { isGrid, isListOf, sameCell } from "../../board/cells.js";
import { isKnown } from "../rules.js";

/**
 * @import { Cell, Json } from "../../types.js"
 * @import { GraphDocument } from "../types.js"
 */

const MIN_ROWS = 9;
const MIN_COLS = 12;
// Rows of vertices that stand in for a layout are this many times as wide as they are high.
const STAND_IN_ASPECT = 1.3;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/**
 * Cells for documents that have none. They stay out of the document until it is edited, so that
 * their arrival is no step to undo and stops no search.
 * @type {WeakMap<GraphDocument, Cell[]>}
 */
const borrowed = new WeakMap();
const arrivals = signal(0);

/**
 * @param {GraphDocument} document
 * @param {Cell[]} positions
 */
export function borrow(document, positions) {
  borrowed.set(document, positions);
  arrivals.value++;
}

/**
 * Rows of vertices stand in until Python's layout comes.
 * @param {GraphDocument} document
 * @returns {Cell[]}
 */
export function positionsOf(document) {
  if (document.positions) return document.positions;
  void arrivals.value; // what is drawn from them is drawn again
  const known = borrowed.get(document);
  if (known) return known;
  const { length } = document.colors;
  const across = Math.ceil(Math.sqrt(length * STAND_IN_ASPECT));
  const rows = Array.from({ length }, (_, at) => [
    1 + 2 * Math.floor(at / across),
    1 + 2 * (at % across),
  ]);
  borrowed.set(document, rows);
  return rows;
}

/**
 * The editor's `extent` field holds the board still during a drag.
 * @param {GraphDocument} document
 */
export function sizeOf(document) {
  if (document.extent) return document.extent;
  const size = { width: MIN_COLS, height: MIN_ROWS };
  for (const [row, col] of positionsOf(document)) {
    size.height = Math.max(size.height, row + 2);
    size.width = Math.max(size.width, col + 2);
  }
  return size;
}

/**
 * The vertex in a cell, or NO_CELL.
 * @param {GraphDocument} document
 * @param {Cell} cell
 */
export const vertexAt = (document, cell) =>
  positionsOf(document).findIndex((position) => sameCell(position, cell));

/**
 * @param {GraphDocument} document
 * @param {number} vertex
 * @returns {string}
 */
export const nameOf = (document, vertex) => `${document.names?.[vertex] ?? vertex}`;

/**
 * From 0: a to z, then aa, ab and so on. Unlike digits, they are not taken for colours or moves.
 * @param {number} number
 * @returns {string}
 */
export function letters(number) {
  const last = ALPHABET[number % ALPHABET.length];
  if (number < ALPHABET.length) return last;
  return letters(Math.floor(number / ALPHABET.length) - 1) + last;
}

/** @param {Json} document */
export function isGraph(document) {
  const { puzzle, colors, edges, start = 0, positions, names, swatches, extent, thread } = document;
  if (puzzle !== "flood" || !isGrid([colors]) || !Array.isArray(edges)) return false;
  // These two belong to a drag in the editor, and to no stored board.
  if (extent || thread) return false;
  /** @param {Json} vertex */
  const isVertex = (vertex) => Number.isInteger(vertex) && vertex in colors;
  /** @param {unknown} edge */
  const isEdge = (edge) => Array.isArray(edge) && edge.length === 2 && edge.every(isVertex);
  /** @param {unknown} list */
  const hasOneEach = (list) => Array.isArray(list) && list.length === colors.length;
  const arePositionsSound =
    !positions || (isGrid(positions) && hasOneEach(positions) && positions[0].length === 2);
  const areNamesSound = !names || hasOneEach(names);
  return (
    isKnown(document) &&
    isListOf(swatches) &&
    isVertex(start) &&
    edges.every(isEdge) &&
    arePositionsSound &&
    areNamesSound
  );
}
