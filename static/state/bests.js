// The user's best win of each puzzle. It is kept apart from the boards, so that deleting one takes
// no tick or star away.
import { notes, notesUnder } from "./library.js";
import { hash, keyOf } from "./record.js";

/**
 * @typedef {object} Best
 * @property {string} key The puzzle's.
 * @property {number} [score] Its moves, where they count.
 * @property {number} [seconds]
 * @property {boolean} [isStar] Whether any win has made par without help.
 */

const PREFIX = "best:";

/**
 * @param {import("../types.js").PuzzleDocument} document
 * @returns {Best | undefined}
 */
export const bestOf = (document) => notes.rows.get(PREFIX + keyOf(document));

/** @returns {Best[]} */
export const bests = () => notesUnder(PREFIX);

/**
 * Fewer moves come first, and then less time.
 * @param {Best} win
 * @param {Best} other
 */
function beats({ score = 0, seconds = Infinity }, other) {
  const { score: otherScore = 0, seconds: otherSeconds = Infinity } = other;
  return score === otherScore ? seconds < otherSeconds : score < otherScore;
}

/** @param {Best} win */
export function keepBest(win) {
  const known = notes.rows.get(PREFIX + win.key) ?? win;
  const { score, seconds } = beats(win, known) ? win : known;
  const best = { key: win.key, score, seconds, isStar: Boolean(known.isStar || win.isStar) };
  if (known === win || hash(best) !== hash(known)) notes.set(PREFIX + win.key, best);
}
