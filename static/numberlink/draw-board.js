// Draws an empty Numberlink board: cells, holes, walls, warps and bridges.
import { centre, isHex, outline, side } from "./layout.js";

/** @typedef {import("../types.js").Pen} Pen @typedef {import("./layout.js").Board} Board */

/** @param {Pen} pen @param {Board} board @param {number[][]} cells @param {string} look */
export function fillCells({ ctx }, board, cells, look) {
  ctx.beginPath();
  for (const cell of cells) outline(ctx, board, cell);
  ctx.fillStyle = look;
  ctx.fill();
}

/** @param {Pen} pen @param {Board} board */
export function drawCells(pen, board) {
  const { ctx, view, unit, theme } = pen;
  ctx.fillStyle = theme("card");
  ctx.strokeStyle = `${theme("muted")}58`;
  ctx.lineWidth = 1.2 / unit;
  ctx.beginPath();
  if (isHex(board)) {
    for (let row = 0; row < board.rows; row++) {
      for (let col = 0; col < board.cols; col++) outline(ctx, board, [row, col]);
    }
    ctx.fill();
  } else {
    const edge = 0.6 / unit;
    // Little more than is in view, since browsers lose precision on a shape of millions of pixels.
    const [left, top] = [Math.max(view.left - 1, edge), Math.max(view.top - 1, edge)];
    const right = Math.min(view.right + 1, board.cols - edge);
    const bottom = Math.min(view.bottom + 1, board.rows - edge);
    ctx.roundRect(left, top, right - left, bottom - top, Math.min(8 / unit, 0.25));
    ctx.fill();
    for (let row = view.top + 1; row < view.bottom && unit >= 6; row++) {
      ctx.moveTo(view.left, row);
      ctx.lineTo(view.right, row);
    }
    for (let col = view.left + 1; col < view.right && unit >= 6; col++) {
      ctx.moveTo(col, view.top);
      ctx.lineTo(col, view.bottom);
    }
  }
  ctx.stroke();
  fillCells(pen, board, board.holes ?? [], `${theme("muted")}90`);
}

/** A gate at each mouth: two posts, and an arrow leading out.
 * @param {Pen} pen @param {Board} board */
function drawWarps({ ctx, unit, theme, margin }, board) {
  const depth = Math.min(0.38, 22 / unit);
  // With no room round the board, a gate stands inside its cell.
  const edge = margin / unit < depth ? 0.5 - depth : 0.5;
  ctx.beginPath();
  for (const link of board.warps ?? []) {
    const mouths = link.map((/** @type {number[]} */ cell) => centre(board, cell));
    for (const [a, b] of [mouths, mouths.toReversed()]) {
      const [dx, dy] = [Math.sign(a.x - b.x), Math.sign(a.y - b.y)];
      /** @type {(out: number, aside: number) => [number, number]} */
      const at = (out, aside) => [a.x + out * dx + aside * dy, a.y + out * dy + aside * dx];
      for (const aside of [-0.42, 0.42]) {
        ctx.moveTo(...at(edge, aside));
        ctx.lineTo(...at(edge + depth, aside));
      }
      ctx.moveTo(...at(edge + 0.35 * depth, -0.5 * depth));
      ctx.lineTo(...at(edge + 0.85 * depth, 0));
      ctx.lineTo(...at(edge + 0.35 * depth, 0.5 * depth));
    }
  }
  ctx.strokeStyle = theme("ink");
  ctx.lineWidth = Math.min(0.07, 4 / unit);
  ctx.stroke();
}

/**
 * The checkerboard of a parity argument. Where cells are too small to see, each end gets a
 * magnified piece of it, with the end's own shade in the middle.
 * @param {Pen} pen @param {Board} board
 */
export function drawShades({ ctx, view, unit, theme }, board) {
  const looks = [theme("card"), `${theme("muted")}78`];
  if (unit >= 4) {
    ctx.fillStyle = looks[1];
    for (let row = view.top; row < view.bottom; row++) {
      const first = view.left + ((row + view.left + 1) % 2);
      for (let col = first; col < view.right; col += 2) ctx.fillRect(col, row, 1, 1);
    }
    return;
  }
  const side = 26 / unit;
  for (const [row, col] of board.pairs.flat()) {
    for (let at = 0; at < 9; at++) {
      const [down, across] = [Math.floor(at / 3) - 1, (at % 3) - 1];
      ctx.fillStyle = looks[(row + col + down + across) & 1];
      ctx.fillRect(col + (across - 0.5) * side, row + (down - 0.5) * side, side, side);
    }
  }
}

/** What goes over the paths. `over` is the look of the path across a bridge, if any.
 * @param {Pen} pen @param {Board} board @param {(cell: number[]) => string | undefined} over */
export function drawFittings(pen, board, over) {
  const { ctx, theme } = pen;
  for (const [row, col] of board.bridges ?? []) {
    ctx.fillStyle = theme("card");
    ctx.fillRect(col + 0.1, row + 0.22, 0.8, 0.56);
    ctx.fillStyle = theme("ink");
    for (const y of [0.2, 0.75]) ctx.fillRect(col + 0.1, row + y, 0.8, 0.05);
    ctx.fillStyle = over([row, col]) ?? "transparent";
    ctx.fillRect(col, row + 0.32, 1, 0.36);
  }
  ctx.lineCap = ctx.lineJoin = "round";
  drawWarps(pen, board);
}

/** @param {Pen} pen @param {Board} board @param {number[][][]} walls @param {string} look @param {number} width */
export function drawWalls({ ctx }, board, walls, look, width) {
  ctx.beginPath();
  for (const wall of walls) side(ctx, board, wall);
  Object.assign(ctx, { lineCap: "round", strokeStyle: look, lineWidth: width });
  ctx.stroke();
}
