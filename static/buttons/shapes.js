// The things on the table: buttons, thread and scissors. Each is drawn about a point, in cells.
import { write } from "../board/cells.js";

/**
 * @import { Swatch } from "../board/colors.js"
 * @import { Pen, Point } from "../types.js"
 */

const TURN = 2 * Math.PI;
export const RADIUS = 0.41;

// The smallest cells, in pixels, in which a button is round, and in which it has its details.
const ROUND_PX = 6;
const DETAILED_PX = 14;
// A button's parts, as shares of its radius.
const HOLE = { spread: 0.37, radius: 0.125, thread: 0.1 };
const DIP = { radius: 0.74, edge: 0.05 };
const SHADOW_DROP = 0.08;

const LABEL_SIZE = 0.42;
const THREAD = { width: 0.04, leastPx: 1.5 };
const TAG = { radius: 0.19, leastPx: 8, textInRadii: 1.15 };
const SCISSORS_LEAST_PX = 44;
const STEEL = "#cfd4dc";
const STEEL_EDGE = "#23262e";

// Each colour is sewn on in its own way, so that colour is never the only difference:
// how many holes, how far round they start, and how many holes on each stitch goes.
const STITCHES = [
  [4, 1 / 8, 2],
  [2, 0, 1],
  [3, 3 / 4, 1],
  [4, 1 / 8, 0],
  [2, 1 / 4, 1],
  [4, 0, 1],
  [3, 1 / 4, 0],
  [4, 0, 2],
  [5, 3 / 4, 2],
  [2, 3 / 8, 0],
  [4, 1 / 8, 1],
  [6, 0, 0],
];

/**
 * Begin a path with a circle.
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} radius
 */
export function circle({ ctx }, { x, y }, radius) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
}

/**
 * Stroke the current path.
 * @param {Pen} pen
 * @param {string} look
 * @param {number} width
 */
export function stroke({ ctx }, look, width) {
  ctx.strokeStyle = look;
  ctx.lineWidth = width;
  ctx.lineCap = "round";
  ctx.lineJoin = "round";
  ctx.stroke();
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} radius
 * @param {string} look
 */
export function disc(pen, at, radius, look) {
  circle(pen, at, radius);
  pen.ctx.fillStyle = look;
  pen.ctx.fill();
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} color
 * @param {string} ink
 * @param {number} radius
 */
function stitch(pen, { x, y }, color, ink, radius) {
  const [count, start, skip] = STITCHES[(color - 1) % STITCHES.length];
  const spread = HOLE.spread * radius;
  const holes = Array.from({ length: count }, (_, hole) => {
    const angle = (start + hole / count) * TURN;
    return { x: x + spread * Math.cos(angle), y: y + spread * Math.sin(angle) };
  });
  for (const hole of holes) disc(pen, hole, HOLE.radius * radius, "#00000070");
  if (!skip) return;
  pen.ctx.beginPath();
  for (const [at, hole] of holes.entries()) {
    const next = holes[(at + skip) % count];
    pen.ctx.moveTo(hole.x, hole.y);
    pen.ctx.lineTo(next.x, next.y);
  }
  stroke(pen, `${ink}d0`, HOLE.thread * radius);
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} color
 * @param {Swatch} swatch
 * @param {number} size From 0 to 1.
 */
export function drawButton(pen, at, color, { look, ink, label }, size) {
  const radius = RADIUS * size;
  if (pen.unit < ROUND_PX) {
    pen.ctx.fillStyle = look;
    pen.ctx.fillRect(at.x - size / 2, at.y - size / 2, size, size);
    return;
  }
  const isDetailed = pen.unit >= DETAILED_PX;
  if (isDetailed) disc(pen, { x: at.x, y: at.y + SHADOW_DROP * radius }, radius, "#00000038");
  disc(pen, at, radius, look);
  if (isDetailed) {
    stroke(pen, `${pen.theme("ink")}38`, 1 / pen.unit);
    disc(pen, at, DIP.radius * radius, "#00000012");
    stroke(pen, "#ffffff48", DIP.edge * radius);
  }
  if (pen.symbols) write(pen, label.slice(0, 3), at.x, at.y, ink, LABEL_SIZE * size);
  else if (isDetailed) stitch(pen, at, color, ink, radius);
}

/**
 * The dashed line of a cut.
 * @param {Pen} pen
 * @param {Point} from
 * @param {Point} to
 */
export function drawThread(pen, from, to, { weight = 1 } = {}) {
  const { ctx, unit } = pen;
  const width = weight * Math.max(THREAD.width, THREAD.leastPx / unit);
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  ctx.setLineDash([3 * width, 3 * width]);
  stroke(pen, pen.theme("card"), 2 * width);
  stroke(pen, pen.theme("ink"), width);
  ctx.setLineDash([]);
}

/**
 * A number on a small tag.
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} number
 */
export function drawTag(pen, at, number) {
  const radius = Math.max(TAG.radius, TAG.leastPx / pen.unit);
  const isWiderThanCell = 2 * radius > 1;
  if (isWiderThanCell) return;
  disc(pen, at, radius, pen.theme("ink"));
  stroke(pen, pen.theme("card"), radius / 6);
  write(pen, `${number}`, at.x, at.y, pen.theme("card"), TAG.textInRadii * radius);
}

/**
 * One half of the scissors, which point right from the origin.
 * @param {Pen} pen
 */
function drawHandleAndBlade(pen) {
  const { ctx } = pen;
  circle(pen, { x: -0.36, y: -0.09 }, 0.11);
  ctx.moveTo(-0.26, -0.04);
  ctx.lineTo(0, 0);
  stroke(pen, pen.theme("card"), 0.1);
  stroke(pen, pen.theme("ink"), 0.055);

  ctx.beginPath();
  ctx.moveTo(-0.1, -0.03);
  ctx.lineTo(0.55, 0);
  ctx.quadraticCurveTo(0.3, 0.12, -0.05, 0.06);
  ctx.closePath();
  ctx.fillStyle = STEEL;
  ctx.fill();
  stroke(pen, STEEL_EDGE, 0.02);
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} heading
 * @param {number} gape In radians.
 */
export function drawScissors(pen, at, heading, gape) {
  const { ctx, unit } = pen;
  const size = Math.max(1, SCISSORS_LEAST_PX / unit);
  for (const side of [-1, 1]) {
    ctx.save();
    ctx.translate(at.x, at.y);
    ctx.rotate(heading + side * gape);
    ctx.scale(size, side * size);
    drawHandleAndBlade(pen);
    ctx.restore();
  }
  const pivot = 0.03 * size;
  disc(pen, at, pivot, STEEL_EDGE);
}
