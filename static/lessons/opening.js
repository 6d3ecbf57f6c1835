// The way into a lesson. All else about lessons is fetched only when one is opened.
import { computed, signal } from "@preact/signals";
import { place, puzzle } from "../state/current.js";
import { report, waitFor } from "../state/notices.js";

/**
 * @typedef {import("../types.js").Puzzle} Puzzle
 * @typedef {import("./types.js").Lesson & typeof import("./card.jsx")} Fetched
 */

const fetched = signal(/** @type {Record<string, Fetched>} */ ({}));

/** The lesson that this tab is in, once it has been fetched. */
export const lesson = computed(() =>
  place.value.idea === undefined ? undefined : fetched.value[puzzle.value.name],
);

/** @param {Puzzle} of */
async function fetchLesson({ name, study: { lesson } }) {
  try {
    const [card, own] = await Promise.all([import("./card.jsx"), lesson?.load()]);
    if (own) fetched.value = { ...fetched.value, [name]: { ...card, ...own.lesson } };
  } catch {
    // A browser remembers that a script failed for as long as the page stays.
    report(new Error("The lesson could not be fetched."), () => location.reload());
  }
  return fetched.value[name];
}

/**
 * @param {Puzzle} of
 * @param {number} at Which idea, from 0.
 */
export function openLesson(of, at = 0, replace = false) {
  waitFor(
    "Opening the lesson…",
    () => fetchLesson(of),
    (found) => found?.openIdea(found, at, replace),
  );
}

/** A reload, or Back, may land in a lesson too. */
export function followLessons() {
  const wanted = computed(() => {
    const isMissing = place.value.idea !== undefined && !lesson.value;
    return isMissing ? puzzle.value : undefined;
  });
  wanted.subscribe((of) => {
    if (of) fetchLesson(of);
  });
}
