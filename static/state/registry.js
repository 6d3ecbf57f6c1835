// The puzzles, as shared code sees them. They use the state, so they register once it exists.
import { signal } from "@preact/signals";
import { games } from "../built.js";
import { report } from "./notices.js";
import { documentOf } from "./record.js";

/** @typedef {import("../types.js").Puzzle} Puzzle */

/** @type {import("../types.js").Puzzle[]} */
export const puzzles = [];

/** @param {string | undefined} name */
export const puzzleNamed = (name) => puzzles.find((puzzle) => puzzle.name === name);

/** @type {import("../types.js").Player} */
const NO_PLAYER = {
  goal: () => "",
  help: () => "",
  gesture: { text: "", points: () => undefined },
  scene: () => ({}),
  press: () => null,
  describe: () => "",
};

/**
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
const onlyDrawn = (puzzle) => ({
  ...puzzle,
  player: NO_PLAYER,
  rules: () => "",
  answers: { ...puzzle.answers, tracks: () => [] },
});

/** @type {Map<string, import("@preact/signals").Signal<Puzzle>>} */
const variants = new Map();

/**
 * The puzzle that plays these rules. Until one has been fetched, its board is only drawn.
 * @param {Puzzle} puzzle
 * @param {string} [rules]
 */
function under(puzzle, rules = "") {
  const load = puzzle.variants?.[rules];
  const name = `${puzzle.name} ${rules}`;
  if (load && !variants.has(name)) {
    const variant = signal(onlyDrawn(puzzle));
    variants.set(name, variant);
    load().then(
      ({ over }) => {
        variant.value = over(puzzle);
      },
      // A browser remembers that a script failed for as long as the page stays.
      () => report(new Error("These rules could not be fetched."), () => location.reload()),
    );
  }
  return variants.get(name)?.value ?? puzzle;
}

/**
 * The game of the table that a grid is under rules of its own, such as KAMI; else its puzzle.
 * @param {import("../types.js").PuzzleDocument} document
 * @returns {string}
 */
export function gameOf({ puzzle, rules, shape = "square", grid }) {
  const found = Object.entries(games).find(([, game]) => {
    const own = { ...game.implied, ...game.fields };
    const isAlike = game.puzzle === puzzle && own.rules === rules && own.shape === shape;
    if (!isAlike || !grid) return false;
    return !game.size || (game.size[0] === grid.length && game.size[1] === grid[0].length);
  });
  return found?.[0] ?? puzzle;
}

/** The puzzle that can draw a value, which may have come from anywhere. @param {any} document */
export function puzzleFor(document) {
  const isOurs = document && (document.version ?? 1) === 1;
  if (!isOurs) return undefined;
  const puzzle = puzzles.find(({ drawable }) => drawable(document));
  return puzzle && under(puzzle, document.rules);
}

/** @param {import("../types.js").BoardRecord} record */
export const puzzleOf = (record) =>
  under(/** @type {Puzzle} */ (puzzleNamed(record.puzzle)), documentOf(record).rules);

/**
 * For a board that was read from a picture.
 * @param {import("../types.js").PuzzleDocument} document
 */
export const menderOf = (document) =>
  /** @type {import("../types.js").Mender} */ (puzzleFor(document)?.mender);
