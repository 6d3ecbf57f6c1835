// What a tap or a drag on a graph does, by the tool in hand.
import { cellAt, middleOf, sameCell } from "../../board/cells.js";
import { board } from "../../state/current.js";
import { commit, preview } from "../../state/history.js";
import { starsOf } from "../places.js";
import { positionsOf, sizeOf, vertexAt } from "./board.js";
import { edgeNear } from "./curves.js";
import { added, changed, moved, painted, removed, toggled } from "./edits.js";

/**
 * @typedef {import("../../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../../types.js").Point} Point
 */

/** @param {PuzzleDocument} document @param {string} tool @param {number} color @param {Point} point */
function tapped(document, tool, color, point) {
  const cell = cellAt(point, sizeOf(document));
  const vertex = vertexAt(document, cell);
  if (tool === "paint")
    return vertex < 0 ? added(document, cell, color) : painted(document, vertex, color);
  if (tool === "start" && vertex >= 0 && starsOf(document).some((it) => it !== vertex))
    return changed(document, { start: vertex });
  if (tool !== "delete") return document;
  if (vertex >= 0) return removed(document, vertex);
  const edge = document.edges[edgeNear(document, point)];
  return edge ? toggled(document, edge[0], edge[1]) : document;
}

/** A join that ends on an empty cell makes a vertex there.
 * @param {PuzzleDocument} document @param {number} vertex @param {number[]} cell @param {number} color */
function joined(document, vertex, cell, color) {
  const other = vertexAt(document, cell);
  if (other >= 0) return toggled(document, vertex, other);
  return toggled(added(document, cell, color), vertex, document.colors.length);
}

/**
 * @param {string} tool @param {number} color
 * @param {Point} point @returns {import("../../types.js").Gesture}
 */
export function press(tool, color, point) {
  const before = board.value;
  const extent = sizeOf(before);
  const first = cellAt(point, extent);
  const vertex = vertexAt(before, first);
  /** What lifting the finger now would leave. */
  let result = tapped(before, tool, color, point);
  let dragged = false;
  return {
    move(to) {
      const cell = cellAt(to, extent);
      dragged ||= !sameCell(cell, first);
      if (!dragged) return;
      if (vertex < 0) {
        result = before;
      } else if (tool === "join") {
        result = joined(before, vertex, cell, color);
        const thread = [middleOf(first), to];
        preview({ ...before, positions: positionsOf(before), thread });
      } else {
        result = moved(before, vertex, cell);
        preview({ ...result, positions: positionsOf(result), extent });
      }
    },
    end: () => commit(result),
    cancel: () => preview(null),
  };
}
