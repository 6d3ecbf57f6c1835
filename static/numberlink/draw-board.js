// Draws an empty Numberlink board: cells, holes, walls, warps and bridges.
import { centre, isHex, outline, side } from "./layout.js";

/**
 * @import { Cell, Pen, Point } from "../types.js"
 * @import { Board, Link } from "./types.js"
 */

// Lengths are in cells, unless they are named as `px`.
const GRID_LINE_PX = 1.2;
const CORNER = { px: 8, most: 0.25 };
// The smallest cells that have lines between them, and that are shaded singly.
const RULED_PX = 6;
const SHADED_PX = 4;
const MAGNIFIED_CELL_PX = 26;
const GATE = { depth: 0.38, mostDepthPx: 22, halfWidth: 0.42, line: 0.07, mostLinePx: 4 };
// A gate's arrow, in shares of the gate's depth.
const ARROW = { back: 0.35, tip: 0.85, halfWidth: 0.5 };
// A bridge's parts, from the top left of its cell.
const DECK = { left: 0.1, width: 0.8, top: 0.22, height: 0.56 };
const RAILS = { tops: [0.2, 0.75], height: 0.05 };
const LANE = { top: 0.32, height: 0.36 };

/**
 * Stroke the current path.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} look
 * @param {number} width
 * @param {CanvasLineCap} cap
 */
export function strokeIn(ctx, look, width, cap = "round") {
  ctx.strokeStyle = look;
  ctx.lineWidth = width;
  ctx.lineCap = cap;
  ctx.stroke();
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Cell[]} cells
 * @param {string} look
 */
export function fillCells({ ctx }, board, cells, look) {
  ctx.beginPath();
  for (const cell of cells) outline(ctx, board, cell);
  ctx.fillStyle = look;
  ctx.fill();
}

/**
 * Fill the board, and leave its outline and its lines in the path.
 * @param {Pen} pen
 * @param {Board} board
 */
function fillSquares({ ctx, view, unit }, board) {
  const edge = GRID_LINE_PX / 2 / unit;
  // Little more than is in view, since browsers lose precision on a shape of millions of pixels.
  const left = Math.max(view.left - 1, edge);
  const top = Math.max(view.top - 1, edge);
  const right = Math.min(view.right + 1, board.cols - edge);
  const bottom = Math.min(view.bottom + 1, board.rows - edge);
  ctx.roundRect(left, top, right - left, bottom - top, Math.min(CORNER.px / unit, CORNER.most));
  ctx.fill();
  if (unit < RULED_PX) return;
  for (let row = view.top + 1; row < view.bottom; row++) {
    ctx.moveTo(view.left, row);
    ctx.lineTo(view.right, row);
  }
  for (let col = view.left + 1; col < view.right; col++) {
    ctx.moveTo(col, view.top);
    ctx.lineTo(col, view.bottom);
  }
}

/**
 * Fill the cells, and leave their outlines in the path.
 * @param {Pen} pen
 * @param {Board} board
 */
function fillHexagons({ ctx }, board) {
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) outline(ctx, board, [row, col]);
  }
  ctx.fill();
}

/**
 * @param {Pen} pen
 * @param {Board} board
 */
export function drawCells(pen, board) {
  const { ctx, unit, theme } = pen;
  ctx.fillStyle = theme("card");
  ctx.strokeStyle = `${theme("muted")}58`;
  ctx.lineWidth = GRID_LINE_PX / unit;
  ctx.beginPath();
  if (isHex(board)) fillHexagons(pen, board);
  else fillSquares(pen, board);
  ctx.stroke();
  fillCells(pen, board, board.holes ?? [], `${theme("muted")}90`);
}

/**
 * Add a gate to the path: two posts, and an arrow leading out.
 * @param {Pen} pen
 * @param {Point} mouth
 * @param {Point} opposite
 */
function traceGate({ ctx, unit, margin }, mouth, opposite) {
  const depth = Math.min(GATE.depth, GATE.mostDepthPx / unit);
  // With no room round the board, a gate stands inside its cell.
  const edge = margin / unit < depth ? 0.5 - depth : 0.5;
  const dx = Math.sign(mouth.x - opposite.x);
  const dy = Math.sign(mouth.y - opposite.y);
  /** @type {(out: number, aside: number) => [number, number]} */
  const at = (out, aside) => [mouth.x + out * dx + aside * dy, mouth.y + out * dy + aside * dx];
  for (const aside of [-GATE.halfWidth, GATE.halfWidth]) {
    ctx.moveTo(...at(edge, aside));
    ctx.lineTo(...at(edge + depth, aside));
  }
  ctx.moveTo(...at(edge + ARROW.back * depth, -ARROW.halfWidth * depth));
  ctx.lineTo(...at(edge + ARROW.tip * depth, 0));
  ctx.lineTo(...at(edge + ARROW.back * depth, ARROW.halfWidth * depth));
}

/**
 * @param {Pen} pen
 * @param {Board} board
 */
function drawWarps(pen, board) {
  const { ctx, unit, theme } = pen;
  ctx.beginPath();
  for (const warp of board.warps ?? []) {
    const [a, b] = warp.map((cell) => centre(board, cell));
    traceGate(pen, a, b);
    traceGate(pen, b, a);
  }
  ctx.lineCap = "round";
  ctx.lineJoin = "round";
  ctx.strokeStyle = theme("ink");
  ctx.lineWidth = Math.min(GATE.line, GATE.mostLinePx / unit);
  ctx.stroke();
}

/**
 * @param {number} row
 * @param {number} col
 */
const isShaded = (row, col) => (row + col) % 2 !== 0;

/**
 * The checkerboard of a parity argument. Where cells are too small to see, each end gets a
 * magnified piece of it, with the end's own shade in the middle.
 * @param {Pen} pen
 * @param {Board} board
 */
export function drawShades({ ctx, view, unit, theme }, board) {
  const shade = `${theme("muted")}78`;
  if (unit >= SHADED_PX) {
    ctx.fillStyle = shade;
    for (let row = view.top; row < view.bottom; row++) {
      const first = isShaded(row, view.left) ? view.left : view.left + 1;
      for (let col = first; col < view.right; col += 2) ctx.fillRect(col, row, 1, 1);
    }
    return;
  }
  const size = MAGNIFIED_CELL_PX / unit;
  for (const [row, col] of board.pairs.flat()) {
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        ctx.fillStyle = isShaded(row + down, col + across) ? shade : theme("card");
        ctx.fillRect(col + (across - 0.5) * size, row + (down - 0.5) * size, size, size);
      }
    }
  }
}

/**
 * What goes over the paths. `over` is the look of the path across a bridge, if any.
 * @param {Pen} pen
 * @param {Board} board
 * @param {(cell: Cell) => string | undefined} over
 */
export function drawFittings(pen, board, over) {
  const { ctx, theme } = pen;
  for (const [row, col] of board.bridges ?? []) {
    ctx.fillStyle = theme("card");
    ctx.fillRect(col + DECK.left, row + DECK.top, DECK.width, DECK.height);
    ctx.fillStyle = theme("ink");
    for (const top of RAILS.tops)
      ctx.fillRect(col + DECK.left, row + top, DECK.width, RAILS.height);
    ctx.fillStyle = over([row, col]) ?? "transparent";
    ctx.fillRect(col, row + LANE.top, 1, LANE.height);
  }
  drawWarps(pen, board);
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Link[]} walls
 * @param {string} look
 * @param {number} width
 */
export function drawWalls({ ctx }, board, walls, look, width) {
  ctx.beginPath();
  for (const wall of walls) side(ctx, board, wall);
  strokeIn(ctx, look, width);
}
