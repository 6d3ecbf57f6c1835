// Any moment of a game, as a scene, from Python's record of which patches each move joined.
import { middle } from "../places.js";

/**
 * @typedef {import("../../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {{ cell: number, color: number, was: number, patch: number, joined: number[] }} Turn
 * @typedef {{ patch_of: number[], turns: Turn[] }} Game
 */

/** Each cell's patch after so many moves, and the colours that moves gave.
 * @param {Game} game @param {number} step */
function after({ patch_of, turns }, step) {
  /** @type {Map<number, number>[]} */
  const [into, colors] = [new Map(), new Map()];
  // Backwards, so that where a patch ends up is known before those that joined it.
  for (const { patch, joined, color } of turns.slice(0, step).reverse()) {
    const last = into.get(patch) ?? patch;
    for (const it of joined) into.set(it, last);
    if (!colors.has(last)) colors.set(last, color);
  }
  return { patches: patch_of.map((it) => into.get(it) ?? it), colors };
}

/** The colours after so many moves, with the patch of one cell outlined.
 * @param {number[]} own Each cell's colour at the start.
 * @param {Game} game @param {number} step @param {number} [cell] */
export function moment(own, game, step, cell = -1) {
  const { patches, colors } = after(game, step);
  return {
    colors: own.map((it, at) => colors.get(patches[at]) ?? it),
    owners: patches.map((it) => +(it === patches[cell])),
  };
}

/** A move part of the way: its colour runs outwards from the tap.
 * @param {PuzzleDocument} document @param {number[]} own @param {Game} game @param {number} at */
export function spreading(document, own, game, at) {
  const turn = game.turns[Math.floor(at)];
  if (!(turn && at % 1)) return { colors: moment(own, game, Math.floor(at)).colors };
  const [{ colors, owners }, tap] = [
    moment(own, game, Math.floor(at), turn.cell),
    middle(document, turn.cell),
  ];
  const far = owners.map((isOwn, cell) => {
    const { x, y } = isOwn ? middle(document, cell) : tap;
    return Math.hypot(x - tap.x, y - tap.y);
  });
  const reach = (at % 1) * (far.reduce((a, b) => Math.max(a, b)) + 1);
  return {
    colors: colors.map((it, cell) => (owners[cell] && far[cell] < reach ? turn.color : it)),
  };
}
