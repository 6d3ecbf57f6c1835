// Playing Flood-It: by colour button, by cell or by key.
import { colorOfKey } from "../board/painting.js";
import { element } from "../page/dom.js";
import { fillPalette } from "../page/palette.js";
import { colorsOf, swatch } from "./board.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/**
 * @param {import("../types.js").Table} table
 * @param {(document: PuzzleDocument, point: import("../types.js").Point) => number} cellUnder
 *   The number of the cell or vertex at a point, or -1.
 * @returns {import("../types.js").Player}
 */
export function createPlayer(table, cellUnder) {
  const palette = element("div", {
    className: "palette",
    role: "group",
    "aria-label": "Call a colour",
  });
  const cellColors = () => table.document.grid?.flat() ?? table.document.colors;
  /** @type {import("../types.js").GameState | null} */
  let shown = null;
  /** The colour that a cell has now. @param {number} cell */
  const colorOf = (cell) =>
    shown?.moves.length && shown.joined[cell] <= shown.moves.length
      ? shown.moves.at(-1)
      : cellColors()[cell];

  return {
    tools: element("div", {}, palette),
    help: "Choose a colour below, tap a cell that has it, or press its key.",
    refresh: () => fillPalette(palette, colorsOf(table.document), undefined, table.play),
    scene(state, hint, progress) {
      shown = state;
      const { moves, joined } = state;
      /** @type {number[]} */
      const colors = hint === undefined ? [] : cellColors();
      const cells = [...colors.keys()].filter(
        (it) => colors[it] === hint || joined[it] <= moves.length,
      );
      return {
        moves,
        joined,
        at: moves.length - 1 + progress,
        marked: cells.length ? new Set(cells) : undefined,
      };
    },
    press(point) {
      const cell = cellUnder(table.document, point);
      return cell < 0 ? null : { pans: true, end: () => table.play(colorOf(cell)) };
    },
    key(key) {
      const color = colorOfKey(colorsOf(table.document), key);
      if (color !== undefined) table.play(color);
      return color !== undefined;
    },
    describe({ moves, joined }, { x, y }) {
      const cell = cellUnder(table.document, { x: x + 0.5, y: y + 0.5 });
      return joined[cell] <= moves.length
        ? `flooded, now colour ${swatch(table.document, colorOf(cell)).label}`
        : "";
    },
  };
}
