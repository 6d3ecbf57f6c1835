// Draws a Flood-It board. A scene may hold:
//   moves, joined, at   a game: its colours, the move that floods each cell, and the moment
//   numbers, marked     a number for each cell, and the set of cells that stand out
//   paths, ringed       lists of cells to join with a line, and cells to ring
import { write } from "../board/cells.js";
import { colorsOf, sizeOf, startOf, swatch } from "./board.js";
import { DARK, drawStar, LIGHT, strokeOver } from "./marks.js";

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

/** @param {Pen} pen @param {number} width @param {Scene} scene */
function drawRoutes(pen, width, { paths = [], ringed = [] }) {
  const { ctx, unit } = pen;
  /** @param {number} cell @returns {[number, number]} */
  const middle = (cell) => [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
  ctx.beginPath();
  for (const path of paths) {
    ctx.moveTo(...middle(path[0]));
    for (const cell of path) ctx.lineTo(...middle(cell));
  }
  strokeOver(pen, Math.min(0.12, 6 / unit), DARK, LIGHT);
  for (const cell of ringed) {
    ctx.beginPath();
    ctx.arc(...middle(cell), Math.max(0.41, 9 / unit), 0, 2 * Math.PI);
    strokeOver(pen, Math.min(0.08, 5 / unit), DARK, LIGHT);
  }
}

/** @param {Pen} pen @param {PuzzleDocument} document @param {Scene} scene */
export function draw(pen, document, scene) {
  const { ctx, view, unit } = pen;
  const { width } = sizeOf(document);
  const { moves, joined, numbers, marked } = scene;
  // So many colours cannot all be told apart.
  const symbols = pen.symbols || colorsOf(document).size > 8;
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
      const text = numbers?.[row * width + col] ?? (symbols ? label.slice(0, 3) : null);
      if (text !== null) write(pen, `${text}`, col + 0.5, row + 0.5, ink);
      if (marked && !marked.has(row * width + col)) {
        ctx.fillStyle = `${pen.theme("paper")}c0`;
        ctx.fillRect(col, row, side, side);
      }
    }
  }
  if (scene.at > 0) outline(pen, flooded);
  drawRoutes(pen, width, scene);
  const [row, col] = startOf(document);
  // The star is never too small to find.
  drawStar(pen, { x: col + 0.5, y: row + 0.5 }, Math.max(0.36, 7 / unit));
}
