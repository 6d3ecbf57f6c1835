// Draws a Flood-It grid. Cells are given by their numbers, and a scene may hold:
//   moves, joined, at   a game: its colours, the move that floods each cell, and the moment
//   colors, owners      or else each cell's colour now, and its outlined territory: from 1, or 0
//   numbers, marked     a number for each cell, and the set of cells that stand out
//   apart               or else the cells that stand out, each as [row, column]
//   gained              the cells that a hint's move would take
//   paths, ringed       lists of cells to join with a line, and cells to ring
//   stars, tags         cells with a star, if not the start; and discs, as { cell, color, text }
import { write } from "../board/cells.js";
import { blendsIn } from "../board/colors.js";
import { colorsOf, swatch } from "./board.js";
import { gridOf } from "./grid.js";
import { DARK, drawStar, drawTags, LIGHT, strokeOver } from "./marks.js";
import { cellNamed, middle, starsOf } from "./places.js";
import { squares } from "./squares.js";

/**
 * @typedef {import("../types.js").Pen} Pen
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../types.js").Scene} Scene
 */

/** @param {ReturnType<typeof gridOf>} grid @returns {typeof squares} */
const triangles = (grid) => ({
  trace({ ctx, unit }, row, col, owner) {
    // As with squares, tiles stand a little apart, and those of a territory overlap.
    const [centre, scale] = [
      grid.centre(row, col),
      1 + (owner(row, col) || unit < 9 ? 1 : -1) / unit,
    ];
    ctx.beginPath();
    for (const [{ x, y }] of grid.corners(row, col))
      ctx.lineTo(centre.x + (x - centre.x) * scale, centre.y + (y - centre.y) * scale);
    ctx.closePath();
  },
  border({ ctx }, row, col, owner) {
    const corners = grid.corners(row, col);
    for (const [at, [from, across]] of corners.entries()) {
      if (owner(...across) === owner(row, col)) continue;
      const [to] = corners[(at + 1) % 3];
      ctx.moveTo(from.x, from.y);
      ctx.lineTo(to.x, to.y);
    }
  },
});

/**
 * A game's colours and territory. A move in progress runs outwards from the start as a wave,
 * which ends at the furthest cell that it takes.
 * @param {PuzzleDocument} document @param {Scene} scene
 */
function flooding(document, { at = 0, joined, moves }) {
  const [own, [first]] = [gridOf(document).colors, starsOf(document)];
  const start = middle(document, first);
  /** @param {number} cell */
  const far = (cell) => {
    const { x, y } = middle(document, cell);
    return Math.hypot(x - start.x, y - start.y);
  };
  let reach = 0;
  for (let cell = 0; at % 1 && cell < own.length; cell++) {
    if (joined[cell] <= at + 1) reach = Math.max(reach, far(cell));
  }
  const seen = own.map((_, it) => Math.floor(at) + +(at % 1 && far(it) < (at % 1) * (reach + 1)));
  const owners = seen.map((moves, cell) => +(joined[cell] <= moves));
  const colors = own.map((it, cell) => (owners[cell] ? (moves[seen[cell] - 1] ?? it) : it));
  return { colors, owners };
}

/** @param {Pen} pen @param {PuzzleDocument} document @param {Scene} scene */
function drawMarks(pen, document, { paths = [], ringed = [], gained = [] }) {
  const { ctx, unit } = pen;
  /** @param {number} cell @returns {[number, number]} */
  const centre = (cell) => /** @type {any} */ (Object.values(middle(document, cell)));
  ctx.beginPath();
  for (const path of paths) {
    ctx.moveTo(...centre(path[0]));
    for (const cell of path) ctx.lineTo(...centre(cell));
  }
  strokeOver(pen, Math.min(0.12, 6 / unit), DARK, LIGHT);
  for (const cell of ringed) {
    ctx.beginPath();
    ctx.arc(...centre(cell), Math.max(0.41, 9 / unit), 0, 2 * Math.PI);
    strokeOver(pen, Math.min(0.08, 5 / unit), DARK, LIGHT);
  }
  if (unit < 12) return;
  ctx.beginPath();
  for (const [x, y] of gained.map(centre)) {
    ctx.moveTo(x - 0.2, y);
    ctx.lineTo(x + 0.2, y);
    ctx.moveTo(x, y - 0.2);
    ctx.lineTo(x, y + 0.2);
  }
  strokeOver(pen, 0.09, LIGHT, DARK);
}

/** @param {Pen} pen @param {PuzzleDocument} document @param {Scene} scene */
export function draw(pen, document, scene) {
  const [{ ctx, view, unit, theme }, grid] = [pen, gridOf(document)];
  const { numbers, apart, stars = starsOf(document) } = scene;
  const {
    marked = apart && new Set(apart.map((/** @type {number[]} */ it) => cellNamed(document, it))),
  } = scene;
  const { colors = grid.colors, owners } = scene.joined ? flooding(document, scene) : scene;
  const { trace, border } = grid.hasTriangles ? triangles(grid) : squares;
  // So many colours cannot all be told apart.
  const symbols = pen.symbols || colorsOf(document).size > 8;
  /** @type {(row: number, col: number) => number} */
  const owner = (row, col) => owners?.[grid.number(row, col)] ?? 0;
  /** @type {(row: number, col: number) => string} */
  const lookAt = (row, col) => swatch(document, colors[grid.number(row, col)]).look;
  // A cell of the page's own colour would pass for a missing one, so it gets an edge.
  const looks = [...colorsOf(document).values()].map(({ look }) => look);
  const edged = new Set(looks.filter((look) => blendsIn(look, theme("paper"))));

  grid.each(view, (row, col, cell) => {
    const { look, ink, label } = swatch(document, colors[cell]);
    trace(pen, row, col, owner, lookAt);
    ctx.fillStyle = look;
    ctx.fill();
    const isFaint = marked && !marked.has(cell);
    if (isFaint) {
      ctx.fillStyle = `${theme("paper")}c0`;
      ctx.fill();
    }
    if (edged.has(look)) {
      ctx.strokeStyle = `${theme("muted")}${isFaint ? "30" : "90"}`;
      ctx.lineWidth = Math.min(1 / unit, 0.15);
      ctx.lineJoin = "round";
      ctx.stroke();
    }
    const text = numbers?.[cell] ?? (symbols ? label.slice(0, 3) : null);
    if (text === null) return;
    const { x, y } = grid.centre(row, col);
    write(pen, `${text}`, x, y, isFaint ? theme("muted") : ink);
  });
  if (owners) {
    ctx.beginPath();
    grid.each(view, (row, col, cell) => owners[cell] && border(pen, row, col, owner));
    strokeOver(pen, Math.min(2.5 / unit, 0.2), theme("ink"), unit >= 9 ? theme("paper") : "#0000");
  }
  drawMarks(pen, document, scene);
  // A star is never too small to find.
  for (const cell of stars) drawStar(pen, middle(document, cell), Math.max(0.34, 6 / unit));
  drawTags(pen, document, scene);
}
