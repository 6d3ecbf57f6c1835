import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../static/board/camera.js";
import { cellsBetween } from "../../static/board/cells.js";
import { beside, cellsTowards, cellUnder, centre, has } from "../../static/numberlink/layout.js";

const CELLS = Array.from({ length: 30 }, (_, at) => [Math.floor(at / 6), at % 6]);

const cameraOn = (width, height) =>
  Object.assign(new Camera(), { board: { width, height }, screen: { width: 800, height: 600 } });

test("zooming holds the point under the pointer, and panning stops at the edge", () => {
  const camera = cameraOn(40, 30);
  const pointer = { x: 300, y: 200 };
  camera.move(4, pointer);
  assert.deepEqual([camera.scale, camera.toBoard(pointer)], [80, { x: 15, y: 10 }]);
  camera.move(1, pointer, { x: 9000, y: -9000 });
  assert.deepEqual(camera.toBoard({ x: 0, y: 600 }), { x: 0, y: 30 });
  camera.move(0.001, pointer);
  assert.deepEqual([camera.scale, camera.zoomed], [20, false]);
});

test("a long, thin board scrolls to the cell that the keyboard reaches", () => {
  const camera = cameraOn(2, 1000);
  assert.deepEqual([camera.scale, camera.zoomed], [24, true]);
  camera.reveal({ x: 1, y: 700 });
  assert.equal(camera.toBoard({ x: 400, y: 300 }).y, 700);
});

test("a board opens whole where it can, and else zooms out until it is", () => {
  assert.equal(cameraOn(90, 8).zoomed, false);
  const camera = cameraOn(400, 8);
  assert.equal(camera.zoomed, true);
  camera.move(0.001, { x: 0, y: 0 });
  assert.deepEqual([camera.scale, camera.zoomed], [2, false]);
});

test("a quick drag is filled in by the fewest steps", () => {
  for (const to of CELLS) {
    assert.equal(cellsBetween([2, 3], to).length, Math.abs(to[0] - 2) + Math.abs(to[1] - 3));
  }
});

for (const [shape, sides] of Object.entries({ square: 4, hex: 6 })) {
  const board = { shape, rows: 5, cols: 6 };

  test(`a ${shape} cell has ${sides} neighbours, and lies under its own centre`, () => {
    for (const cell of CELLS) {
      assert.equal(beside(board, cell).length, sides);
      assert.deepEqual(cellUnder(board, centre(board, cell)), cell);
    }
    assert.deepEqual(cellUnder(board, { x: 99, y: 99 }), [4, 5]);
  });

  test(`a drag over ${shape} cells goes from neighbour to neighbour`, () => {
    for (const from of CELLS) {
      for (const to of CELLS) {
        const path = [from, ...cellsTowards(board, from, to)];
        assert.deepEqual(path.at(-1), to);
        assert.ok(path.slice(1).every((cell, at) => has(beside(board, path[at]), cell)));
      }
    }
  });
}
