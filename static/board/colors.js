// The look and label of a board's colours, as solvers/render/colors.py gives them on a terminal.
import { palette } from "../built.js";

// Of 255. It takes in cream on the light page and black on the dark, but neither yellow nor navy.
const FAINT_DIFFERENCE = 64;
const GAMMA = 2.2;
// How much each of red, green and blue adds to luminance, in sRGB.
const WEIGHTS = { red: 0.2126, green: 0.7152, blue: 0.0722 };
// At this luminance, black and white have the same contrast ratio.
const MIDDLE_LUMINANCE = 0.179;

/** Red, green and blue, each up to 255. @param {string} look */
export const levelsOf = (look) =>
  [1, 3, 5].map((at) => Number.parseInt(look.slice(at, at + 2), 16));

/**
 * Whether a shape of this look could be missed on this ground.
 * @param {string} look
 * @param {string} ground
 */
export function blendsIn(look, ground) {
  const behind = levelsOf(ground);
  return levelsOf(look).every((level, at) => Math.abs(level - behind[at]) < FAINT_DIFFERENCE);
}

/** Black or white, whichever reads better on a colour. @param {string} look */
export function inkOn(look) {
  const [red, green, blue] = levelsOf(look).map((level) => (level / 255) ** GAMMA);
  const luminance = WEIGHTS.red * red + WEIGHTS.green * green + WEIGHTS.blue * blue;
  return luminance > MIDDLE_LUMINANCE ? "#000000" : "#ffffff";
}

/** @typedef {{ look: string, ink: string, label: string }} Swatch */

/**
 * @param {import("../types.js").PuzzleDocument} document
 * @param {Iterable<number>} used
 * @returns {Map<number, Swatch>} In order of colour number.
 */
export function swatchesOf(document, used) {
  const numbers = [...new Set(used)].sort((a, b) => a - b);
  const fits = numbers.every((number) => number < palette.length);
  return new Map(
    numbers.map((number, rank) => {
      const place = fits ? number : rank + 1;
      const look = palette[place % palette.length];
      return [number, swatchOf(document, number, look)];
    }),
  );
}

/**
 * A link's document may hold anything, so only a colour is taken as one.
 * @param {import("../types.js").PuzzleDocument} document
 * @param {number} number
 * @param {string} usual
 * @returns {Swatch}
 */
export function swatchOf({ palette, labels }, number, usual) {
  const given = `${palette?.[number]}`;
  const look = /^#[0-9a-f]{6}$/i.test(given) ? given : usual;
  return { look, ink: inkOn(look), label: `${labels?.[number] ?? number}` };
}
