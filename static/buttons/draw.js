// Draws a Buttons & Scissors board, with a scene over it. Lengths are in cells, unless in `_PX`.
import { clamp } from "../board/camera.js";
import { between, distance, middleOf } from "../board/cells.js";
import { cellNumbered, colorsOf, sizeOf } from "./board.js";
import { Axis } from "./frame.js";
import {
  circle,
  disc,
  drawButton,
  drawScissors,
  drawTag,
  drawThread,
  RADIUS,
  stroke,
} from "./shapes.js";

/**
 * @import { Cell, Pen, Point } from "../types.js"
 * @import { ButtonsDocument, Cut, Drawing, Scene } from "./types.js"
 */

/**
 * @typedef {{ across: Axis, down: Axis }} Frame
 * @typedef {object} Cutting The cut under way, or just made.
 * @property {number} cut
 * @property {Point} from
 * @property {Point} to
 * @property {boolean} isDone
 * @property {number} reach How far past `from` the scissors have come.
 */

// The scissors start before a cut's first end, and stop past its last.
const RUN_UP = 0.5;
const RUN_OUT = 1;
// Their pivot is behind the point that cuts.
const PIVOT_LAG = 0.3;
// In radians. They open and close once in each cell.
const GAPE = { least: 0.12, swing: 0.3, still: 0.35 };
// The share of its size that a button loses for each cell that the scissors go on.
const SHRINK_RATE = 1.2;

const CLOTH_CORNER = { px: 12, most: 0.3 };
const HEM_PX = { inset: 3, corner: 9, stitch: 5, width: 1.2 };
// The smallest cells that get a hem, and a pinhole where there is no button.
const HEMMED_PX = 30;
const PINHOLES_PX = 10;
const PINHOLE_RADIUS = 0.045;
const OUTLINE = { radius: RADIUS - 0.03, width: 0.04 };
const RING = { radius: RADIUS + 0.05, width: 0.05, leastPx: 2 };
const TAG_OFFSET = 0.24;
const FAINT_ALPHA = 0.22;
const BLOCKER_ALPHA = 0.6;

/**
 * @param {Point} from
 * @param {Point} to
 */
const headingOf = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/**
 * @param {Frame} frame
 * @param {Cell} cell
 */
const pointOf = ({ across, down }, [row, col]) => ({
  x: across.middleOf(col),
  y: down.middleOf(row),
});

/**
 * @param {Frame} frame
 * @param {Cut} cut
 */
const pointsOf = (frame, cut) => cut.map((end) => pointOf(frame, end));

/**
 * @param {Scene} scene
 * @param {Frame} frame
 * @returns {Cutting | null}
 */
function cuttingOf({ ends, at }, frame) {
  if (!at || !ends) return null;
  const cut = Math.ceil(at) - 1;
  const [from, to] = pointsOf(frame, ends[cut]);
  const journey = RUN_UP + distance(from, to) + RUN_OUT;
  return { cut, from, to, isDone: Number.isInteger(at), reach: (at - cut) * journey - RUN_UP };
}

/**
 * @param {Pen} pen
 * @param {Cutting} cutting
 */
function drawCutting(pen, { from, to, isDone, reach }) {
  drawThread(pen, from, to);
  if (isDone) return;
  const heading = headingOf(from, to);
  const ahead = { x: from.x + Math.cos(heading), y: from.y + Math.sin(heading) };
  const gape = GAPE.least + GAPE.swing * Math.abs(Math.sin(reach * Math.PI));
  drawScissors(pen, between(from, ahead, reach - PIVOT_LAG), heading, gape);
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function drawCloth(pen, { across, down }) {
  const { ctx, unit } = pen;
  const halfPixel = 0.5 / unit;
  // Browsers lose precision on a shape of millions of pixels, so draw little more than is in view.
  const left = Math.max(across.start, across.from - 1) + halfPixel;
  const top = Math.max(down.start, down.from - 1) + halfPixel;
  const width = Math.min(across.start + across.length, across.to + 1) - halfPixel - left;
  const height = Math.min(down.start + down.length, down.to + 1) - halfPixel - top;
  ctx.beginPath();
  ctx.roundRect(left, top, width, height, Math.min(CLOTH_CORNER.px / unit, CLOTH_CORNER.most));
  ctx.fillStyle = pen.theme("cloth");
  ctx.fill();
  if (unit < HEMMED_PX) return;
  // A running stitch hems it.
  const hem = HEM_PX.inset / unit;
  const stitch = HEM_PX.stitch / unit;
  ctx.beginPath();
  ctx.roundRect(left + hem, top + hem, width - 2 * hem, height - 2 * hem, HEM_PX.corner / unit);
  ctx.setLineDash([stitch, stitch]);
  stroke(pen, `${pen.theme("muted")}90`, HEM_PX.width / unit);
  ctx.setLineDash([]);
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {NonNullable<Scene["doomed"]>} doomed
 */
function shadeDoomed({ ctx, theme }, { across, down }, { rows, columns }) {
  ctx.fillStyle = `${theme("bad")}28`;
  for (let y = down.from; y < down.to; y++) {
    if (rows.has(down.lineAt(y))) ctx.fillRect(across.from, y, across.to - across.from, 1);
  }
  for (let x = across.from; x < across.to; x++) {
    if (columns.has(across.lineAt(x))) ctx.fillRect(x, down.from, 1, down.to - down.from);
  }
}

/**
 * @param {Pen} pen
 * @param {Point} point
 * @param {string} tone
 */
function drawRing(pen, point, tone) {
  circle(pen, point, RING.radius);
  stroke(pen, pen.theme(tone), Math.max(RING.width, RING.leastPx / pen.unit));
}

/**
 * How much is left of a button, from 0 to 1.
 * @param {Scene} scene
 * @param {Cutting | null} cutting
 * @param {number} cut The one that takes it.
 * @param {Point} point
 */
function shareLeft({ gone }, cutting, cut, point) {
  if (cut === cutting?.cut) {
    const passed = cutting.reach - distance(cutting.from, point);
    return clamp(1 - SHRINK_RATE * passed, 0, 1);
  }
  const isCutEarlier = cutting !== null && cut < cutting.cut;
  return isCutEarlier || gone?.has(cut) ? 0 : 1;
}

/**
 * @param {Pen} pen
 * @param {ButtonsDocument} document
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Cutting | null} cutting
 */
function drawCells(pen, document, scene, { across, down }, cutting) {
  const { cutOf, shown, blockers, marked, doomed, ring = "accent" } = scene;
  const { width } = sizeOf(document);
  const colors = colorsOf(document);

  /**
   * @param {number} row
   * @param {number} col
   * @param {Point} point
   */
  function drawCell(row, col, point) {
    const cell = row * width + col;
    const color = document.grid[row][col];
    const swatch = colors.get(color);
    const cut = cutOf?.[cell] ?? Infinity;
    const size = swatch ? shareLeft(scene, cutting, cut, point) : 0;
    if (size < 1 && pen.unit >= PINHOLES_PX) {
      disc(pen, point, PINHOLE_RADIUS, `${pen.theme("muted")}70`);
    }
    if (!swatch) return;
    const hasJustGone = size < 1 && cut === cutting?.cut;
    if (hasJustGone || blockers?.has(cell)) {
      disc(pen, point, OUTLINE.radius, `${swatch.look}30`);
      stroke(pen, swatch.look, OUTLINE.width);
    }
    if (size === 0) return;
    const isPassedOver = (marked && !marked.has(cell)) || (shown && !shown.has(cut));
    const isDoomed = doomed?.rows.has(row) || doomed?.columns.has(col);
    pen.ctx.globalAlpha = isPassedOver || isDoomed ? FAINT_ALPHA : 1;
    drawButton(pen, point, color, swatch, size);
    pen.ctx.globalAlpha = 1;
    if (marked?.has(cell)) drawRing(pen, point, ring);
  }

  for (let y = down.from; y < down.to; y++) {
    for (let x = across.from; x < across.to; x++) {
      drawCell(down.lineAt(y), across.lineAt(x), { x: x + 0.5, y: y + 0.5 });
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Point[]} ends
 */
function drawAdvice(pen, [from, to]) {
  drawThread(pen, from, to, { weight: 2 });
  drawScissors(pen, between(from, to, 0.5), headingOf(from, to), GAPE.still);
}

/**
 * @param {Pen} pen
 * @param {Point[]} ends One or both.
 */
function drawAim(pen, ends) {
  const [from, to] = ends;
  if (to) drawThread(pen, from, to);
  for (const end of ends) drawRing(pen, end, "accent");
}

/**
 * The cuts to point out, and the buttons that they wait for, each tagged with its turn.
 * @param {Pen} pen
 * @param {ButtonsDocument} document
 * @param {Scene} scene
 * @param {Frame} frame
 */
function drawTurns(pen, document, { ends, cutOf, shown, blockers }, frame) {
  if (!ends || !cutOf) return;

  /**
   * @param {Cell} cell
   * @param {number} cut
   */
  function tag(cell, cut) {
    const { x, y } = pointOf(frame, cell);
    drawTag(pen, { x: x - TAG_OFFSET, y: y - TAG_OFFSET }, cut + 1);
  }

  for (const cut of shown ?? []) {
    const [from, to] = pointsOf(frame, ends[cut]);
    drawThread(pen, from, to);
  }
  for (const cut of shown ?? []) tag(ends[cut][0], cut);
  pen.ctx.globalAlpha = BLOCKER_ALPHA;
  for (const cell of blockers ?? []) tag(cellNumbered(document, cell), cutOf[cell]);
  pen.ctx.globalAlpha = 1;
}

/** @type {Drawing["draw"]} */
export function draw(pen, document, scene) {
  const { view } = pen;
  const { width, height } = sizeOf(document);
  const frame = {
    across: new Axis(scene.columns, width, view.left, view.right),
    down: new Axis(scene.rows, height, view.top, view.bottom),
  };
  const cutting = cuttingOf(scene, frame);
  drawCloth(pen, frame);
  if (scene.doomed) shadeDoomed(pen, frame, scene.doomed);
  drawCells(pen, document, scene, frame, cutting);
  const isNextCutShown = cutting?.isDone && (scene.aim || scene.advised);
  if (cutting && !isNextCutShown) drawCutting(pen, cutting);
  if (scene.advised) drawAdvice(pen, pointsOf(frame, scene.advised));
  if (scene.aim) drawAim(pen, pointsOf(frame, scene.aim));
  drawTurns(pen, document, scene, frame);
}

/**
 * The view follows the scissors.
 * @type {Drawing["focus"]}
 */
export function focus(document, { ends = [], at = 0, advised, shown, marked, rows }) {
  if (rows) return undefined; // what is left of the board comes to the view by itself
  if (advised) return middleOf(advised[0]);
  if (at > 0) {
    const cut = Math.ceil(at) - 1;
    const [from, to] = ends[cut].map(middleOf);
    return between(from, to, at - cut);
  }
  const [firstShown] = shown ?? [];
  if (firstShown !== undefined) return middleOf(ends[firstShown][0]);
  const [firstMarked] = marked ?? [];
  if (firstMarked !== undefined) return middleOf(cellNumbered(document, firstMarked));
  return undefined;
}
