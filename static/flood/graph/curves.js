// The course of each edge. One that would run under another vertex bows round it.
import { distance, middleOf } from "../../board/cells.js";
import { positionsOf } from "./board.js";

/**
 * @import { Cell, Point } from "../../types.js"
 * @import { GraphDocument } from "../types.js"
 */

/** @typedef {[Point, Point, Point]} Curve One end, the control point, the other end. */

// Past so many pairs of an edge and a vertex, edges are too small for bows to matter.
const MAX_PAIRS = 60_000;
// How far the control point may lie off the straight line, the least first.
const BOWS = [0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8];
// An edge that passes this far from a vertex is clear of it.
const CLEARANCE = 0.6;
// A vertex within this share of an edge's length from its end is not in its way.
const END_SHARE = 0.01;
// How near a tap must be to an edge, and the steps in which the edge is followed.
const TAP_REACH = 0.5;
const SAMPLE_STEP = 0.2;

/**
 * Never 0, since it is divided by.
 * @param {Point} a
 * @param {Point} b
 */
const lengthOf = (a, b) => distance(a, b) || 1;

/**
 * @param {Point} a
 * @param {Point} b
 * @param {Point[]} others
 * @returns {Curve}
 */
function curveBetween(a, b, others) {
  const length = lengthOf(a, b);
  const dx = (b.x - a.x) / length;
  const dy = (b.y - a.y) / length;
  const beside = others
    .map(({ x, y }) => ({
      share: ((x - a.x) * dx + (y - a.y) * dy) / length,
      offset: (y - a.y) * dx - (x - a.x) * dy,
    }))
    .filter(({ share }) => share > END_SHARE && share < 1 - END_SHARE);

  /** @param {number} bow */
  function room(bow) {
    const gaps = beside.map(({ share, offset }) => Math.abs(offset - pullAt(share) * bow));
    return Math.min(CLEARANCE, ...gaps);
  }

  const bow = BOWS.reduce((best, next) => (room(next) > room(best) ? next : best));
  const control = { x: (a.x + b.x) / 2 - dy * bow, y: (a.y + b.y) / 2 + dx * bow };
  return [a, control, b];
}

/**
 * The control point's weight, a share of the way along a curve.
 * @param {number} share
 */
const pullAt = (share) => 2 * share * (1 - share);

/**
 * @param {Curve} curve
 * @param {number} share
 */
function pointOn([a, control, b], share) {
  /** @param {"x" | "y"} axis */
  const mixed = (axis) =>
    (1 - share) ** 2 * a[axis] + pullAt(share) * control[axis] + share ** 2 * b[axis];
  return { x: mixed("x"), y: mixed("y") };
}

/**
 * By a graph's positions.
 * @type {WeakMap<Cell[], { edges: number[][], curves: Curve[] }>}
 */
const known = new WeakMap();

/**
 * In the order of the edges.
 * @param {GraphDocument} document
 * @returns {Curve[]}
 */
export function curvesOf(document) {
  const positions = positionsOf(document);
  const { edges } = document;
  const before = known.get(positions);
  if (before?.edges === edges) return before.curves;
  const points = positions.map(middleOf);
  const others = edges.length * points.length > MAX_PAIRS ? [] : points;
  const curves = edges.map(([a, b]) => curveBetween(points[a], points[b], others));
  known.set(positions, { edges, curves });
  return curves;
}

/**
 * The two vertices of the edge that passes nearest a point, if one is within reach.
 * @param {GraphDocument} document
 * @param {Point} point
 */
export function edgeNear(document, point) {
  let nearest;
  let leastGap = TAP_REACH;
  for (const [edge, curve] of curvesOf(document).entries()) {
    const [a, , b] = curve;
    const step = SAMPLE_STEP / lengthOf(a, b);
    for (let share = 0; share < 1; share += step) {
      const { x, y } = pointOn(curve, share);
      const gap = Math.hypot(x - point.x, y - point.y);
      if (gap < leastGap) {
        nearest = document.edges[edge];
        leastGap = gap;
      }
    }
  }
  return nearest;
}
