// Graphs to start from. Each character is a number in base 36.
import { letters } from "./board.js";

/** @import { GraphDocument } from "../types.js" */

/** @param {string} word */
const numbers = (word) => [...word].map((digit) => Number.parseInt(digit, 36));

/** @param {string} text */
const words = (text) => text.split(/\s+/).map(numbers);

/**
 * @param {string} name
 * @param {number} start
 * @param {{ colors: string, cells: string, edges: string }} parts
 * @returns {GraphDocument}
 */
export function graph(name, start, { colors, cells, edges }) {
  const positions = words(cells);
  const pairs = words(edges);
  const names = positions.map((_, vertex) => letters(vertex));
  return { puzzle: "flood", name, colors: numbers(colors), edges: pairs, start, positions, names };
}

export const examples = [
  graph("Two fronts: an AT-free graph", 6, {
    colors: "4234231341342",
    cells: "41 22 62 44 25 65 47 29 69 4a 2c 6c 4d",
    edges: "01 02 12 13 23 34 35 45 46 56 67 68 78 79 89 9a 9b ab ac bc",
  }),
  graph("From one end", 0, {
    colors: "12341234123",
    cells: "41 23 63 25 65 47 29 69 2b 6b 4d",
    edges: "01 02 12 13 24 34 35 45 56 57 67 68 79 89 8a 9a",
  }),
];
