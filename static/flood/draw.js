// Draws a Flood-It grid, with a scene over it. Lengths are in cells, unless named as `px`.
import { write } from "../board/cells.js";
import { blendsIn } from "../board/colors.js";
import { colorsOf, swatch, symbolOf } from "./board.js";
import { gridOf } from "./grid.js";
import { DARK, drawStar, drawTags, LIGHT, strokeOver } from "./marks.js";
import { cellNamed, distancesFrom, middle, starsOf } from "./places.js";
import { squares, TILED_PX } from "./squares.js";
import { triangles } from "./triangles.js";

/**
 * @import { Pen, Point } from "../types.js"
 * @import { Grid } from "./grid.js"
 * @import { GridDocument, LookAt, Owner, Scene } from "./types.js"
 */

/** @typedef {{ colors: number[], owners?: number[] }} Look Each cell's colour and territory. */

// More colours than this cannot all be told apart, so they get their symbols.
const MOST_PLAIN_COLORS = 8;
const EDGE = { px: 1, most: 0.15 };
const BORDER = { px: 2.5, most: 0.2 };
const PATH = { px: 6, most: 0.12 };
const RING_LINE = { px: 5, most: 0.08 };
const RING_RADIUS = { usual: 0.41, leastPx: 9 };
const STAR_RADIUS = { usual: 0.34, leastPx: 6 };
const PLUS = { arm: 0.2, width: 0.09, leastCellPx: 12 };

/**
 * How many moves each cell has seen. A move in progress runs outwards from the start as a wave,
 * which ends at the furthest cell that it takes.
 * @param {GridDocument} document
 * @param {number[]} joined
 * @param {number} at
 */
function movesSeen(document, joined, at) {
  const { colors } = gridOf(document);
  const made = Math.floor(at);
  if (at === made) return colors.map(() => made);
  const [start] = starsOf(document);
  const distanceTo = distancesFrom(document, start);
  const distances = colors.map((_, cell) => distanceTo(cell));
  let furthest = 0;
  for (const [cell, distance] of distances.entries()) {
    if (joined[cell] <= made + 1) furthest = Math.max(furthest, distance);
  }
  const wave = (at - made) * (furthest + 1);
  return distances.map((distance) => (distance < wave ? made + 1 : made));
}

/**
 * @param {GridDocument} document
 * @param {Scene} scene
 * @returns {Look}
 */
function lookOf(document, { at = 0, joined, moves = [], colors, owners }) {
  const original = gridOf(document).colors;
  if (!joined) return { colors: colors ?? original, owners };
  const seen = movesSeen(document, joined, at);
  const flooded = seen.map((count, cell) => (joined[cell] <= count ? 1 : 0));
  return {
    owners: flooded,
    colors: original.map((color, cell) => {
      const lastCall = moves[seen[cell] - 1] ?? color;
      return flooded[cell] ? lastCall : color;
    }),
  };
}

/** @param {Grid} grid */
const tilingOf = (grid) => (grid.hasTriangles ? triangles(grid) : squares);

/**
 * @param {Grid} grid
 * @param {number[] | undefined} owners
 * @returns {Owner}
 */
const ownerOn = (grid, owners) => (row, col) => owners?.[grid.number(row, col)] ?? 0;

/**
 * @param {Pen} pen
 * @param {GridDocument} document
 * @param {Scene} scene
 * @param {Look} look
 */
function drawCells(pen, document, scene, { colors, owners }) {
  const { ctx, view, unit, theme } = pen;
  const { numbers, apart } = scene;
  const grid = gridOf(document);
  const { trace } = tilingOf(grid);
  // Where any patch may be painted, the cells run together as one sheet of paper.
  const isPaper = document.rules === "free";
  const owner = ownerOn(grid, isPaper ? colors.map(() => 1) : owners);
  /** @type {LookAt} */
  const lookAt = (row, col) => swatch(document, colors[grid.number(row, col)]).look;
  const setApart = apart && new Set(apart.map((place) => cellNamed(document, place)));
  const marked = scene.marked ?? setApart;
  const hasSymbols = pen.symbols || colorsOf(document).size > MOST_PLAIN_COLORS;
  // A cell of the page's own colour would pass for a missing one, so it gets an edge.
  const looks = [...colorsOf(document).values()].map(({ look }) => look);
  const edged = new Set(looks.filter((look) => blendsIn(look, theme("paper"))));

  grid.each(view, (row, col, cell) => {
    const color = swatch(document, colors[cell]);
    trace(pen, row, col, owner, lookAt);
    ctx.fillStyle = color.look;
    ctx.fill();
    const isFaint = marked && !marked.has(cell);
    if (isFaint) {
      ctx.fillStyle = `${theme("paper")}c0`;
      ctx.fill();
    }
    if (edged.has(color.look) || isPaper) {
      const isStrong = edged.has(color.look) && !isFaint;
      ctx.strokeStyle = `${theme("muted")}${isStrong ? "90" : "30"}`;
      ctx.lineWidth = Math.min(EDGE.px / unit, EDGE.most);
      ctx.lineJoin = "round";
      ctx.stroke();
    }
    const text = numbers?.[cell] ?? (hasSymbols ? symbolOf(color) : null);
    if (text === null) return;
    const { x, y } = grid.centre(row, col);
    write(pen, `${text}`, x, y, isFaint ? theme("muted") : color.ink);
  });
}

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {number[]} owners
 */
function drawBorders(pen, grid, owners) {
  const { ctx, view, unit, theme } = pen;
  const { border } = tilingOf(grid);
  const owner = ownerOn(grid, owners);
  ctx.beginPath();
  grid.each(view, (row, col, cell) => {
    if (owners[cell]) border(pen, row, col, owner);
  });
  const ground = unit >= TILED_PX ? theme("paper") : "#0000";
  strokeOver(pen, Math.min(BORDER.px / unit, BORDER.most), theme("ink"), ground);
}

/**
 * @param {Pen} pen
 * @param {Point[][]} paths
 */
function drawPaths(pen, paths) {
  pen.ctx.beginPath();
  for (const path of paths) {
    pen.ctx.moveTo(path[0].x, path[0].y);
    for (const { x, y } of path) pen.ctx.lineTo(x, y);
  }
  strokeOver(pen, Math.min(PATH.px / pen.unit, PATH.most), DARK, LIGHT);
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 */
function drawRing(pen, { x, y }) {
  const { ctx, unit } = pen;
  ctx.beginPath();
  ctx.arc(x, y, Math.max(RING_RADIUS.usual, RING_RADIUS.leastPx / unit), 0, 2 * Math.PI);
  strokeOver(pen, Math.min(RING_LINE.px / unit, RING_LINE.most), DARK, LIGHT);
}

/**
 * @param {Pen} pen
 * @param {Point[]} centres
 */
function drawPluses(pen, centres) {
  const { ctx, unit } = pen;
  if (unit < PLUS.leastCellPx) return;
  ctx.beginPath();
  for (const { x, y } of centres) {
    ctx.moveTo(x - PLUS.arm, y);
    ctx.lineTo(x + PLUS.arm, y);
    ctx.moveTo(x, y - PLUS.arm);
    ctx.lineTo(x, y + PLUS.arm);
  }
  strokeOver(pen, PLUS.width, LIGHT, DARK);
}

/**
 * @param {Pen} pen
 * @param {GridDocument} document
 * @param {Scene} scene
 */
export function draw(pen, document, scene) {
  const { paths = [], ringed = [], gained = [], stars = starsOf(document) } = scene;
  /** @param {number[]} cells */
  const middles = (cells) => cells.map((cell) => middle(document, cell));
  const look = lookOf(document, scene);
  drawCells(pen, document, scene, look);
  if (look.owners) drawBorders(pen, gridOf(document), look.owners);
  drawPaths(pen, paths.map(middles));
  for (const centre of middles(ringed)) drawRing(pen, centre);
  drawPluses(pen, middles(gained));
  // A star is never too small to find.
  const starRadius = Math.max(STAR_RADIUS.usual, STAR_RADIUS.leastPx / pen.unit);
  for (const centre of middles(stars)) drawStar(pen, centre, starRadius);
  drawTags(pen, document, scene);
}
