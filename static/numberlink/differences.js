// Where two solutions differ, worked out from their turns, since a huge board has too many cells.

/**
 * @import { Cell } from "../types.js"
 * @import { Path } from "./types.js"
 */

// The places of a cell's two numbers.
const ROW = 0;
const COLUMN = 1;

/**
 * For each row, or each column, the places along it at which two paths begin or cease to differ.
 * A run's end turns "differs" on or off, so two ends at one place cancel.
 * @param {Path[]} paths
 * @param {number} axis
 */
function switchesOf(paths, axis) {
  const along = axis === ROW ? COLUMN : ROW;
  /** @type {Map<number, Set<number>>} */
  const lines = new Map();
  for (const turns of paths) {
    for (let at = 1; at < turns.length; at++) {
      const from = turns[at - 1];
      const to = turns[at];
      if (from[axis] !== to[axis]) continue;
      const switches = lines.get(to[axis]) ?? new Set();
      lines.set(to[axis], switches);
      for (const place of [from[along], to[along]]) {
        if (switches.has(place)) switches.delete(place);
        else switches.add(place);
      }
    }
  }
  return lines;
}

/**
 * The runs along rows, or along columns, that just one of two paths has.
 * @param {Path[]} paths
 * @param {number} axis
 */
function unsharedRuns(paths, axis) {
  const runs = [];
  for (const [line, switches] of switchesOf(paths, axis)) {
    const places = [...switches].sort((a, b) => a - b);
    const cells = places.map((place) => (axis === ROW ? [line, place] : [place, line]));
    for (let at = 1; at < cells.length; at += 2) runs.push([cells[at - 1], cells[at]]);
  }
  return runs;
}

/**
 * The straight runs that a pair's path has in one solution and not in the other.
 * @param {Path[]} one
 * @param {Path[]} other
 * @returns {Cell[][]} Each is its first cell and its last.
 */
export function differences(one, other) {
  return one.flatMap((path, pair) => {
    const both = [path, other[pair]];
    return [...unsharedRuns(both, ROW), ...unsharedRuns(both, COLUMN)];
  });
}
