// The last file of many puzzles, to pick from or to solve in one go. It and its verdicts are stored.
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
import { addToBooklet } from "../state/booklet.js";
import { list } from "../state/list.js";
import { openDocument } from "../state/navigation.js";
import { report } from "../state/notices.js";
import { keyOf } from "../state/record.js";
import { puzzleFor } from "../state/registry.js";
import { Button } from "../ui/controls.jsx";
import { Dialog } from "./dialog.jsx";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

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
  const onProgress = (/** @type {import("../types.js").Answer} */ find) =>
    keepAnswer(puzzle, document, asIfStopped(document, find));
  const unique = earlier?.unique !== undefined;
  const details = { document, earlier, unique, time_limit: USUAL_SECONDS };
  const answer = await callSolver(details, { signal, onProgress });
  if (!isVerdict(answer)) return answer.summary ?? answer.message;
  keepAnswer(puzzle, document, answer);
  return undefined;
}

export function List() {
  const { entries = [], remarks = [] } = list.value ?? {};
  const sound = entries.flatMap(({ document, error }) => (document && !error ? document : []));
  const solving = useSignal(/** @type {AbortController | null} */ (null));
  /** What was said of the puzzles that got no verdict, by their keys. */
  const excuses = useSignal(/** @type {Record<string, string>} */ ({}));
  useEffect(() => {
    // Verdicts that the list once showed come back by themselves.
    const owed = sound.filter(isOwed);
    if (owed.length) solveEach(owed);
    return () => solving.value?.abort();
  }, [entries]);

  function solveAllOrStop() {
    if (solving.value) {
      solving.value.abort();
      return;
    }
    stop();
    solveEach(sound);
  }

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

  return (
    <Dialog title={`${entries.length.toLocaleString("en")} puzzles`}>
      <div class="row spread">
        <p class="muted grow">{["Choose one, or solve them all.", ...remarks].join(" ")}</p>
        <Button onClick={() => addToBooklet(sound)}>Booklet</Button>
        <Button class="primary" onClick={solveAllOrStop}>
          {solving.value ? "Stop solving" : "Solve all"}
        </Button>
      </div>
      <ul class="list">
        {entries.map(({ document, error }, at) => {
          const itsKey = document ? keyOf(document) : "";
          return (
            <li key={at}>
              <Button
                disabled={!document}
                onClick={() => document && openDocument(document, { touched: true })}
              >
                {`${document?.name ?? `Puzzle ${at + 1}`}`}
              </Button>
              <span class={error ? "fault" : "muted"}>
                {error ?? (document && verdictOn(document)) ?? excuses.value[itsKey]}
              </span>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
