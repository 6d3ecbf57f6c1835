// Draws paths, which may have tens of thousands of turns.
import { levelsOf } from "../board/colors.js";
import { centre, distance, has, isHex, linkOf } from "./layout.js";

/** @typedef {import("../types.js").Pen} Pen @typedef {import("./layout.js").Board} Board */

export const WIDTH = 0.36;

/**
 * Cells are smaller than a line can be, so give each pixel the colour of the cell under it.
 * @param {Pen} pen @param {number[][][]} paths @param {string[]} looks
 */
function sample({ ctx }, paths, looks) {
  const { a: scale, e: left, f: top } = ctx.getTransform();
  const { width, height } = ctx.canvas;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  /** The first pixel whose middle is past a line. @param {number} line @param {number} origin @param {number} limit */
  const pixel = (line, origin, limit) =>
    Math.min(Math.max(Math.ceil(origin + line * scale - 0.5), 0), limit);
  paths.forEach((path, number) => {
    const [color] = new Uint32Array(Uint8Array.of(...levelsOf(looks[number]), 255).buffer);
    for (let at = 1; at < path.length; at++) {
      const [from, to] = [path[at - 1], path[at]];
      const x0 = pixel(Math.min(from[1], to[1]), left, width);
      const x1 = pixel(Math.max(from[1], to[1]) + 1, left, width);
      const y1 = pixel(Math.max(from[0], to[0]) + 1, top, height);
      for (let y = pixel(Math.min(from[0], to[0]), top, height); y < y1 && x0 < x1; y++) {
        for (let x = x0; x < x1; x++) pixels[y * width + x] = color;
      }
    }
  });
  ctx.putImageData(image, 0, 0);
}

/**
 * A path as straight strokes. A step through a warp is two, each running off the board.
 * @param {Board} board @param {number[][]} path
 */
export function* strokes(board, path) {
  for (let at = 1; at < path.length; at++) {
    const [a, b] = [centre(board, path[at - 1]), centre(board, path[at])];
    if (board.warps && has(board.warps, linkOf(path.slice(at - 1, at + 1)))) {
      const [dx, dy] = [Math.sign(a.x - b.x), Math.sign(a.y - b.y)];
      yield [a, { x: a.x + 0.7 * dx, y: a.y + 0.7 * dy }];
      yield [{ x: b.x - 0.7 * dx, y: b.y - 0.7 * dy }, b];
    } else yield [a, b];
  }
}

/** @param {Pen} pen @param {Board} board @param {number[][]} path @param {string} look @param {number} part */
function stroke({ ctx, view, unit }, board, path, look, part) {
  let left = Infinity;
  if (part < 1)
    left = part * [...strokes(board, path)].reduce((sum, [a, b]) => sum + distance(a, b), 0);
  // Thin lines are far quicker as rectangles, and their corners are too small to need rounding.
  const rounded = unit >= 12;
  const half = (rounded ? WIDTH : 0.6) / 2;
  const clampX = (/** @type {number} */ x) => Math.min(Math.max(x, view.left - 2), view.right + 2);
  const clampY = (/** @type {number} */ y) => Math.min(Math.max(y, view.top - 2), view.bottom + 2);
  ctx.fillStyle = look;
  ctx.beginPath();
  for (let [a, b] of strokes(board, path)) {
    if (left <= 0) break;
    const length = distance(a, b);
    if (length > left)
      b = { x: a.x + ((b.x - a.x) * left) / length, y: a.y + ((b.y - a.y) * left) / length };
    left -= length;
    const [x0, y0, x1, y1] = [clampX(a.x), clampY(a.y), clampX(b.x), clampY(b.y)];
    if ((x0 === x1 && x0 !== a.x) || (y0 === y1 && y0 !== a.y)) continue; // out of view
    if (rounded || (x0 !== x1 && y0 !== y1)) {
      ctx.moveTo(x0, y0);
      ctx.lineTo(x1, y1);
    } else {
      ctx.fillRect(
        Math.min(x0, x1) - half,
        Math.min(y0, y1) - half,
        Math.abs(x1 - x0) + 2 * half,
        Math.abs(y1 - y0) + 2 * half,
      );
    }
  }
  /** @param {string} style @param {number} width @param {CanvasLineCap} cap */
  const line = (style, width, cap = "round") => {
    Object.assign(ctx, { strokeStyle: style, lineWidth: width, lineCap: cap });
    ctx.stroke();
  };
  // A pipe tints the cells that it fills, so that empty ones stand out.
  if (rounded && !isHex(board)) {
    const cells = new Path2D();
    cells.rect(0, 0, board.cols, board.rows);
    ctx.save();
    ctx.clip(cells);
    line(`${look}2a`, 1, "square");
    ctx.restore();
  }
  // A grey edge keeps the apps' white pair in sight on a white board, and dark ones on a dark.
  line("#8889", 2 * half + 1.5 / unit);
  line(look, 2 * half);
  if (unit >= 24) line("#ffffff2c", 0.1);
}

/**
 * @param {Pen} pen @param {Board} board @param {number[][][]} paths @param {string[]} looks
 * @param {number} drawn How many paths to draw; a fraction draws part of the next.
 */
export function drawPaths(pen, board, paths, looks, drawn) {
  if (pen.unit * devicePixelRatio < 3) return sample(pen, paths.slice(0, Math.ceil(drawn)), looks);
  for (let at = 0; at < Math.min(drawn, paths.length); at++) {
    stroke(pen, board, paths[at], looks[at], drawn - at);
  }
}
