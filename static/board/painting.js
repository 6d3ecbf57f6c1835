// What the editors of coloured boards share.

/**
 * A grid with some cells painted, or null if they all have that colour already.
 * @template {number | null} Color
 * @param {Color[][]} grid
 * @param {number[][]} cells
 * @param {Color} color
 */
export function painted(grid, cells, color) {
  if (cells.every(([row, col]) => grid[row][col] === color)) return null;
  const rows = [...grid];
  for (const [row, col] of cells) rows[row] = rows[row].with(col, color);
  return rows;
}

/**
 * So many colours to paint with, the board's own first.
 * @param {Map<number, unknown>} own
 * @param {number} count
 */
export function colorsToOffer(own, count) {
  const colors = new Set([...own.keys()].slice(0, count));
  for (let next = 1; colors.size < count; next++) colors.add(next);
  return [...colors];
}

/**
 * A random board may miss some of the colours asked for. They stay on offer, for the next.
 * @template {import("../types.js").PuzzleDocument} OwnDocument
 * @param {OwnDocument} document
 * @param {number} count
 */
export const offering = (document, count) => ({
  ...document,
  swatches: Array.from({ length: count }, (_, at) => at + 1),
});

/**
 * @param {Map<number, import("./colors.js").Swatch>} swatches
 * @param {string} key
 */
export function colorOfKey(swatches, key) {
  return [...swatches.keys()].find((color) => swatches.get(color)?.label === key.toUpperCase());
}
