// Where this tab is, and what follows from that. The whole page is drawn from these signals.
import { computed, signal } from "@preact/signals";
import { doorOf } from "./doors.js";
import { hasAnswer } from "./embedding.js";
import { boards, NO_BOARD, newRecord } from "./library.js";
import { dismiss } from "./notices.js";
import { documentOf, hash, keyOf, movesOf } from "./record.js";
import { puzzleOf, puzzles } from "./registry.js";

/** @type {import("../types.js").Place} */
export const HOME = { id: NO_BOARD, mode: "home" };
export const place = signal(HOME);
export const isHome = computed(() => place.value.id === NO_BOARD);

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

/** The home page shows no board, and this one stands in. A bare grid is read as its puzzle there. */
const standIn = computed(() => newRecord(puzzles[0].name, puzzles[0].examples[0]));

/** @type {import("../types.js").BoardRecord} */
let held;
/** If it is deleted while open, it stays on show, and its next change stores it again. */
export const record = computed(() => {
  if (isHome.value) return standIn.value;
  held = boards.rows.get(place.value.id) ?? held;
  return held;
});
export const puzzle = computed(() => puzzleOf(record.value));
export const door = computed(() => doorOf(record.value));

/** Whether the answer is kept back: by an embed's author, or until a daily is won or given up. */
export const isVeiled = computed(() => {
  const { daily, peeked, result } = record.value;
  return !hasAnswer || (Boolean(daily) && !peeked && !result);
});
export const mode = computed(() => (isVeiled.value ? "play" : place.value.mode));
export const board = computed(() => draft.value ?? documentOf(record.value));
/** Changes only when the board becomes another puzzle. */
export const key = computed(() => keyOf(board.value));
export const moves = computed(() => movesOf(record.value));

/** Stands for a puzzle and the moves made on it. @param {import("../types.js").BoardRecord} game */
export const turnOf = (game) => hash([keyOf(documentOf(game)), movesOf(game)]);
export const turn = computed(() => turnOf(record.value));
