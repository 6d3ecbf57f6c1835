// Changes to a graph. Each gives a new document, or the same one if there is nothing to change.
import { edited, NO_CELL } from "../board.js";
import { letters, nameOf, positionsOf, vertexAt } from "./board.js";

/**
 * @import { Cell } from "../../types.js"
 * @import { GraphDocument } from "../types.js"
 */

/**
 * @param {GraphDocument} document
 * @param {Partial<GraphDocument>} changes
 */
export const changed = (document, changes) =>
  edited(document, { positions: positionsOf(document), ...changes });

/**
 * @param {GraphDocument} document
 * @param {Cell} cell
 * @param {number} color
 */
export function added(document, cell, color) {
  // Where vertices have names, the first that is free.
  let name = 0;
  const taken = new Set(document.names);
  while (taken.has(letters(name))) name++;
  return changed(document, {
    colors: [...document.colors, color],
    positions: [...positionsOf(document), cell],
    names: document.names && [...document.names, letters(name)],
  });
}

/**
 * @param {GraphDocument} document
 * @param {number} vertex
 * @param {number} color
 */
export const painted = (document, vertex, color) =>
  document.colors[vertex] === color
    ? document
    : changed(document, { colors: document.colors.with(vertex, color) });

/**
 * It is the same puzzle, and keeps its name.
 * @param {GraphDocument} document
 * @param {number} vertex
 * @param {Cell} cell
 */
export const moved = (document, vertex, cell) =>
  vertexAt(document, cell) === NO_CELL
    ? { ...document, positions: positionsOf(document).with(vertex, cell) }
    : document;

/**
 * Join two vertices, or part them if they are joined.
 * @param {GraphDocument} document
 * @param {number} a
 * @param {number} b
 */
export function toggled(document, a, b) {
  if (a === b) return document;
  const { edges } = document;
  const others = edges.filter((edge) => !(edge.includes(a) && edge.includes(b)));
  const wereJoined = others.length < edges.length;
  return changed(document, { edges: wereJoined ? others : [...edges, [a, b]] });
}

/**
 * The last vertex stays, and the others keep what they were called.
 * @param {GraphDocument} document
 * @param {number} vertex
 */
export function removed(document, vertex) {
  if (document.colors.length === 1) return document;
  /** @param {number} other */
  const renumbered = (other) => (other > vertex ? other - 1 : other);
  const { colors, edges, start, starts } = document;
  const names = colors.map((_, other) => nameOf(document, other));
  const keptStart = start === vertex ? 0 : start;
  return changed(document, {
    colors: colors.toSpliced(vertex, 1),
    positions: positionsOf(document).toSpliced(vertex, 1),
    names: names.toSpliced(vertex, 1),
    edges: edges.filter((edge) => !edge.includes(vertex)).map((edge) => edge.map(renumbered)),
    start: keptStart === undefined ? undefined : renumbered(keptStart),
    starts: starts?.includes(vertex) ? undefined : starts?.map(renumbered),
  });
}
