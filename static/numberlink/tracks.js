// A Numberlink answer for the stepper: the paths, a second solution, and the reason.
import { lazyWhyTrack, whyTrack } from "../modes/why.js";
import { spare } from "../python/workers.js";
import { deducedScene, partWay } from "./deduced.js";
import { differences } from "./differences.js";
import { isHuge } from "./layout.js";

/** Deductions build on each other. Any other step is a scene in itself.
 * @param {import("../types.js").PuzzleDocument} document @param {any[]} steps */
function reasons(document, steps) {
  let last = { step: null, scene: {} };
  return whyTrack(steps, (step, share) => {
    if (!step.technique || step.technique === "uniqueness") return step;
    if (last.step !== step) {
      last = { step, scene: deducedScene(document, steps.slice(0, steps.indexOf(step) + 1)) };
    }
    return partWay(last.scene, share);
  });
}

/** @type {import("../types.js").Answers["tracks"]} */
export function tracks(document, answer, { steps, names }) {
  if (answer.reason) return reasons(document, steps);
  const { length } = names;
  /** @param {string} name @param {number[][][]} paths @param {string} ending @param {object} [marks] */
  const solution = (name, paths, ending, marks) => ({
    name,
    length,
    rest: length,
    pace: Math.min(1800 / length, 700),
    scene: (/** @type {number} */ drawn) => ({ paths, drawn, ...marks }),
    caption(/** @type {number} */ step) {
      if (!step) return "The board before the first path.";
      return step === length ? ending : `Path ${step} of ${length} joins ${names[step - 1]}.`;
    },
  });
  const found = [solution("Solution", answer.paths, "Every pair is joined.")];
  if (answer.second) {
    const [where, marks] = isHuge(document)
      ? ["in the shaded regions", { regions: differences(answer.paths, answer.second) }]
      : ["at the marked cells", { cells: answer.differing }];
    const ending = `Another solution. The two differ ${where}.`;
    found.push(solution("Second solution", answer.second, ending, marks));
  }
  const why = lazyWhyTrack(async (signal) => {
    const details = { document, question: "derivation", answer };
    return reasons(document, steps ?? (await spare().call("ask", details, { signal })));
  });
  return [...found, why];
}
