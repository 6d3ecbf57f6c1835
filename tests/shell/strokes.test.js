import assert from "node:assert/strict";
import { test } from "node:test";
import { differences } from "../../static/numberlink/differences.js";
import { sidesPassed } from "../../static/numberlink/layout.js";
import { Stroke } from "../../static/numberlink/stroke.js";

/** "00 01" as [[0, 0], [0, 1]]. */
const cells = (text) => text.split(" ").map((word) => [...word].map(Number));
const BOARD = { rows: 5, cols: 5, bridges: cells("22"), warps: [cells("10 14")] };

function drag(paths, [y, x], ...others) {
  const stroke = new Stroke(BOARD, paths, { x, y });
  for (const [y, x] of others) stroke.follow({ x, y });
  return stroke.cells.map((cell) => cell.join("")).join(" ");
}

test("a flick far past the edge goes through the warp, also at a slant", () => {
  assert.equal(drag([], [1.5, 1.5], [1.5, -3]), "11 10 14");
  assert.equal(drag([], [1.5, 1.5], [1.5, 0.5], [2.2, -2], [4, -2]), "11 10 14");
  assert.equal(drag([], [2.5, 1.5], [2.5, -3]), "21 20");
});

test("dragging back in leads back through the warp", () => {
  assert.equal(drag([], [1.5, 0.5], [1.5, -0.3], [1.5, 1.5]), "10 14 10 11");
});

test("a drag from a bridge takes the path that is in line with it", () => {
  const paths = [cells("20 21 22"), cells("42 32 22")];
  assert.equal(drag(paths, [2.5, 2.5], [1.5, 2.5]), "32 22 12");
  assert.equal(drag(paths, [2.5, 2.5], [2.5, 3.5]), "21 22 23");
});

test("a drag along a grid line passes the sides on it, and one through cells those across", () => {
  const sides = (y) => [
    ...new Set([...sidesPassed(BOARD, { x: 1.1, y }, { x: 2.7, y })].map(String)),
  ];
  assert.deepEqual(sides(2.1), ["1,1,2,1", "1,2,2,2"]);
  assert.deepEqual(sides(2.5), ["2,0,2,1", "2,1,2,2"]);
});

test("two solutions differ in exactly the runs that only one has", () => {
  const one = [cells("00 05 35")];
  const other = [cells("00 02 12 15 35")];
  assert.deepEqual(differences(one, one), []);
  const runs = ["02 05", "12 15", "05 15", "02 12"].map(cells);
  assert.deepEqual(differences(one, other), runs);
});
