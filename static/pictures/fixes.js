// A person's corrections to a reading, and how they carry over to another reading of the picture.
import { painted } from "../board/painting.js";
import { menderOf } from "../state/registry.js";

/**
 * @typedef {import("./types.js").Fixes} Fixes
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

/** For a puzzle that is a `grid` of colours.
 * @param {import("../types.js").Mender["colors"]} colors @param {{ hasEmpty: boolean }} kind
 * @returns {import("../types.js").Mender} */
export const gridMender = (colors, { hasEmpty }) => ({
  colors,
  hasEmpty,
  colorAt: (document, [row, col]) => colors(document).get(document.grid[row]?.[col]),
  paint: (document, cell, color) => ({
    ...document,
    grid: painted(document.grid, [cell], Number(color?.label ?? 0)) ?? document.grid,
    palette: {
      ...document.palette,
      ...(color && !colors(document).has(Number(color.label)) && { [color.label]: color.look }),
    },
  }),
});

/** A colour that a board does not have. @param {PuzzleDocument} document @param {string} look */
export function freshColor(document, look) {
  const labels = [...menderOf(document).colors(document).values()].map((it) => it.label);
  let number = 1;
  while (labels.includes(`${number}`)) number++;
  return { label: `${number}`, look };
}

/** The cells in a list of cells, or of such lists. @param {any[]} item @returns {number[][]} */
const cellsIn = (item) => (typeof item[0] === "number" ? [item] : item.flatMap(cellsIn));
/** @param {any[]} list @param {any[]} others */
const without = (list = [], others = []) =>
  list.filter((it) => !others.some((other) => `${it}` === `${other}`));

/** The cells that a person has vouched for. @param {Fixes} fixes */
export const settled = ({ before, after, painted }) => [
  ...painted,
  ...(menderOf(after).lists ?? []).flatMap((it) =>
    cellsIn([...without(before[it], after[it]), ...without(after[it], before[it])]),
  ),
];

/** The same fixes made to a new reading, if it is of the same puzzle on the same lattice.
 * @param {Fixes} fixes @param {import("./types.js").Reading} reading @returns {Fixes | undefined} */
export function carry({ frame: old, before, after, painted }, { frame, document }) {
  /** @param {typeof old} it */
  const pitch = (it) => [(it.bottom - it.top) / it.rows, (it.right - it.left) / it.cols];
  const [height, width] = pitch(frame);
  const shift = [(old.top - frame.top) / height, (old.left - frame.left) / width].map(Math.round);
  const drifts = [old.rows, old.cols].map((n, at) => n * (pitch(old)[at] / pitch(frame)[at] - 1));
  const isAlike = document.puzzle === after.puzzle && frame.shape === old.shape;
  if (!isAlike || drifts.some((it) => Math.abs(it) > 0.9)) return undefined;

  /** @param {any[]} item @returns {any[]} */
  const moved = (item) =>
    typeof item[0] === "number" ? item.map((it, at) => it + shift[at]) : item.map(moved);
  /** @param {any[]} item */
  const fits = (item) =>
    cellsIn(item).every(([r, c]) => r >= 0 && c >= 0 && r < frame.rows && c < frame.cols);
  const { colorAt, paint, lists = [] } = menderOf(document);
  const cells = Array.from({ length: old.rows * old.cols }, (_, at) => [
    Math.floor(at / old.cols),
    at % old.cols,
  ]);
  // Each reading numbers its colours afresh, so a colour is known by a cell that was left alone.
  const alone = without(cells, painted).filter((it) => fits(moved(it)));
  /** @type {Map<string | undefined, { label: string, look: string } | undefined>} */
  const now = new Map(alone.map((it) => [colorAt(after, it)?.label, colorAt(document, moved(it))]));
  let next = document;
  for (const cell of painted.filter((it) => fits(moved(it)))) {
    const color = colorAt(after, cell);
    if (color && !now.get(color.label)) now.set(color.label, freshColor(next, color.look));
    next = paint(next, moved(cell), color && now.get(color.label));
  }
  for (const field of lists) {
    const [gone, added] = [
      without(before[field], after[field]),
      without(after[field], before[field]),
    ];
    const kept = without(next[field], moved([...gone, ...added]));
    next = { ...next, [field]: [...moved(added).filter(fits), ...kept] };
  }
  return { frame, before: document, after: next, painted: moved(painted).filter(fits) };
}
