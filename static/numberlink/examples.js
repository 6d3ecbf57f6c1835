// Boards to start from.

/** @import { Board, NumberlinkDocument } from "./types.js" */

/**
 * @param {string} name
 * @param {string} pairs A word for each pair: row, column, row, column, in base 36.
 * @param {Omit<Board, "pairs"> & Partial<Board>} fields
 * @returns {NumberlinkDocument}
 */
export function board(name, pairs, fields) {
  const words = pairs
    .split(" ")
    .map((word) => [...word].map((digit) => Number.parseInt(digit, 36)));
  return {
    puzzle: "numberlink",
    name,
    rules: "fill",
    pairs: words.map((digits) => [digits.slice(0, 2), digits.slice(2)]),
    ...fields,
  };
}

export const zigZag = board("Zig-Zag: the paper's 16×13", "52ca 69d3", { rows: 16, cols: 13 });

// biome-ignore format: a board to a line or two
export const examples = [
  board("A 9×9 level", "1185 1355 1471 1535 1736 2340 2786 4363 7277",
    { rows: 9, cols: 9 }),
  board("Starter: 5×5", "0210 0314 1113 3043 3140 3342",
    { rows: 5, cols: 5 }),
  board("Strict: 12×12", "0361 1183 12a6 1763 1a37 2979 40b0 4a86 6987 7699 8091 93b1 a5ab",
    { rows: 12, cols: 12, rules: "strict" }),
  board("Walls and holes", "0332 1234 1545 2421 4160 5240",
    { rows: 7, cols: 7, holes: [[0, 0], [3, 3], [6, 6]], walls: [[[1, 2], [2, 2]], [[1, 3], [2, 3]], [[4, 4], [4, 5]], [[5, 4], [5, 5]]] }),
  board("Bridges and warps", "0315 1022 1131 4250 4366 5245",
    { rows: 7, cols: 7, bridges: [[3, 3]], warps: [[[0, 4], [6, 4]], [[2, 0], [2, 6]]] }),
  board("Hexagons", "0633 1412 2422 2521 4442 4534 5100",
    { rows: 6, cols: 7, shape: "hex" }),
  zigZag,
  board("Zig-Zag: 2,560×2,560", "",
    { rows: 2560, cols: 2560, pairs: [[[400, 500], [2100, 1901]], [[700, 2000], [1800, 801]]] }),
];
