// Draws paths, which may have tens of thousands of turns.

import { clamp } from "../board/camera.js";
import { between, distance } from "../board/cells.js";
import { levelsOf } from "../board/colors.js";
import { strokeIn } from "./draw-board.js";
import { centre, has, isHex, linkOf } from "./layout.js";

/**
 * @import { Pen, Point } from "../types.js"
 * @import { Board, Path } from "./types.js"
 */

// Lengths are in cells, unless they are named as `px`.
export const WIDTH = 0.36;
// A grey edge keeps the apps' white pair in sight on a white board, and dark ones on a dark.
export const EDGE_LOOK = "#8889";
export const EDGES_PX = 1.5;
// Thin lines are far quicker as rectangles, and their corners are too small to need rounding.
const ROUNDED_CELL_PX = 12;
const SQUARED_WIDTH = 0.6;
const GLEAM = { look: "#ffffff2c", width: 0.1, leastCellPx: 24 };
// In cells of fewer device pixels than this, no line can be drawn.
const LINED_CELL_PX = 3;
// How far a path runs from the middle of a warp's mouth, and past the edge of the view.
const WARP_STUB = 0.7;
const PAST_VIEW = 2;
const OPAQUE = 255;

/**
 * A colour as an image's four bytes, in one number.
 * @param {string} look
 */
function pixelOf(look) {
  const bytes = Uint8Array.of(...levelsOf(look), OPAQUE);
  return new Uint32Array(bytes.buffer)[0];
}

/**
 * Cells are smaller than a line can be, so give each pixel the colour of the cell under it.
 * @param {Pen} pen
 * @param {Path[]} paths
 * @param {string[]} looks
 */
function sample({ ctx }, paths, looks) {
  const { a: scale, e: originX, f: originY } = ctx.getTransform();
  const { width, height } = ctx.canvas;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  /**
   * The first pixel whose middle is past a line.
   * @param {number} line
   * @param {number} origin
   * @param {number} limit
   */
  const pixelPast = (line, origin, limit) =>
    clamp(Math.ceil(origin + line * scale - 0.5), 0, limit);
  for (const [number, path] of paths.entries()) {
    const color = pixelOf(looks[number]);
    for (let at = 1; at < path.length; at++) {
      const from = path[at - 1];
      const to = path[at];
      const left = pixelPast(Math.min(from[1], to[1]), originX, width);
      const right = pixelPast(Math.max(from[1], to[1]) + 1, originX, width);
      if (left === right) continue;
      const top = pixelPast(Math.min(from[0], to[0]), originY, height);
      const bottom = pixelPast(Math.max(from[0], to[0]) + 1, originY, height);
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) pixels[y * width + x] = color;
      }
    }
  }
  ctx.putImageData(image, 0, 0);
}

/**
 * A path as straight strokes. A step through a warp is two, each running off the board.
 * @param {Board} board
 * @param {Path} path
 */
export function* strokes(board, path) {
  for (let at = 1; at < path.length; at++) {
    const a = centre(board, path[at - 1]);
    const b = centre(board, path[at]);
    const isWarp = board.warps && has(board.warps, linkOf([path[at - 1], path[at]]));
    if (isWarp) {
      const dx = WARP_STUB * Math.sign(a.x - b.x);
      const dy = WARP_STUB * Math.sign(a.y - b.y);
      yield [a, { x: a.x + dx, y: a.y + dy }];
      yield [{ x: b.x - dx, y: b.y - dy }, b];
    } else {
      yield [a, b];
    }
  }
}

/**
 * The strokes of a first share of a path's length.
 * @param {Board} board
 * @param {Path} path
 * @param {number} share
 */
function* firstStrokes(board, path, share) {
  const all = [...strokes(board, path)];
  let toGo = share * all.reduce((sum, [a, b]) => sum + distance(a, b), 0);
  for (const [a, b] of all) {
    if (toGo <= 0) return;
    const length = distance(a, b);
    yield [a, length > toGo ? between(a, b, toGo / length) : b];
    toGo -= length;
  }
}

/**
 * Add a stroke to the current path, as far as it is in view; or if it is thin, fill it at once.
 * @param {Pen} pen
 * @param {Point} a
 * @param {Point} b
 */
function addStroke({ ctx, view, unit }, a, b) {
  const x0 = clamp(a.x, view.left - PAST_VIEW, view.right + PAST_VIEW);
  const x1 = clamp(b.x, view.left - PAST_VIEW, view.right + PAST_VIEW);
  const y0 = clamp(a.y, view.top - PAST_VIEW, view.bottom + PAST_VIEW);
  const y1 = clamp(b.y, view.top - PAST_VIEW, view.bottom + PAST_VIEW);
  const isOutOfView = (x0 === x1 && x0 !== a.x) || (y0 === y1 && y0 !== a.y);
  if (isOutOfView) return;
  const isSlanted = x0 !== x1 && y0 !== y1;
  if (unit >= ROUNDED_CELL_PX || isSlanted) {
    ctx.moveTo(x0, y0);
    ctx.lineTo(x1, y1);
    return;
  }
  ctx.fillRect(
    Math.min(x0, x1) - SQUARED_WIDTH / 2,
    Math.min(y0, y1) - SQUARED_WIDTH / 2,
    Math.abs(x1 - x0) + SQUARED_WIDTH,
    Math.abs(y1 - y0) + SQUARED_WIDTH,
  );
}

/**
 * A pipe tints the cells that it fills, so that empty ones stand out.
 * @param {Pen} pen
 * @param {Board} board
 * @param {string} look
 */
function tintCells({ ctx }, board, look) {
  const cells = new Path2D();
  cells.rect(0, 0, board.cols, board.rows);
  ctx.save();
  ctx.clip(cells);
  strokeIn(ctx, `${look}2a`, 1, "square");
  ctx.restore();
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Path} path
 * @param {string} look
 * @param {number} share Of its length. From 1 up, it is whole.
 */
function drawPath(pen, board, path, look, share) {
  const { ctx, unit } = pen;
  const isRounded = unit >= ROUNDED_CELL_PX;
  const width = isRounded ? WIDTH : SQUARED_WIDTH;
  const shown = share < 1 ? firstStrokes(board, path, share) : strokes(board, path);
  ctx.fillStyle = look;
  ctx.beginPath();
  for (const [a, b] of shown) addStroke(pen, a, b);
  if (isRounded && !isHex(board)) tintCells(pen, board, look);
  strokeIn(ctx, EDGE_LOOK, width + EDGES_PX / unit);
  strokeIn(ctx, look, width);
  if (unit >= GLEAM.leastCellPx) strokeIn(ctx, GLEAM.look, GLEAM.width);
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Path[]} paths
 * @param {string[]} looks
 * @param {number} drawn How many paths to draw; a fraction draws part of the next.
 */
export function drawPaths(pen, board, paths, looks, drawn) {
  const begun = paths.slice(0, Math.ceil(drawn));
  if (pen.unit * devicePixelRatio < LINED_CELL_PX) {
    sample(pen, begun, looks);
    return;
  }
  for (const [at, path] of begun.entries()) drawPath(pen, board, path, looks[at], drawn - at);
}
