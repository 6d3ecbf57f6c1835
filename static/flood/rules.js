// Flood-It's rule sets. Each but the first is a folder of its own, fetched when a board has it.

export const RULES = {
  label: "Rules",
  options: { fixed: "One start", free: "Any patch (KAMI)", duel: "Two players (Filler)" },
};

/** @type {import("../types.js").Puzzle["variants"]} */
export const variants = {
  free: () => import("./free/index.js"),
  duel: () => import("./duel/index.js"),
};

/** A duel under way has its calls as `played`. @param {import("../types.js").PuzzleDocument} given */
export function resume(given) {
  const { played, ...document } = given;
  return { document, moves: document.rules === "duel" && Array.isArray(played) ? played : [] };
}

/** The other side has moved too, so the answer that is wanted is the position's.
 * @type {import("../types.js").Answers["posed"]} */
export const posed = (document, played) =>
  document.rules === "duel" && played.length ? { ...document, played } : undefined;

/** @param {import("../types.js").PuzzleDocument} document */
export const isKnown = ({ rules = "fixed" }) => Object.hasOwn(RULES.options, rules);
