// The site's public module; docs/hosting.md shows how another page uses it.
import { Refusal } from "./python/client.js";
import { searcher, workers } from "./python/workers.js";

/**
 * Solve a puzzle document in a worker. Python loads on the first call, and calls take turns.
 * Bad input resolves to an answer with status "error". The promise rejects with the signal's
 * reason when aborted, and with an Error when Python cannot load or crashes.
 *
 * @param {import("./types.js").PuzzleDocument} document
 * @param {object} [options]
 * @param {string} [options.method]
 * @param {number} [options.timeLimit] In seconds; 60 by default.
 * @param {boolean} [options.unique]
 * @param {boolean} [options.trace]
 * @param {boolean} [options.grade]
 * @param {boolean} [options.playback] Adds what our own page needs to step through the answer.
 * @param {AbortSignal} [options.signal]
 * @param {(answer: import("./types.js").Answer) => void} [options.onProgress] Gets each better
 *   answer or bound, already checked.
 * @returns {Promise<import("./types.js").Answer>}
 */
export async function solve(document, options = {}) {
  const { method, timeLimit, unique, trace, grade, playback, signal, onProgress } = options;
  // JSON has no Infinity.
  const limit = timeLimit === Infinity ? Number.MAX_VALUE : timeLimit;
  const details = { document: document ?? null, method, time_limit: limit, unique, trace, grade };
  try {
    return await searcher.call("solve", { ...details, playback }, { signal, onProgress });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      ...(document?.name && { name: document.name }),
      status: "error",
      message: error.message,
    };
  }
}

/** The most memory, in bytes, that Python has held for `solve` so far. */
export const memoryUsed = () => Math.max(...workers.map((worker) => worker.peakHeap));
