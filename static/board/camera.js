// Which part of the board is in view, and how large. All lengths are in device pixels.

/** @typedef {import("../types.js").Point} Point @typedef {import("../types.js").Size} Size */

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  /** @type {Size} */
  board = { width: 1, height: 1 };
  /** @type {Size} */
  screen = { width: 1, height: 1 };
  /** The size of a cell, at most. */
  largest = 120;
  #zoom = 1;
  /** The point of the board at the middle of the screen. */
  #centre = { x: 0, y: 0 };

  get #whole() {
    const { screen, board } = this;
    return Math.min(screen.width / board.width, screen.height / board.height, this.largest);
  }

  /** A long, thin board would be a hairline, so only its short side is fitted, and it scrolls. */
  get #fit() {
    const { screen, board } = this;
    const across = Math.max(screen.width / board.width, screen.height / board.height);
    const thin = Math.max(board.width / board.height, board.height / board.width) > 3;
    return Math.max(this.#whole, thin ? Math.min(across, this.largest / 4) : 0);
  }

  /** Whole pixels to a cell where that costs little room, so that edges are crisp. */
  get scale() {
    const exact = this.#fit * this.#zoom;
    return exact >= 8 ? Math.floor(exact) : exact;
  }

  get zoomed() {
    return this.#fit * this.#zoom > this.#whole;
  }

  /** Where the board's top left corner is on the screen. The board never leaves the view. */
  get origin() {
    const { scale } = this;
    /** @param {number} screen @param {number} board @param {number} centre */
    const place = (screen, board, centre) => {
      const slack = screen - board * scale;
      return Math.round(slack >= 0 ? slack / 2 : clamp(screen / 2 - centre * scale, slack, 0));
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

  reset() {
    this.#zoom = 1;
    this.#centre = { x: 0, y: 0 };
  }

  /**
   * Zoom, and move what was under one pixel to another.
   * @param {number} factor @param {Point} from @param {Point} [to]
   */
  move(factor, from, to = from) {
    const held = this.toBoard(from);
    this.#zoom = clamp(this.#zoom * factor, 1, this.largest / this.#fit);
    this.#centre = {
      x: held.x + (this.screen.width / 2 - to.x) / this.scale,
      y: held.y + (this.screen.height / 2 - to.y) / this.scale,
    };
  }

  /** Pan, if need be, to show the cell round a point. @param {Point} point */
  reveal({ x, y }) {
    const first = this.toBoard({ x: 0, y: 0 });
    const last = this.toBoard({ x: this.screen.width, y: this.screen.height });
    if (x - 0.5 < first.x || y - 0.5 < first.y || x + 0.5 > last.x || y + 0.5 > last.y) {
      this.#centre = { x, y };
    }
  }
}
