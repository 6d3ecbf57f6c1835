// Square cells. They stand apart as tiles, and run together in a territory.

/**
 * @import { Pen, Point } from "../types.js"
 * @import { LookAt, Owner, Tiling } from "./types.js"
 */

/** Cells of fewer pixels than this have no room for gaps or round corners. */
export const TILED_PX = 9;
const GAP = 0.045;
const ROUND = 0.2;
// Where cells are not whole pixels they overlap a little, or seams would show between them.
const OVERLAP_PX = 0.6;
// A nook's corner, from the middle of its cell, and its legs.
const NOOK = { corner: 0.52, leg: 0.8 * ROUND };

/** The ways out of a cell, clockwise from up. */
const WAYS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** @type {Tiling["border"]} */
function border({ ctx }, row, col, owner) {
  /** @type {(across: number, down: number) => boolean} */
  const isInside = (across, down) => owner(row + down, col + across) === owner(row, col);

  /**
   * At a side's far corner the border turns in, turns out, or goes straight on.
   * @param {Point} out
   * @param {Point} along
   */
  function wayOn(out, along) {
    if (!isInside(along.x, along.y)) return { x: -out.x, y: -out.y };
    return isInside(along.x + out.x, along.y + out.y) ? out : along;
  }

  for (const [side, out] of WAYS.entries()) {
    if (isInside(out.x, out.y)) continue;
    const along = WAYS[(side + 1) % WAYS.length];
    const middle = { x: col + 0.5 + out.x / 2, y: row + 0.5 + out.y / 2 };
    const corner = { x: middle.x + along.x / 2, y: middle.y + along.y / 2 };
    const next = wayOn(out, along);
    ctx.moveTo(middle.x, middle.y);
    ctx.arcTo(corner.x, corner.y, corner.x + next.x, corner.y + next.y, ROUND);
    ctx.lineTo(corner.x + next.x / 2, corner.y + next.y / 2);
  }
}

/**
 * Where a territory wraps round a cell's corner, its rounded border cuts a little off that cell.
 * @param {Pen} pen
 * @param {number} row
 * @param {number} col
 * @param {Owner} owner
 * @param {LookAt} lookAt
 */
function fillNooks({ ctx }, row, col, owner, lookAt) {
  for (const dy of [-1, 1]) {
    for (const dx of [-1, 1]) {
      const around = owner(row + dy, col + dx);
      if (!around || owner(row + dy, col) !== around || owner(row, col + dx) !== around) continue;
      const x = col + 0.5 + NOOK.corner * dx;
      const y = row + 0.5 + NOOK.corner * dy;
      ctx.beginPath();
      ctx.moveTo(x, y);
      ctx.lineTo(x - NOOK.leg * dx, y);
      ctx.lineTo(x, y - NOOK.leg * dy);
      ctx.fillStyle = lookAt(row + dy, col + dx);
      ctx.fill();
    }
  }
}

/**
 * A cell of a territory is square wherever it meets another.
 * @param {Pen} pen
 * @param {number} row
 * @param {number} col
 * @param {Owner} owner
 */
function traceOwned({ ctx, unit }, row, col, owner) {
  const own = owner(row, col);
  const [up, right, down, left] = WAYS.map(({ x, y }) => owner(row + y, col + x) === own);
  const corners = [up || left, up || right, down || right, down || left];
  const radii = corners.map((isJoined) => (isJoined ? 0 : ROUND));
  const overlapping = 1 + OVERLAP_PX / unit;
  ctx.roundRect(col, row, right ? overlapping : 1, down ? overlapping : 1, radii);
}

/** @type {Tiling["trace"]} */
function trace(pen, row, col, owner, lookAt) {
  const { ctx, unit } = pen;
  if (unit < TILED_PX) {
    const overlapping = 1 + OVERLAP_PX / unit;
    ctx.beginPath();
    ctx.rect(col, row, overlapping, overlapping);
  } else if (owner(row, col)) {
    ctx.beginPath();
    traceOwned(pen, row, col, owner);
  } else {
    fillNooks(pen, row, col, owner, lookAt);
    ctx.beginPath();
    ctx.roundRect(col + GAP, row + GAP, 1 - 2 * GAP, 1 - 2 * GAP, ROUND);
  }
}

/** @type {Tiling} */
export const squares = { trace, border };
