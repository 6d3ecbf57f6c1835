// What a tap or a drag on a graph does, by the tool in hand.
import { cellAt, middleOf, sameCell } from "../../board/cells.js";
import { NO_CELL } from "../board.js";
import { starsOf } from "../places.js";
import { graphBoard as board, commit, preview } from "../state.js";
import { positionsOf, sizeOf, vertexAt } from "./board.js";
import { edgeNear } from "./curves.js";
import { added, changed, moved, painted, removed, toggled } from "./edits.js";

/**
 * @import { Cell, Gesture, Point } from "../../types.js"
 * @import { GraphDocument } from "../types.js"
 */

/**
 * @param {GraphDocument} document
 * @param {Point} point
 */
function withoutEdgeAt(document, point) {
  const edge = edgeNear(document, point);
  return edge ? toggled(document, edge[0], edge[1]) : document;
}

/**
 * @param {GraphDocument} document
 * @param {string} tool
 * @param {number} color
 * @param {Point} point
 */
function tapped(document, tool, color, point) {
  const cell = cellAt(point, sizeOf(document));
  const vertex = vertexAt(document, cell);
  if (vertex === NO_CELL) {
    if (tool === "paint") return added(document, cell, color);
    return tool === "delete" ? withoutEdgeAt(document, point) : document;
  }
  if (tool === "paint") return painted(document, vertex, color);
  if (tool === "delete") return removed(document, vertex);
  const isStartElsewhere = starsOf(document).some((star) => star !== vertex);
  return tool === "start" && isStartElsewhere ? changed(document, { start: vertex }) : document;
}

/**
 * A join that ends on an empty cell makes a vertex there.
 * @param {GraphDocument} document
 * @param {number} vertex
 * @param {Cell} cell
 * @param {number} color
 */
function joined(document, vertex, cell, color) {
  const other = vertexAt(document, cell);
  if (other !== NO_CELL) return toggled(document, vertex, other);
  return toggled(added(document, cell, color), vertex, document.colors.length);
}

/**
 * @param {string} tool
 * @param {number} color
 * @param {Point} point
 * @returns {Gesture}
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
      if (!sameCell(cell, first)) dragged = true;
      if (!dragged) return;
      if (vertex === NO_CELL) {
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
