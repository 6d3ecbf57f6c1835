// Where a grid's cells lie. They are numbered as in Python: row by row, skipping missing ones.
import { clamp } from "../board/camera.js";

/** @typedef {import("../types.js").Point} Point @typedef {[number, number]} Cell */

// Half a triangle's side, and its height: it has the area of a square cell.
const [HALF, TALL] = [0.75, 1.3];

class Grid {
  /** Each cell's row * cols + column. @type {number[]} */
  spots = [];
  /** @type {number[]} */
  colors = [];

  /** @param {import("../types.js").PuzzleDocument} document */
  constructor({ grid, shape, transposed }) {
    /** @type {number} */
    this.rows = grid.length;
    /** @type {number} */
    this.cols = grid[0].length;
    this.hasTriangles = shape === "triangle";
    this.isTransposed = this.hasTriangles && Boolean(transposed);
    this.numbers = Int32Array.from(grid.flat(), (/** @type {number | null} */ color, spot) => {
      if (color === null) return -1;
      this.colors.push(color);
      return this.spots.push(spot) - 1;
    });
  }

  /** A pair, as it is on the screen; or back. @template T @param {T} a @param {T} b @returns {[T, T]} */
  turned = (a, b) => (this.isTransposed ? [b, a] : [a, b]);

  /** @param {number} along @param {number} down @returns {Point} */
  #point(along, down) {
    const [x, y] = this.hasTriangles ? this.turned(along * HALF, down * TALL) : [along, down];
    return { x, y };
  }

  /** @returns {import("../types.js").Size} */
  get size() {
    const { x: width, y: height } = this.#point(this.cols + +this.hasTriangles, this.rows);
    const [rows, cols] = this.turned(this.rows, this.cols);
    /** @type {(row: number, col: number) => Point} */
    const centre = (row, col) => this.centre(...this.turned(row, col));
    return { width, height, margin: 2, cells: { rows, cols, centre } };
  }

  /** -1 for a cell that is missing, or off the board. @param {number} row @param {number} col */
  number = (row, col) =>
    col >= 0 && col < this.cols ? (this.numbers[row * this.cols + col] ?? -1) : -1;

  /** @param {number} cell @returns {Cell} */
  place = (cell) => [Math.floor(this.spots[cell] / this.cols), this.spots[cell] % this.cols];

  /** @param {number} row @param {number} col */
  centre(row, col) {
    if (!this.hasTriangles) return this.#point(col + 0.5, row + 0.5);
    return this.#point(col + 1, row + ((row + col) % 2 ? 1 / 3 : 2 / 3));
  }

  /** A triangle's corners, each with the cell across the side that leads to the next.
   * @param {number} row @param {number} col @returns {[Point, Cell][]} */
  corners(row, col) {
    const odd = (row + col) % 2;
    return [
      [this.#point(col, row + 1 - odd), [row, col - 1]],
      [this.#point(col + 1, row + odd), [row, col + 1]],
      [this.#point(col + 2, row + 1 - odd), [row + 1 - 2 * odd, col]],
    ];
  }

  /** The row and column nearest a point. @param {Point} point @returns {Cell} */
  at({ x, y }) {
    let [along, down] = this.turned(x, y);
    if (this.hasTriangles) [along, down] = [along / HALF, down / TALL];
    let [row, col] = [clamp(Math.floor(down), 0, this.rows - 1), Math.floor(along)];
    // One slanting side crosses each half of a side's length.
    const slant = (row + col) % 2 ? down - row : 1 - (down - row);
    if (this.hasTriangles && along - col < slant) col--;
    return [row, clamp(col, 0, this.cols - 1)];
  }

  /** The cells that may be in view. @param {import("../types.js").Pen["view"]} view
   * @param {(row: number, col: number, cell: number) => void} visit */
  each({ left, top, right, bottom }, visit) {
    const [first, last] = [this.at({ x: left, y: top }), this.at({ x: right, y: bottom })];
    for (let row = first[0]; row <= last[0]; row++) {
      for (let col = first[1] - 1; col <= last[1] + 1; col++) {
        if (this.number(row, col) >= 0) visit(row, col, this.number(row, col));
      }
    }
  }
}

/** @type {WeakMap<object, Grid>} */
const known = new WeakMap();

/** @param {import("../types.js").PuzzleDocument} document */
export function gridOf(document) {
  if (!known.has(document)) known.set(document, new Grid(document));
  return /** @type {Grid} */ (known.get(document));
}
