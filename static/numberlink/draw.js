// Draws a Numberlink board. A scene may hold:
//   paths, owners, drawn     paths, the pair of each if not in order, and how many to draw
//   cells, regions           cells to point at, and runs of cells to shade
//   advised, advisedPair     a hint's stroke, and whose it is
//   wrong                    stretches of a player's pipes that have to go, or ways that are ruled out
//   fresh, isCalm            the joins that a deduction has just made; whether its cells are no fault
//   hollow                   for each pair, the joins that a hint has deduced and nobody has drawn
//   guess, faint, chain      a "what if": its first way, all its joins, and those that were forced
//   route, shaded            one way that a pair might take, and the cells that it is shut in
//   code                     a reason's code; one about parity shows the checkerboard
//   settled, stairs, moved   the forced routes of entry R
//   board, band, cut, virtual   a step of the Zig-Zag construction
//   board, cells             or else a proposal: the changed board, and where it has changed
//   chart, movingEnd         the map of where an end could go, and that end if it is on the board
import { sameCell, write } from "../board/cells.js";
import { drawChart } from "./chart.js";
import { colorsOf } from "./colors.js";
import { drawCells, drawFittings, drawShades, drawWalls, fillCells } from "./draw-board.js";
import {
  drawAdvice,
  drawFaint,
  drawGuess,
  drawHalo,
  drawHollow,
  drawRoute,
  drawWrong,
} from "./draw-marks.js";
import { drawPaths } from "./draw-paths.js";
import { centre, has, linkOf, outline } from "./layout.js";

/**
 * @typedef {import("../types.js").Pen} Pen
 * @typedef {import("../types.js").Scene} Scene
 * @typedef {import("./layout.js").Board} Board
 */

// A player's pipe that is on no end has no colour.
const LOOSE = "#8a8f9a";
const WALL = 0.11;

/**
 * The few ends of a huge board are drawn larger than their cells, so that they can be found.
 * @param {Board} board @param {number} unit
 */
export const endRadius = (board, unit) =>
  unit < 9 && board.pairs.length <= 2 ? 8 / unit : unit < 20 ? 0.47 : 0.39;

/** @param {Pen} pen @param {Board} board @param {number[]} cell @param {number} radius */
function circle({ ctx }, board, cell, radius) {
  const { x, y } = centre(board, cell);
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @param {Pen} pen @param {Board} board @param {number[]} cell @param {string} look @param {number} radius */
function dashedRing(pen, board, cell, look, radius) {
  const { ctx } = pen;
  circle(pen, board, cell, radius);
  ctx.save();
  ctx.setLineDash([(radius * Math.PI) / 6.5, (radius * Math.PI) / 10.5]);
  [ctx.strokeStyle, ctx.lineWidth, ctx.lineCap] = [look, radius / 4.5, "butt"];
  ctx.stroke();
  ctx.restore();
}

/** @param {Pen} pen @param {Board} board @param {number[]} cell @param {import("./colors.js").Color} color */
function drawEnd(pen, board, cell, { look, ink, label, ends }) {
  const { ctx, unit, theme } = pen;
  const radius = endRadius(board, unit) * (ends.length === 2 ? 1 : 0.82);
  circle(pen, board, cell, radius);
  [ctx.fillStyle, ctx.strokeStyle, ctx.lineWidth] = [
    look,
    radius > 0.5 ? theme("ink") : "#8886",
    (radius > 0.5 ? 2 : 1) / unit,
  ];
  ctx.fill();
  ctx.stroke();
  const { x, y } = centre(board, cell);
  write(pen, label.slice(0, 3), x, y, ink, radius * (label.length > 2 ? 0.85 : 1.15));
  if (ends.length !== 2) dashedRing(pen, board, cell, theme("bad"), radius * 1.36);
}

/** @param {Pen} pen @param {Board} board @param {number[][]} cells */
function pointAt(pen, board, cells, tinted = true, tone = "bad") {
  const { ctx, unit, theme } = pen;
  [ctx.strokeStyle, ctx.lineWidth, ctx.lineJoin] = [theme(tone), 2.5 / unit, "round"];
  if (unit >= 9 || cells.length > 40) {
    // A tint would hide the shades that a parity argument is about.
    if (tinted) fillCells(pen, board, cells, `${theme("bad")}38`);
    ctx.beginPath();
    for (const cell of cells) outline(ctx, board, cell);
    return ctx.stroke();
  }
  for (const cell of cells) {
    circle(pen, board, cell, 14 / unit);
    ctx.stroke();
  }
}

/** @param {Pen} pen @param {number[][][]} runs */
function shade({ ctx, view, unit, theme }, runs) {
  // Runs overlap, so they are drawn solid on a sheet of their own, which then goes over the board.
  const sheet = new OffscreenCanvas(ctx.canvas.width, ctx.canvas.height);
  const inner = /** @type {OffscreenCanvasRenderingContext2D} */ (sheet.getContext("2d"));
  inner.setTransform(ctx.getTransform());
  inner.fillStyle = theme("accent");
  const side = Math.max(1, 1.5 / unit);
  for (const [[top, left], [bottom, right]] of runs) {
    if (top >= view.bottom || left >= view.right || bottom < view.top || right < view.left)
      continue;
    inner.fillRect(left, top, right - left + side, bottom - top + side);
  }
  ctx.save();
  ctx.resetTransform();
  ctx.globalAlpha = 0.6;
  ctx.drawImage(sheet, 0, 0);
  ctx.restore();
}

/** The walls that a scene's board has and the open one has not. @param {Board} board @param {Board} document */
function proposedWalls(board, document) {
  if (board === document) return [];
  const standing = document.walls?.map(linkOf);
  /** @type {number[][][]} */
  const walls = board.walls ?? [];
  return walls.filter((wall) => !has(standing, linkOf(wall)));
}

/** A ring that shows on any colour of the map. @param {Pen} pen @param {Board} board @param {number[]} end */
function ringEnd(pen, board, end) {
  const { ctx, unit, theme } = pen;
  circle(pen, board, end, endRadius(board, unit) + 4 / unit);
  [ctx.strokeStyle, ctx.lineWidth] = [theme("card"), 7 / unit];
  ctx.stroke();
  [ctx.strokeStyle, ctx.lineWidth] = [theme("ink"), 3 / unit];
  ctx.stroke();
}

/** Deleted or restored lines, and a cut. @param {Pen} pen @param {Board} board @param {Scene} scene */
function drawConstruction({ ctx, unit, theme }, { rows, cols }, { band, cut }) {
  /** @param {number} axis @param {number} first @param {number} lines */
  const fillLines = (axis, first, lines) =>
    axis ? ctx.fillRect(first, 0, lines, rows) : ctx.fillRect(0, first, cols, lines);
  ctx.fillStyle = `${theme("accent")}45`;
  if (band) fillLines(band[0], band[1], band[2]);
  ctx.fillStyle = theme("ink");
  if (cut) fillLines(cut[0], cut[1] - 1.5 / unit, 3 / unit);
}

/** @param {Pen} pen @param {import("../types.js").PuzzleDocument} document @param {Scene} scene */
export function draw(pen, document, scene) {
  const board = scene.board ?? document;
  const colors = colorsOf({ ...document, ...board });
  /** @type {number[][][]} */
  const paths = scene.paths ?? [];
  const looks = paths.map((_, at) => colors[scene.owners?.[at] ?? at]?.look ?? LOOSE);
  const drawn = scene.drawn ?? paths.length;

  drawCells(pen, board);
  const isParity = scene.code === "P" || scene.code === "parity";
  if (isParity) drawShades(pen, board);
  if (scene.chart) drawChart(pen, scene.chart);
  fillCells(pen, board, scene.stairs ?? scene.shaded ?? [], `${pen.theme("accent")}30`);
  fillCells(pen, board, scene.settled ?? [], `${pen.theme("muted")}70`);
  if (scene.fresh) drawHalo(pen, board, scene.fresh);
  /** @type {[number, number[][][]][]} */
  const hollow = [...(scene.hollow ?? [])];
  for (const [owner, joins] of hollow) drawHollow(pen, board, joins, colors[owner]?.look ?? LOOSE);
  if (paths.length) drawPaths(pen, board, paths, looks, drawn);
  drawFittings(pen, board, (bridge) => {
    const crosses = (/** @type {number[][]} */ path) =>
      path.some((cell, at) => sameCell(cell, bridge) && path[at ? at - 1 : 1]?.[0] === bridge[0]);
    return looks[paths.slice(0, Math.floor(drawn)).findIndex(crosses)];
  });
  // A bridge's deck has covered what runs across it.
  const isOnDeck = (/** @type {number[][]} */ [a, b]) =>
    a[0] === b[0] && (has(board.bridges, a) || has(board.bridges, b));
  for (const [owner, joins] of hollow) {
    drawHollow(pen, board, joins.filter(isOnDeck), colors[owner]?.look ?? LOOSE);
  }
  drawConstruction(pen, board, scene);
  if (scene.regions) shade(pen, scene.regions);
  if (scene.advised) {
    drawAdvice(pen, board, scene.advised, colors[scene.advisedPair]?.look ?? pen.theme("accent"));
  }
  for (const { join, owner } of scene.faint ?? []) {
    drawFaint(pen, board, join, colors[owner]?.look ?? LOOSE);
  }
  if (scene.route) drawRoute(pen, board, scene.route);
  // A new wall marks itself: outlines round the cells on its two sides would swamp it.
  const newWalls = proposedWalls(board, document);
  const flanks = newWalls.flat();
  const marked = (scene.cells ?? []).filter((/** @type {number[]} */ cell) => !has(flanks, cell));
  pointAt(pen, board, marked, !isParity && !scene.isCalm, scene.isCalm ? "accent" : "bad");
  drawWalls(pen, board, newWalls, `${pen.theme("accent")}60`, 3 * WALL);
  drawWalls(pen, board, board.walls ?? [], pen.theme("ink"), WALL);

  for (const [row, col, pair] of scene.virtual ?? []) {
    dashedRing(pen, board, [row, col], colors[pair].look, 0.36);
  }
  for (const [from, to] of scene.moved ?? []) {
    const owner = colors.find(({ ends }) => ends.some((end) => sameCell(end, from)));
    dashedRing(pen, board, to, owner?.look ?? "", endRadius(board, pen.unit) * 0.85);
  }
  if (scene.movingEnd) ringEnd(pen, board, scene.movingEnd);
  for (const color of colors) {
    for (const end of color.ends) drawEnd(pen, board, end, color);
  }
  if (scene.wrong) drawWrong(pen, board, scene.wrong);
  if (scene.guess) drawGuess(pen, board, scene.guess, scene.chain);
}
