// Searching: one search at a time, whose every find is kept.
import { batch, computed, signal } from "@preact/signals";
import { Refusal } from "../python/client.js";
import { searcher } from "../python/workers.js";
import { answerTo, asIfStopped, earlierAnswerTo, isVerdict, keepAnswer } from "../state/answers.js";
import { board, isVeiled, mode, moves, puzzle } from "../state/current.js";
import { ForBoard } from "../state/for-board.js";
import { dismiss, report } from "../state/notices.js";
import { hash, keyOf } from "../state/record.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").Puzzle} Puzzle
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

export const USUAL_SECONDS = 60;
const LIVE_SECONDS = 10;
// A larger answer would stall the page as it is stored. Such boards are solved live anyway.
const MAX_STORED = 2_000_000;
// After so long, the best so far is worth stepping through while the search goes on.
const LONG_SEARCH_MS = 1500;

/** The document that the answer is to. */
export const posed = computed(() => {
  if (mode.value !== "answer") return board.value;
  return puzzle.value.answers.posed?.(board.value, moves.value) || board.value;
});
export const posedKey = computed(() => keyOf(posed.value));

export const chosenMethod = new ForBoard(() => "auto");
/** The rules may have changed since it was chosen. */
export const method = computed(() =>
  chosenMethod.value in puzzle.value.answers.methods ? chosenMethod.value : "auto",
);
export const timeLimit = new ForBoard(() => USUAL_SECONDS);

/**
 * @typedef {object} Search
 * @property {string} key
 * @property {AbortController} stop
 * @property {boolean} quiet Whether nobody asked for it.
 * @property {boolean} brief Whether it only seeks par.
 * @property {boolean} [givesWay] Whether a hint ends it, though nobody asked for it.
 * @property {boolean} [isLong]
 */

/** The one under way. */
export const search = signal(/** @type {Search | null} */ (null));
/** An answer that is shown but not stored: a live one, a refusal, or a method's excuse. */
const passing = signal(/** @type {{ key: string, answer: Answer } | null} */ (null));
/** What came with an answer, to play it back. */
export const playback = signal(
  /** @type {{ key: string, answer: Answer, data: unknown } | null} */ (null),
);

export const best = computed(() => answerTo(posed.value));
/** For Python to go on from. Unlike `best`, it may have claims that are not to be believed. */
export const earlier = computed(() => earlierAnswerTo(posed.value));
export const answer = computed(() => {
  if (isVeiled.value) return undefined;
  return passing.value?.key === posedKey.value ? passing.value.answer : best.value;
});
export const isLive = computed(() => {
  const isTooSoon = mode.value === "edit" && puzzle.value.editor.isEntering?.();
  return !isTooSoon && Boolean(puzzle.value.answers.isLive?.(board.value));
});

/**
 * Bad input is an answer too.
 * @param {object} details
 * @param {import("../python/client.js").CallOptions} [options]
 */
export const callSolver = (details, options) =>
  searcher.call("solve", details, options).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { status: "error", message: error.message, cells: error.cells };
  });

/**
 * Store an answer if it may be, and else only show it.
 * @param {Puzzle} of
 * @param {PuzzleDocument} document
 * @param {Answer} reply
 */
function take(of, document, { playback: data, ...found }, stores = true) {
  const key = keyOf(document);
  if (document.design) found.design = hash(document.design);
  batch(() => {
    const stays = stores && isVerdict(found) && JSON.stringify(found).length < MAX_STORED;
    if (stays) keepAnswer(of, document, found);
    const isNews = found.status !== "unknown" || found.witness || !answerTo(document);
    passing.value = !stays && isNews ? { key, answer: found } : null;
    if (data) playback.value = { key, answer: found, data };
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
 * @param {boolean} [how.givesWay]
 * @param {unknown[]} [how.solution] One to start from, which Python checks first.
 */
export async function solve({ seconds, quiet = Boolean(seconds), givesWay, solution } = {}) {
  const of = puzzle.value;
  const document = posed.value;
  const brief = Boolean(seconds);
  const mine = { key: posedKey.value, stop: new AbortController(), quiet, brief, givesWay };
  const offered = solution && { [of.answers.solution]: solution };
  const details = {
    document,
    earlier: best.value ?? offered ?? earlier.value,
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
  const isMine = () => search.value?.stop === mine.stop;
  setTimeout(() => {
    if (search.value && isMine()) search.value = { ...search.value, isLong: true };
  }, LONG_SEARCH_MS);
  const onProgress = (/** @type {Answer} */ find) =>
    take(of, document, asIfStopped(document, find));
  try {
    take(of, document, await callSolver(details, { signal: mine.stop.signal, onProgress }));
  } catch (error) {
    report(error, () => solve({ seconds, quiet, givesWay, solution }));
  }
  if (isMine()) search.value = null;
}

const awaitsLiveAnswer = computed(
  () => isLive.value && mode.value !== "play" && !answer.value && !search.value,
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
      const of = puzzle.value;
      const document = board.value;
      const found = await callSolver({ document, time_limit: LIVE_SECONDS, playback: true });
      if (awaitsLiveAnswer.value) take(of, document, found, false);
    }
  } catch (error) {
    report(error, follow);
  }
  following = false;
}

/** @param {string} key */
function stopUnlessFor(key) {
  if (search.value && search.value.key !== key) stop();
}

export function startSolving() {
  posedKey.subscribe(stopUnlessFor);
  awaitsLiveAnswer.subscribe(follow);
}
