// Each day's puzzles: opening one, and knowing one that has come another way.
import { computed, effect, untracked } from "@preact/signals";
import { doors } from "../doors.js";
import { askLong } from "../python/workers.js";
import { place, record } from "./current.js";
import { dayAfter, isDay, today } from "./days.js";
import { boards, records, save } from "./library.js";
import { goTo, openDocument, show } from "./navigation.js";
import { notify, waitFor } from "./notices.js";
import { dayInName, documentOf, keyOf } from "./record.js";
import { puzzleNamed, puzzleOf } from "./registry.js";
import { keepResult, keepWinOf, resultOf } from "./results.js";

/**
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").Puzzle} Puzzle
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

/** Each puzzle's first door stands for it, so they come in the order of the home page. */
export function dailyPuzzles() {
  const names = new Set(doors.map((door) => door.puzzle));
  const inOrder = [...names].flatMap((name) => puzzleNamed(name) ?? []);
  return inOrder.filter((puzzle) => puzzle.making.dailySize);
}

/**
 * Further east it is tomorrow already, and a friend there may send that day's link.
 * @param {string} day
 */
const isOut = (day) => isDay(day) && day <= dayAfter(today(), 1);

/**
 * @param {Puzzle} puzzle
 * @param {string} day
 * @returns {Promise<PuzzleDocument>}
 */
const makeDaily = ({ examples }, day) =>
  askLong("generate", { puzzle: examples[0].puzzle, daily: day });

/**
 * @param {Puzzle} puzzle
 * @param {string} day
 */
export function dailyRecord({ name }, day) {
  const copies = records().filter((record) => record.puzzle === name && record.daily === day);
  return copies.find((record) => record.result) ?? copies[0];
}

/** @param {BoardRecord | undefined} daily */
export const isGivenUp = (daily) => Boolean(daily?.daily && daily.peeked && !daily.result);

/**
 * "won", "given up", "begun" or "".
 * @param {Puzzle} puzzle
 * @param {string} day
 */
export function stateOf(puzzle, day) {
  if (resultOf(puzzle.name, day)?.win) return "won";
  const known = dailyRecord(puzzle, day);
  if (isGivenUp(known)) return "given up";
  return known?.touched ? "begun" : "";
}

/**
 * @param {Puzzle} puzzle
 * @param {string} day
 */
export function openDaily(puzzle, day, replace = false) {
  if (!isDay(day)) return notify("remark", `There is no such day as ${day}.`);
  if (!isOut(day)) {
    const offer = { label: "Play today’s", take: () => openDaily(puzzle, today()) };
    return notify("remark", `The puzzle for ${day} is not out yet.`, offer);
  }
  const known = dailyRecord(puzzle, day);
  if (known) return show(known, { replace });
  waitFor(
    "Making the day’s puzzle…",
    () => makeDaily(puzzle, day),
    (made) => openDocument(made, { daily: day, mode: "play", replace }),
  );
}

/**
 * The next to play after a daily: one of today's, or else another of that day's.
 * @param {string} played That daily's day.
 */
export function nextDaily(played) {
  const dailies = [today(), played].flatMap((day) =>
    dailyPuzzles().map((puzzle) => ({ puzzle, day })),
  );
  return dailies.find(({ puzzle, day }) => ["", "begun"].includes(stateOf(puzzle, day)));
}

/**
 * Mark a record as a daily's, if it has the puzzle of one of these days.
 * @param {BoardRecord} suspect
 * @param {string[]} days
 */
async function recognise(suspect, days) {
  const puzzle = puzzleOf(suspect);
  const document = documentOf(suspect);
  if (suspect.daily || puzzle.making.dailySize !== puzzle.measure(document)) return;
  for (const day of days.filter(isOut)) {
    // If Python fails, the page says so when the board itself needs it.
    const made = await makeDaily(puzzle, day).catch(() => null);
    const latest = boards.rows.get(suspect.id);
    if (!made || !latest || latest.deleted) return;
    if (keyOf(made) !== keyOf(documentOf(latest))) continue;
    keepWinOf(save(latest, { daily: day }));
    if (place.value.id === latest.id) goTo(place.value); // for the daily's address
    return;
  }
}

/**
 * A board may have lost its name on the way. Making dailies takes time, so only a win asks.
 * @param {BoardRecord} won
 */
export function recogniseWin(won) {
  const near = [0, 1, -1].map((days) => dayAfter(today(), days));
  return recognise(won, near);
}

/** The day that the open board's name gives, with its record's id, until that is confirmed. */
const claim = computed(() => {
  const day = dayInName(documentOf(record.value));
  return day && !record.value.daily ? `${day} ${record.value.id}` : "";
});

/** @param {string} claimed */
function checkClaim(claimed) {
  if (!claimed) return;
  const [day] = claimed.split(" ");
  recognise(record.value, [day]);
}

function keepOpenDailysResult() {
  const { puzzle, daily: day, result: win } = record.value;
  const isBegunInTime = day === today() ? true : undefined;
  if (day) untracked(() => keepResult({ puzzle, day, isBegunInTime, win }));
}

export function followDailies() {
  // Release 0.2 kept wins with their boards alone.
  for (const stored of boards.rows.values()) keepWinOf(stored);
  claim.subscribe(checkClaim);
  effect(keepOpenDailysResult);
}
