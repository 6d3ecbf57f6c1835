// What a tap or a drag does in the Numberlink editor, by the tool in hand.
import { distance, sameCell } from "../board/cells.js";
import { commit, preview } from "../state/history.js";
import { colorsOf } from "./colors.js";
import { areEndsEnlarged, endRadius } from "./draw.js";
import { addEnd, moveEnd, removeEnd, toggle, warpAlong, warpThrough } from "./edits.js";
import {
  beside,
  cellsTowards,
  cellUnder,
  centre,
  has,
  isAcross,
  isInside,
  linkOf,
  nearest,
  neighbours,
  sidesPassed,
} from "./layout.js";
import { touchedEnd } from "./map.jsx";
import { board } from "./state.js";

/**
 * @import { Gesture, Point } from "../types.js"
 * @import { Fitting, Link, NumberlinkDocument, Sheet } from "./types.js"
 */

// An end that is drawn larger than its cell can be grabbed from so many of its radii away.
const GRAB_RADII = 1.5;
// In cells. A finger trembles, and a tap must still be a tap.
const TREMBLE = 0.3;

/** @type {Sheet} */
const openBoard = { board, preview, commit };

/**
 * The end that a press takes hold of, if any.
 * @param {NumberlinkDocument} document
 * @param {Point} point
 * @param {number} unit
 */
function endUnder(document, point, unit) {
  const ends = colorsOf(document).flatMap((color) => color.ends);
  if (!ends.length) return null;
  const closest = nearest(document, ends, point);
  if (sameCell(closest, cellUnder(document, point))) return closest;
  const reach = areEndsEnlarged(document, unit) ? GRAB_RADII * endRadius(document, unit) : 0;
  return distance(centre(document, closest), point) < reach ? closest : null;
}

/**
 * A tap adds or removes an end, and a drag moves one.
 * @param {Point} point
 * @param {number} unit
 * @returns {Gesture}
 */
export function pressEnds(point, unit) {
  const before = board.value;
  const pressed = cellUnder(before, point);
  let held = endUnder(before, point, unit);
  let dragged = false;
  return {
    move(to) {
      const cell = cellUnder(before, to);
      if (!sameCell(cell, pressed)) dragged = true;
      if (!held || !dragged) return;
      const moved = moveEnd(board.value, held, cell);
      if (moved === board.value) return;
      held = cell;
      touchedEnd.value = cell;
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

/**
 * A tap walls the nearest side. A drag walls each side whose middle it passes, along or across.
 * @param {Point} point
 * @param {Sheet} sheet
 * @returns {Gesture}
 */
function pressWalls(point, { board, preview, commit }) {
  const before = board.value;
  /** @type {Link[]} */
  const done = [];
  let last = point;
  return {
    move(to) {
      if (last === point && distance(point, to) < TREMBLE) return;
      for (const side of sidesPassed(before, last, to)) {
        if (has(done, side)) continue;
        done.push(side);
        preview(toggle(board.value, "walls", side));
      }
      last = to;
    },
    end() {
      const cell = cellUnder(before, point);
      const others = neighbours(before, cell);
      if (last !== point || !others.length) return commit();
      commit(toggle(before, "walls", linkOf([cell, nearest(before, others, point)])));
    },
    cancel: () => preview(null),
  };
}

/**
 * A warp goes through the border nearest a tap, or along a drag.
 * @param {Point} point
 * @param {Sheet} sheet
 * @returns {Gesture}
 */
function pressWarps(point, { board, preview, commit }) {
  const before = board.value;
  const pressed = cellUnder(before, point);
  let dragged = false;

  /** @param {Link | null} warp */
  function flip(warp) {
    if (warp) preview(toggle(board.value, "warps", warp));
  }

  return {
    move(to) {
      const [next] = cellsTowards(before, pressed, cellUnder(before, to));
      if (dragged || !next) return;
      dragged = true;
      flip(warpAlong(before, pressed, isAcross([pressed, next])));
    },
    end() {
      const outside = beside(before, pressed).filter((cell) => !isInside(before, cell));
      if (!dragged && outside.length) {
        flip(warpThrough(before, pressed, nearest(before, outside, point)));
      }
      commit();
    },
    cancel: () => preview(null),
  };
}

/**
 * Holes and bridges go in each cell that is touched.
 * @param {Fitting} fitting
 * @param {Point} point
 * @param {Sheet} sheet
 * @returns {Gesture}
 */
function pressCells(fitting, point, { board, preview, commit }) {
  const before = board.value;
  let last = cellUnder(before, point);
  preview(toggle(before, fitting, last));
  return {
    move(to) {
      for (const cell of cellsTowards(before, last, cellUnder(before, to))) {
        preview(toggle(board.value, fitting, cell));
        last = cell;
      }
    },
    end: () => commit(),
    cancel: () => preview(null),
  };
}

/**
 * @param {string} tool One for a fitting.
 * @param {Point} point
 */
export function pressFittings(tool, point, sheet = openBoard) {
  if (tool === "walls") return pressWalls(point, sheet);
  if (tool === "warps") return pressWarps(point, sheet);
  return pressCells(tool === "holes" ? "holes" : "bridges", point, sheet);
}
