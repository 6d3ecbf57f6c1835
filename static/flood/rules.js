// Flood-It's rule sets. Each but the first is a folder of its own, fetched when a board has it.

/** @import { FloodDocument, Puzzle } from "./types.js" */

export const RULES = {
  label: "Rules",
  options: { fixed: "One start", free: "Any patch (KAMI)", duel: "Two players (Filler)" },
};

/** With one start: the ways to solve it, and the bundles of Python that they need. */
export const METHODS = {
  auto: "Fastest",
  greedy: "Greedy",
  astar: "Plain A*",
  "at-free": "AT-free",
};
export const bundles = () => ["numpy"];

/** @type {Puzzle["variants"]} */
export const variants = {
  free: () => import("./free/index.js"),
  duel: () => import("./duel/index.js"),
};

/**
 * A duel under way has its calls as `played`.
 * @template {FloodDocument} Document
 * @param {Document} document
 */
export function resume(document) {
  const { played, rules } = document;
  const bare = { ...document };
  delete bare.played;
  return { document: bare, moves: rules === "duel" && Array.isArray(played) ? played : [] };
}

/**
 * The other side has moved too, so the answer that is wanted is the position's.
 * @template {FloodDocument} Document
 * @param {Document} document
 * @param {number[]} played
 */
export const posed = (document, played) =>
  document.rules === "duel" && played.length ? { ...document, played } : undefined;

/** @param {FloodDocument} document */
export const isKnown = ({ rules = "fixed" }) => Object.hasOwn(RULES.options, rules);
