// Editing a Buttons & Scissors board: buttons and blanks, the size, the rules and the limit on cuts.
import { cellAt, cellsBetween } from "../board/cells.js";
import { colorOfKey, colorsToOffer, painted } from "../board/painting.js";
import { choiceField, element, numberField } from "../page/dom.js";
import { fillPalette } from "../page/palette.js";
import { colorsOf, rulesOf, sizeOf } from "./board.js";

/** @typedef {import("../types.js").Editor} Editor */

// What the page can edit and store with ease; the solver takes more.
const MAX_CELLS = 200_000;
const MAX_COLORS = 40;
const MAX_RANDOM_SIDE = 50;
const BLANK = 0;
const BLANK_KEYS = ["0", ".", "Delete", "Backspace"];

/** @param {import("../types.js").Desk} desk @returns {Editor} */
export function createEditor(desk) {
  let brush = 1;
  const offered = () => [...colorsOf(desk.document).keys()];
  /** A changed board loses its name, and keeps its colours on offer. @param {object} changes */
  const edited = (changes) => ({
    ...desk.document,
    name: undefined,
    swatches: offered(),
    ...changes,
  });

  /** @param {number} color */
  function choose(color) {
    brush = color;
    refresh();
  }

  /** New cells are blank, and so are those whose colour is gone.
   * @param {{ width?: number, height?: number, count?: number }} change */
  function reshape(change) {
    const { grid } = desk.document;
    const { width, height, count } = {
      ...sizeOf(desk.document),
      count: offered().length,
      ...change,
    };
    const kept = new Set(colorsToOffer(colorsOf(desk.document), count));
    /** @param {number[] | undefined} row */
    const fit = (row) =>
      Array.from({ length: width }, (_, col) => (row && kept.has(row[col]) ? row[col] : BLANK));
    const rows = Array.from({ length: height }, (_, row) => fit(grid[row]));
    desk.commit(edited({ grid: rows, swatches: [...kept] }));
  }

  /** @param {string} label @param {"width" | "height"} side @param {"width" | "height"} other */
  function sideField(label, side, other) {
    const most = () => {
      const size = sizeOf(desk.document);
      return Math.max(Math.floor(MAX_CELLS / size[other]), size[side]);
    };
    return numberField(
      label,
      () => [1, most()],
      (length) => reshape({ [side]: length }),
    );
  }

  const rows = sideField("Rows", "height", "width");
  const columns = sideField("Columns", "width", "height");
  const colors = numberField(
    "Colours",
    () => [1, Math.max(MAX_COLORS, offered().length)],
    (count) => reshape({ count }),
  );
  const rules = choiceField("Rules", { game: "Game", orthogonal: "Orthogonal" }, (rules) =>
    desk.commit({ ...desk.document, rules }),
  );
  const limit = element("input", { type: "number", inputMode: "numeric", placeholder: "No limit" });
  Object.assign(limit, { min: 0, max: 1e9 });
  limit.onchange = () => {
    const cuts = limit.value === "" ? undefined : limit.valueAsNumber;
    if (limit.reportValidity()) desk.commit({ ...desk.document, max_cuts: cuts });
  };
  const palette = element("div", { className: "palette", role: "group", "aria-label": "Paint" });
  const blank = element("button", { onclick: () => choose(BLANK) }, "Blank");
  const wipe = () => {
    const { width, height } = sizeOf(desk.document);
    desk.commit(edited({ grid: Array(height).fill(Array(width).fill(BLANK)) }));
  };

  function refresh() {
    const { document } = desk;
    if (brush !== BLANK && !offered().includes(brush)) [brush] = offered();
    fillPalette(palette, colorsOf(document), brush, choose);
    blank.ariaPressed = `${brush === BLANK}`;
    rows.show(sizeOf(document).height);
    columns.show(sizeOf(document).width);
    colors.show(offered().length);
    rules.show(rulesOf(document));
    limit.value = `${document.max_cuts ?? ""}`;
  }

  /** @param {number[][]} cells */
  function paint(cells) {
    const grid = painted(desk.document.grid, cells, brush);
    if (grid) desk.preview(edited({ grid }));
  }

  /** @param {HTMLElement[]} fields */
  const line = (...fields) => element("div", { className: "fields" }, ...fields);
  const settings = element(
    "div",
    { className: "stack" },
    line(rules.element, element("label", { className: "field" }, "Most cuts", limit)),
    line(rows.element, columns.element, colors.element),
  );

  return {
    tools: element(
      "div",
      { className: "row" },
      palette,
      blank,
      element("button", { onclick: wipe }, "Clear"),
    ),
    settings,
    refresh,
    press(point) {
      const size = sizeOf(desk.document);
      let last = cellAt(point, size);
      paint([last]);
      return {
        move(to) {
          const next = cellAt(to, size);
          paint(cellsBetween(last, next));
          last = next;
        },
        end: () => desk.commit(),
        cancel: () => desk.revert(),
      };
    },
    key(key) {
      const color = BLANK_KEYS.includes(key) ? BLANK : colorOfKey(colorsOf(desk.document), key);
      if (color !== undefined) choose(color);
      return color !== undefined;
    },
    recipe() {
      const { width, height } = sizeOf(desk.document);
      return {
        puzzle: "buttons",
        rows: Math.min(height, MAX_RANDOM_SIDE),
        cols: Math.min(width, MAX_RANDOM_SIDE),
        colors: offered().length,
        rules: rulesOf(desk.document),
      };
    },
  };
}
