// What is said of an answer: one short line, and the detail below it.
import { count } from "../state/notices.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").Puzzle} Puzzle
 */

/** @type {Record<string, string>} */
const ENDINGS = { time: "Out of time.", memory: "Out of memory.", interrupt: "Stopped." };

/** @param {string} text */
const sentence = (text) => text && text[0].toUpperCase() + text.slice(1).replace(/\.?$/, ".");

/**
 * @param {Puzzle} puzzle
 * @param {import("../types.js").PuzzleDocument} document
 * @param {Answer | undefined} answer
 * @param {boolean} searching
 */
export function verdictOf(puzzle, document, answer, searching) {
  if (!answer || (searching && answer.status === "unknown")) {
    return { line: searching ? "Solving…" : "Ready to solve", detail: "", tone: "" };
  }
  const { status, summary = "", message = "", optimal, stopped } = answer;
  if (status === "error") return { line: "Not ready to solve", detail: message, tone: "bad" };
  const [head, ...rest] = summary.split(": ");
  const line = puzzle.answers.headline?.(answer, document) ?? head;
  const detail = sentence(rest.join(": "));
  // "No solution" stands, even if the search for a better reason was cut short.
  if (status === "unsolvable") return { line, detail, tone: "bad" };
  if (searching && !optimal) return { line, detail: "Still searching…", tone: "" };
  if (stopped && !optimal) {
    const kept = status === "solved" ? " This is the best so far. Press Solve to go on." : "";
    return { line, detail: ENDINGS[stopped] + kept, tone: "" };
  }
  if (answer.outcome === "loss") return { line, detail, tone: "bad" };
  return { line, detail, tone: status === "solved" && optimal !== false ? "good" : "" };
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 0.01) return "under 0.01 s";
  const decimals = seconds < 10 ? 2 : 0;
  return `${seconds.toFixed(decimals)} s`;
}

/**
 * How the answer was found, for those who ask.
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function workOf({ answers: { methods } }, { method = "", seconds = 0, expanded }) {
  const work = expanded ? `${count(expanded, "position")} searched` : "";
  return [methods[method] ?? method, duration(seconds), work].filter(Boolean).join(" · ");
}

/** Par is said only when it is proved. @param {Answer | undefined} answer */
export function parOf(answer) {
  if (answer?.status === "unsolvable") return "No solution";
  if (answer?.optimal && "lower_bound" in answer) return `Par ${answer.lower_bound}`;
  return answer?.lower_bound ? `Par ${answer.lower_bound} or more` : "";
}

/**
 * A win against par, or "" where there is none to compare with.
 * @param {Answer | undefined} answer
 * @param {number | undefined} score
 */
export function againstPar(answer, score) {
  if (score === undefined || answer?.lower_bound === undefined) return "";
  const over = score - answer.lower_bound;
  if (!over) return "On par";
  return answer.optimal ? `${over} over par` : `At most ${over} over par`;
}
