// Triangular cells. As with squares, tiles stand a little apart, and those of a territory overlap.
import { TILED_PX } from "./squares.js";

/**
 * @import { Grid } from "./grid.js"
 * @import { Tiling } from "./types.js"
 */

/**
 * @param {Grid} grid
 * @returns {Tiling}
 */
export const triangles = (grid) => ({
  trace({ ctx, unit }, row, col, owner) {
    const overlaps = owner(row, col) || unit < TILED_PX;
    const scale = overlaps ? 1 + 1 / unit : 1 - 1 / unit;
    const centre = grid.centre(row, col);
    ctx.beginPath();
    for (const { point } of grid.corners(row, col)) {
      ctx.lineTo(centre.x + (point.x - centre.x) * scale, centre.y + (point.y - centre.y) * scale);
    }
    ctx.closePath();
  },
  border({ ctx }, row, col, owner) {
    const corners = grid.corners(row, col);
    for (const [at, { point, across }] of corners.entries()) {
      if (owner(...across) === owner(row, col)) continue;
      const next = corners[(at + 1) % corners.length].point;
      ctx.moveTo(point.x, point.y);
      ctx.lineTo(next.x, next.y);
    }
  },
});
