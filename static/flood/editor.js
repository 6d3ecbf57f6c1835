// Editing a Flood-It board: painting, the start cell, the size and the number of colours.
import { cellAt, cellsBetween, sameCell } from "../board/cells.js";
import { colorOfKey, colorsToOffer, painted } from "../board/painting.js";
import { element, numberField } from "../page/dom.js";
import { fillPalette } from "../page/palette.js";
import { colorsOf, sizeOf, startOf } from "./board.js";
import { colorsField, edited, keptOrRandom } from "./editing.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

const MAX_CELLS = 40_000;

/**
 * Cells that are new, or whose colour is gone, get a random one.
 * @param {PuzzleDocument} document @param {number} rows @param {number} cols @param {number} count
 */
function reshaped(document, rows, cols, count) {
  const swatches = colorsToOffer(colorsOf(document), count);
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => keptOrRandom(document.grid[row]?.[col], swatches)),
  );
  const [row, col] = startOf(document);
  return edited(document, {
    grid,
    swatches,
    start: [Math.min(row, rows - 1), Math.min(col, cols - 1)],
  });
}

/** @param {PuzzleDocument} document @param {number[][]} cells @param {number} color */
function paint(document, cells, color) {
  const grid = painted(document.grid, cells, color);
  return grid ? edited(document, { grid }) : document;
}

/** @param {import("../types.js").Desk} desk @returns {import("../types.js").Editor} */
export function createEditor(desk) {
  /** The colour to paint with, or null to place the start. @type {number | null} */
  let brush = 1;
  /** @param {number | null} choice */
  const choose = (choice) => {
    brush = choice;
    refresh();
  };
  const palette = element("div", { className: "palette", role: "group", "aria-label": "Paint" });
  const startButton = element("button", { onclick: () => choose(null) }, "★ Start cell");

  const recipe = () => {
    const { width, height } = sizeOf(desk.document);
    return {
      puzzle: "flood",
      rows: height,
      cols: width,
      colors: Math.max(colorsOf(desk.document).size, 2),
    };
  };
  /** @param {object} change */
  const reshape = (change) => {
    const { rows, cols, colors } = { ...recipe(), ...change };
    desk.commit(reshaped(desk.document, rows, cols, colors));
  };
  /** @param {number} other @returns {[number, number]} */
  const sideLimits = (other) => [1, Math.floor(MAX_CELLS / other)];
  const fields = {
    rows: numberField(
      "Rows",
      () => sideLimits(recipe().cols),
      (rows) => reshape({ rows }),
    ),
    cols: numberField(
      "Columns",
      () => sideLimits(recipe().rows),
      (cols) => reshape({ cols }),
    ),
    colors: colorsField(desk, (colors) => reshape({ colors })),
  };

  function refresh() {
    const colors = colorsOf(desk.document);
    if (brush !== null && !colors.has(brush)) [brush] = colors.keys();
    fillPalette(palette, colors, brush, choose);
    startButton.ariaPressed = `${brush === null}`;
    fields.rows.show(recipe().rows);
    fields.cols.show(recipe().cols);
    fields.colors.show(recipe().colors);
  }

  /** @type {import("../types.js").Editor["press"]} */
  function press(point) {
    const size = sizeOf(desk.document);
    let last = cellAt(point, size);
    // Dragging the star moves it; a tap on it paints its cell like any other.
    const onStar = sameCell(last, startOf(desk.document));
    let dragged = false;
    /** @param {number[][]} cells */
    const apply = (cells) => {
      const { document } = desk;
      if (brush !== null && !(onStar && dragged)) desk.preview(paint(document, cells, brush));
      else if (!sameCell(last, startOf(document))) desk.preview(edited(document, { start: last }));
    };
    if (!onStar) apply([last]);
    return {
      move(to) {
        const cells = cellsBetween(last, cellAt(to, size));
        if (!cells.length) return;
        [last, dragged] = [cellAt(to, size), true];
        apply(cells);
      },
      end() {
        if (onStar && !dragged) apply([last]);
        desk.commit();
      },
      cancel: () => desk.revert(),
    };
  }

  /** @param {string} key */
  function key(key) {
    const choice = key === "*" ? null : colorOfKey(colorsOf(desk.document), key);
    if (choice !== undefined) choose(choice);
    return choice !== undefined;
  }

  return {
    tools: element("div", { className: "row" }, palette, startButton),
    settings: element(
      "div",
      { className: "fields" },
      ...Object.values(fields).map((it) => it.element),
    ),
    refresh,
    press,
    key,
    recipe,
  };
}
