// The cells that a player's finger goes through, over bridges and out through warps.
import { sameCell } from "../board/cells.js";
import { warpThrough } from "./edits.js";
import { cellsTowards, cellUnder, has, isAcross, isHex } from "./layout.js";

/**
 * @import { Cell, Point } from "../types.js"
 * @import { NumberlinkDocument, Path } from "./types.js"
 */

export class Stroke {
  /**
   * A new list after each change.
   * @type {Cell[]}
   */
  cells;
  /** The last cell under the finger. */
  #last;
  /** Whether the finger is past the edge, and the path through a warp. */
  #warped = false;
  #board;
  #paths;

  /**
   * @param {NumberlinkDocument} board
   * @param {Path[]} paths Those drawn so far.
   * @param {Point} point
   */
  constructor(board, paths, point) {
    this.#board = board;
    this.#paths = paths;
    this.#last = cellUnder(board, point);
    this.cells = [this.#last];
  }

  /**
   * Returns whether the stroke changed.
   * @param {Point} point
   */
  follow(point) {
    const board = this.#board;
    const cell = cellUnder(board, point);
    const finger = [Math.floor(point.y), Math.floor(point.x)];
    const isOutside = !isHex(board) && !sameCell(cell, finger);
    if (this.#warped && isOutside) return false;
    const steps = isOutside ? this.#stepsOut(cell, finger) : this.#stepsTo(cell);
    if (!steps.length) return false;
    const leadIn = this.cells.length === 1 ? this.#leadIn(steps[0]) : [];
    this.cells = [...leadIn, ...this.cells, ...steps];
    return true;
  }

  /**
   * Go to a cell. Coming back in leads back through the warp.
   * @param {Cell} cell
   */
  #stepsTo(cell) {
    const back = this.#warped ? [this.#last] : [];
    const steps = [...back, ...cellsTowards(this.#board, this.#last, cell)];
    this.#last = cell;
    this.#warped = false;
    return steps;
  }

  /**
   * Go to the cell nearest a finger that is off the board, and through any warp there.
   * @param {Cell} nearest
   * @param {Cell} finger
   */
  #stepsOut(nearest, finger) {
    // A flick leaves at a slant, so the last cell on the board counts as well as the nearest.
    const isFlick = this.#beyond(this.#last, finger) !== undefined;
    const steps = isFlick ? [] : this.#stepsTo(nearest);
    const farMouth = this.#beyond(this.#last, finger);
    if (!farMouth) return steps;
    this.#warped = true;
    return [...steps, farMouth];
  }

  /**
   * The far mouth of a warp that leaves a cell towards a place off the board.
   * @param {Cell} cell
   * @param {Cell} finger
   */
  #beyond(cell, [fingerRow, fingerCol]) {
    const { rows, cols, warps } = this.#board;
    const [row, col] = cell;
    const exits = [];
    if (fingerRow < 0 && row === 0) exits.push([-1, col]);
    if (fingerRow >= rows && row === rows - 1) exits.push([rows, col]);
    if (fingerCol < 0 && col === 0) exits.push([row, -1]);
    if (fingerCol >= cols && col === cols - 1) exits.push([row, cols]);
    const links = exits.map((exit) => warpThrough(this.#board, cell, exit));
    const warp = links.find((link) => link !== null && has(warps, link));
    return warp?.find((mouth) => !sameCell(mouth, cell));
  }

  /**
   * Two paths may lie on a bridge. A drag from it means the one in line with it, so the stroke
   * starts where that path came on.
   * @param {Cell} next
   */
  #leadIn(next) {
    const [start] = this.cells;
    const { bridges } = this.#board;
    if (!has(bridges, start)) return [];
    /** @param {Cell} before */
    const isInLine = (before) => isAcross([before, start]) === isAcross([start, next]);
    for (const path of this.#paths) {
      const onBridge = path.findIndex(
        (cell, at) => at > 0 && sameCell(cell, start) && isInLine(path[at - 1]),
      );
      if (onBridge < 0) continue;
      const approach = path.slice(0, onBridge);
      return approach.slice(approach.findLastIndex((cell) => !has(bridges, cell)));
    }
    return [];
  }
}
