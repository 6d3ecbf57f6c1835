// Reading a Flood-It document.
import { swatchesOf } from "../board/colors.js";
import { measures } from "../built.js";

/**
 * @import { Swatch } from "../board/colors.js"
 * @import { FloodDocument, Scene } from "./types.js"
 */

/** In place of a cell's number, where there is no cell. */
export const NO_CELL = -1;
/** With fewer, there is nothing to flood. */
export const MIN_COLORS = measures.flood.min_colors;

/** @type {WeakMap<FloodDocument, Map<number, Swatch>>} */
const known = new WeakMap();

/**
 * The colours on a grid or graph, and those that the editor's `swatches` field keeps on offer.
 * @param {FloodDocument} document
 */
export function colorsOf(document) {
  let colors = known.get(document);
  if (!colors) {
    const { swatches = [], spare_colors: spare = [] } = document;
    const onBoard = document.grid ? document.grid.flat() : document.colors;
    colors = swatchesOf(document, [onBoard, swatches, spare].flat().filter(isColor));
    known.set(document, colors);
  }
  return colors;
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isColor = (value) => Number.isInteger(value);

/**
 * @param {FloodDocument} document
 * @param {number} color One of the board's.
 */
export const swatch = (document, color) => /** @type {Swatch} */ (colorsOf(document).get(color));

/**
 * As much of a colour's label as fits on a cell.
 * @param {Swatch} swatch
 */
export const symbolOf = ({ label }) => label.slice(0, 3);

/**
 * A changed board is no longer the one that its name, par and grade stood for, but keeps its colours on
 * offer.
 * @template {FloodDocument} Document
 * @param {Document} document
 * @param {Partial<Document>} changes
 * @returns {Document}
 */
export function edited(document, changes) {
  const swatches = [...colorsOf(document).keys()];
  const next = {
    ...document,
    name: undefined,
    par: undefined,
    grade: undefined,
    swatches,
    ...changes,
  };
  // Between two players, every colour on offer may be called.
  return { ...next, spare_colors: next.rules === "duel" ? next.swatches : undefined };
}

/**
 * The cell or vertex to keep in view: one that this move, this hint or this step is about.
 * @param {Scene} scene
 * @returns {number | undefined}
 */
export function cellInFocus({ joined, at = 0, gained, ringed, marked, tags }) {
  const pointedAt = tags?.[0]?.cell ?? gained?.[0] ?? ringed?.[0];
  if (pointedAt !== undefined) return pointedAt;
  const justTaken = joined && at > 0 ? joined.indexOf(Math.ceil(at)) : NO_CELL;
  if (justTaken !== NO_CELL) return justTaken;
  const [firstMarked] = marked ?? [];
  return firstMarked;
}
