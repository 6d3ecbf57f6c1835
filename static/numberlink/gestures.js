// What a tap or a drag does in the Numberlink editor, by the tool in hand.
import { sameCell } from "../board/cells.js";
import { board } from "../state/current.js";
import { commit, preview } from "../state/history.js";
import { colorsOf } from "./colors.js";
import { endRadius } from "./draw.js";
import { addEnd, moveEnd, removeEnd, toggle, warpAlong, warpThrough } from "./edits.js";
import {
  beside,
  cellsTowards,
  cellUnder,
  centre,
  distance,
  has,
  isInside,
  linkOf,
  nearest,
  sidesPassed,
} from "./layout.js";
import { touchedEnd } from "./map.jsx";

/** @typedef {import("../types.js").Point} Point @typedef {import("../types.js").Gesture} Gesture */

/** @type {import("../types.js").Sheet} */
const openBoard = { board, preview, commit };

/** A tap adds or removes an end, and a drag moves one. @param {Point} point @param {number} unit @returns {Gesture} */
export function pressEnds(point, unit) {
  const before = board.value;
  const pressed = cellUnder(before, point);
  const ends = colorsOf(before).flatMap((color) => color.ends);
  const closest = ends.length ? nearest(before, ends, point) : null;
  const reach = endRadius(before, unit);
  const grabbed =
    closest &&
    (sameCell(closest, pressed) ||
      (reach > 0.5 && distance(centre(before, closest), point) < 1.5 * reach));
  let held = grabbed ? closest : null;
  let dragged = false;
  return {
    move(to) {
      const cell = cellUnder(before, to);
      dragged ||= !sameCell(cell, pressed);
      const moved = held && dragged ? moveEnd(board.value, held, cell) : board.value;
      if (moved === board.value) return;
      held = touchedEnd.value = cell;
      preview(moved);
    },
    pans: !held,
    end() {
      if (dragged) return commit();
      touchedEnd.value = pressed;
      commit(held ? removeEnd(before, held) : addEnd(before, pressed));
    },
    cancel: () => preview(null),
  };
}

/** A tap walls the nearest side. A drag walls each side whose middle it passes, along or across.
 * @param {Point} point @returns {Gesture} */
export function pressWalls(point, { board, preview, commit } = openBoard) {
  const before = board.value;
  /** @type {number[][][]} */
  const done = [];
  let last = point;
  return {
    move(to) {
      // A finger trembles, and a tap must still be a tap.
      if (last === point && distance(point, to) < 0.3) return;
      for (const side of sidesPassed(before, last, to)) {
        if (has(done, side)) continue;
        done.push(side);
        preview(toggle(board.value, "walls", side));
      }
      last = to;
    },
    end() {
      const cell = cellUnder(before, point);
      const others = beside(before, cell).filter((it) => isInside(before, it));
      if (last !== point || !others.length) return commit();
      commit(toggle(before, "walls", linkOf([cell, nearest(before, others, point)])));
    },
    cancel: () => preview(null),
  };
}

/** Holes and bridges go in each cell that is touched. A warp goes through the border nearest a
 * tap, or along a drag. @param {string} tool @param {Point} point @returns {Gesture} */
export function pressFittings(tool, point, { board, preview, commit } = openBoard) {
  const before = board.value;
  let last = cellUnder(before, point);
  let dragged = false;
  const flip = (/** @type {any[] | null} */ item) =>
    item && preview(toggle(board.value, tool, item));
  if (tool !== "warps") flip(last);
  return {
    move(to) {
      for (const cell of cellsTowards(before, last, cellUnder(before, to))) {
        if (tool !== "warps") flip(cell);
        else if (!dragged) flip(warpAlong(before, last, last[0] === cell[0]));
        [last, dragged] = [cell, true];
      }
    },
    end() {
      const outside = beside(before, last).filter((it) => !isInside(before, it));
      if (tool === "warps" && !dragged && outside.length) {
        flip(warpThrough(before, last, nearest(before, outside, point)));
      }
      commit();
    },
    cancel: () => preview(null),
  };
}
