// A Numberlink answer for the stepper: the paths, other solutions, and the reason.
import { lazyWhyTrack, whyTrack } from "../modes/why.js";
import { askLong } from "../python/workers.js";
import { deducedScene, partWay } from "./deduced.js";
import { differences } from "./differences.js";
import { isHuge } from "./layout.js";

/**
 * @import { Cell } from "../types.js"
 * @import { Answers, NumberlinkDocument, Path, Scene, Step, Track } from "./types.js"
 */

// A whole solution is drawn in this time, unless its paths are few.
const SOLUTION_MS = 1800;
const MOST_PATH_MS = 700;

/**
 * Deductions build on each other. Any other step is a scene in itself.
 * @param {NumberlinkDocument} document
 * @param {Step[]} steps
 */
function reasons(document, steps) {
  /** @type {{ step: Step, scene: Scene } | undefined} */
  let last;
  return whyTrack(steps, (step, share) => {
    if (!step.technique || step.technique === "uniqueness") return step;
    if (!last || last.step !== step) {
      const soFar = steps.slice(0, steps.indexOf(step) + 1);
      last = { step, scene: deducedScene(document, soFar) };
    }
    return partWay(last.scene, share);
  });
}

/**
 * @param {string} name
 * @param {Scene} scene With all its paths.
 * @param {string} ending Its last caption.
 * @param {string[]} pairNames
 * @returns {Track}
 */
function solutionTrack(name, scene, ending, pairNames) {
  const { length } = pairNames;
  return {
    name,
    length,
    rest: length,
    pace: Math.min(SOLUTION_MS / length, MOST_PATH_MS),
    scene: (drawn) => ({ ...scene, drawn }),
    caption(step) {
      if (step === 0) return "The board before the first path.";
      return step === length ? ending : `Path ${step} of ${length} joins ${pairNames[step - 1]}.`;
    },
  };
}

/**
 * Each step is a whole solution, from the second on.
 * @param {{ paths: Path[], differing?: Cell[] }[]} others
 * @param {string} tally How many there are in all.
 * @returns {Track}
 */
function othersTrack(others, tally) {
  /** @param {number} step */
  function scene(step) {
    const { paths, differing } = others[Math.ceil(step)];
    return { paths, cells: differing };
  }
  return {
    name: "Other solutions",
    length: others.length - 1,
    pace: SOLUTION_MS,
    scene,
    caption: (step) => `Solution ${step + 2} differs from the first at the marked cells. ${tally}`,
  };
}

/**
 * @param {NumberlinkDocument} document
 * @param {Path[][]} known The first two.
 * @param {AbortSignal} [signal]
 */
async function loadOthers(document, known, signal) {
  const details = { document, question: "solutions", known };
  const { solutions, text } = await askLong("ask", details, { signal });
  return othersTrack(solutions.slice(1), text);
}

/** @type {Answers["tracks"]} */
export function tracks(document, answer, { steps, names }) {
  const { reason, paths = [], second, differing } = answer;
  if (reason) return reasons(document, steps ?? []);
  const found = [solutionTrack("Solution", { paths }, "Every pair is joined.", names)];
  if (second && isHuge(document)) {
    const scene = { paths: second, regions: differences(paths, second) };
    const ending = "Another solution. The two differ in the shaded regions.";
    found.push(solutionTrack("Second solution", scene, ending, names));
  } else if (second) {
    const atOnce = othersTrack([{ paths: second, differing }], "Looking for more…");
    found.push({ ...atOnce, load: (signal) => loadOthers(document, [paths, second], signal) });
  }
  const why = lazyWhyTrack(async (signal) => {
    const details = { document, question: "derivation", answer };
    return reasons(document, steps ?? (await askLong("ask", details, { signal })));
  });
  return [...found, why];
}
