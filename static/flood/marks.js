// What is drawn over both grids and graphs: stars, tags, and lines that must stand out.
import { write } from "../board/cells.js";
import { swatch } from "./board.js";
import { middle } from "./places.js";

/** @typedef {import("../types.js").Pen} Pen @typedef {import("../types.js").Point} Point */

export const [DARK, LIGHT] = ["#1b1d23", "#ffffff"];

/** A star on a disc. @param {Pen} pen @param {Point} centre @param {number} radius */
export function drawStar({ ctx }, { x, y }, radius) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = LIGHT;
  ctx.fill();
  ctx.strokeStyle = ctx.fillStyle = DARK;
  ctx.lineWidth = radius / 7;
  ctx.stroke();
  ctx.beginPath();
  for (let tip = 0; tip < 10; tip++) {
    const [reach, angle] = [radius * (tip % 2 ? 0.31 : 0.74), (tip * Math.PI) / 5];
    ctx.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  ctx.fill();
}

/** Discs of a colour, each with a word or number on it, which may be larger than their cells.
 * @param {Pen} pen @param {import("../types.js").PuzzleDocument} document @param {import("../types.js").Scene} scene
 * @param {number} aside How far up and to the right of their cells they go. */
export function drawTags(pen, document, { tags = [] }, aside = 0) {
  const radius = Math.max(0.4, 11 / pen.unit);
  for (const { cell, color, text } of tags) {
    const [centre, { look, ink }] = [middle(document, cell), swatch(document, color)];
    const [x, y] = [centre.x + aside, centre.y - aside];
    pen.ctx.beginPath();
    pen.ctx.arc(x, y, radius, 0, 2 * Math.PI);
    strokeOver(pen, 4 / pen.unit, LIGHT, DARK);
    pen.ctx.fillStyle = look;
    pen.ctx.fill();
    write(pen, text, x, y, ink, 1.2 * radius);
  }
}

/**
 * Stroke the current path with an edge of another colour, so that it shows on any ground.
 * @param {Pen} pen @param {number} width @param {string} look @param {string} ground
 */
export function strokeOver({ ctx, unit }, width, look, ground) {
  ctx.lineCap = ctx.lineJoin = "round";
  for (const [style, extra] of /** @type {const} */ ([
    [ground, 3],
    [look, 0],
  ])) {
    ctx.strokeStyle = style;
    ctx.lineWidth = Math.max(width, 2 / unit) + extra / unit;
    ctx.stroke();
  }
}
