// What a duel adds to Flood-It's drawing: two starts, and two territories.
import { NO_CELL } from "../board.js";
import { gridOf } from "../grid.js";
import { cellColors, cellNamed } from "../places.js";

/**
 * @import { FloodDocument, Scene } from "../types.js"
 * @import { DuelGame } from "./types.js"
 */

export const SIDES = [0, 1];
const CORNER_NAMES = ["bottom left", "top right"];

/**
 * Who is to move after so many calls.
 * @param {number} calls
 */
export const playerAfter = (calls) => `P${(calls % 2) + 1}`;

/**
 * Bottom left and top right, as Python has it.
 * @param {FloodDocument} document
 */
function corners(document) {
  if (!document.grid) return [0, document.colors.length - 1];
  const { spots, place } = gridOf(document);
  const rows = spots.map((_, cell) => place(cell)[0]);
  return [rows.indexOf(rows[rows.length - 1]), rows.lastIndexOf(rows[0])];
}

/**
 * Each player's cell. A start that is no cell is drawn in its corner, and Python refuses it.
 * @param {FloodDocument} document
 */
export const startsOf = (document) =>
  corners(document).map((corner, player) => {
    const cell = cellNamed(document, document.starts?.[player]);
    return cell === NO_CELL ? corner : cell;
  });

/**
 * A player's name, with the corner of a grid that they start in, if they do: "P1 (top right)".
 * @param {FloodDocument} document
 * @param {number} side
 */
export function playerWithCorner(document, side) {
  const name = `P${side + 1}`;
  const corner = CORNER_NAMES[corners(document).indexOf(startsOf(document)[side])];
  return document.grid && corner ? `${name} (${corner})` : name;
}

/**
 * The players' names are on their starts, unless the scene has tags of its own.
 * @param {FloodDocument} document
 * @param {Scene} scene
 * @returns {Scene}
 */
export function withStarts(document, scene) {
  const colors = scene.colors ?? cellColors(document);
  const tags = startsOf(document).map((cell, side) => ({
    cell,
    color: colors[cell],
    text: `P${side + 1}`,
  }));
  return { tags, ...scene };
}

/**
 * A side's latest call among the first so many, if it has made one.
 * @param {number[]} moves
 * @param {number} calls
 * @param {number} side
 */
function latestCall(moves, calls, side) {
  const last = calls - 1;
  return last % 2 === side ? moves[last] : moves[last - 1];
}

/**
 * A game after so many of its calls. The cells that a call takes join half-way through it.
 * @param {FloodDocument} document
 * @param {DuelGame} game
 */
export function sceneAt(document, { moves, owners, joined }, at = moves.length) {
  const original = cellColors(document);
  const sides = original.map((_, cell) => {
    const call = joined[cell];
    return call !== null && call <= Math.round(at) ? owners[cell] : null;
  });
  const latest = SIDES.map((side) => latestCall(moves, Math.ceil(at), side));
  return {
    owners: sides.map((side) => (side === null ? 0 : side + 1)),
    colors: sides.map((side, cell) => {
      if (side === null) return original[cell];
      return latest[side] ?? original[cell];
    }),
  };
}

/**
 * The cells that one call of a game takes.
 * @param {DuelGame} game
 * @param {number} call From 1.
 */
export const takenBy = ({ joined }, call) =>
  [...joined.keys()].filter((cell) => joined[cell] === call);
