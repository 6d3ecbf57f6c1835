// How hard the open board is. It is asked once the board is solved, and gives way to all else.
import { computed, effect, signal } from "@preact/signals";
import { searcher } from "../python/workers.js";
import { solutionOf } from "../state/answers.js";
import { board, key, mode, puzzle } from "../state/current.js";
import { isThinking } from "./hints.js";
import { answer, best, search } from "./solving.js";

/** Python's last reply, which is null if the grade took too long. */
const graded = signal(
  /** @type {{ key: string, grade: { name: string, text: string } | null } | null} */ (null),
);

/** Its name, ready to stand alone, and what it takes. */
export const grade = computed(() => {
  if (graded.value?.key !== key.value || !graded.value.grade) return undefined;
  const { name, text } = graded.value.grade;
  return { name: name[0].toUpperCase() + name.slice(1), text };
});

/** The key of the board to grade now. A hidden answer serves too, as a grade gives nothing away. */
const wanted = computed(() => {
  const found = best.value ?? answer.value;
  const isIdle = ["play", "answer"].includes(mode.value) && !search.value && !isThinking.value;
  const isDue = found?.status === "solved" && graded.value?.key !== key.value;
  return isIdle && isDue && puzzle.value.answers.isGraded?.(found) ? key.value : "";
});

/** It returns the way to stop, which is taken when another board is wanted, or none. */
function askForGrade() {
  const asked = wanted.value;
  if (!asked) return undefined;
  const stop = new AbortController();
  const { solution } = puzzle.peek().answers;
  const solved = best.peek() ?? answer.peek();
  const details = {
    document: board.peek(),
    question: "grade",
    [solution]: solved && solutionOf(puzzle.peek(), solved),
  };
  searcher.call("ask", details, { signal: stop.signal }).then(
    (found) => {
      graded.value = { key: asked, grade: found };
    },
    // A stored answer may fail its check, which is reported when it is shown.
    () => {},
  );
  return () => stop.abort();
}

export function startGrading() {
  effect(askForGrade);
}
