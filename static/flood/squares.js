// Square cells. They stand apart as tiles, and run together in a territory.

/**
 * @typedef {import("../types.js").Pen} Pen
 * @typedef {(row: number, col: number) => number} Owner A cell's territory, from 1, or 0.
 */

const [GAP, ROUND] = [0.045, 0.2];

/** Add the sides of a cell that bound its territory to the path, with rounded corners.
 * @param {Pen} pen @param {number} row @param {number} col @param {Owner} owner */
function border({ ctx }, row, col, owner) {
  /** @type {(down: number, across: number) => boolean} */
  const inside = (down, across) => owner(row + down, col + across) === owner(row, col);
  // Each side in turn: (dx, dy) leads out through it, and (-dy, dx) along it.
  for (let side = 0, [dx, dy] = [0, -1]; side < 4; side++, [dx, dy] = [-dy, dx]) {
    if (inside(dy, dx)) continue;
    const [x, y] = [col + 0.5 + dx / 2, row + 0.5 + dy / 2];
    const [cornerX, cornerY] = [x - dy / 2, y + dx / 2];
    // At its far corner the border turns in, goes straight on, or turns out.
    const turn = !inside(dx, -dy) ? -1 : +inside(dx + dy, dx - dy);
    const [endX, endY] = turn ? [turn * dx, turn * dy] : [-dy, dx];
    ctx.moveTo(x, y);
    ctx.arcTo(cornerX, cornerY, cornerX + endX, cornerY + endY, ROUND);
    ctx.lineTo(cornerX + endX / 2, cornerY + endY / 2);
  }
}

/** Where a territory wraps round a cell's corner, its rounded border cuts a little off that cell.
 * @param {Pen} pen @param {number} row @param {number} col @param {Owner} owner
 * @param {(row: number, col: number) => string} lookAt */
function fillNooks({ ctx }, row, col, owner, lookAt) {
  for (const dy of [-1, 1]) {
    for (const dx of [-1, 1]) {
      const around = owner(row + dy, col + dx);
      if (!around || owner(row + dy, col) !== around || owner(row, col + dx) !== around) continue;
      const [x, y] = [col + 0.5 + 0.52 * dx, row + 0.5 + 0.52 * dy];
      ctx.beginPath();
      ctx.moveTo(x, y);
      ctx.lineTo(x - 0.8 * ROUND * dx, y);
      ctx.lineTo(x, y - 0.8 * ROUND * dy);
      ctx.fillStyle = lookAt(row + dy, col + dx);
      ctx.fill();
    }
  }
}

/** Begin the path of a cell.
 * @param {Pen} pen @param {number} row @param {number} col @param {Owner} owner
 * @param {(row: number, col: number) => string} lookAt */
function trace(pen, row, col, owner, lookAt) {
  const [{ ctx, unit }, own] = [pen, owner(row, col)];
  // Where cells are not whole pixels they overlap a little, or seams would show between them.
  const [tiled, overlap] = [unit >= 9, 0.6 / unit];
  if (tiled && !own) fillNooks(pen, row, col, owner, lookAt);
  ctx.beginPath();
  if (!tiled) ctx.rect(col, row, 1 + overlap, 1 + overlap);
  else if (!own) ctx.roundRect(col + GAP, row + GAP, 1 - 2 * GAP, 1 - 2 * GAP, ROUND);
  else {
    const [up, right] = [owner(row - 1, col) === own, owner(row, col + 1) === own];
    const [down, left] = [owner(row + 1, col) === own, owner(row, col - 1) === own];
    const corners = [up || left, up || right, down || right, down || left];
    const radii = corners.map((isJoined) => (isJoined ? 0 : ROUND));
    ctx.roundRect(col, row, 1 + +right * overlap, 1 + +down * overlap, radii);
  }
}

export const squares = { trace, border };
