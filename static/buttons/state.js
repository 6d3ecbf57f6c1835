// The page's state under this puzzle's own types, which hold while one of its boards is open.
import * as moves from "../modes/moves.js";
import * as current from "../state/current.js";
import * as history from "../state/history.js";

/**
 * @import { ReadonlySignal } from "@preact/signals"
 * @import { Sheet } from "../types.js"
 * @import { ButtonsDocument, Position } from "./types.js"
 */

export const board = /** @type {ReadonlySignal<ButtonsDocument>} */ (current.board);
export const standing = /** @type {ReadonlySignal<Position | undefined>} */ (moves.standing);

/** @type {Sheet<ButtonsDocument>["preview"]} */
export const preview = history.preview;
/** @type {Sheet<ButtonsDocument>["commit"]} */
export const commit = history.commit;
