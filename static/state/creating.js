// Random boards, from Python.
import { signal } from "@preact/signals";
import { askLong } from "../python/workers.js";
import { board, door, key, openDialog, puzzle } from "./current.js";
import { openDocument } from "./navigation.js";
import { job, notify, stopWaiting, task, waitFor } from "./notices.js";

// A seed that nobody chose is below this.
const SEEDS = 1e6;

export const DIFFICULTY = {
  label: "Difficulty",
  options: { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
};

/** What was last chosen for each game's random boards, beside what its board shows. */
export const choices = signal(/** @type {Record<string, Record<string, string>>} */ ({}));

/** The last random board's recipe, which holds for as long as that board is open. */
let last = { key: "", recipe: {} };

/** The recipe for a board like the open one. @returns {import("../types.js").Recipe} */
export const usualRecipe = () => ({
  ...puzzle.value.making.recipe(board.value),
  ...(last.key === key.value && last.recipe),
  ...choices.value[door.value.name],
});

/**
 * As `waitFor`, for work that should end when nobody waits for it any more.
 * @template T
 * @param {string} text
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @param {(result: T) => void} use
 */
export function waitOn(text, work, use) {
  const stoppable = () => {
    const stop = new AbortController();
    job.value = {};
    const working = work(stop.signal);
    const unsubscribe = task.subscribe((awaited) => {
      if (!awaited) stop.abort();
    });
    return working.finally(unsubscribe);
  };
  stopWaiting();
  waitFor(text, stoppable, use);
}

/**
 * Where a size allows no board of a grade, Python makes the nearest, and names it for what it is.
 * @param {import("../types.js").PuzzleDocument} made
 * @param {import("../types.js").Recipe} recipe
 */
function sayIfAnotherGrade({ name = "" }, { difficulty }) {
  if (!difficulty || name.endsWith(`${difficulty}`)) return;
  const offer = { label: "Choose another size", take: () => openDialog("new") };
  notify("remark", `No ${difficulty} board was found at this size, so this is the nearest.`, offer);
}

/** A random board of the open puzzle. */
export function openRandom(recipe = usualRecipe()) {
  const { rows, cols, seed = Math.floor(Math.random() * SEEDS), ...options } = recipe;
  const { dress, gameFor } = puzzle.value.making;
  const chosen = Object.entries(options).filter(([, value]) => value !== "");
  const details = {
    ...Object.fromEntries(chosen),
    puzzle: gameFor?.(recipe) ?? board.value.puzzle,
    size: cols ? [rows, cols] : rows,
    seed,
  };
  waitOn(
    "Making a puzzle…",
    (signal) => askLong("generate", details, { signal }),
    (made) => {
      openDocument(dress && recipe.colors ? dress(made, recipe.colors) : made);
      sayIfAnotherGrade(made, recipe);
      last = { key: key.value, recipe: { ...recipe, seed: undefined } };
    },
  );
}
