// What is drawn over both grids and graphs: stars, tags, and lines that must stand out.
import { write } from "../board/cells.js";
import { swatch } from "./board.js";
import { middle } from "./places.js";

/**
 * @import { Pen, Point } from "../types.js"
 * @import { FloodDocument, Scene } from "./types.js"
 */

export const DARK = "#1b1d23";
export const LIGHT = "#ffffff";

// All but `tips` are shares of the radius of the star's disc.
const STAR = { tips: 5, outer: 0.74, inner: 0.31, rim: 1 / 7 };
const TAG = { radius: 0.4, leastPx: 11, rimPx: 4, textInRadii: 1.2 };
const LEAST_LINE_PX = 2;
// What a line's edges add to its width.
const EDGES_PX = 3;

/**
 * A star on a disc.
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 */
export function drawStar({ ctx }, { x, y }, radius) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = LIGHT;
  ctx.fill();
  ctx.strokeStyle = DARK;
  ctx.lineWidth = radius * STAR.rim;
  ctx.stroke();
  ctx.beginPath();
  for (let corner = 0; corner < 2 * STAR.tips; corner++) {
    const reach = radius * (corner % 2 === 0 ? STAR.outer : STAR.inner);
    const angle = (corner * Math.PI) / STAR.tips;
    ctx.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  ctx.fillStyle = DARK;
  ctx.fill();
}

/**
 * Discs of a colour, each with a word or number on it, which may be larger than their cells.
 * @param {Pen} pen
 * @param {FloodDocument} document
 * @param {Scene} scene
 * @param {number} aside How far up and to the right of their cells they go.
 */
export function drawTags(pen, document, { tags = [] }, aside = 0) {
  const radius = Math.max(TAG.radius, TAG.leastPx / pen.unit);
  for (const { cell, color, text } of tags) {
    const { look, ink } = swatch(document, color);
    const centre = middle(document, cell);
    const x = centre.x + aside;
    const y = centre.y - aside;
    pen.ctx.beginPath();
    pen.ctx.arc(x, y, radius, 0, 2 * Math.PI);
    strokeOver(pen, TAG.rimPx / pen.unit, LIGHT, DARK);
    pen.ctx.fillStyle = look;
    pen.ctx.fill();
    write(pen, text, x, y, ink, TAG.textInRadii * radius);
  }
}

/**
 * Stroke the current path with an edge of another colour, so that it shows on any ground.
 * @param {Pen} pen
 * @param {number} width
 * @param {string} look
 * @param {string} ground
 */
export function strokeOver({ ctx, unit }, width, look, ground) {
  const inner = Math.max(width, LEAST_LINE_PX / unit);
  ctx.lineCap = "round";
  ctx.lineJoin = "round";
  ctx.strokeStyle = ground;
  ctx.lineWidth = inner + EDGES_PX / unit;
  ctx.stroke();
  ctx.strokeStyle = look;
  ctx.lineWidth = inner;
  ctx.stroke();
}
