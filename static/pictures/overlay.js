// Draws a reading over its picture, in the picture's own pixels.
import { inkOn } from "../board/colors.js";

/** @typedef {import("./types.js").Frame} Frame */

/**
 * @param {CanvasRenderingContext2D} ctx @param {Frame} frame
 * @param {number} row @param {number} col @param {number} [inset] A share of the cell.
 */
function traceCell(ctx, { left, top, right, bottom, rows, cols }, row, col, inset = 0) {
  const [width, height] = [(right - left) / cols, (bottom - top) / rows];
  const [x, y] = [left + (col + inset) * width, top + (row + inset) * height];
  ctx.rect(x, y, (1 - 2 * inset) * width, (1 - 2 * inset) * height);
}

/**
 * A light line on a dark one, which shows on any picture.
 * @param {CanvasRenderingContext2D} ctx @param {number} width @param {string} look
 */
function strokeTwice(ctx, width, look) {
  ctx.lineWidth = 2 * width;
  ctx.strokeStyle = "#000000";
  ctx.stroke();
  ctx.lineWidth = width;
  ctx.strokeStyle = look;
  ctx.stroke();
}

/** @param {CanvasRenderingContext2D} ctx @param {Frame} frame @param {number} pixel On screen. */
export function drawFrame(ctx, frame, pixel) {
  const { left, top, right, bottom, rows, cols } = frame;
  ctx.beginPath();
  ctx.rect(-1e5, -1e5, 2e5, 2e5);
  ctx.rect(left, top, right - left, bottom - top);
  ctx.fillStyle = "#00000080";
  ctx.fill("evenodd");
  ctx.beginPath();
  for (let row = 0; row <= rows; row++) {
    ctx.rect(left, top + (row * (bottom - top)) / rows, right - left, 0);
  }
  for (let col = 0; col <= cols; col++) {
    ctx.rect(left + (col * (right - left)) / cols, top, 0, bottom - top);
  }
  ctx.globalAlpha = 0.45;
  strokeTwice(ctx, pixel, "#ffffff");
  ctx.globalAlpha = 1;
}

/**
 * Each cell's colour as a small chip, so that a wrong one stands out from the picture around it.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("./types.js").Reading} reading
 * @param {number} pixel
 */
export function drawCells(ctx, { frame, grid, palette, doubtful }, pixel) {
  const width = (frame.right - frame.left) / frame.cols;
  const height = (frame.bottom - frame.top) / frame.rows;
  const side = Math.min(width, height);
  ctx.font = `650 ${Math.min(0.38 * side, 18 * pixel)}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.lineWidth = pixel;
  for (const [row, line] of grid.entries()) {
    for (const [col, number] of line.entries()) {
      if (!number) continue;
      const [x, y] = [frame.left + (col + 0.5) * width, frame.top + (row + 0.5) * height];
      ctx.beginPath();
      ctx.arc(x, y, Math.min(0.28 * side, 14 * pixel), 0, 2 * Math.PI);
      ctx.fillStyle = palette[number];
      ctx.fill();
      ctx.strokeStyle = `${inkOn(palette[number])}80`;
      ctx.stroke();
      ctx.fillStyle = inkOn(palette[number]);
      if (side > 17 * pixel) ctx.fillText(`${number}`, x, y + pixel / 2);
    }
  }
  ctx.beginPath();
  for (const [row, col] of doubtful) traceCell(ctx, frame, row, col, 0.08);
  ctx.setLineDash([5 * pixel, 3 * pixel]);
  strokeTwice(ctx, 2 * pixel, "#ffd400");
  ctx.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} ctx @param {Frame} frame
 * @param {number[]} cell @param {number} pixel
 */
export function drawCursor(ctx, frame, [row, col], pixel) {
  ctx.beginPath();
  traceCell(ctx, frame, row, col);
  strokeTwice(ctx, 3 * pixel, "#ffffff");
}
