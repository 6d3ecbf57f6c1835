// Reading a Flood-It document.
import { swatchesOf } from "../board/colors.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/** @param {PuzzleDocument} document */
export const sizeOf = ({ grid }) => ({ width: grid[0].length, height: grid.length });

/** @param {PuzzleDocument} document @returns {[number, number]} */
export const startOf = (document) => document.start ?? [0, 0];

/** @type {WeakMap<object, ReturnType<typeof swatchesOf>>} */
const known = new WeakMap();

/**
 * The colours on a grid or graph, and those that the editor's `swatches` field keeps on offer.
 * @param {PuzzleDocument} document
 */
export function colorsOf(document) {
  const { grid = [document.colors], swatches = [] } = document;
  const colors = known.get(document) ?? swatchesOf(document, [...grid, swatches].flat());
  known.set(document, colors);
  return colors;
}

/** @param {PuzzleDocument} document @param {number} color */
export const swatch = (document, color) =>
  /** @type {import("../board/colors.js").Swatch} */ (colorsOf(document).get(color));
