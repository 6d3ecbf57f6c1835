// Draws a Flood-It board. A scene may hold:
//   moves, joined, at   a game: its colours, the move that floods each cell, and the moment
//   numbers, marked     a number for each cell, and the set of cells that stand out
import { write } from "../board/cells.js";
import { sizeOf, startOf, swatch } from "./board.js";

/**
 * @typedef {import("../types.js").Pen} Pen
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../types.js").Scene} Scene
 */

/**
 * How many moves each cell has seen. A move in progress runs outwards from the start as a wave.
 * @param {PuzzleDocument} document @param {Scene} scene
 * @returns {(row: number, col: number) => number}
 */
function movesSeen(document, { at = 0 }) {
  const { width, height } = sizeOf(document);
  const [row0, col0] = startOf(document);
  const front = (at % 1) * 1.4 * (Math.max(row0, height - row0) + Math.max(col0, width - col0));
  return (row, col) => Math.floor(at) + +(Math.abs(row - row0) + Math.abs(col - col0) < front);
}

/** Outline the cells that pass a test. @param {Pen} pen @param {(row: number, col: number) => boolean} inside */
function outline({ ctx, view, unit }, inside) {
  ctx.beginPath();
  for (let row = view.top; row < view.bottom; row++) {
    for (let col = view.left; col < view.right; col++) {
      if (col > view.left && inside(row, col) !== inside(row, col - 1)) {
        ctx.moveTo(col, row);
        ctx.lineTo(col, row + 1);
      }
      if (row > view.top && inside(row, col) !== inside(row - 1, col)) {
        ctx.moveTo(col, row);
        ctx.lineTo(col + 1, row);
      }
    }
  }
  ctx.lineCap = "round";
  ctx.strokeStyle = "#fff";
  ctx.lineWidth = Math.min(3 / unit, 0.3);
  ctx.stroke();
}

/** A star on a disc, never too small to find. @param {Pen} pen @param {number[]} cell */
function drawStart({ ctx, unit }, [row, col]) {
  const radius = Math.max(0.36, 7 / unit);
  ctx.beginPath();
  ctx.arc(col + 0.5, row + 0.5, radius, 0, 2 * Math.PI);
  ctx.fillStyle = "#fff";
  ctx.fill();
  ctx.strokeStyle = ctx.fillStyle = "#1b1d23";
  ctx.lineWidth = radius / 7;
  ctx.stroke();
  ctx.beginPath();
  for (let tip = 0; tip < 10; tip++) {
    const [reach, angle] = [radius * (tip % 2 ? 0.31 : 0.74), (tip * Math.PI) / 5];
    ctx.lineTo(col + 0.5 + reach * Math.sin(angle), row + 0.5 - reach * Math.cos(angle));
  }
  ctx.fill();
}

/** @param {Pen} pen @param {PuzzleDocument} document @param {Scene} scene */
export function draw(pen, document, scene) {
  const { ctx, view, unit } = pen;
  const { width } = sizeOf(document);
  const { moves, joined, numbers, marked } = scene;
  const seen = movesSeen(document, scene);
  /** @param {number} row @param {number} col */
  const flooded = (row, col) => seen(row, col) > 0 && joined[row * width + col] <= seen(row, col);
  // Cells overlap a little where they are not whole pixels, or seams would show between them.
  const side = unit * devicePixelRatio < 8 ? 1.5 : 1;

  for (let row = view.top; row < view.bottom; row++) {
    for (let col = view.left; col < view.right; col++) {
      const color = flooded(row, col) ? moves[seen(row, col) - 1] : document.grid[row][col];
      const { look, ink, label } = swatch(document, color);
      ctx.fillStyle = look;
      ctx.fillRect(col, row, side, side);
      const text = numbers?.[row * width + col] ?? (pen.symbols ? label.slice(0, 3) : null);
      if (text !== null) write(pen, `${text}`, col + 0.5, row + 0.5, ink);
      if (marked && !marked.has(row * width + col)) {
        ctx.fillStyle = `${pen.theme("paper")}c0`;
        ctx.fillRect(col, row, side, side);
      }
    }
  }
  if (scene.at > 0) outline(pen, flooded);
  drawStart(pen, startOf(document));
}
