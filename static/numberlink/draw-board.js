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
  ctx.strokeStyle = `${theme("muted")}70`;
  ctx.lineWidth = 1.2 / unit;
  ctx.beginPath();
  if (isHex(board)) {
    for (let row = 0; row < board.rows; row++) {
      for (let col = 0; col < board.cols; col++) outline(ctx, board, [row, col]);
    }
    ctx.fill();
  } else {
    ctx.fillRect(view.left, view.top, view.right - view.left, view.bottom - view.top);
    for (let row = view.top; row <= view.bottom && unit >= 6; row++) {
      ctx.moveTo(view.left, row);
      ctx.lineTo(view.right, row);
    }
    for (let col = view.left; col <= view.right && unit >= 6; col++) {
      ctx.moveTo(col, view.top);
      ctx.lineTo(col, view.bottom);
    }
    ctx.roundRect(
      0.6 / unit,
      0.6 / unit,
      board.cols - 1.2 / unit,
      board.rows - 1.2 / unit,
      Math.min(8 / unit, 0.25),
    );
  }
  ctx.stroke();
  fillCells(pen, board, board.holes ?? [], `${theme("muted")}90`);
}

/** An arrowhead at each mouth. @param {Pen} pen @param {Board} board */
function drawWarps({ ctx, theme }, board) {
  ctx.beginPath();
  for (const link of board.warps ?? []) {
    const [first, last] = link.map((/** @type {number[]} */ cell) => centre(board, cell));
    for (const [a, b] of [
      [first, last],
      [last, first],
    ]) {
      const [dx, dy] = [Math.sign(a.x - b.x), Math.sign(a.y - b.y)];
      ctx.moveTo(a.x + 0.35 * dx + 0.3 * dy, a.y + 0.35 * dy + 0.3 * dx);
      ctx.lineTo(a.x + 0.46 * dx, a.y + 0.46 * dy);
      ctx.lineTo(a.x + 0.35 * dx - 0.3 * dy, a.y + 0.35 * dy - 0.3 * dx);
    }
  }
  ctx.strokeStyle = theme("ink");
  ctx.lineWidth = 0.05;
  ctx.stroke();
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
  ctx.beginPath();
  for (const wall of board.walls ?? []) side(ctx, board, wall);
  ctx.lineWidth = 0.11;
  ctx.stroke();
}
