// Random boards, from Python.
import { signal } from "@preact/signals";
import { Refusal } from "../python/client.js";
import { spare } from "../python/workers.js";
import { board, door, key, puzzle } from "./current.js";
import { openDocument } from "./navigation.js";
import { stopWaiting, task, waitFor } from "./notices.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

// A seed that nobody chose is below this.
const SEEDS = 1e6;

export const DIFFICULTY = {
  label: "Difficulty",
  options: { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" },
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
 * Random boards of the open puzzle, from consecutive seeds.
 * @param {import("../types.js").Recipe} recipe
 * @param {number} number
 * @param {(made: PuzzleDocument[]) => void} use
 */
export function makeRandom({ rows, cols, difficulty, seed, ...recipe }, number, use) {
  const { dress } = puzzle.value.making;
  const size = cols ? [rows, cols] : rows;
  const details = { ...recipe, puzzle: board.value.puzzle, size, difficulty: difficulty || null };
  const first = seed ?? Math.floor(Math.random() * SEEDS);
  /** @param {AbortSignal} signal */
  async function work(signal) {
    const all = [];
    for (let seed = first; all.length < number; seed++) {
      if (number > 1) task.value = `Making puzzle ${all.length + 1} of ${number}…`;
      try {
        const made = await spare().call("generate", { ...details, seed }, { signal });
        all.push(dress?.(made, recipe.colors ?? 0) ?? made);
      } catch (error) {
        // A wish that one seed has met can be met again, so another's bad luck loses nothing.
        if (!(error instanceof Refusal && all.length)) throw error;
      }
    }
    return all;
  }
  waitOn("Making a puzzle…", work, use);
}

export function openRandom(recipe = usualRecipe()) {
  makeRandom(recipe, 1, ([made]) => {
    openDocument(made);
    last = { key: key.value, recipe: { ...recipe, seed: undefined } };
  });
}
