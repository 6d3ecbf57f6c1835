// The page's state under this puzzle's own types, which hold while one of its boards is open.
import * as moves from "../modes/moves.js";
import * as current from "../state/current.js";
import { documentOf } from "../state/record.js";

/**
 * @import { ReadonlySignal } from "@preact/signals"
 * @import { ForTurn } from "../state/for-turn.js"
 * @import { Hint, NumberlinkDocument, Position } from "./types.js"
 */

export const board = /** @type {ReadonlySignal<NumberlinkDocument>} */ (current.board);
export const standing = /** @type {ReadonlySignal<Position | undefined>} */ (moves.standing);
export const hint = /** @type {ForTurn<Hint>} */ (moves.hint);

/**
 * The open board without an edit that is under way.
 * @param {number} [step] Of its history.
 */
export const storedBoard = (step) =>
  /** @type {NumberlinkDocument} */ (documentOf(current.record.value, step));
