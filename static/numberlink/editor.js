// Editing a Numberlink board: its tools, its size, shape and rules.
import { sameCell } from "../board/cells.js";
import { choiceField, element, numberField } from "../page/dom.js";
import { colorsOf } from "./colors.js";
import { endRadius } from "./draw.js";
import {
  addEnd,
  edited,
  moveEnd,
  removeEnd,
  reshape,
  toggle,
  warpAlong,
  warpThrough,
} from "./edits.js";
import { openGallery } from "./gallery.js";
import {
  beside,
  cellsTowards,
  cellUnder,
  centre,
  distance,
  isHex,
  isInside,
  linkOf,
  nearest,
} from "./layout.js";
import { createMapTool, isZigZag } from "./map-tool.js";

/** @typedef {import("../types.js").Point} Point @typedef {import("../types.js").Gesture} Gesture */

const TOOLS = { ends: "Pairs", walls: "Wall", holes: "Hole", bridges: "Bridge", warps: "Warp" };
const RULES = {
  fill: "Fill: every cell is used",
  strict: "Strict: no path beside itself",
  classic: "Classic: cells may stay empty",
};
const MAX_CELLS = 10_000;
const [MAX_LONG_SIDE, MAX_SHORT_SIDE] = [1_000_000, 50_000];

/** @param {import("../types.js").Desk} desk @returns {import("../types.js").Editor} */
export function createEditor(desk) {
  let tool = "ends";
  const map = createMapTool(desk);
  /** @param {string} name */
  const choose = (name) => {
    tool = name;
    refresh();
  };
  const buttons = Object.entries(TOOLS).map(([name, label]) =>
    element("button", { className: "tool", value: name, onclick: () => choose(name) }, label),
  );

  /** @param {number} other @returns {[number, number]} */
  function sideLimits(other) {
    if (!isZigZag(desk.document, [0, 1, 2, 3, 4]))
      return [1, Math.max(Math.floor(MAX_CELLS / other), 1)];
    return [1, other > MAX_SHORT_SIDE ? MAX_SHORT_SIDE : MAX_LONG_SIDE];
  }
  const change = (/** @type {object} */ changes) => desk.commit(reshape(desk.document, changes));
  const rows = numberField(
    "Rows",
    () => sideLimits(desk.document.cols),
    (rows) => change({ rows }),
  );
  const cols = numberField(
    "Columns",
    () => sideLimits(desk.document.rows),
    (cols) => change({ cols }),
  );
  const shape = choiceField("Cells", { square: "Squares", hex: "Hexagons" }, (shape) =>
    change({ shape }),
  );
  const rules = choiceField("Rules", RULES, (rules) => desk.commit({ ...desk.document, rules }));
  const nothing = {
    pairs: [],
    loose: [],
    holes: [],
    walls: [],
    bridges: [],
    warps: [],
    labels: {},
    palette: {},
  };
  const clear = element(
    "button",
    { className: "grow", onclick: () => desk.commit(edited(desk.document, nothing)) },
    "Clear",
  );
  const gallery = element(
    "button",
    { onclick: () => openGallery((it) => desk.commit(it)) },
    "Two-pair catalogue",
  );

  function refresh() {
    const { document } = desk;
    const huge = document.rows * document.cols > MAX_CELLS;
    for (const button of buttons) {
      const squareOnly = button.value === "bridges" || button.value === "warps";
      button.hidden = (huge && button.value !== "ends") || (squareOnly && isHex(document));
      if (button.hidden && tool === button.value) tool = "ends";
    }
    for (const button of buttons) button.ariaPressed = `${button.value === tool}`;
    rows.show(document.rows);
    cols.show(document.cols);
    shape.show(document.shape ?? "square", huge);
    rules.show(document.rules ?? "fill", huge);
    map.refresh();
  }

  /** A tap adds or removes an end, and a drag moves one. @param {Point} point @param {number} unit @returns {Gesture} */
  function pressEnds(point, unit) {
    const board = desk.document;
    const pressed = cellUnder(board, point);
    const ends = colorsOf(board).flatMap((color) => color.ends);
    const closest = ends.length ? nearest(board, ends, point) : null;
    const reach = endRadius(board, unit);
    const grabbed =
      closest &&
      (sameCell(closest, pressed) ||
        (reach > 0.5 && distance(centre(board, closest), point) < 1.5 * reach));
    let held = grabbed ? closest : null;
    let dragged = false;
    return {
      move(to) {
        const cell = cellUnder(board, to);
        dragged ||= !sameCell(cell, pressed);
        const moved = held && dragged ? moveEnd(desk.document, held, cell) : desk.document;
        if (moved === desk.document) return;
        held = cell;
        map.touch(cell);
        desk.preview(moved);
      },
      pans: !held,
      end() {
        if (dragged) return desk.commit();
        map.touch(pressed);
        desk.commit(held ? removeEnd(board, held) : addEnd(board, pressed));
      },
      cancel: () => desk.revert(),
    };
  }

  /** Walls and warps lie on a side: the one nearest a tap, or each that a drag crosses or points at. @param {Point} point @returns {Gesture} */
  function pressFittings(point) {
    const board = desk.document;
    let last = cellUnder(board, point);
    let dragged = false;
    const flip = (/** @type {any[] | null} */ item) =>
      item && desk.preview(toggle(desk.document, tool, item));
    if (tool === "holes" || tool === "bridges") flip(last);
    return {
      move(to) {
        for (const cell of cellsTowards(board, last, cellUnder(board, to))) {
          if (tool !== "warps") flip(tool === "walls" ? linkOf([last, cell]) : cell);
          else if (!dragged) flip(warpAlong(board, last, last[0] === cell[0]));
          [last, dragged] = [cell, true];
        }
      },
      end() {
        const sides = beside(board, last).filter(
          (it) => isInside(board, it) === (tool === "walls"),
        );
        if (!dragged && sides.length && (tool === "walls" || tool === "warps")) {
          const other = nearest(board, sides, point);
          flip(tool === "walls" ? linkOf([last, other]) : warpThrough(board, last, other));
        }
        desk.commit();
      },
      cancel: () => desk.revert(),
    };
  }

  return {
    tools: element("div", {}, ...buttons, map.button, map.legend),
    settings: element(
      "div",
      { className: "stack" },
      element("div", { className: "fields" }, rows.element, cols.element, shape.element),
      rules.element,
      element("div", { className: "row" }, clear, gallery),
    ),
    refresh,
    scene: map.scene,
    press: (point, unit) => (tool === "ends" ? pressEnds(point, unit) : pressFittings(point)),
    key(key) {
      const button = buttons[Number(key) - 1];
      if (button && !button.hidden) choose(button.value);
      return Boolean(button);
    },
    recipe() {
      const [rows, cols] = [desk.document.rows, desk.document.cols].map((it) =>
        Math.min(Math.max(it, 5), 15),
      );
      return { puzzle: "numberlink", rows, cols, rules: desk.document.rules };
    },
  };
}
