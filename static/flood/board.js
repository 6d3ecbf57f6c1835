// Reading a Flood-It document.
import { swatchesOf } from "../board/colors.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/** @type {WeakMap<object, ReturnType<typeof swatchesOf>>} */
const known = new WeakMap();

/**
 * The colours on a grid or graph, and those that the editor's `swatches` field keeps on offer.
 * @param {PuzzleDocument} document
 */
export function colorsOf(document) {
  const { grid = [document.colors], swatches = [], spare_colors: spare = [] } = document;
  const colors =
    known.get(document) ??
    swatchesOf(document, [...grid, swatches, spare].flat().filter(Number.isInteger));
  known.set(document, colors);
  return colors;
}

/** @param {PuzzleDocument} document @param {number} color */
export const swatch = (document, color) =>
  /** @type {import("../board/colors.js").Swatch} */ (colorsOf(document).get(color));

/**
 * A changed board is no longer the one that its name and par stood for, but keeps its colours on
 * offer.
 * @param {PuzzleDocument} document @param {object} changes @returns {PuzzleDocument}
 */
export function edited(document, changes) {
  const swatches = [...colorsOf(document).keys()];
  /** @type {PuzzleDocument} */
  const next = { ...document, name: undefined, par: undefined, swatches, ...changes };
  // Between two players, every colour on offer may be called.
  return { ...next, spare_colors: next.rules === "duel" ? next.swatches : undefined };
}

/** The cell or vertex to keep in view: one that this move, this hint or this step is about.
 * @param {import("../types.js").Scene} scene @returns {number | undefined} */
export function cellInFocus({ joined, at, gained, ringed, marked, tags }) {
  const taken = joined && at > 0 ? joined.indexOf(Math.ceil(at)) : -1;
  return (
    tags?.[0]?.cell ??
    gained?.[0] ??
    ringed?.[0] ??
    (taken < 0 ? marked?.values().next().value : taken)
  );
}
