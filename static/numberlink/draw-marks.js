// Draws what hints and deductions say about the ways between cells.
import { write } from "../board/cells.js";
import { strokeIn } from "./draw-board.js";
import { EDGE_LOOK, EDGES_PX, strokes, WIDTH } from "./draw-paths.js";
import { halfway } from "./layout.js";

/**
 * @import { Pen } from "../types.js"
 * @import { Board, Link, Path } from "./types.js"
 */

// Lengths are in cells, unless they are named as `px`.
const ADVICE = { rim: 0.86, halo: 0.72, dot: 0.32, dotSpacing: 0.5, leastCellPx: 16 };
const CROSS = { arm: 0.13, leastPx: 3, haloInArms: 1.6, lineInArms: 0.6 };
const HALO = { extra: 0.2, mostPx: 6 };
const BORE = 0.55 * WIDTH;
const ROUTE = { dot: 0.13, dotSpacing: 0.25 };
const GUESS_BADGE = { radius: 0.22, leastPx: 8, ground: "ink", ink: "card" };
const TURN_BADGE = { radius: 0.17, leastPx: 6, ground: "card", ink: "ink" };
const BADGE_TEXT_IN_RADII = 1.6;

/**
 * @param {Board} board
 * @param {Path[]} paths
 */
const strokesOfAll = (board, paths) => paths.flatMap((path) => [...strokes(board, path)]);

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Board} board
 * @param {Path[]} paths
 */
function trace(ctx, board, paths) {
  ctx.beginPath();
  for (const [a, b] of strokesOfAll(board, paths)) {
    ctx.moveTo(a.x, a.y);
    ctx.lineTo(b.x, b.y);
  }
}

/**
 * A hint's stroke: a dotted pipe in a halo.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Path} path
 * @param {string} look
 */
export function drawAdvice({ ctx, unit, theme }, board, path, look) {
  const scale = Math.max(1, ADVICE.leastCellPx / unit);
  ctx.save();
  trace(ctx, board, [path]);
  strokeIn(ctx, theme("ink"), ADVICE.rim * scale);
  strokeIn(ctx, theme("card"), ADVICE.halo * scale);
  strokeIn(ctx, `${look}50`, ADVICE.halo * scale);
  ctx.setLineDash([0, ADVICE.dotSpacing]);
  strokeIn(ctx, look, ADVICE.dot * scale);
  ctx.restore();
}

/**
 * A cross on each step. It is in ink, since red is some pair's colour.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Path[]} stretches
 */
export function drawWrong({ ctx, unit, theme }, board, stretches) {
  const arm = Math.max(CROSS.arm, CROSS.leastPx / unit);
  ctx.beginPath();
  for (const [a, b] of strokesOfAll(board, stretches)) {
    const { x, y } = halfway(a, b);
    for (const rise of [-arm, arm]) {
      ctx.moveTo(x - arm, y - rise);
      ctx.lineTo(x + arm, y + rise);
    }
  }
  strokeIn(ctx, theme("card"), CROSS.haloInArms * arm);
  strokeIn(ctx, theme("ink"), CROSS.lineInArms * arm);
}

/**
 * An edge in ink round the joins just made. It goes under the pipes.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Link[]} joins
 */
export function drawHalo({ ctx, unit, theme }, board, joins) {
  trace(ctx, board, joins);
  strokeIn(ctx, theme("ink"), WIDTH + Math.min(HALO.extra, HALO.mostPx / unit));
}

/**
 * A pipe that a hint has deduced. It is hollow, so that nobody takes it for one of their own.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Link[]} joins
 * @param {string} look
 */
export function drawHollow({ ctx, unit, theme }, board, joins, look) {
  trace(ctx, board, joins);
  strokeIn(ctx, EDGE_LOOK, WIDTH + EDGES_PX / unit);
  strokeIn(ctx, look, WIDTH);
  strokeIn(ctx, theme("card"), BORE);
}

/**
 * A join that is only supposed: a thin, pale pipe.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Link} join
 * @param {string} look
 */
export function drawFaint({ ctx }, board, join, look) {
  trace(ctx, board, [join]);
  strokeIn(ctx, `${look}c0`, WIDTH / 2);
}

/**
 * One way that a pair might take, as a dotted line.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Path} route
 */
export function drawRoute({ ctx, theme }, board, route) {
  trace(ctx, board, [route]);
  ctx.save();
  ctx.setLineDash([0, ROUTE.dotSpacing]);
  strokeIn(ctx, theme("ink"), ROUTE.dot);
  ctx.restore();
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Link} join
 * @param {string} text
 * @param {typeof GUESS_BADGE} badge
 */
function drawBadge(pen, board, join, text, badge) {
  const { ctx, unit, theme } = pen;
  const [[a, b]] = strokes(board, join);
  const { x, y } = halfway(a, b);
  const radius = Math.max(badge.radius, badge.leastPx / unit);
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = theme(badge.ground);
  ctx.fill();
  write(pen, text, x, y, theme(badge.ink), BADGE_TEXT_IN_RADII * radius);
}

/**
 * A "?" on the way that is guessed at, and on each forced join its turn.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Link} guess
 * @param {Link[]} chain
 */
export function drawGuess(pen, board, guess, chain) {
  drawBadge(pen, board, guess, "?", GUESS_BADGE);
  for (const [turn, join] of chain.entries())
    drawBadge(pen, board, join, `${turn + 1}`, TURN_BADGE);
}
