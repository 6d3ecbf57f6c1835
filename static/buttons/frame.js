// Where a board's rows and columns are drawn. When some have been removed, the rest close up.

/** @import { Spans } from "./types.js" */

/**
 * The lines in some [first, past the last] spans, in order.
 * @param {Spans} spans
 */
export const linesOf = (spans) =>
  spans
    .toSorted(([a], [b]) => a - b)
    .flatMap(([first, past]) => Array.from({ length: past - first }, (_, at) => first + at));

/** One direction of the board. */
export class Axis {
  #lines;

  /**
   * @param {number[] | undefined} lines Those to show, if not all.
   * @param {number} length Of the whole board.
   * @param {number} from
   * @param {number} to The part that is in view.
   */
  constructor(lines, length, from, to) {
    this.#lines = lines;
    this.length = lines?.length ?? length;
    // What is left stays in view, wherever the whole board has been scrolled to.
    const spare = to - from - this.length;
    this.start = spare >= 0 ? from + Math.floor(spare / 2) : Math.max(to - this.length, 0);
    this.from = Math.max(from, this.start);
    this.to = Math.min(to, this.start + this.length);
  }

  /**
   * The board's line that is drawn at a place.
   * @param {number} place
   */
  lineAt(place) {
    return this.#lines?.[place - this.start] ?? place;
  }

  /**
   * The middle of a line; for one that is gone, of the last line before it.
   * @param {number} line
   */
  middleOf(line) {
    const lines = this.#lines;
    if (!lines) return line + 0.5;
    let low = 0;
    let high = lines.length;
    while (high - low > 1) {
      const half = Math.floor((low + high) / 2);
      if (lines[half] <= line) low = half;
      else high = half;
    }
    return this.start + low + 0.5;
  }
}
