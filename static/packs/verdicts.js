// Solving all of a pack's boards in one go. The verdicts are stored like any others.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { callSolver, stop, USUAL_SECONDS } from "../modes/solving.js";
import { verdictOf } from "../modes/verdict.js";
import {
  answerTo,
  asIfStopped,
  earlierAnswerTo,
  isOwed,
  isVerdict,
  keepAnswer,
} from "../state/answers.js";
import { report } from "../state/notices.js";
import { keyOf } from "../state/record.js";
import { puzzleFor } from "../state/registry.js";

/** @import { Answer, Pack, PuzzleDocument } from "../types.js" */

/** The boards that have nothing wrong with them. @param {Pack} pack */
const soundOf = (pack) =>
  pack.levels.flatMap(({ document, error }) => (document && !error ? document : []));

/** In the page's words, if there is an answer. @param {PuzzleDocument} document */
function verdictOn(document) {
  const answer = answerTo(document);
  const puzzle = puzzleFor(document);
  if (!(answer && puzzle)) return undefined;
  const { line, detail } = verdictOf(puzzle, document, answer, false);
  return answer.status === "unsolvable" ? `${line}. ${detail}` : line;
}

/**
 * Solve a puzzle that has no finished answer yet, and store the verdict.
 * @param {PuzzleDocument} document
 * @param {AbortSignal} signal
 * @returns {Promise<string | undefined>} What was said instead, if it got no verdict.
 */
async function solveListed(document, signal) {
  const puzzle = puzzleFor(document);
  const known = answerTo(document);
  if (!puzzle || (known && !known.stopped)) return undefined;
  const earlier = earlierAnswerTo(document);
  const onProgress = (/** @type {Answer} */ find) =>
    keepAnswer(puzzle, document, asIfStopped(document, find));
  const unique = earlier?.unique !== undefined;
  const details = { document, earlier, unique, time_limit: USUAL_SECONDS };
  const answer = await callSolver(details, { signal, onProgress });
  if (!isVerdict(answer)) return answer.summary ?? answer.message;
  keepAnswer(puzzle, document, answer);
  return undefined;
}

/** The solving stops when its component goes. @param {Pack} pack */
export function useVerdicts(pack) {
  const solving = useSignal(/** @type {AbortController | null} */ (null));
  /** What was said of the puzzles that got no verdict, by their keys. */
  const excuses = useSignal(/** @type {Record<string, string>} */ ({}));

  /** @param {PuzzleDocument[]} documents */
  async function solveEach(documents) {
    solving.value = new AbortController();
    const { signal } = solving.value;
    try {
      for (const document of documents) {
        const excuse = await solveListed(document, signal);
        if (excuse) excuses.value = { ...excuses.value, [keyOf(document)]: excuse };
      }
    } catch (error) {
      report(error, () => solveEach(documents));
    }
    solving.value = null;
  }

  useEffect(() => {
    // Verdicts that the list once showed come back by themselves.
    const owed = soundOf(pack).filter(isOwed);
    if (owed.length) solveEach(owed);
    return () => solving.value?.abort();
  }, [pack.id]);

  return {
    isSolving: Boolean(solving.value),
    solveAllOrStop() {
      if (solving.value) return solving.value.abort();
      stop();
      solveEach(soundOf(pack));
    },
    /** @param {PuzzleDocument} document */
    saidOf: (document) => verdictOn(document) ?? excuses.value[keyOf(document)],
  };
}
