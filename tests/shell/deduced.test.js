import assert from "node:assert/strict";
import { test } from "node:test";
import { deducedScene, hintScene, joinsOf, partWay } from "../../static/numberlink/deduced.js";

/** "00 01" as [[0, 0], [0, 1]]. */
const cells = (text) => text.split(" ").map((word) => [...word].map(Number));
const joins = (...paths) => paths.flatMap((path) => joinsOf(cells(path)));
const BOARD = { rows: 4, cols: 4, bridges: cells("11"), pairs: [cells("01 33"), cells("20 30")] };
const FIRST = { joins: joins("21 11 01", "10 11 12") };

test("joins are strung into pipes, which cross at a bridge and take an end's colour", () => {
  const { paths, owners } = deducedScene(BOARD, [FIRST]);
  assert.deepEqual(paths, [cells("01 11 21"), cells("10 11 12")]);
  assert.deepEqual(owners, [0, -1]);
});

test("a guess colours what it reaches, plays out in turn, and leaves a cross", () => {
  const guess = cells("20 10");
  const step = { joins: [], barred: [guess], guess, chain: joins("12 13"), cells: cells("13") };
  const scene = deducedScene(BOARD, [FIRST, step]);
  assert.deepEqual([scene.faint.map((join) => join.owner), scene.wrong], [[1, 1, 1, 1], []]);
  assert.deepEqual([partWay(scene, 0.1).faint.length, partWay(scene, 0.1).cells], [1, []]);
  assert.deepEqual(deducedScene(BOARD, [FIRST, step, { joins: [] }]).wrong, [guess]);
});

test("a hint leaves the player's pipes as they are, and what it deduces is hollow", () => {
  const paths = [cells("01 11"), []];
  const scene = hintScene(BOARD, [{ joins: joins("11 21", "10 11 12") }, { joins: [] }], { paths });
  assert.deepEqual(scene.paths, paths);
  assert.deepEqual(scene.hollow.get(0), joins("11 21"));
  assert.deepEqual(scene.hollow.get(-1), joins("10 11 12"));
});
