// Reading a Buttons & Scissors document.
import { swatchesOf } from "../board/colors.js";

/**
 * @import { Swatch } from "../board/colors.js"
 * @import { Cell } from "../types.js"
 * @import { ButtonsDocument } from "./types.js"
 */

export const BLANK = 0;

/** @param {ButtonsDocument} document */
export const sizeOf = ({ grid }) => ({ width: grid[0].length, height: grid.length });

/**
 * @param {ButtonsDocument} document
 * @returns {string}
 */
export const rulesOf = (document) => document.rules ?? "game";

/**
 * @param {ButtonsDocument} document
 * @param {Cell} cell
 */
export const numberOf = ({ grid }, [row, col]) => row * grid[0].length + col;

/**
 * @param {ButtonsDocument} document
 * @param {number} number
 * @returns {Cell}
 */
export function cellNumbered(document, number) {
  const { width } = sizeOf(document);
  return [Math.floor(number / width), number % width];
}

/** @type {WeakMap<ButtonsDocument, Map<number, Swatch>>} */
const known = new WeakMap();

/**
 * The buttons' colours, and those that the editor's `swatches` field keeps on offer. Never none.
 * @param {ButtonsDocument} document
 */
export function colorsOf(document) {
  let colors = known.get(document);
  if (!colors) {
    const used = new Set(document.swatches);
    for (const row of document.grid) {
      for (const color of row) {
        if (color !== BLANK) used.add(color);
      }
    }
    colors = swatchesOf(document, used.size ? used : [1]);
    known.set(document, colors);
  }
  return colors;
}

/**
 * The look of the button in a cell, if there is one.
 * @param {ButtonsDocument} document
 * @param {Cell} cell
 */
export const buttonAt = (document, [row, col]) => colorsOf(document).get(document.grid[row][col]);

/**
 * A changed board loses its name, par and grade, and keeps its colours on offer.
 * @param {ButtonsDocument} document
 * @param {Partial<ButtonsDocument>} changes
 * @returns {ButtonsDocument}
 */
export const edited = (document, changes) => ({
  ...document,
  name: undefined,
  par: undefined,
  grade: undefined,
  swatches: [...colorsOf(document).keys()],
  ...changes,
});
