import assert from "node:assert/strict";
import { test } from "node:test";
import * as graph from "../../static/flood/graph/edits.js";
import { paletteOf } from "../../static/numberlink/colors.js";
import * as links from "../../static/numberlink/edits.js";

const read = JSON.parse;
const LINKS = read('{"rows": 3, "cols": 4, "pairs": [[[0,0], [0,3]], [[1,0], [1,2]]]}');
const PATH = read(
  '{"colors": [1,2,3], "edges": [[0,1], [1,2]], "names": ["a","b","c"], "start": 2}',
);

test("a pair that loses an end keeps its look, and the next end completes it", () => {
  const { look } = links.colorAt(LINKS, [0, 0]);
  const broken = links.removeEnd(LINKS, [0, 3]);
  assert.deepEqual([broken.pairs, broken.loose], [[LINKS.pairs[1]], [[0, 0, 2]]]);
  const mended = links.addEnd(broken, [2, 2]);
  assert.deepEqual([mended.pairs[1], mended.loose], [read("[[0,0], [2,2]]"), undefined]);
  assert.equal(links.colorAt(mended, [2, 2]).look, look);
});

test("a cell holds one thing at most", () => {
  const holed = links.toggle(LINKS, "holes", [2, 2]);
  assert.equal(links.addEnd(holed, [2, 2]), holed);
  assert.equal(links.moveEnd(holed, [0, 0], [1, 0]), holed);
  assert.equal(links.toggle(holed, "bridges", [2, 2]), holed);
  assert.deepEqual(links.toggle(holed, "holes", [2, 2]).holes, []);
});

test("a smaller board drops what is outside, and its warps follow the border", () => {
  const parts = read(
    '{"holes": [[2,1], [2,3]], "walls": [[[1,2], [1,3]]], "warps": [[[2,0], [2,3]]]}',
  );
  const { pairs, holes, walls, warps } = links.reshape({ ...LINKS, ...parts }, { cols: 3 });
  assert.deepEqual([pairs, holes, walls], [[LINKS.pairs[1]], [[2, 1]], []]);
  assert.deepEqual(warps, read("[[[2,0], [2,2]]]"));
  assert.deepEqual(links.reshape({ ...LINKS, ...parts }, { cols: 2 }).warps, []);
  assert.deepEqual(links.reshape({ ...LINKS, ...parts }, { shape: "hex" }).warps, []);
});

test("removing a vertex renumbers the rest, and frees its name", () => {
  const rest = graph.removed(PATH, 0);
  assert.deepEqual([rest.edges, rest.start, rest.positions.length], [[[0, 1]], 1, 2]);
  assert.deepEqual(graph.added(rest, [7, 7], 1).names, ["b", "c", "a"]);
  const last = graph.removed(rest, 1);
  assert.deepEqual([last.start, graph.removed(last, 0).colors], [0, [2]]);
});

test("vertices without names keep their numbers when one is removed", () => {
  assert.deepEqual(graph.removed({ ...PATH, names: undefined }, 1).names, ["0", "2"]);
});

test("only an edit that changes the puzzle drops its name and par", () => {
  const named = { ...PATH, name: "Path", par: 2 };
  assert.equal(graph.moved(named, 0, [7, 7]).par, 2);
  assert.equal(graph.toggled(named, 1, 1), named);
  const { name, par, edges } = graph.toggled(named, 1, 0);
  assert.deepEqual([name, par, edges], [undefined, undefined, [[1, 2]]]);
});

test("a colour keeps its place in the palette while it lacks an end", () => {
  const pairs = JSON.parse("[[[0,0],[0,2]],[[1,0],[1,2]]]");
  const board = links.removeEnd({ puzzle: "numberlink", rows: 2, cols: 3, pairs }, [0, 0]);
  const labels = [...paletteOf(board).values()].map((color) => color.label);
  assert.deepEqual(labels, ["1", "2"]);
});
