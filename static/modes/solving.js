// Searching: one search at a time, whose every find is kept.
import { batch, computed, signal } from "@preact/signals";
import { Refusal } from "../python/client.js";
import { searcher } from "../python/workers.js";
import { board, key, mode, puzzle, record } from "../state/current.js";
import { answers, isVerdict, keepAnswer } from "../state/library.js";
import { dismiss, report } from "../state/notices.js";
import { keyOf } from "../state/record.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").Puzzle} Puzzle
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

const LIVE_SECONDS = 10;
// A larger answer would stall the page as it is stored. Such boards are solved live anyway.
const MAX_STORED = 2_000_000;

/** The method for each puzzle, if not its first. */
export const methods = signal(/** @type {Record<string, string>} */ ({}));
export const method = computed(() => {
  const chosen = methods.value[puzzle.value.name];
  return chosen in puzzle.value.methods ? chosen : "auto";
});
export const timeLimit = signal(60);

/** The search under way. It is `quiet` if nobody asked for it, and `brief` if it only seeks par. */
export const search = signal(
  /** @type {{ key: string, stop: AbortController, quiet: boolean, brief: boolean } | null} */ (
    null
  ),
);
/** An answer that is shown but not stored: a live one, a refusal, or a method's excuse. */
const passing = signal(/** @type {{ key: string, answer: Answer } | null} */ (null));
/** What came with an answer, to play it back. */
export const playback = signal(/** @type {{ answer: Answer, data: any } | null} */ (null));

export const best = computed(() => answers.rows.get(key.value));
/** A daily board's answer takes a second, deliberate step, so that a slip cannot spoil it. */
export const isVeiled = computed(() => {
  const { daily, peeked, result } = record.value;
  return Boolean(daily) && !peeked && !result;
});
export const answer = computed(() => {
  if (isVeiled.value) return undefined;
  return passing.value?.key === key.value ? passing.value.answer : best.value;
});
export const isLive = computed(() => Boolean(puzzle.value.isLive?.(board.value)));

/** Bad input is an answer too. @param {object} details @param {import("../python/client.js").CallOptions} [options] */
export const callSolver = (details, options) =>
  searcher.call("solve", details, options).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { status: "error", message: error.message, cells: error.cells };
  });

/** @param {Puzzle} of @param {string} key @param {Answer} reply */
function take(of, key, { playback: data, ...found }, stores = true) {
  batch(() => {
    const stays = stores && isVerdict(found) && JSON.stringify(found).length < MAX_STORED;
    if (stays) keepAnswer(of, key, found);
    const isNews = found.status !== "unknown" || found.witness || !answers.rows.has(key);
    passing.value = !stays && isNews ? { key, answer: found } : null;
    if (data) playback.value = { answer: found, data };
  });
}

export function stop() {
  search.peek()?.stop.abort();
  search.value = null;
}

/**
 * Search on from the best that is known.
 * @param {object} [how]
 * @param {number} [how.seconds] Given for a brief search, which uses the usual method.
 * @param {boolean} [how.quiet]
 * @param {unknown[]} [how.solution] One to start from, which Python checks first.
 */
export async function solve({ seconds, quiet = Boolean(seconds), solution } = {}) {
  const [of, document, brief] = [puzzle.value, board.value, Boolean(seconds)];
  const mine = { key: key.value, stop: new AbortController(), quiet, brief };
  const details = {
    document,
    earlier: best.value ?? (solution && { [of.solution]: solution }),
    time_limit: seconds ?? timeLimit.value,
    ...(!brief && { method: method.value, unique: true, playback: true }),
  };
  batch(() => {
    stop();
    search.value = mine;
    if (quiet) return;
    passing.value = null;
    dismiss("fault");
  });
  // Each find is stored as it would stand if the search were stopped there.
  const onProgress = (/** @type {Answer} */ it) =>
    take(of, mine.key, it.optimal ? it : { stopped: "interrupt", ...it });
  try {
    take(of, mine.key, await callSolver(details, { signal: mine.stop.signal, onProgress }));
  } catch (error) {
    report(error, () => solve({ seconds, quiet, solution }));
  }
  if (search.value?.stop === mine.stop) search.value = null;
}

const awaitsLiveAnswer = computed(
  () => isLive.value && mode.value !== "play" && !isVeiled.value && !answer.value && !search.value,
);
/** Whether an answer is on its way. */
export const isSolving = computed(() => Boolean(search.value) || awaitsLiveAnswer.value);
let following = false;

/** Keep up with a live board. Aborting would cost a restart, so each search runs to its end. */
async function follow() {
  if (following) return;
  following = true;
  try {
    while (awaitsLiveAnswer.value) {
      const [of, document] = [puzzle.value, board.value];
      const found = await callSolver({ document, time_limit: LIVE_SECONDS, playback: true });
      if (awaitsLiveAnswer.value) take(of, keyOf(document), found, false);
    }
  } catch (error) {
    report(error, follow);
  }
  following = false;
}

export function startSolving() {
  key.subscribe((now) => search.value && search.value.key !== now && stop());
  awaitsLiveAnswer.subscribe(follow);
}
