// Draws a graph, with a scene over it. Lengths are in cells, unless they are named as `px`.
import { clamp } from "../../board/camera.js";
import { middleOf, write } from "../../board/cells.js";
import { swatch, symbolOf } from "../board.js";
import { drawStar, drawTags, strokeOver } from "../marks.js";
import { starsOf } from "../places.js";
import { nameOf, positionsOf, sizeOf } from "./board.js";
import { curvesOf } from "./curves.js";

/**
 * @import { Swatch } from "../../board/colors.js"
 * @import { Pen, Point } from "../../types.js"
 * @import { GraphDocument, Scene } from "../types.js"
 */

// On a phone a vertex outgrows its cell, so that its name can be read.
const RADIUS = { usual: 0.42, readablePx: 11, most: 0.65, leastPx: 2.5 };
// The share by which a vertex swells as the flood takes it.
const SWELL = 0.3;
const FAINT_ALPHA = 0.22;
const INNER_NAME = { mostLetters: 3, sizeInRadii: 1.1 };
const UNDER_NAME = {
  mostLetters: 14,
  leastCellPx: 20,
  leastPx: 9,
  mostPx: 14,
  gapPx: 3,
  haloPx: 3,
};
const NUMBER_TAG = { half: 0.22, leastPx: 7 };
const CARD = { cornerPx: 8, mostCorner: 0.25, edgePx: 2 };
const DOT = { px: 1.2, leastCellPx: 14 };
const WIDTHS = { edge: 0.04, territory: 0.15, patch: 0.4, path: 0.13, thread: 0.07, ring: 0.07 };
const RING_GAP = { usual: 0.14, leastPx: 3 };
const STAR_RADIUS = { usual: 0.2, leastPx: 7 };
const TAG_OFFSET_IN_RADII = 1.2;

/** @param {number} unit */
function radiusAt(unit) {
  const readable = Math.min(RADIUS.readablePx / unit, RADIUS.most);
  return Math.max(RADIUS.usual, readable, RADIUS.leastPx / unit);
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 */
function circle({ ctx }, { x, y }, radius) {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * A name too long for its vertex.
 * @param {Pen} pen
 * @param {string} name
 * @param {Point} centre
 */
function writeUnder({ ctx, unit, theme }, name, { x, y }) {
  const { mostLetters, leastCellPx, leastPx, mostPx, gapPx, haloPx } = UNDER_NAME;
  if (unit < leastCellPx) return;
  const text = name.length > mostLetters ? `${name.slice(0, mostLetters - 1)}…` : name;
  ctx.save();
  ctx.translate(x, y + RADIUS.usual);
  ctx.scale(1 / unit, 1 / unit);
  ctx.font = `600 ${clamp(unit / 4, leastPx, mostPx)}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "top";
  ctx.lineWidth = haloPx;
  ctx.strokeStyle = theme("card");
  ctx.fillStyle = theme("ink");
  ctx.strokeText(text, 0, gapPx);
  ctx.fillText(text, 0, gapPx);
  ctx.restore();
}

/**
 * A move's number, on a square tag that no vertex looks like.
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} number
 */
function drawNumber(pen, { x, y }, number) {
  const { ctx, unit, theme } = pen;
  const half = Math.max(NUMBER_TAG.half, NUMBER_TAG.leastPx / unit);
  ctx.beginPath();
  ctx.roundRect(x - half, y - half, 2 * half, 2 * half, half / 3);
  ctx.fillStyle = theme("ink");
  ctx.fill();
  write(pen, `${number}`, x, y, theme("card"), 1.5 * half);
}

/**
 * A card with a dot wherever a vertex can go.
 * @param {Pen} pen
 * @param {GraphDocument} document
 */
function drawGround(pen, document) {
  const { ctx, view, unit } = pen;
  const { width, height } = sizeOf(document);
  ctx.beginPath();
  ctx.roundRect(0, 0, width, height, Math.min(CARD.cornerPx / unit, CARD.mostCorner));
  ctx.fillStyle = pen.theme("card");
  ctx.fill();
  ctx.strokeStyle = pen.theme("line");
  ctx.lineWidth = CARD.edgePx / unit;
  ctx.stroke();
  if (unit < DOT.leastCellPx) return;
  ctx.beginPath();
  for (let row = view.top; row < view.bottom; row++) {
    for (let col = view.left; col < view.right; col++) {
      circle(pen, middleOf([row, col]), DOT.px / unit);
    }
  }
  ctx.fillStyle = pen.theme("line");
  ctx.fill();
}

/**
 * Begin a path of the edges that pass a test.
 * @param {Pen} pen
 * @param {GraphDocument} document
 * @param {(a: number, b: number) => boolean} test
 */
function trace({ ctx }, document, test) {
  ctx.beginPath();
  for (const [edge, [a, control, b]] of curvesOf(document).entries()) {
    const [from, to] = document.edges[edge];
    if (!test(from, to)) continue;
    ctx.moveTo(a.x, a.y);
    ctx.quadraticCurveTo(control.x, control.y, b.x, b.y);
  }
}

/**
 * @param {Pen} pen
 * @param {GraphDocument} document
 * @param {Scene} scene
 * @param {number[]} colors
 */
function drawEdges(pen, document, scene, colors) {
  const { joined, owners = [], at = 0, patches, paths = [], marked } = scene;
  const { ctx, unit, theme } = pen;
  const card = theme("card");
  const isFaint = marked || paths.length > 0;
  trace(pen, document, () => true);
  ctx.strokeStyle = `${theme("muted")}${isFaint ? "60" : "c0"}`;
  ctx.lineWidth = Math.max(WIDTHS.edge, 1 / unit);
  ctx.stroke();
  if (joined && at > 0) {
    const [start] = starsOf(document);
    trace(pen, document, (a, b) => Math.max(joined[a], joined[b]) <= Math.round(at));
    strokeOver(pen, WIDTHS.territory, swatch(document, colors[start]).look, card);
  }
  for (const owner of new Set(owners.filter(Boolean))) {
    trace(pen, document, (a, b) => owners[a] === owner && owners[b] === owner);
    strokeOver(pen, WIDTHS.territory, swatch(document, colors[owners.indexOf(owner)]).look, card);
  }
  if (patches) {
    for (const color of new Set(colors)) {
      trace(pen, document, (a, b) => colors[a] === color && colors[b] === color);
      strokeOver(pen, WIDTHS.patch, swatch(document, color).look, card);
    }
  }
  for (const path of paths) {
    const next = new Map(path.map((vertex, step) => [vertex, path[step + 1]]));
    trace(pen, document, (a, b) => next.get(a) === b || next.get(b) === a);
    strokeOver(pen, WIDTHS.path, theme("ink"), card);
  }
}

/**
 * The join that a finger is making.
 * @param {Pen} pen
 * @param {Point[]} thread
 */
function drawThread(pen, thread) {
  pen.ctx.beginPath();
  for (const { x, y } of thread) pen.ctx.lineTo(x, y);
  strokeOver(pen, WIDTHS.thread, pen.theme("accent"), pen.theme("card"));
}

/**
 * Each vertex's colour in a scene.
 * @param {GraphDocument} document
 * @param {Scene} scene
 */
function colorsIn(document, { colors, moves, joined, at = 0 }) {
  if (colors) return colors;
  const step = Math.round(at);
  if (step === 0 || !moves || !joined) return document.colors;
  return document.colors.map((color, vertex) => (joined[vertex] <= step ? moves[step - 1] : color));
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {{ vertex: number, name: string, color: Swatch, point: Point }} which
 */
function drawVertex(pen, { joined, at = 0, numbers, marked, patches }, which) {
  const { ctx, unit, theme } = pen;
  const { vertex, name, color, point } = which;
  const { x, y } = point;
  const radius = radiusAt(unit);
  const isBeingTaken = joined?.[vertex] === Math.ceil(at);
  const swell = isBeingTaken ? SWELL * Math.sin((at % 1) * Math.PI) : 0;
  ctx.beginPath();
  circle(pen, point, radius * (1 + swell));
  ctx.fillStyle = theme("card");
  ctx.fill();
  const isFaint = marked && !marked.has(vertex);
  ctx.globalAlpha = isFaint ? FAINT_ALPHA : 1;
  ctx.fillStyle = color.look;
  ctx.fill();
  ctx.strokeStyle = `${theme("ink")}50`;
  ctx.lineWidth = 1 / unit;
  ctx.stroke();

  // Sentences speak of vertices by name, so names do not fade.
  ctx.globalAlpha = 1;
  const text = pen.symbols ? symbolOf(color) : name;
  const ink = isFaint ? theme("muted") : color.ink;
  if (text.length > INNER_NAME.mostLetters) writeUnder(pen, text, point);
  else write(pen, text, x, y, ink, radius * INNER_NAME.sizeInRadii);

  // Patches show by their joined colour, so a number is always a move.
  const move = numbers?.[vertex] ?? null;
  if (move !== null && !patches) drawNumber(pen, { x: x - radius, y: y + radius }, move);
}

/**
 * @param {Pen["view"]} view
 * @param {Point} point
 */
const isInView = ({ left, right, top, bottom }, { x, y }) =>
  x >= left && x <= right && y >= top && y <= bottom;

/**
 * @param {Pen} pen
 * @param {GraphDocument} document
 * @param {Scene} scene
 */
export function draw(pen, document, scene) {
  const { ctx, view, unit, theme } = pen;
  const { gained = [], ringed = gained, stars = starsOf(document) } = scene;
  const colors = colorsIn(document, scene);
  const points = positionsOf(document).map(middleOf);
  const radius = radiusAt(unit);
  drawGround(pen, document);
  drawEdges(pen, document, scene, colors);
  if (document.thread) drawThread(pen, document.thread);
  for (const [vertex, point] of points.entries()) {
    if (!isInView(view, point)) continue;
    const color = swatch(document, colors[vertex]);
    drawVertex(pen, scene, { vertex, name: nameOf(document, vertex), color, point });
  }

  const ringRadius = radius + Math.max(RING_GAP.usual, RING_GAP.leastPx / unit);
  ctx.beginPath();
  for (const vertex of ringed) circle(pen, points[vertex], ringRadius);
  strokeOver(pen, WIDTHS.ring, theme("ink"), theme("card"));

  const starRadius = Math.max(STAR_RADIUS.usual, STAR_RADIUS.leastPx / unit);
  for (const vertex of stars) {
    const { x, y } = points[vertex];
    drawStar(pen, { x: x + radius, y: y - radius }, starRadius);
  }
  drawTags(pen, document, scene, TAG_OFFSET_IN_RADII * radius);
}
