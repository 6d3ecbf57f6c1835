// Draws a Numberlink board, with a scene over it. Lengths are in cells, unless named as `px`.
import { sameCell, write } from "../board/cells.js";
import { drawChart } from "./chart.js";
import { colorsOf, isPaired } from "./colors.js";
import { NO_PAIR } from "./deduced.js";
import {
  drawCells,
  drawFittings,
  drawShades,
  drawWalls,
  fillCells,
  strokeIn,
} from "./draw-board.js";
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
import { centre, has, isAcross, linkOf, outline } from "./layout.js";

/**
 * @import { Cell, Pen } from "../types.js"
 * @import { Board, Color, Drawing, Link, Path, Scene } from "./types.js"
 */

// A player's pipe that is on no end has no colour.
const LOOSE = "#8a8f9a";
const WALL = 0.11;
// Cells of fewer pixels than these are hard to see, and to read.
const TINY_PX = 9;
const SMALL_PX = 20;
const END_RADIUS = { usual: 0.39, inSmallCell: 0.47, enlargedPx: 8 };
// In an end's radii.
const LONE_END = { disc: 0.82, ring: 1.36 };
const LABEL = { short: 1.15, long: 0.85 };
const MOVED_RING = 0.85;
// A dash and a gap are each so many to half a turn, and a line's width so many to a radius.
const DASHED = { dashes: 6.5, gaps: 10.5, widths: 4.5 };
const VIRTUAL_RADIUS = 0.36;
// Up to so many tiny cells are pointed at by rings.
const POINTER = { linePx: 2.5, ringPx: 14, mostRings: 40 };
const REGION = { alpha: 0.6, leastPx: 1.5 };
const MAP_RING_PX = { gap: 4, halo: 7, line: 3 };
const CUT_PX = 3;

/**
 * The few ends of a huge board are drawn larger than their cells, so that they can be found.
 * @param {Board} board
 * @param {number} unit
 */
export const areEndsEnlarged = (board, unit) => unit < TINY_PX && board.pairs.length <= 2;

/**
 * @param {Board} board
 * @param {number} unit
 */
export function endRadius(board, unit) {
  if (areEndsEnlarged(board, unit)) return END_RADIUS.enlargedPx / unit;
  return unit < SMALL_PX ? END_RADIUS.inSmallCell : END_RADIUS.usual;
}

/**
 * @param {Color[]} colors
 * @param {number} pair
 */
const lookOf = (colors, pair = NO_PAIR) => colors[pair]?.look ?? LOOSE;

/** @param {Scene} scene */
const isAboutParity = ({ code }) => code === "P" || code === "parity";

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Cell} cell
 * @param {number} radius
 */
function circle({ ctx }, board, cell, radius) {
  const { x, y } = centre(board, cell);
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Cell} cell
 * @param {string} look
 * @param {number} radius
 */
function dashedRing(pen, board, cell, look, radius) {
  const { ctx } = pen;
  const halfTurn = radius * Math.PI;
  circle(pen, board, cell, radius);
  ctx.save();
  ctx.setLineDash([halfTurn / DASHED.dashes, halfTurn / DASHED.gaps]);
  strokeIn(ctx, look, radius / DASHED.widths, "butt");
  ctx.restore();
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Cell} cell
 * @param {Color} color
 */
function drawEnd(pen, board, cell, color) {
  const { ctx, unit, theme } = pen;
  const { look, ink, label } = color;
  const radius = endRadius(board, unit) * (isPaired(color) ? 1 : LONE_END.disc);
  circle(pen, board, cell, radius);
  ctx.fillStyle = look;
  ctx.fill();
  if (areEndsEnlarged(board, unit)) strokeIn(ctx, theme("ink"), 2 / unit);
  else strokeIn(ctx, "#8886", 1 / unit);
  const { x, y } = centre(board, cell);
  write(pen, label.slice(0, 3), x, y, ink, radius * (label.length > 2 ? LABEL.long : LABEL.short));
  if (!isPaired(color)) dashedRing(pen, board, cell, theme("bad"), radius * LONE_END.ring);
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Cell[]} cells
 * @param {Scene} scene
 */
function pointAt(pen, board, cells, scene) {
  const { ctx, unit, theme } = pen;
  const look = theme(scene.isCalm ? "accent" : "bad");
  const width = POINTER.linePx / unit;
  ctx.lineJoin = "round";
  if (unit < TINY_PX && cells.length <= POINTER.mostRings) {
    for (const cell of cells) {
      circle(pen, board, cell, POINTER.ringPx / unit);
      strokeIn(ctx, look, width);
    }
    return;
  }
  // A tint would hide the shades that a parity argument is about.
  if (!scene.isCalm && !isAboutParity(scene)) fillCells(pen, board, cells, `${theme("bad")}38`);
  ctx.beginPath();
  for (const cell of cells) outline(ctx, board, cell);
  strokeIn(ctx, look, width);
}

/**
 * @param {Pen} pen
 * @param {Cell[][]} runs
 */
function shade({ ctx, view, unit, theme }, runs) {
  // Runs overlap, so they are drawn solid on a sheet of their own, which then goes over the board.
  const sheet = new OffscreenCanvas(ctx.canvas.width, ctx.canvas.height);
  const inner = /** @type {OffscreenCanvasRenderingContext2D} */ (sheet.getContext("2d"));
  inner.setTransform(ctx.getTransform());
  inner.fillStyle = theme("accent");
  const side = Math.max(1, REGION.leastPx / unit);
  for (const [[top, left], [bottom, right]] of runs) {
    const isInView =
      top < view.bottom && left < view.right && bottom >= view.top && right >= view.left;
    if (isInView) inner.fillRect(left, top, right - left + side, bottom - top + side);
  }
  ctx.save();
  ctx.resetTransform();
  ctx.globalAlpha = REGION.alpha;
  ctx.drawImage(sheet, 0, 0);
  ctx.restore();
}

/**
 * The walls that a scene's board has and the open one has not.
 * @param {Board} board
 * @param {Board} document
 */
function proposedWalls(board, document) {
  if (board === document || !board.walls) return [];
  const standing = document.walls?.map(linkOf);
  return board.walls.filter((wall) => !has(standing, linkOf(wall)));
}

/**
 * A ring that shows on any colour of the map.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Cell} end
 */
function ringEnd(pen, board, end) {
  const { ctx, unit, theme } = pen;
  circle(pen, board, end, endRadius(board, unit) + MAP_RING_PX.gap / unit);
  strokeIn(ctx, theme("card"), MAP_RING_PX.halo / unit);
  strokeIn(ctx, theme("ink"), MAP_RING_PX.line / unit);
}

/**
 * Deleted or restored lines, and a cut.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Scene} scene
 */
function drawConstruction({ ctx, unit, theme }, { rows, cols }, { band, cut }) {
  /**
   * @param {number} axis 0 for rows, and 1 for columns.
   * @param {number} first
   * @param {number} lines
   */
  function fillLines(axis, first, lines) {
    if (axis === 0) ctx.fillRect(0, first, cols, lines);
    else ctx.fillRect(first, 0, lines, rows);
  }

  if (band) {
    ctx.fillStyle = `${theme("accent")}45`;
    fillLines(...band);
  }
  if (cut) {
    const [axis, line] = cut;
    const width = CUT_PX / unit;
    ctx.fillStyle = theme("ink");
    fillLines(axis, line - width / 2, width);
  }
}

/**
 * The cells, and what colours them.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Scene} scene
 */
function drawGround(pen, board, scene) {
  drawCells(pen, board);
  if (isAboutParity(scene)) drawShades(pen, board);
  if (scene.chart) drawChart(pen, scene.chart);
  fillCells(pen, board, scene.stairs ?? scene.shaded ?? [], `${pen.theme("accent")}30`);
  fillCells(pen, board, scene.settled ?? [], `${pen.theme("muted")}70`);
}

/**
 * Whether a path goes over a bridge, and not under it.
 * @param {Path} path
 * @param {Cell} bridge
 */
function goesOver(path, bridge) {
  return path.some((cell, at) => {
    if (!sameCell(cell, bridge)) return false;
    const neighbour = at === 0 ? path[1] : path[at - 1];
    return neighbour !== undefined && isAcross([neighbour, cell]);
  });
}

/**
 * The pipes, solid and hollow, with the bridges and warps that they pass.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Scene} scene
 * @param {Color[]} colors
 */
function drawPipes(pen, board, scene, colors) {
  const { paths = [], owners, drawn = paths.length, fresh, hollow = [] } = scene;
  const looks = paths.map((_, at) => lookOf(colors, owners?.[at] ?? at));
  if (fresh) drawHalo(pen, board, fresh);
  for (const [owner, joins] of hollow) drawHollow(pen, board, joins, lookOf(colors, owner));
  if (paths.length) drawPaths(pen, board, paths, looks, drawn);
  const whole = paths.slice(0, Math.floor(drawn));
  drawFittings(pen, board, (bridge) => looks[whole.findIndex((path) => goesOver(path, bridge))]);
  // A bridge's deck has covered what runs across it.
  /** @param {Link} join */
  const isOnDeck = (join) => isAcross(join) && join.some((cell) => has(board.bridges, cell));
  for (const [owner, joins] of hollow) {
    drawHollow(pen, board, joins.filter(isOnDeck), lookOf(colors, owner));
  }
}

/**
 * The ways that are advised or supposed.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Scene} scene
 * @param {Color[]} colors
 */
function drawSuggestions(
  pen,
  board,
  { advised, advisedPair = NO_PAIR, faint = [], route },
  colors,
) {
  if (advised) drawAdvice(pen, board, advised, colors[advisedPair]?.look ?? pen.theme("accent"));
  for (const { join, owner } of faint) drawFaint(pen, board, join, lookOf(colors, owner));
  if (route) drawRoute(pen, board, route);
}

/**
 * The ends, and rings for where they are thought to be.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Scene} scene
 * @param {Color[]} colors
 */
function drawEnds(pen, board, { virtual = [], moved = [], movingEnd }, colors) {
  for (const [row, col, pair] of virtual) {
    dashedRing(pen, board, [row, col], colors[pair].look, VIRTUAL_RADIUS);
  }
  for (const [from, to] of moved) {
    const owner = colors.find(({ ends }) => has(ends, from));
    dashedRing(pen, board, to, owner?.look ?? "", endRadius(board, pen.unit) * MOVED_RING);
  }
  if (movingEnd) ringEnd(pen, board, movingEnd);
  for (const color of colors) {
    for (const end of color.ends) drawEnd(pen, board, end, color);
  }
}

/** @type {Drawing["draw"]} */
export function draw(pen, document, scene) {
  const board = scene.board ?? document;
  const colors = colorsOf({ ...document, ...board });
  drawGround(pen, board, scene);
  drawPipes(pen, board, scene, colors);
  drawConstruction(pen, board, scene);
  if (scene.regions) shade(pen, scene.regions);
  drawSuggestions(pen, board, scene, colors);

  // A new wall marks itself: outlines round the cells on its two sides would swamp it.
  const newWalls = proposedWalls(board, document);
  const flanks = newWalls.flat();
  const marked = (scene.cells ?? []).filter((cell) => !has(flanks, cell));
  pointAt(pen, board, marked, scene);
  drawWalls(pen, board, newWalls, `${pen.theme("accent")}60`, 3 * WALL);
  drawWalls(pen, board, board.walls ?? [], pen.theme("ink"), WALL);

  drawEnds(pen, board, scene, colors);
  if (scene.wrong) drawWrong(pen, board, scene.wrong);
  if (scene.guess) drawGuess(pen, board, scene.guess, scene.chain ?? []);
}
