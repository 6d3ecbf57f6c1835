// The "Why?" track: Python's derivation, a sentence and a scene to a step.

/** `share` runs up to 1 as the step comes in.
 * @typedef {(step: any, share: number) => import("../types.js").Scene} SceneOf */

// The time to take in one move of a step's chain.
const MOVE_MS = 350;

/**
 * @param {{ text: string, chain?: unknown[] }[]} steps
 * @param {SceneOf} sceneOf
 * @returns {import("../types.js").Track[]} One track, or none if there is nothing to explain.
 */
export function whyTrack(steps, sceneOf) {
  if (!steps.length) return [];
  return [
    {
      name: "Why?",
      length: steps.length - 1,
      pace: 5000,
      msFor: (step) => 2 * MOVE_MS * Math.min(steps[step].chain?.length ?? 0, 8),
      // A step is whole by half-time, so that playback leaves a while to look at it.
      scene: (at) => sceneOf(steps[Math.ceil(at)], Math.min(2 * (at % 1 || 1), 1)),
      caption: (step) =>
        (steps.length > 1 ? `${step + 1} of ${steps.length}. ` : "") + steps[step].text,
    },
  ];
}

/**
 * The same track, fetched only once it is chosen.
 * @param {(signal?: AbortSignal) => Promise<import("../types.js").Track[]>} fetchTrack
 * @returns {import("../types.js").Track}
 */
export const lazyWhyTrack = (fetchTrack) => ({
  name: "Why?",
  length: 0,
  scene: () => ({}),
  caption: () => "Working it out…",
  load: async (signal) => (await fetchTrack(signal))[0],
});
