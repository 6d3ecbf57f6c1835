// What a duel adds to Flood-It's drawing: two starts, and two territories.
import { gridOf } from "../grid.js";
import { cellColors, cellNamed } from "../places.js";

/**
 * @typedef {import("../../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../../types.js").Scene} Scene
 */

/** Who is to move after so many calls. @param {number} calls */
export const playerAfter = (calls) => `P${(calls % 2) + 1}`;

/** Bottom left and top right, as Python has it. @param {PuzzleDocument} document */
function corners(document) {
  if (!document.grid) return [0, document.colors.length - 1];
  const { spots, place } = gridOf(document);
  const rows = spots.map((_, cell) => place(cell)[0]);
  return [rows.indexOf(rows[rows.length - 1]), rows.lastIndexOf(rows[0])];
}

/** Each player's cell. A start that is no cell is drawn in its corner, and Python refuses it.
 * @param {PuzzleDocument} document */
export const startsOf = (document) =>
  corners(document).map((corner, player) => {
    const cell = cellNamed(document, document.starts?.[player]);
    return cell < 0 ? corner : cell;
  });

/** @param {PuzzleDocument} document @param {Scene} scene @returns {Scene} */
export function withStarts(document, scene) {
  const colors = scene.colors ?? cellColors(document);
  const tags = startsOf(document).map((cell, at) => ({
    cell,
    color: colors[cell],
    text: `P${at + 1}`,
  }));
  return { ...scene, tags };
}

/**
 * A game after so many of its calls. The cells that a call takes join half-way through it.
 * @param {PuzzleDocument} document @param {Scene} game As Python's `shown`. @param {number} at
 */
export function sceneAt(document, { moves, owners, joined }, at = moves.length) {
  const [own, called] = [cellColors(document), Math.ceil(at)];
  /** @type {number[]} */
  const sides = own.map((_, cell) =>
    owners[cell] !== null && joined[cell] <= Math.round(at) ? owners[cell] + 1 : 0,
  );
  const latest = [0, 1].map((player) => moves[called - 1 - ((called + 1 + player) % 2)]);
  return { owners: sides, colors: own.map((it, cell) => latest[sides[cell] - 1] ?? it) };
}

/** The cells that one call of a game takes. @param {Scene} game @param {number} call From 1. */
export const takenBy = ({ joined }, call) =>
  [...joined.keys()].filter((cell) => joined[cell] === call);
