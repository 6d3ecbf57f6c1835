// A board's ends, colour by colour. Pairs are colours 1, 2, ...; unfinished colours come after.
import { inkOn, swatchOf } from "../board/colors.js";
import { palette } from "../built.js";

/** @import { Color, NumberlinkDocument } from "./types.js" */

const LOOKS = [...palette.slice(1), palette[0]];

/** @param {Color} color */
export const isPaired = ({ ends }) => ends.length === 2;

/** @param {number} number */
const usualLook = (number) => LOOKS[(number - 1) % LOOKS.length];

/**
 * @param {NumberlinkDocument} document
 * @returns {Color[]}
 */
export function colorsOf(document) {
  const { pairs, loose = [] } = document;
  const endsByNumber = new Map(pairs.map((pair, at) => [at + 1, pair]));
  for (const [row, col, number] of loose) {
    const others = endsByNumber.get(number) ?? [];
    endsByNumber.set(number, [...others, [row, col]]);
  }
  return [...endsByNumber].map(([number, ends]) => ({
    ...swatchOf(document, number, usualLook(number)),
    ends,
  }));
}

/**
 * By their places in `colorsOf`, in the order of their labels, which no edit changes.
 * @param {NumberlinkDocument} document
 */
export function paletteOf(document) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const colors = [...colorsOf(document).entries()];
  return new Map(colors.sort(([, one], [, other]) => compare(one.label, other.label)));
}

/**
 * A colour that is not yet on the board.
 * @param {Color[]} colors
 * @returns {Color}
 */
export function newColor(colors) {
  let number = 1;
  while (colors.some(({ label }) => label === `${number}`)) number++;
  const taken = new Set(colors.map(({ look }) => look));
  const look = LOOKS.find((candidate) => !taken.has(candidate)) ?? usualLook(number);
  return { look, ink: inkOn(look), label: `${number}`, ends: [] };
}

/**
 * The document's fields for these colours. Each keeps its look as the numbers shift.
 * @param {Color[]} colors
 */
export function fieldsOf(colors) {
  const paired = colors.filter(isPaired);
  const unfinished = colors.filter((color) => color.ends.length > 0 && !isPaired(color));
  const ordered = [...paired, ...unfinished];
  const loose = unfinished.flatMap(({ ends }, at) => {
    const number = paired.length + at + 1;
    return ends.map((end) => [...end, number]);
  });
  return {
    pairs: paired.map(({ ends }) => ends),
    loose: loose.length ? loose : undefined,
    palette: Object.fromEntries(ordered.map(({ look }, at) => [at + 1, look])),
    labels: Object.fromEntries(ordered.map(({ label }, at) => [at + 1, label])),
  };
}
