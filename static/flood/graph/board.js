// Reading a graph's document. Each vertex has a cell of its own, so the keyboard can reach it.
import { signal } from "@preact/signals";
import { isGrid, isListOf } from "../../board/cells.js";
import { isKnown } from "../rules.js";

/**
 * @typedef {import("../../types.js").PuzzleDocument} PuzzleDocument
 */

const [MIN_ROWS, MIN_COLS] = [9, 12];

/**
 * Cells for documents that have none. They stay out of the document until it is edited, so that
 * their arrival is no step to undo and stops no search.
 * @type {WeakMap<object, number[][]>}
 */
const borrowed = new WeakMap();
const arrivals = signal(0);

/** @param {PuzzleDocument} document @param {number[][]} positions */
export function borrow(document, positions) {
  borrowed.set(document, positions);
  arrivals.value++;
}

/** Rows of vertices stand in until Python's layout comes. @param {PuzzleDocument} document @returns {number[][]} */
export function positionsOf(document) {
  if (document.positions) return document.positions;
  void arrivals.value; // what is drawn from them is drawn again
  const known = borrowed.get(document);
  if (known) return known;
  const { length } = document.colors;
  const across = Math.ceil(Math.sqrt(length * 1.3));
  const rows = Array.from({ length }, (_, at) => [
    1 + 2 * Math.floor(at / across),
    1 + 2 * (at % across),
  ]);
  borrowed.set(document, rows);
  return rows;
}

/** The editor's `extent` field holds the board still during a drag. @param {PuzzleDocument} document */
export function sizeOf(document) {
  if (document.extent) return document.extent;
  const size = { width: MIN_COLS, height: MIN_ROWS };
  for (const [row, col] of positionsOf(document)) {
    size.height = Math.max(size.height, row + 2);
    size.width = Math.max(size.width, col + 2);
  }
  return size;
}

/** The vertex in a cell, or -1. @param {PuzzleDocument} document @param {number[]} cell */
export const vertexAt = (document, [row, col]) =>
  positionsOf(document).findIndex((it) => it[0] === row && it[1] === col);

/** @param {PuzzleDocument} document @param {number} vertex @returns {string} */
export const nameOf = (document, vertex) => `${document.names?.[vertex] ?? vertex}`;

/** From 0: a to z, then aa, ab and so on. Unlike digits, they are not taken for colours or moves.
 * @param {number} number @returns {string} */
export const letters = (number) =>
  (number < 26 ? "" : letters(Math.floor(number / 26) - 1)) + (10 + (number % 26)).toString(36);

/** @param {any} document */
export function isGraph(document) {
  const { puzzle, colors, edges, start = 0, positions, names, swatches, extent, thread } = document;
  if (puzzle !== "flood" || !isGrid([colors]) || !Array.isArray(edges)) return false;
  /** @param {any} vertex */
  const isVertex = (vertex) => Number.isInteger(vertex) && vertex in colors;
  return (
    !(extent || thread) &&
    isKnown(document) &&
    isListOf(swatches) &&
    isVertex(start) &&
    edges.every((edge) => Array.isArray(edge) && edge.length === 2 && edge.every(isVertex)) &&
    (!positions ||
      (isGrid(positions) && positions.length === colors.length && positions[0].length === 2)) &&
    (!names || (Array.isArray(names) && names.length === colors.length))
  );
}
