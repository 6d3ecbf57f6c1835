// Where the cells of a Numberlink board lie. Hexagons stand in columns, the odd ones lower.
import { clamp } from "../board/camera.js";
import { between, cellAt, cellsBetween, distance, sameCell } from "../board/cells.js";
import { measures } from "../built.js";

/**
 * @import { Cell, Point, Size } from "../types.js"
 * @import { Board, Fitting, Link } from "./types.js"
 */

export const MAX_CELLS = measures.numberlink.max_cells;
// Room to drag through a warp, clear of the edge where a phone takes a swipe as Back.
const WARP_MARGIN = 28;
// A hexagon is one unit high; this is its corner's distance from its middle.
const RADIUS = measures.numberlink.hexagon_radius;
// From one column of hexagons to the next, in radii.
const COLUMN_STEP = 1.5;
const CORNERS = 6;
// Neighbours' middles are one unit apart, but for rounding.
const ROUNDING = 0.01;
// A drag is followed in such steps, and passes a side if it comes so near its middle.
const DRAG_STEP = 0.05;
const SIDE_REACH = { square: 0.25, hex: 0.21 };

/** @type {Fitting[]} */
export const FITTINGS = ["holes", "walls", "bridges", "warps"];

/** @param {Board} board */
export const isHex = (board) => board.shape === "hex";

/** @param {{ rows: number, cols: number }} board */
export const isHuge = ({ rows, cols }) => rows * cols > MAX_CELLS;

/** @param {Board} board */
export const endCount = ({ pairs, loose = [] }) => 2 * pairs.length + loose.length;

/** @param {Board} board */
export const hasLooseEnds = ({ loose }) => Boolean(loose?.length);

/**
 * Whether the board is a plain rectangle to be filled, with so many ends.
 * @param {Board} board
 * @param {number[]} counts
 */
export function isZigZag(board, counts) {
  const hasFittings = FITTINGS.some((fitting) => board[fitting]?.length);
  const isFill = (board.rules ?? "fill") === "fill";
  return !hasFittings && !isHex(board) && isFill && counts.includes(endCount(board));
}

/**
 * How much lower a column of hexagons stands.
 * @param {number} col
 */
const dropOf = (col) => (col % 2 === 0 ? 0 : 0.5);

/**
 * @param {Board} board
 * @param {Cell} cell
 * @returns {Point}
 */
export function centre(board, [row, col]) {
  if (!isHex(board)) return { x: col + 0.5, y: row + 0.5 };
  return { x: RADIUS * (1 + COLUMN_STEP * col), y: row + 0.5 + dropOf(col) };
}

/**
 * @param {Board} board
 * @returns {Size}
 */
export function sizeOf(board) {
  const { rows, cols } = board;
  if (!isHex(board)) {
    return { width: cols, height: rows, margin: board.warps?.length ? WARP_MARGIN : 0 };
  }
  return {
    width: RADIUS * (0.5 + COLUMN_STEP * cols),
    height: cols > 1 ? rows + dropOf(1) : rows,
    cells: { rows, cols, centre: (row, col) => centre(board, [row, col]) },
  };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export const halfway = (a, b) => between(a, b, 0.5);

/**
 * The cells that share a side with one, on the board or off it.
 * @param {Board} board
 * @param {Cell} cell
 */
export function beside(board, [row, col]) {
  const steps = [-1, 0, 1];
  const around = steps.flatMap((down) => steps.map((across) => [row + down, col + across]));
  const here = centre(board, [row, col]);
  return around.filter((cell) => Math.abs(distance(centre(board, cell), here) - 1) < ROUNDING);
}

/**
 * @param {Board} board
 * @param {Cell} cell
 */
export const isInside = ({ rows, cols }, [row, col]) =>
  row >= 0 && col >= 0 && row < rows && col < cols;

/**
 * The cells of the board that share a side with one.
 * @param {Board} board
 * @param {Cell} cell
 */
export const neighbours = (board, cell) =>
  beside(board, cell).filter((other) => isInside(board, other));

/**
 * @param {Board} board
 * @param {Cell[]} cells
 * @param {Point} point
 */
export function nearest(board, cells, point) {
  /** @param {Cell} cell */
  const gap = (cell) => distance(centre(board, cell), point);
  return cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
}

/**
 * @param {Board} board
 * @param {Point} point
 * @returns {Cell}
 */
export function cellUnder(board, point) {
  if (!isHex(board)) return cellAt(point, sizeOf(board));
  const col = clamp(Math.round((point.x / RADIUS - 1) / COLUMN_STEP), 0, board.cols - 1);
  const row = clamp(Math.floor(point.y - dropOf(col)), 0, board.rows - 1);
  const guess = [row, col];
  return nearest(board, [guess, ...neighbours(board, guess)], point);
}

/**
 * The cells after `from` on the straightest way to `to`.
 * @param {Board} board
 * @param {Cell} from
 * @param {Cell} to
 */
export function cellsTowards(board, from, to) {
  if (!isHex(board)) return cellsBetween(from, to);
  const cells = [];
  let cell = from;
  while (!sameCell(cell, to)) {
    cell = nearest(board, neighbours(board, cell), centre(board, to));
    cells.push(cell);
  }
  return cells;
}

/**
 * The sides whose middles a straight drag passes, as links.
 * @param {Board} board
 * @param {Point} from
 * @param {Point} to
 */
export function* sidesPassed(board, from, to) {
  const reach = isHex(board) ? SIDE_REACH.hex : SIDE_REACH.square;
  const steps = Math.ceil(distance(from, to) / DRAG_STEP);
  for (let step = 0; step <= steps; step++) {
    const point = between(from, to, step / Math.max(steps, 1));
    const cell = cellUnder(board, point);
    for (const other of neighbours(board, cell)) {
      const middle = halfway(centre(board, cell), centre(board, other));
      if (distance(middle, point) < reach) yield linkOf([cell, other]);
    }
  }
}

/**
 * Add a cell's outline to the current path.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Board} board
 * @param {Cell} cell
 */
export function outline(ctx, board, cell) {
  if (!isHex(board)) {
    const [row, col] = cell;
    ctx.rect(col, row, 1, 1);
    return;
  }
  const { x, y } = centre(board, cell);
  ctx.moveTo(x + RADIUS, y);
  for (let corner = 1; corner < CORNERS; corner++) {
    const angle = (2 * Math.PI * corner) / CORNERS;
    ctx.lineTo(x + RADIUS * Math.cos(angle), y + RADIUS * Math.sin(angle));
  }
  ctx.closePath();
}

/**
 * Add the side between two neighbours to the current path.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Board} board
 * @param {Link} link
 */
export function side(ctx, board, link) {
  const [a, b] = link.map((cell) => centre(board, cell));
  const half = isHex(board) ? RADIUS / 2 : 0.5;
  const { x, y } = halfway(a, b);
  const dx = (b.y - a.y) * half;
  const dy = (a.x - b.x) * half;
  ctx.moveTo(x - dx, y - dy);
  ctx.lineTo(x + dx, y + dy);
}

/**
 * A link with its lesser cell first.
 * @param {Link} cells
 */
export const linkOf = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

/**
 * Whether a link lies along a row.
 * @param {Link} link
 */
export const isAcross = ([a, b]) => a[0] === b[0];

/**
 * @param {Cell | Link} one
 * @param {Cell | Link} other
 */
export const isSame = (one, other) => `${one}` === `${other}`;

/**
 * Whether a list of the board, such as its holes or walls, has an item.
 * @param {(Cell | Link)[] | undefined} list
 * @param {Cell | Link} item
 */
export const has = (list, item) => Boolean(list?.some((other) => isSame(other, item)));
