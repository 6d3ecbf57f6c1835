// Where a grid's cells lie. They are numbered as in Python: row by row, skipping missing ones.
import { clamp } from "../board/camera.js";
import { measures } from "../built.js";
import { NO_CELL } from "./board.js";

/**
 * @import { Pen, Point, Size } from "../types.js"
 * @import { GridDocument } from "./types.js"
 */

/** @typedef {[row: number, col: number]} RowCol */

// A triangle of this size has about the area of a square cell.
const TRIANGLE = {
  halfSide: measures.flood.triangle_half_side,
  height: measures.flood.triangle_height,
};
const MARGIN_PX = 2;

/**
 * Triangles point up and down by turns.
 * @param {number} row
 * @param {number} col
 */
const pointsDown = (row, col) => (row + col) % 2 !== 0;

export class Grid {
  /**
   * Each cell's row * cols + column.
   * @type {number[]}
   */
  spots = [];
  /** @type {number[]} */
  colors = [];

  /** @param {GridDocument} document */
  constructor({ grid, shape, transposed }) {
    this.rows = grid.length;
    this.cols = grid[0].length;
    this.hasTriangles = shape === "triangle";
    this.isTransposed = this.hasTriangles && Boolean(transposed);
    /** The cell at each spot. */
    this.numbers = new Int32Array(this.rows * this.cols).fill(NO_CELL);
    for (const [spot, color] of grid.flat().entries()) {
      if (color === null) continue;
      this.numbers[spot] = this.spots.length;
      this.spots.push(spot);
      this.colors.push(color);
    }
  }

  /**
   * A pair, as it is on the screen; or back.
   * @template T
   * @param {T} a
   * @param {T} b
   * @returns {[T, T]}
   */
  turned = (a, b) => (this.isTransposed ? [b, a] : [a, b]);

  /**
   * @param {number} along In columns.
   * @param {number} down In rows.
   * @returns {Point}
   */
  #point(along, down) {
    if (!this.hasTriangles) return { x: along, y: down };
    const [x, y] = this.turned(along * TRIANGLE.halfSide, down * TRIANGLE.height);
    return { x, y };
  }

  /** @returns {Size} */
  get size() {
    // A triangle is two columns wide, and overlaps the next by one.
    const along = this.hasTriangles ? this.cols + 1 : this.cols;
    const { x: width, y: height } = this.#point(along, this.rows);
    const [rows, cols] = this.turned(this.rows, this.cols);
    /** @type {(row: number, col: number) => Point} */
    const centre = (row, col) => this.centre(...this.turned(row, col));
    return { width, height, margin: MARGIN_PX, cells: { rows, cols, centre } };
  }

  /**
   * NO_CELL for one that is missing, or off the board.
   * @param {number} row
   * @param {number} col
   */
  number(row, col) {
    const isInRow = col >= 0 && col < this.cols;
    if (!isInRow) return NO_CELL;
    return this.numbers[row * this.cols + col] ?? NO_CELL;
  }

  /**
   * @param {number} cell
   * @returns {RowCol}
   */
  place = (cell) => [Math.floor(this.spots[cell] / this.cols), this.spots[cell] % this.cols];

  /**
   * @param {number} row
   * @param {number} col
   */
  centre(row, col) {
    if (!this.hasTriangles) return this.#point(col + 0.5, row + 0.5);
    return this.#point(col + 1, row + (pointsDown(row, col) ? 1 / 3 : 2 / 3));
  }

  /**
   * A triangle's corners, each with the cell across the side that leads to the next.
   * @param {number} row
   * @param {number} col
   * @returns {{ point: Point, across: RowCol }[]}
   */
  corners(row, col) {
    const isDown = pointsDown(row, col);
    const base = isDown ? row : row + 1;
    const tip = isDown ? row + 1 : row;
    const rowPastBase = isDown ? row - 1 : row + 1;
    return [
      { point: this.#point(col, base), across: [row, col - 1] },
      { point: this.#point(col + 1, tip), across: [row, col + 1] },
      { point: this.#point(col + 2, base), across: [rowPastBase, col] },
    ];
  }

  /**
   * The row and column nearest a point.
   * @param {Point} point
   * @returns {RowCol}
   */
  at({ x, y }) {
    let [along, down] = this.turned(x, y);
    if (this.hasTriangles) {
      along /= TRIANGLE.halfSide;
      down /= TRIANGLE.height;
    }
    const row = clamp(Math.floor(down), 0, this.rows - 1);
    let col = Math.floor(along);
    if (this.hasTriangles) {
      // One slanting side crosses each column. Left of it lies the triangle before.
      const slant = pointsDown(row, col) ? down - row : 1 - (down - row);
      if (along - col < slant) col--;
    }
    return [row, clamp(col, 0, this.cols - 1)];
  }

  /**
   * The cells that may be in view.
   * @param {Pen["view"]} view
   * @param {(row: number, col: number, cell: number) => void} visit
   */
  each({ left, top, right, bottom }, visit) {
    const [firstRow, firstCol] = this.at({ x: left, y: top });
    const [lastRow, lastCol] = this.at({ x: right, y: bottom });
    for (let row = firstRow; row <= lastRow; row++) {
      for (let col = firstCol - 1; col <= lastCol + 1; col++) {
        const cell = this.number(row, col);
        if (cell !== NO_CELL) visit(row, col, cell);
      }
    }
  }
}

/** @type {WeakMap<GridDocument, Grid>} */
const known = new WeakMap();

/** @param {GridDocument} document */
export function gridOf(document) {
  let grid = known.get(document);
  if (!grid) {
    grid = new Grid(document);
    known.set(document, grid);
  }
  return grid;
}
