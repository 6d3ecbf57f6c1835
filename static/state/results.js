// How each daily puzzle went, and the streak. They are kept apart from the boards, so that
// deleting a board takes no win away.
import { dayAfter, isDay, today } from "./days.js";
import { notes, notesUnder } from "./library.js";
import { hash } from "./record.js";

/**
 * @typedef {import("../types.js").Win} Win
 * @typedef {object} Result
 * @property {string} puzzle
 * @property {string} day
 * @property {boolean} [isBegunInTime] Whether its board was open on that day.
 * @property {Win} [win]
 */

const PREFIX = "result:";

/**
 * @param {string} puzzle
 * @param {string} day
 */
const keyFor = (puzzle, day) => `${PREFIX}${puzzle}:${day}`;

/**
 * @param {string} puzzle
 * @param {string} day
 * @returns {Result | undefined}
 */
export const resultOf = (puzzle, day) => notes.rows.get(keyFor(puzzle, day));

/** @returns {Result[]} */
export const results = () => notesUnder(PREFIX);

/** Whether its day joins the streak. @param {Result} result */
export function isCounted({ day, isBegunInTime, win }) {
  if (!win || win.peeked) return false;
  return win.day <= day || Boolean(isBegunInTime);
}

/**
 * Add to what is known of a daily. A win gives way only to one that counts where it did not.
 * @param {Result} news
 */
export function keepResult({ puzzle, day, ...news }) {
  if (!isDay(day)) return;
  const known = resultOf(puzzle, day) ?? { puzzle, day };
  const isBegunInTime = known.isBegunInTime || news.isBegunInTime;
  const standing = { puzzle, day, isBegunInTime, win: known.win };
  const offered = { ...standing, win: news.win };
  const isBetter = !standing.win || (isCounted(offered) && !isCounted(standing));
  const result = isBetter ? offered : standing;
  if (hash(result) !== hash(known)) notes.set(keyFor(puzzle, day), result);
}

/** @param {import("../types.js").BoardRecord} record */
export function keepWinOf({ puzzle, daily, result }) {
  if (daily && result) keepResult({ puzzle, day: daily, win: result });
}

/** The days in a row that count. Today cannot break it until it is over, and tomorrow's puzzle
 * may be won already. */
export function streak(day = today()) {
  const counting = results().filter(isCounted);
  const counted = new Set(counting.map((result) => result.day));
  /** @param {string} last */
  function lengthUpTo(last) {
    let length = 0;
    while (counted.has(dayAfter(last, -length))) length++;
    return length;
  }
  return Math.max(...[-1, 0, 1].map((days) => lengthUpTo(dayAfter(day, days))));
}
