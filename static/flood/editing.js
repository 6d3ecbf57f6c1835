// What the editors of grids and of graphs share.
import { element, numberField } from "../page/dom.js";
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

/** So many colours, the board's own first. @param {PuzzleDocument} document @param {number} count */
export function swatchesFor(document, count) {
  const swatches = [...colorsOf(document).keys()].slice(0, count);
  for (let next = 1; swatches.length < count; next++) {
    if (!swatches.includes(next)) swatches.push(next);
  }
  return swatches;
}

/** @param {number} color @param {number[]} swatches */
export const keptOrRandom = (color, swatches) =>
  swatches.includes(color) ? color : swatches[Math.floor(Math.random() * swatches.length)];

/** @param {PuzzleDocument} document @param {string} key */
export const colorOfKey = (document, key) =>
  [...colorsOf(document)].find(([, it]) => it.label === key.toUpperCase())?.[0];

/** @param {import("../types.js").Desk} desk @param {(count: number) => void} onChange */
export const colorsField = (desk, onChange) =>
  numberField("Colours", () => [2, Math.max(MAX_COLORS, colorsOf(desk.document).size)], onChange);

/** @param {string} label @param {Record<string, string>} choices The text for each value. */
export function choiceField(label, choices) {
  const options = Object.entries(choices).map(([value, text]) => new Option(text, value));
  const select = element("select", {}, ...options);
  return { element: element("label", { className: "field" }, label, select), select };
}
