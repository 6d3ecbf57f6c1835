// Any moment of a game, as a scene, from Python's record of which patches each move joined.
import { NO_CELL, swatch, symbolOf } from "../board.js";
import { cellColors, distancesFrom } from "../places.js";

/**
 * @import { FloodDocument, Scene } from "../types.js"
 * @import { FreeGame } from "./types.js"
 */

/**
 * Each cell's patch after so many moves, and the colours that moves gave to patches.
 * @param {FreeGame} game
 * @param {number} step
 */
function patchesAfter({ patch_of, turns }, step) {
  /** @type {Map<number, number>} */
  const endsUpIn = new Map();
  /** @type {Map<number, number>} */
  const given = new Map();
  // Backwards, so that where a patch ends up is known before those that joined it.
  for (const { patch, joined, color } of turns.slice(0, step).reverse()) {
    const last = endsUpIn.get(patch) ?? patch;
    for (const neighbour of joined) endsUpIn.set(neighbour, last);
    if (!given.has(last)) given.set(last, color);
  }
  return { patches: patch_of.map((patch) => endsUpIn.get(patch) ?? patch), given };
}

/**
 * The colours after so many moves, with the patch of one cell outlined.
 * @param {FloodDocument} document
 * @param {FreeGame} game
 * @param {number} step
 */
export function moment(document, game, step, outlined = NO_CELL) {
  const { patches, given } = patchesAfter(game, step);
  return {
    colors: cellColors(document).map((color, cell) => given.get(patches[cell]) ?? color),
    owners: patches.map((patch) => (patch === patches[outlined] ? 1 : 0)),
  };
}

/**
 * The board after so many moves, with the tap to make next.
 * @param {FloodDocument} document
 * @param {FreeGame} game
 * @param {number} step
 * @param {{ cell: number, color: number }} tap
 * @returns {Scene}
 */
export function beforeTap(document, game, step, { cell, color }) {
  const tag = { cell, color, text: symbolOf(swatch(document, color)) };
  return { ...moment(document, game, step, cell), tags: [tag] };
}

/**
 * A move part of the way: its colour runs outwards from the tap.
 * @param {FloodDocument} document
 * @param {FreeGame} game
 * @param {number} at
 * @returns {Scene}
 */
export function spreading(document, game, at) {
  const made = Math.floor(at);
  const turn = game.turns[made];
  if (!turn || at === made) return { colors: moment(document, game, made).colors };
  const { colors, owners } = moment(document, game, made, turn.cell);
  const distanceTo = distancesFrom(document, turn.cell);
  const distances = owners.map((isInPatch, cell) => (isInPatch ? distanceTo(cell) : 0));
  const furthest = distances.reduce((most, distance) => Math.max(most, distance));
  const wave = (at - made) * (furthest + 1);
  /** @param {number} cell */
  const isReached = (cell) => owners[cell] && distances[cell] < wave;
  return { colors: colors.map((color, cell) => (isReached(cell) ? turn.color : color)) };
}
