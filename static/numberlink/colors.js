// A board's ends, colour by colour. Pairs are colours 1, 2, ...; unfinished colours come after.
import { inkOn, swatchOf } from "../board/colors.js";
import { palette } from "../built.js";

/**
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../board/colors.js").Swatch & { ends: number[][] }} Color
 */

const LOOKS = [...palette.slice(1), palette[0]];

/** @param {number} number */
const usualLook = (number) => LOOKS[(number - 1) % LOOKS.length];

/** @param {PuzzleDocument} document @returns {Color[]} */
export function colorsOf(document) {
  const { pairs, loose = [] } = document;
  /** @type {Map<number, number[][]>} */
  const ends = new Map(
    pairs.map((/** @type {any} */ pair, /** @type {number} */ at) => [at + 1, pair]),
  );
  for (const [row, col, number] of loose)
    ends.set(number, [...(ends.get(number) ?? []), [row, col]]);
  return [...ends].map(([n, cells]) => ({ ...swatchOf(document, n, usualLook(n)), ends: cells }));
}

/** By their places in `colorsOf`, in the order of their labels, which no edit changes.
 * @param {PuzzleDocument} document */
export function paletteOf(document) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const colors = [...colorsOf(document).entries()];
  return new Map(colors.sort(([, one], [, other]) => compare(one.label, other.label)));
}

/** A colour that is not yet on the board. @param {Color[]} colors @returns {Color} */
export function newColor(colors) {
  let number = 1;
  while (colors.some(({ label }) => label === `${number}`)) number++;
  const look = LOOKS.find((it) => colors.every(({ look }) => look !== it)) ?? usualLook(number);
  return { look, ink: inkOn(look), label: `${number}`, ends: [] };
}

/** The document's fields for these colours. Each keeps its look as the numbers shift. @param {Color[]} colors */
export function fieldsOf(colors) {
  const paired = colors.filter(({ ends }) => ends.length === 2);
  const ordered = [...paired, ...colors.filter(({ ends }) => ends.length && ends.length !== 2)];
  const loose = ordered.flatMap(({ ends }, at) =>
    at < paired.length ? [] : ends.map((end) => [...end, at + 1]),
  );
  return {
    pairs: paired.map(({ ends }) => ends),
    loose: loose.length ? loose : undefined,
    palette: Object.fromEntries(ordered.map(({ look }, at) => [at + 1, look])),
    labels: Object.fromEntries(ordered.map(({ label }, at) => [at + 1, label])),
  };
}
