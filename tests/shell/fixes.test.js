import assert from "node:assert/strict";
import { test } from "node:test";
import { swatchesOf } from "../../static/board/colors.js";
import { carry, gridMender, settled } from "../../static/pictures/fixes.js";
import { puzzles } from "../../static/state/registry.js";

const colors = (document) => swatchesOf(document, document.grid.flat().filter(Boolean));
const mender = { ...gridMender(colors, { hasEmpty: true }), lists: ["walls"] };
puzzles.push({ drawable: () => true, mender });

const frame = (top, rows) => ({ left: 0, top, right: 30, bottom: 30, rows, cols: 3 });
const board = (text, walls = []) => ({
  puzzle: "any",
  grid: text.split(" ").map((row) => [...row].map(Number)),
  walls,
});
const wall = (row, col) => [0, 1].map((side) => [row, col + side]);

// The lower two rows were read. Three cells were painted, and one wall put in place of another.
const fixes = {
  frame: frame(10, 2),
  before: board("112 122", [wall(0, 0)]),
  after: { ...board("122 320", [wall(1, 1)]), palette: { 3: "#123456" } },
  painted: [
    [0, 1],
    [1, 0],
    [1, 2],
  ],
};

test("fixes keep their places in the picture, and their colours, when a row is taken in", () => {
  const document = board("121 221 211", [wall(0, 1), wall(1, 0)]);
  const { after, painted } = carry(fixes, { frame: frame(1, 3), document });
  assert.deepEqual(after.grid, board("121 211 310").grid);
  assert.deepEqual([after.palette[3], after.walls], ["#123456", [wall(2, 1), wall(0, 1)]]);
  assert.deepEqual(painted[0], [1, 1]);
});

test("fixes outside a smaller frame are left out, and another lattice takes none", () => {
  const smaller = carry(fixes, { frame: frame(20, 1), document: board("122") });
  assert.deepEqual([smaller.after.grid, smaller.after.walls], [[[3, 2, 0]], [wall(0, 1)]]);
  assert.equal(
    carry(fixes, { frame: frame(10, 4), document: board("111 111 111 111") }),
    undefined,
  );
});

test("cells count as settled when they are painted, or a fitting of theirs is changed", () => {
  assert.deepEqual(settled(fixes), [...fixes.painted, ...wall(0, 0), ...wall(1, 1)]);
});
