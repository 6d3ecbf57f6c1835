// The best answer to each puzzle, and how far a stored one is to be believed.
import { release } from "../built.js";
import { answers } from "./library.js";
import { hash, keyOf } from "./record.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

/** Whether it is of a kind that is stored. @param {Answer | undefined} answer */
export const isVerdict = (answer) => ["solved", "unsolvable"].includes(answer?.status ?? "");

/** Whether no search could add to an answer. @param {Answer | undefined} answer */
export function isFinal(answer) {
  if (!answer) return false;
  if (answer.status === "unsolvable") return !answer.stopped;
  if (typeof answer.unique === "boolean") return true;
  const hasOpenOption = answer.options?.some((option) => !option.outcome);
  return Boolean(answer.optimal) && !hasOpenOption;
}

/** Whether this release proved it; see solvers/core/seals.py. @param {Answer | undefined} answer */
const isSealed = (answer) => Boolean(answer?.seal?.startsWith(`${release}:`));

/**
 * The stored answer, whoever claimed it. It is for Python to sift, and never to be shown.
 * @param {PuzzleDocument} document
 */
export const earlierAnswerTo = (document) => answers.rows.get(keyOf(document));

/**
 * Whether the stored answer's claims are yet to be proved again.
 * @param {PuzzleDocument} document
 */
export function isOwed(document) {
  const answer = earlierAnswerTo(document);
  return Boolean(answer && (!isSealed(answer) || answer.owed));
}

/**
 * A search's find, as it would stand if the search were stopped there.
 * @param {PuzzleDocument} document
 * @param {Answer} find
 * @returns {Answer}
 */
export function asIfStopped(document, find) {
  if (find.optimal) return find;
  const stopped = { stopped: "interrupt", ...find };
  return isOwed(document) ? { ...stopped, owed: true } : stopped;
}

/**
 * What may be said of a puzzle.
 * @param {PuzzleDocument} document
 */
export function answerTo(document) {
  const answer = earlierAnswerTo(document);
  if (!isSealed(answer)) return undefined;
  // A setter's own paths are the solution, so a choice among several holds only if it knew them.
  const isChoice = answer?.status === "solved" && answer.unique !== true;
  const isAnothers = document.design && answer?.design !== hash(document.design);
  return isChoice && isAnothers ? undefined : answer;
}

/**
 * An answer's moves or paths, which each puzzle keeps in a field of its own.
 * @param {import("../types.js").Puzzle} puzzle
 * @param {Answer} answer
 * @returns {unknown[] | undefined}
 */
export const solutionOf = (puzzle, answer) => Reflect.get(answer, puzzle.answers.solution);

/**
 * Only numbers that are both there are compared.
 * @param {number | undefined} one
 * @param {number | undefined} other
 */
const isLess = (one, other) => one !== undefined && other !== undefined && one < other;

/**
 * Whether an answer says less than an older one, in any way.
 * @param {Answer} answer
 * @param {Answer} old
 * @param {import("../types.js").Puzzle} puzzle
 */
function isWorse(answer, old, puzzle) {
  if (isFinal(old) && !isFinal(answer)) return true;
  if (isLess(answer.lower_bound, old.lower_bound)) return true;
  if (answer.options) return Boolean(old.optimal) && !answer.optimal;
  return isLess(solutionOf(puzzle, old)?.length, solutionOf(puzzle, answer)?.length);
}

/**
 * Store an answer, unless the stored one is better in any way.
 * @param {import("../types.js").Puzzle} puzzle
 * @param {PuzzleDocument} document
 * @param {Answer} answer
 */
export function keepAnswer(puzzle, document, answer) {
  const old = answerTo(document);
  if (old && isWorse(answer, old, puzzle)) return;
  if (isVerdict(answer)) answers.set(keyOf(document), answer);
}

/**
 * Store an answer that anyone may have written, unless there is one. It loses its seal.
 * @param {PuzzleDocument} document
 * @param {Answer} answer
 */
export function keepUnproved(document, { seal: _, ...answer }) {
  if (isVerdict(answer) && !earlierAnswerTo(document)) answers.set(keyOf(document), answer);
}
