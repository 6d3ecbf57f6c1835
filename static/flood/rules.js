// Flood-It's rule sets. Each but the first is a folder of its own, fetched when a board has it.

export const RULES = {
  label: "Rules",
  options: { fixed: "One start", free: "Any patch (KAMI)", duel: "Two players" },
};

/** @type {import("../types.js").Puzzle["variants"]} */
export const variants = {
  free: () => import("./free/index.js"),
  duel: () => import("./duel/index.js"),
};

/** @param {import("../types.js").PuzzleDocument} document */
export const isKnown = ({ rules = "fixed" }) => Object.hasOwn(RULES.options, rules);
