// The "Why?" track: Python's derivation, a sentence and a scene to a step.

/** @import { Scene, Track } from "../types.js" */

// The time to take in one move of a step's chain.
const MOVE_MS = 350;
// A longer chain hurries, and takes the time of so many moves.
const MOST_TIMED_MOVES = 8;
// In playback, the time to read a step's sentence.
const READING_MS = 5000;
// A step comes in at this speed, so that playback leaves half of its time to look at it whole.
const ENTRY_SPEED = 2;

/** How much has come in of the step that is on show at a moment. @param {number} at */
const shareAt = (at) => (Number.isInteger(at) ? 1 : Math.min(ENTRY_SPEED * (at % 1), 1));

/**
 * @template {{ text: string, chain?: unknown[] }} Step
 * @template {Scene} OwnScene
 * @param {Step[]} steps
 * @param {(step: Step, share: number) => OwnScene} sceneOf `share` runs up to 1 as a step comes in.
 * @returns {Track<OwnScene>[]} One track, or none if there is nothing to explain.
 */
export function whyTrack(steps, sceneOf) {
  if (!steps.length) return [];
  return [
    {
      name: "Why?",
      length: steps.length - 1,
      pace: READING_MS,
      msFor(step) {
        const moves = steps[step].chain?.length ?? 0;
        return ENTRY_SPEED * MOVE_MS * Math.min(moves, MOST_TIMED_MOVES);
      },
      scene: (at) => sceneOf(steps[Math.ceil(at)], shareAt(at)),
      caption(step) {
        const { text } = steps[step];
        return steps.length > 1 ? `${step + 1} of ${steps.length}. ${text}` : text;
      },
    },
  ];
}

/**
 * The same track, fetched only once it is chosen.
 * @param {(signal?: AbortSignal) => Promise<Track[]>} fetchTrack
 * @returns {Track}
 */
export const lazyWhyTrack = (fetchTrack) => ({
  name: "Why?",
  length: 0,
  scene: () => ({}),
  caption: () => "Working it out…",
  load: async (signal) => (await fetchTrack(signal))[0],
});
