// Draws a Buttons & Scissors board. Cuts count from 0, and cells row by row. A scene may hold:
//   ends, cutOf      a play: each cut's two ends, and the cut that takes each cell
//   at               the moment in that play
//   aim              one or both ends of a cut that a player is making
//   advised          the ends of the cut that a hint advises
//   gone, shown      sets of cuts: those already made, and those to point out
//   blockers         the set of cells that the shown cuts had to wait for
//   marked, ring     a set of cells that stand out, and the theme's colour for that
//   rows, columns    the lines that are left, and in `doomed`, sets of those about to go
import { middleOf } from "../board/cells.js";
import { colorsOf, sizeOf } from "./board.js";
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
 * @typedef {import("../types.js").Pen} Pen
 * @typedef {import("../types.js").Point} Point
 * @typedef {import("../types.js").Scene} Scene
 */

/** @param {Point} from @param {Point} to @param {number} share */
const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * The cut under way, or just made, and how far the scissors have come: from a cell before its
 * first end to a cell past its last.
 * @param {Scene} scene @param {(cell: number[]) => Point} place
 */
function currentCut({ ends, at }, place) {
  if (!at) return null;
  const cut = Math.ceil(at) - 1;
  const [from, to] = ends[cut].map(place);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  return { cut, from, to, heading, done: at % 1 === 0, reach: (at - cut) * (length + 1.5) - 0.5 };
}

/** @param {Pen} pen @param {NonNullable<ReturnType<typeof currentCut>>} current */
function drawCutting(pen, { from, to, heading, done, reach }) {
  drawThread(pen, from, to);
  if (done) return;
  const ahead = { x: from.x + Math.cos(heading), y: from.y + Math.sin(heading) };
  const gape = 0.12 + 0.3 * Math.abs(Math.sin(reach * Math.PI));
  drawScissors(pen, between(from, ahead, reach - 0.3), heading, gape);
}

/** @param {Pen} pen @param {Axis} across @param {Axis} down */
function drawCloth(pen, across, down) {
  const { ctx, unit } = pen;
  const inset = 0.5 / unit;
  // Browsers lose precision on a shape of millions of pixels, so draw little more than is in view.
  const [left, top] = [across, down].map((it) => Math.max(it.start, it.from - 1) + inset);
  const [right, bottom] = [across, down].map(
    (it) => Math.min(it.start + it.length, it.to + 1) - inset,
  );
  ctx.beginPath();
  ctx.roundRect(left, top, right - left, bottom - top, Math.min(12 / unit, 0.3));
  ctx.fillStyle = pen.theme("cloth");
  ctx.fill();
  if (unit < 30) return;
  // A running stitch hems it.
  const hem = 3 / unit;
  ctx.beginPath();
  ctx.roundRect(left + hem, top + hem, right - left - 2 * hem, bottom - top - 2 * hem, 9 / unit);
  ctx.setLineDash([5 / unit, 5 / unit]);
  stroke(pen, `${pen.theme("muted")}90`, 1.2 / unit);
  ctx.setLineDash([]);
}

/** The view follows the scissors. @type {import("../types.js").Drawing["focus"]} */
export function focus(document, { ends, at, advised, shown, marked, rows }) {
  const [[cut], [cell], { width }] = [shown ?? [], marked ?? [], sizeOf(document)];
  if (rows) return undefined; // what is left of the board comes to the view by itself
  if (advised) return middleOf(advised[0]);
  if (at > 0) {
    const [from, to] = ends[Math.ceil(at) - 1].map(middleOf);
    return between(from, to, at % 1 || 1);
  }
  if (cut !== undefined) return middleOf(ends[cut][0]);
  return cell === undefined ? undefined : middleOf([Math.floor(cell / width), cell % width]);
}

/** @param {Pen} pen @param {Point} from @param {Point} to */
function drawAdvice(pen, from, to) {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  drawThread(pen, from, to, 2);
  drawScissors(pen, between(from, to, 0.5), heading, 0.35);
}

/** @type {import("../types.js").Drawing["draw"]} */
export function draw(pen, document, scene) {
  const { ctx, view, unit } = pen;
  const { width, height } = sizeOf(document);
  const { cutOf, gone, shown, blockers, marked, doomed } = scene;
  const colors = colorsOf(document);
  const across = new Axis(scene.columns, width, view.left, view.right);
  const down = new Axis(scene.rows, height, view.top, view.bottom);
  /** @param {number[]} cell */
  const place = ([row, col]) => ({ x: across.middleOf(col), y: down.middleOf(row) });
  const current = currentCut(scene, place);
  const ringWidth = Math.max(0.05, 2 / unit);

  /** @param {number} row @param {number} col @param {Point} at */
  function drawCell(row, col, at) {
    const [cell, color] = [row * width + col, document.grid[row][col]];
    const swatch = colors.get(color);
    const cut = cutOf?.[cell];
    let size = !swatch || gone?.has(cut) || (current && cut < current.cut) ? 0 : 1;
    if (swatch && current && cut === current.cut) {
      const passed = current.reach - Math.hypot(at.x - current.from.x, at.y - current.from.y);
      size = Math.min(Math.max(1 - 1.2 * passed, 0), 1);
    }
    if (size < 1 && unit >= 10) disc(pen, at, 0.045, `${pen.theme("muted")}70`);
    if (!swatch) return;
    // A button that has only just gone, or that was in the way, leaves its outline.
    if (blockers?.has(cell) || (size < 1 && cut === current?.cut)) {
      disc(pen, at, RADIUS - 0.03, `${swatch.look}30`);
      stroke(pen, swatch.look, 0.04);
    }
    if (!size) return;
    const faint =
      (marked && !marked.has(cell)) ||
      (shown && !shown.has(cut)) ||
      doomed?.rows.has(row) ||
      doomed?.columns.has(col);
    ctx.globalAlpha = faint ? 0.22 : 1;
    drawButton(pen, at, color, swatch, size);
    ctx.globalAlpha = 1;
    if (marked?.has(cell)) {
      circle(pen, at, RADIUS + 0.05);
      stroke(pen, pen.theme(scene.ring), ringWidth);
    }
  }

  drawCloth(pen, across, down);
  if (doomed) {
    ctx.fillStyle = `${pen.theme("bad")}28`;
    for (let y = down.from; y < down.to; y++) {
      if (doomed.rows.has(down.lineAt(y))) ctx.fillRect(across.from, y, across.to - across.from, 1);
    }
    for (let x = across.from; x < across.to; x++) {
      if (doomed.columns.has(across.lineAt(x))) ctx.fillRect(x, down.from, 1, down.to - down.from);
    }
  }
  for (let y = down.from; y < down.to; y++) {
    for (let x = across.from; x < across.to; x++) {
      drawCell(down.lineAt(y), across.lineAt(x), { x: x + 0.5, y: y + 0.5 });
    }
  }
  if (current && !(current.done && (scene.aim || scene.advised))) drawCutting(pen, current);
  if (scene.advised) drawAdvice(pen, place(scene.advised[0]), place(scene.advised[1]));
  /** @type {Point[]} */
  const aim = scene.aim?.map(place) ?? [];
  if (aim.length > 1) drawThread(pen, aim[0], aim[1]);
  for (const end of aim) {
    circle(pen, end, RADIUS + 0.05);
    stroke(pen, pen.theme("accent"), ringWidth);
  }

  /** @param {Point} at @param {number} cut */
  const tag = ({ x, y }, cut) => drawTag(pen, { x: x - 0.24, y: y - 0.24 }, cut + 1);
  for (const cut of shown ?? []) {
    drawThread(pen, place(scene.ends[cut][0]), place(scene.ends[cut][1]));
  }
  for (const cut of shown ?? []) tag(place(scene.ends[cut][0]), cut);
  ctx.globalAlpha = 0.6;
  for (const cell of blockers ?? []) {
    tag(place([Math.floor(cell / width), cell % width]), cutOf[cell]);
  }
  ctx.globalAlpha = 1;
}
