// Draws a graph. Scenes are those of ../draw.js, and `patches` colours the edges inside a patch.
import { middleOf, write } from "../../board/cells.js";
import { swatch } from "../board.js";
import { drawStar, drawTags, strokeOver } from "../marks.js";
import { starsOf } from "../places.js";
import { nameOf, positionsOf, sizeOf } from "./board.js";
import { curvesOf } from "./curves.js";

/**
 * @typedef {import("../../types.js").Pen} Pen
 * @typedef {import("../../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../../types.js").Scene} Scene
 */

const RADIUS = 0.42;

/** @param {Pen} pen @param {import("../../types.js").Point} centre @param {number} radius */
function circle({ ctx }, { x, y }, radius) {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A name too long for its vertex. @param {Pen} pen @param {string} name @param {import("../../types.js").Point} centre */
function writeUnder({ ctx, unit, theme }, name, { x, y }) {
  if (unit < 20) return;
  const text = name.length > 14 ? `${name.slice(0, 13)}…` : name;
  ctx.save();
  ctx.translate(x, y + RADIUS);
  ctx.scale(1 / unit, 1 / unit);
  ctx.font = `600 ${Math.min(Math.max(unit / 4, 9), 14)}px system-ui, sans-serif`;
  Object.assign(ctx, { textAlign: "center", textBaseline: "top", lineWidth: 3 });
  Object.assign(ctx, { strokeStyle: theme("card"), fillStyle: theme("ink") });
  ctx.strokeText(text, 0, 3);
  ctx.fillText(text, 0, 3);
  ctx.restore();
}

/** A move's number, on a square tag that no vertex looks like.
 * @param {Pen} pen @param {import("../../types.js").Point} at @param {number} number */
function drawTag(pen, { x, y }, number) {
  const { ctx, unit, theme } = pen;
  const half = Math.max(0.22, 7 / unit);
  ctx.beginPath();
  ctx.roundRect(x - half, y - half, 2 * half, 2 * half, half / 3);
  ctx.fillStyle = theme("ink");
  ctx.fill();
  write(pen, `${number}`, x, y, theme("card"), 1.5 * half);
}

/** A card with a dot wherever a vertex can go. @param {Pen} pen @param {PuzzleDocument} document */
function drawGround(pen, document) {
  const { ctx, view, unit } = pen;
  const { width, height } = sizeOf(document);
  ctx.beginPath();
  ctx.roundRect(0, 0, width, height, Math.min(8 / unit, 0.25));
  ctx.fillStyle = pen.theme("card");
  ctx.fill();
  ctx.strokeStyle = ctx.fillStyle = pen.theme("line");
  ctx.lineWidth = 2 / unit;
  ctx.stroke();
  if (unit < 14) return;
  ctx.beginPath();
  for (let row = view.top; row < view.bottom; row++) {
    for (let col = view.left; col < view.right; col++)
      circle(pen, middleOf([row, col]), 1.2 / unit);
  }
  ctx.fill();
}

/**
 * Begin a path of the edges that pass a test.
 * @param {Pen} pen @param {PuzzleDocument} document @param {(a: number, b: number) => boolean} test
 */
function trace({ ctx }, document, test) {
  ctx.beginPath();
  for (const [edge, [a, control, b]] of curvesOf(document).entries()) {
    if (!test(document.edges[edge][0], document.edges[edge][1])) continue;
    ctx.moveTo(a.x, a.y);
    ctx.quadraticCurveTo(control.x, control.y, b.x, b.y);
  }
}

/** @param {Pen} pen @param {PuzzleDocument} document @param {Scene} scene @param {number[]} colors */
function drawEdges(pen, document, { joined, owners, at = 0, patches, paths = [], marked }, colors) {
  const { ctx, unit } = pen;
  const card = pen.theme("card");
  trace(pen, document, () => true);
  ctx.strokeStyle = `${pen.theme("muted")}${marked || paths.length ? "60" : "c0"}`;
  ctx.lineWidth = Math.max(0.04, 1 / unit);
  ctx.stroke();
  if (joined && at > 0) {
    trace(pen, document, (a, b) => Math.max(joined[a], joined[b]) <= Math.round(at));
    strokeOver(pen, 0.15, swatch(document, colors[starsOf(document)[0]]).look, card);
  }
  for (const owner of new Set(owners?.filter(Boolean))) {
    trace(pen, document, (a, b) => owners[a] === owner && owners[b] === owner);
    strokeOver(pen, 0.15, swatch(document, colors[owners.indexOf(owner)]).look, card);
  }
  for (const color of patches ? new Set(colors) : []) {
    trace(pen, document, (a, b) => colors[a] === color && colors[b] === color);
    strokeOver(pen, 0.4, swatch(document, color).look, card);
  }
  for (const path of paths) {
    const next = new Map(
      path.map((/** @type {number} */ it, /** @type {number} */ i) => [it, path[i + 1]]),
    );
    trace(pen, document, (a, b) => next.get(a) === b || next.get(b) === a);
    strokeOver(pen, 0.13, pen.theme("ink"), card);
  }
  if (document.thread) {
    ctx.beginPath();
    for (const { x, y } of document.thread) ctx.lineTo(x, y);
    strokeOver(pen, 0.07, pen.theme("accent"), card);
  }
}

/** @param {Pen} pen @param {PuzzleDocument} document @param {Scene} scene */
export function draw(pen, document, scene) {
  const { ctx, view, unit } = pen;
  const { moves, joined, at = 0, numbers, marked, gained = [], ringed = gained } = scene;
  const [step, card] = [Math.round(at), pen.theme("card")];
  /** @type {number[]} */
  const colors =
    scene.colors ??
    document.colors.map((/** @type {number} */ color, /** @type {number} */ vertex) =>
      step && joined?.[vertex] <= step ? moves[step - 1] : color,
    );
  const points = positionsOf(document).map(middleOf);
  // On a phone a vertex outgrows its cell, so that its name can be read.
  const radius = Math.max(RADIUS, Math.min(11 / unit, 0.65), 2.5 / unit);
  drawGround(pen, document);
  drawEdges(pen, document, scene, colors);

  for (const [vertex, point] of points.entries()) {
    const { x, y } = point;
    if (x < view.left || x > view.right || y < view.top || y > view.bottom) continue;
    const { look, ink, label } = swatch(document, colors[vertex]);
    // A vertex swells as the flood takes it.
    const swell = joined?.[vertex] === Math.ceil(at) ? 0.3 * Math.sin((at % 1) * Math.PI) : 0;
    ctx.beginPath();
    circle(pen, point, radius * (1 + swell));
    ctx.fillStyle = card;
    ctx.fill();
    const isFaint = marked && !marked.has(vertex);
    ctx.globalAlpha = isFaint ? 0.22 : 1;
    ctx.fillStyle = look;
    ctx.fill();
    ctx.strokeStyle = `${pen.theme("ink")}50`;
    ctx.lineWidth = 1 / unit;
    ctx.stroke();
    // Sentences speak of vertices by name, so names do not fade.
    ctx.globalAlpha = 1;
    const name = nameOf(document, vertex);
    const text = pen.symbols ? label.slice(0, 3) : name;
    if (text.length <= 3) write(pen, text, x, y, isFaint ? pen.theme("muted") : ink, radius * 1.1);
    else writeUnder(pen, text, point);
    // Patches show by their joined colour, so a number is always a move.
    if (Number.isInteger(numbers?.[vertex]) && !scene.patches)
      drawTag(pen, { x: x - radius, y: y + radius }, numbers[vertex]);
  }

  ctx.beginPath();
  for (const vertex of ringed) circle(pen, points[vertex], radius + Math.max(0.14, 3 / unit));
  strokeOver(pen, 0.07, pen.theme("ink"), card);
  for (const vertex of scene.stars ?? starsOf(document)) {
    const { x, y } = points[vertex];
    drawStar(pen, { x: x + radius, y: y - radius }, Math.max(0.2, 7 / unit));
  }
  drawTags(pen, document, scene, 1.2 * radius);
}
