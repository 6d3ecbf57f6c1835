// Changes to a graph. Each gives a new document, or the same one if there is nothing to change.
import { edited } from "../board.js";
import { letters, nameOf, positionsOf, vertexAt } from "./board.js";

/** @typedef {import("../../types.js").PuzzleDocument} PuzzleDocument */

/** @param {PuzzleDocument} document @param {object} changes */
export const changed = (document, changes) =>
  edited(document, { positions: positionsOf(document), ...changes });

/** @param {PuzzleDocument} document @param {number[]} cell @param {number} color */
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

/** @param {PuzzleDocument} document @param {number} vertex @param {number} color */
export const painted = (document, vertex, color) =>
  document.colors[vertex] === color
    ? document
    : changed(document, { colors: document.colors.with(vertex, color) });

/** It is the same puzzle, and keeps its name.
 * @param {PuzzleDocument} document @param {number} vertex @param {number[]} cell */
export const moved = (document, vertex, cell) =>
  vertexAt(document, cell) < 0
    ? { ...document, positions: positionsOf(document).with(vertex, cell) }
    : document;

/** Join two vertices, or part them if they are joined.
 * @param {PuzzleDocument} document @param {number} a @param {number} b */
export function toggled(document, a, b) {
  if (a === b) return document;
  /** @type {number[][]} */
  const edges = document.edges;
  const others = edges.filter((edge) => !(edge.includes(a) && edge.includes(b)));
  return changed(document, { edges: others.length < edges.length ? others : [...edges, [a, b]] });
}

/** The last vertex stays, and the others keep what they were called. @param {PuzzleDocument} document @param {number} vertex */
export function removed(document, vertex) {
  if (document.colors.length === 1) return document;
  /** @param {number} other */
  const renumbered = (other) => other - +(other > vertex);
  /** @type {number[][]} */
  const edges = document.edges;
  return changed(document, {
    colors: document.colors.toSpliced(vertex, 1),
    positions: positionsOf(document).toSpliced(vertex, 1),
    names: [...document.colors.keys()].map((it) => nameOf(document, it)).toSpliced(vertex, 1),
    edges: edges.filter((edge) => !edge.includes(vertex)).map((edge) => edge.map(renumbered)),
    start: document.start === vertex ? 0 : document.start && renumbered(document.start),
    starts: document.starts?.includes(vertex) ? undefined : document.starts?.map(renumbered),
  });
}
