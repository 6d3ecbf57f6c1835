// Draws what hints and deductions say about the ways between cells.
import { write } from "../board/cells.js";
import { strokes, WIDTH } from "./draw-paths.js";

/** @typedef {import("../types.js").Pen} Pen @typedef {import("./layout.js").Board} Board */

/** @param {CanvasRenderingContext2D} ctx @param {Board} board @param {number[][][]} paths */
function trace(ctx, board, paths) {
  ctx.beginPath();
  for (const [a, b] of paths.flatMap((it) => [...strokes(board, it)])) {
    ctx.moveTo(a.x, a.y);
    ctx.lineTo(b.x, b.y);
  }
}

/** A hint's stroke: a dotted pipe in a halo.
 * @param {Pen} pen @param {Board} board @param {number[][]} cells @param {string} look */
export function drawAdvice({ ctx, unit, theme }, board, cells, look) {
  const scale = Math.max(1, 16 / unit);
  ctx.save();
  ctx.lineCap = "round";
  trace(ctx, board, [cells]);
  for (const [style, width, dashes] of /** @type {const} */ ([
    [theme("ink"), 0.86, []],
    [theme("card"), 0.72, []],
    [`${look}50`, 0.72, []],
    [look, 0.32, [0, 0.5]],
  ])) {
    ctx.setLineDash(dashes);
    [ctx.strokeStyle, ctx.lineWidth] = [style, width * scale];
    ctx.stroke();
  }
  ctx.restore();
}

/** A cross on each step. It is in ink, since red is some pair's colour.
 * @param {Pen} pen @param {Board} board @param {number[][][]} stretches */
export function drawWrong({ ctx, unit, theme }, board, stretches) {
  const arm = Math.max(0.13, 3 / unit);
  ctx.beginPath();
  for (const [a, b] of stretches.flatMap((it) => [...strokes(board, it)])) {
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    for (const way of [-arm, arm]) {
      ctx.moveTo(x - arm, y - way);
      ctx.lineTo(x + arm, y + way);
    }
  }
  Object.assign(ctx, { lineCap: "round", strokeStyle: theme("card"), lineWidth: 1.6 * arm });
  ctx.stroke();
  Object.assign(ctx, { strokeStyle: theme("ink"), lineWidth: 0.6 * arm });
  ctx.stroke();
}

/** An edge in ink round the joins just made. It goes under the pipes.
 * @param {Pen} pen @param {Board} board @param {number[][][]} joins */
export function drawHalo({ ctx, unit, theme }, board, joins) {
  const lineWidth = WIDTH + Math.min(0.2, 6 / unit);
  trace(ctx, board, joins);
  Object.assign(ctx, { lineCap: "round", strokeStyle: theme("ink"), lineWidth });
  ctx.stroke();
}

/** A pipe that a hint has deduced. It is hollow, so that nobody takes it for one of their own.
 * @param {Pen} pen @param {Board} board @param {number[][][]} joins @param {string} look */
export function drawHollow({ ctx, unit, theme }, board, joins, look) {
  trace(ctx, board, joins);
  for (const [strokeStyle, lineWidth] of [
    ["#8889", WIDTH + 1.5 / unit],
    [look, WIDTH],
    [theme("card"), 0.55 * WIDTH],
  ]) {
    Object.assign(ctx, { lineCap: "round", strokeStyle, lineWidth });
    ctx.stroke();
  }
}

/** A join that is only supposed: a thin, pale pipe.
 * @param {Pen} pen @param {Board} board @param {number[][]} join @param {string} look */
export function drawFaint({ ctx }, board, join, look) {
  trace(ctx, board, [join]);
  Object.assign(ctx, { lineCap: "round", strokeStyle: `${look}c0`, lineWidth: WIDTH / 2 });
  ctx.stroke();
}

/** One way that a pair might take, as a dotted line.
 * @param {Pen} pen @param {Board} board @param {number[][]} route */
export function drawRoute({ ctx, theme }, board, route) {
  trace(ctx, board, [route]);
  ctx.save();
  ctx.setLineDash([0, 0.25]);
  Object.assign(ctx, { lineCap: "round", strokeStyle: theme("ink"), lineWidth: 0.13 });
  ctx.stroke();
  ctx.restore();
}

/** A "?" on the way that is guessed at, and on each forced join its turn.
 * @param {Pen} pen @param {Board} board @param {number[][]} guess @param {number[][][]} chain */
export function drawGuess(pen, board, guess, chain) {
  const { ctx, unit, theme } = pen;
  [guess, ...chain].forEach((join, turn) => {
    const [[a, b]] = strokes(board, join);
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    const radius = turn ? Math.max(0.17, 6 / unit) : Math.max(0.22, 8 / unit);
    const [ground, ink] = turn ? ["card", "ink"] : ["ink", "card"];
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.fillStyle = theme(ground);
    ctx.fill();
    write(pen, turn ? `${turn}` : "?", x, y, theme(ink), 1.6 * radius);
  });
}
