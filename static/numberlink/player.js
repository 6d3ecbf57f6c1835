// Playing Numberlink: a drag is one stroke, which Python turns into paths.
import { sameCell } from "../board/cells.js";
import { element } from "../page/dom.js";
import { colorsOf } from "./colors.js";
import { warpThrough } from "./edits.js";
import { cellsTowards, cellUnder, has, isInside } from "./layout.js";

/** @param {import("../types.js").Table} table @returns {import("../types.js").Player} */
export function createPlayer(table) {
  /** @type {import("../types.js").Player["press"]} */
  function press(point) {
    const board = table.document;
    let last = cellUnder(board, point);
    let stroke = [last];
    table.preview(stroke);
    return {
      move(to) {
        const cell = cellUnder(board, to);
        const cells = cellsTowards(board, last, cell);
        last = cell;
        // Dragging off the edge goes through a warp, if there is one.
        const outside = [Math.floor(to.y), Math.floor(to.x)];
        const off = Math.abs(outside[0] - cell[0]) + Math.abs(outside[1] - cell[1]) === 1;
        const warp = off && !isInside(board, outside) && warpThrough(board, cell, outside);
        if (warp && has(board.warps, warp)) cells.push(warp[+sameCell(warp[0], cell)]);
        if (!cells.length || sameCell(cells[cells.length - 1], stroke[stroke.length - 1])) return;
        stroke = [...stroke, ...cells];
        table.preview(stroke);
      },
      end: () => table.play(stroke),
      cancel: () => table.preview(null),
    };
  }

  return {
    tools: element("div"),
    help: "Drag from an end, or tap cell after cell. Crossing a path cuts it.",
    scene: ({ paths, cells }, hint) => ({
      paths,
      cells: hint ?? cells,
      tone: hint ? "accent" : "bad",
    }),
    press,
    describe({ paths }, { x, y }) {
      const on = colorsOf(table.document).filter((_, pair) => has(paths[pair], [y, x]));
      return on.map(({ label }) => `path ${label}`).join(" and ");
    },
  };
}
