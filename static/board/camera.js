// Which part of the board is in view, and how large. All lengths are in device pixels.

/**
 * @typedef {import("../types.js").Point} Point
 * @typedef {import("../types.js").Size} Size
 */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// In CSS pixels.
const LARGEST_CELL = 96;
// A long board whose cells would be smaller than the first of these scrolls, at up to the second.
const SMALLEST_CELL = 8;
const SCROLLING_CELL = 24;
// A board is long if one side is more than so many times the other.
const LONG = 3;
// From so many pixels to a cell, giving up a part of one costs little room.
const CRISP_FROM = 16;

export class Camera {
  /** @type {Size} */
  board = { width: 1, height: 1 };
  /** @type {Size} */
  screen = { width: 1, height: 1 };
  /** Device pixels to a CSS pixel. */
  ratio = 1;
  /** Against the whole board; null until someone zooms. @type {number | null} */
  #zoom = null;
  /** The point of the board at the middle of the screen. */
  #centre = { x: 0, y: 0 };

  get margin() {
    return (this.board.margin ?? 0) * this.ratio;
  }

  /** The scales at which the board's width and height just fit. */
  get #fits() {
    const { screen, board, margin } = this;
    return [(screen.width - 2 * margin) / board.width, (screen.height - 2 * margin) / board.height];
  }

  get #whole() {
    return Math.min(...this.#fits, LARGEST_CELL * this.ratio);
  }

  /** A board opens whole, unless it is so long that it would be a hairline. Then it scrolls. */
  get #exact() {
    const { board, ratio } = this;
    if (this.#zoom) return this.#whole * this.#zoom;
    const isLong = Math.max(board.width / board.height, board.height / board.width) > LONG;
    if (!isLong || this.#whole >= SMALLEST_CELL * ratio) return this.#whole;
    return Math.min(Math.max(...this.#fits), SCROLLING_CELL * ratio);
  }

  /** Whole pixels to a cell where that costs little room, so that edges are crisp. */
  get scale() {
    return this.#exact >= CRISP_FROM ? Math.floor(this.#exact) : this.#exact;
  }

  /** Whether some of the board is out of view. */
  get zoomed() {
    return this.#exact > this.#whole;
  }

  /** Where the board's top left corner is on the screen. The board never leaves the view. */
  get origin() {
    const { scale, margin } = this;
    /**
     * @param {number} screen
     * @param {number} board
     * @param {number} centre
     */
    const place = (screen, board, centre) => {
      const slack = screen - board * scale;
      const panned = clamp(screen / 2 - centre * scale, slack - margin, margin);
      return Math.round(slack >= 2 * margin ? slack / 2 : panned);
    };
    return {
      x: place(this.screen.width, this.board.width, this.#centre.x),
      y: place(this.screen.height, this.board.height, this.#centre.y),
    };
  }

  /** @param {Point} pixel */
  toBoard(pixel) {
    const { origin, scale } = this;
    return { x: (pixel.x - origin.x) / scale, y: (pixel.y - origin.y) / scale };
  }

  /** The board's points at the screen's top left and bottom right. */
  get corners() {
    const { width, height } = this.screen;
    return [this.toBoard({ x: 0, y: 0 }), this.toBoard({ x: width, y: height })];
  }

  reset() {
    this.#zoom = null;
    this.#centre = { x: 0, y: 0 };
  }

  /**
   * Zoom, and move what was under one pixel to another.
   * @param {number} factor
   * @param {Point} from
   * @param {Point} [to]
   */
  move(factor, from, to = from) {
    const held = this.toBoard(from);
    const scale = clamp(this.#exact * factor, this.#whole, LARGEST_CELL * this.ratio);
    this.#zoom = scale / this.#whole;
    this.#centre = {
      x: held.x + (this.screen.width / 2 - to.x) / this.scale,
      y: held.y + (this.screen.height / 2 - to.y) / this.scale,
    };
  }

  /** Pan, if need be, to show the cell round a point. @param {Point} point */
  reveal({ x, y }) {
    const [first, last] = this.corners;
    const isOffAcross = x - 0.5 < first.x || x + 0.5 > last.x;
    const isOffDown = y - 0.5 < first.y || y + 0.5 > last.y;
    if (isOffAcross || isOffDown) this.#centre = { x, y };
  }
}
