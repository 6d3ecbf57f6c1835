// Where this tab is, and what follows from that. The whole page is drawn from these signals.
import { computed, signal } from "@preact/signals";
import { boards } from "./library.js";
import { dismiss } from "./notices.js";
import { documentOf, hash, keyOf, movesOf } from "./record.js";
import { puzzleOf } from "./registry.js";

/** @type {import("@preact/signals").Signal<import("../types.js").Place>} */
export const place = signal({ id: "", mode: "answer" });
export const mode = computed(() => place.value.mode);

/** An edit that is still under way. */
export const draft = signal(/** @type {import("../types.js").PuzzleDocument | null} */ (null));

/** Whether the board that the address names is still on its way. No other is shown meanwhile. */
export const isArriving = signal(false);

/** The dialog that is open. */
export const dialog = signal(/** @type {import("../types.js").Dialog | null} */ (null));

/** @param {import("../types.js").Dialog | null} next */
export function openDialog(next) {
  dismiss("remark");
  dialog.value = next;
}

/** @type {import("../types.js").BoardRecord} */
let held;
/** If it is deleted while open, it stays on show, and its next change stores it again. */
export const record = computed(() => {
  held = boards.rows.get(place.value.id) ?? held;
  return held;
});
export const puzzle = computed(() => puzzleOf(record.value));
export const board = computed(() => draft.value ?? documentOf(record.value));
/** Changes only when the board becomes another puzzle. */
export const key = computed(() => keyOf(board.value));
export const moves = computed(() => movesOf(record.value));

/** Stands for a puzzle and the moves made on it. @param {import("../types.js").BoardRecord} game */
export const turnOf = (game) => hash([keyOf(documentOf(game)), movesOf(game)]);
export const turn = computed(() => turnOf(record.value));
