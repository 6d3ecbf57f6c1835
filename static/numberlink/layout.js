// Where the cells of a Numberlink board lie. Hexagons stand in columns, the odd ones lower.
import { clamp } from "../board/camera.js";
import { cellAt, cellsBetween, sameCell } from "../board/cells.js";

/**
 * @typedef {import("../types.js").Point} Point
 * @typedef {Record<string, any>} Board A document, or the board of a step in a derivation.
 */

export const MAX_CELLS = 10_000;
// Room to drag through a warp, clear of the edge where a phone takes a swipe as Back.
const WARP_MARGIN = 28;
// A hexagon is one unit high; this is its corner's distance from its middle.
const RADIUS = 1 / Math.sqrt(3);

/** @param {Board} board */
export const isHex = (board) => board.shape === "hex";

/** @param {Board} board */
export const isHuge = ({ rows, cols }) => rows * cols > MAX_CELLS;

/** @param {Board} board */
export const endCount = ({ pairs, loose = [] }) => 2 * pairs.length + loose.length;

/** Whether the board is a plain rectangle to be filled, with so many ends. @param {Board} board @param {number[]} counts */
export function isZigZag(board, counts) {
  const fittings = ["holes", "walls", "bridges", "warps"].some((field) => board[field]?.length);
  const isFill = (board.rules ?? "fill") === "fill";
  return !fittings && !isHex(board) && isFill && counts.includes(endCount(board));
}

/** @param {Board} board @param {number[]} cell @returns {Point} */
export function centre(board, [row, col]) {
  if (!isHex(board)) return { x: col + 0.5, y: row + 0.5 };
  return { x: RADIUS * (1 + 1.5 * col), y: row + 0.5 + (col & 1) / 2 };
}

/** @param {Board} board @returns {import("../types.js").Size} */
export function sizeOf(board) {
  const { rows, cols } = board;
  if (!isHex(board))
    return { width: cols, height: rows, margin: board.warps?.length ? WARP_MARGIN : 0 };
  const cells = { rows, cols, centre: (/** @type {number[]} */ ...cell) => centre(board, cell) };
  return { width: RADIUS * (0.5 + 1.5 * cols), height: rows + (cols > 1 ? 0.5 : 0), cells };
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The cells that share a side with one, on the board or off it. @param {Board} board @param {number[]} cell */
export function beside(board, [row, col]) {
  const around = [-1, 0, 1].flatMap((r) => [-1, 0, 1].map((c) => [row + r, col + c]));
  const here = centre(board, [row, col]);
  return around.filter((it) => Math.abs(distance(centre(board, it), here) - 1) < 0.01);
}

/** @param {Board} board @param {number[]} cell */
export const isInside = ({ rows, cols }, [row, col]) =>
  row >= 0 && col >= 0 && row < rows && col < cols;

/** @param {Board} board @param {number[][]} cells @param {Point} point */
export function nearest(board, cells, point) {
  const far = (/** @type {number[]} */ cell) => distance(centre(board, cell), point);
  return cells.reduce((best, cell) => (far(cell) < far(best) ? cell : best));
}

/** @param {Board} board @param {Point} point @returns {number[]} */
export function cellUnder(board, point) {
  if (!isHex(board)) return cellAt(point, sizeOf(board));
  const col = clamp(Math.round((point.x / RADIUS - 1) / 1.5), 0, board.cols - 1);
  const guess = [clamp(Math.floor(point.y - (col & 1) / 2), 0, board.rows - 1), col];
  return nearest(
    board,
    [guess, ...beside(board, guess).filter((it) => isInside(board, it))],
    point,
  );
}

/** The cells after `from` on the straightest way to `to`. @param {Board} board @param {number[]} from @param {number[]} to */
export function cellsTowards(board, from, to) {
  if (!isHex(board)) return cellsBetween(from, to);
  const cells = [];
  for (let cell = from; !sameCell(cell, to); cells.push(cell)) {
    cell = nearest(
      board,
      beside(board, cell).filter((it) => isInside(board, it)),
      centre(board, to),
    );
  }
  return cells;
}

/** The sides whose middles a straight drag passes, as links. @param {Board} board @param {Point} from @param {Point} to */
export function* sidesPassed(board, from, to) {
  const steps = Math.ceil(distance(from, to) / 0.05);
  for (let step = 0; step <= steps; step++) {
    const share = step / (steps || 1);
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const cell = cellUnder(board, point);
    for (const other of beside(board, cell).filter((it) => isInside(board, it))) {
      const [a, b] = [centre(board, cell), centre(board, other)];
      const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      if (distance(middle, point) < (isHex(board) ? 0.21 : 0.25)) yield linkOf([cell, other]);
    }
  }
}

/** Add a cell's outline to the current path. @param {CanvasRenderingContext2D} ctx @param {Board} board @param {number[]} cell */
export function outline(ctx, board, cell) {
  if (!isHex(board)) return ctx.rect(cell[1], cell[0], 1, 1);
  const { x, y } = centre(board, cell);
  ctx.moveTo(x + RADIUS, y);
  for (let corner = 1; corner < 6; corner++) {
    const angle = (corner * Math.PI) / 3;
    ctx.lineTo(x + RADIUS * Math.cos(angle), y + RADIUS * Math.sin(angle));
  }
  ctx.closePath();
}

/** Add the side between two neighbours to the current path. @param {CanvasRenderingContext2D} ctx @param {Board} board @param {number[][]} link */
export function side(ctx, board, link) {
  const [a, b] = link.map((cell) => centre(board, cell));
  const half = isHex(board) ? RADIUS / 2 : 0.5;
  const [x, y, dx, dy] = [(a.x + b.x) / 2, (a.y + b.y) / 2, (b.y - a.y) * half, (a.x - b.x) * half];
  ctx.moveTo(x - dx, y - dy);
  ctx.lineTo(x + dx, y + dy);
}

/** A link with its lesser cell first. @param {number[][]} cells */
export const linkOf = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

/** Whether a list of the board, such as its holes or walls, has an item. @param {any[] | undefined} list @param {any[]} item */
export const has = (list, item) => Boolean(list?.some((it) => `${it}` === `${item}`));
