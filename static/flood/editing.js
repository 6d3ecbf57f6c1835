// What the editors of grids and of graphs share.
import { numberField } from "../page/dom.js";
import { colorsOf } from "./board.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

const MAX_COLORS = 40;

/**
 * A changed board is no longer the one that its name and par stood for, but keeps its colours on
 * offer.
 * @param {PuzzleDocument} document @param {object} changes @returns {PuzzleDocument}
 */
export function edited(document, changes) {
  const swatches = [...colorsOf(document).keys()];
  return { ...document, name: undefined, par: undefined, swatches, ...changes };
}

/** @param {number} color @param {number[]} swatches */
export const keptOrRandom = (color, swatches) =>
  swatches.includes(color) ? color : swatches[Math.floor(Math.random() * swatches.length)];

/** @param {import("../types.js").Desk} desk @param {(count: number) => void} onChange */
export const colorsField = (desk, onChange) =>
  numberField("Colours", () => [2, Math.max(MAX_COLORS, colorsOf(desk.document).size)], onChange);
