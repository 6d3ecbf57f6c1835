// The page's state under this puzzle's own types, which hold while one of its boards is open.
import * as moves from "../modes/moves.js";
import * as current from "../state/current.js";
import * as history from "../state/history.js";

/**
 * @import { ReadonlySignal } from "@preact/signals"
 * @import { ForTurn } from "../state/for-turn.js"
 * @import { Sheet } from "../types.js"
 * @import { DuelHint, DuelPosition } from "./duel/types.js"
 * @import { FreeHint } from "./free/types.js"
 * @import { FloodDocument, GraphDocument, GridDocument, Hint, Position } from "./types.js"
 */

export const board = /** @type {ReadonlySignal<FloodDocument>} */ (current.board);
export const gridBoard = /** @type {ReadonlySignal<GridDocument>} */ (current.board);
export const graphBoard = /** @type {ReadonlySignal<GraphDocument>} */ (current.board);

/** @type {Sheet<FloodDocument>["preview"]} */
export const preview = history.preview;
/** @type {Sheet<FloodDocument>["commit"]} */
export const commit = history.commit;

export const position = /** @type {ReadonlySignal<Position | undefined>} */ (moves.position);
export const hint = /** @type {ForTurn<Hint>} */ (moves.hint);

export const freeHint = /** @type {ForTurn<FreeHint>} */ (moves.hint);

/** @typedef {ReadonlySignal<DuelPosition | undefined>} DuelSignal */
export const duelPosition = /** @type {DuelSignal} */ (moves.position);
export const duelStanding = /** @type {DuelSignal} */ (moves.standing);
export const duelHint = /** @type {ForTurn<DuelHint>} */ (moves.hint);
