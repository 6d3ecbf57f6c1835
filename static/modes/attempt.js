// An attempt at a board: the time that it has taken, and the help. It lasts until a won game is
// started again, so neither Undo nor Restart gives time or a hint back.
import { computed, effect, signal } from "@preact/signals";
import { dialog, mode, record } from "../state/current.js";
import { save } from "../state/library.js";

/** @import { Attempt, BoardRecord } from "../types.js" */

const isPageSeen = signal(true);
/** The id of the board whose clock is running, or "". */
let timed = "";
let since = 0;
/** By a record's id, the milliseconds that it has not been told of. @type {Map<string, number>} */
const untold = new Map();

function readClock() {
  const now = performance.now();
  if (timed) untold.set(timed, (untold.get(timed) ?? 0) + now - since);
  since = now;
}

/**
 * A game that was begun in release 0.2 has no time.
 * @param {BoardRecord} game
 * @returns {Attempt}
 */
export function attemptOf({ attempt, steps, hints = 0, peeked = false }) {
  if (attempt) return attempt;
  const isBegun = steps.some((step) => step.move !== undefined);
  return { from: 0, millis: isBegun ? undefined : 0, hints, peeked };
}

/** With the time up to now, for a move to store. @param {BoardRecord} game */
export function attemptSoFar(game) {
  readClock();
  const attempt = attemptOf(game);
  const more = Math.round(untold.get(game.id) ?? 0);
  untold.delete(game.id);
  return attempt.millis === undefined ? attempt : { ...attempt, millis: attempt.millis + more };
}

/** It begins with the next step. @param {BoardRecord} game */
export function newAttempt(game) {
  attemptSoFar(game);
  return { from: game.at + 1, millis: 0, hints: 0, peeked: false };
}

/** Whether the open board's moves are all of its attempt's, and not those of the game before. */
export function isAttemptWhole() {
  const { from } = attemptOf(record.value);
  return from === 0 || (record.value.at > from && record.value.steps[from].keep === 0);
}

export function countHint() {
  const { hints = 0 } = record.value;
  const attempt = attemptOf(record.value);
  const counted = { ...attempt, hints: attempt.hints + 1 };
  save(record.value, { touched: true, hints: hints + 1, attempt: counted });
}

export function countPeek() {
  const attempt = attemptOf(record.value);
  if (attempt.peeked && record.value.peeked) return;
  save(record.value, { peeked: true, attempt: { ...attempt, peeked: true } });
}

/** @param {import("@preact/signals").ReadonlySignal<boolean>} isPlayable */
export function startTiming(isPlayable) {
  const noteVisibility = () => {
    isPageSeen.value = !document.hidden;
  };
  document.addEventListener("visibilitychange", noteVisibility);
  noteVisibility();
  const running = computed(() => {
    const isInSight = mode.value === "play" && isPageSeen.value && !dialog.value;
    return isInSight && isPlayable.value ? record.value.id : "";
  });
  effect(() => {
    readClock();
    timed = running.value;
  });
}
