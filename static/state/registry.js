// The puzzles, as shared code sees them. They use the state, so they register once it exists.

/** @type {import("../types.js").Puzzle[]} */
export const puzzles = [];

/** @param {string | undefined} name */
export const puzzleNamed = (name) => puzzles.find((it) => it.name === name);

/** The puzzle that can draw a value, which may have come from anywhere. @param {any} document */
export const puzzleFor = (document) =>
  document && (document.version ?? 1) === 1
    ? puzzles.find((it) => it.drawable(document))
    : undefined;

/** @param {import("../types.js").BoardRecord} record */
export const puzzleOf = (record) =>
  /** @type {import("../types.js").Puzzle} */ (puzzleNamed(record.puzzle));

/** For a board that was read from a picture. @param {import("../types.js").PuzzleDocument} document */
export const menderOf = (document) =>
  /** @type {import("../types.js").Mender} */ (puzzleFor(document)?.mender);
