// The open record's one history: making a step, Undo and Redo.
import { batch } from "@preact/signals";
import { board, draft, mode, place, record } from "./current.js";
import { boards, newRecord, save } from "./library.js";
import { goTo, setMode, show } from "./navigation.js";
import { dismiss } from "./notices.js";
import { documentOf, hash, isEdit, keyOf, partsFrom, withStep } from "./record.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/** @param {import("../types.js").Step} step @param {Partial<import("../types.js").BoardRecord>} [changes] */
export function makeStep(step, changes) {
  const now = record.value;
  /** @type {typeof changes} */
  const worked = { touched: true, mode: isEdit(step) ? "edit" : "play", ...changes };
  batch(() => {
    dismiss("remark");
    if (!partsFrom(now, step)) return void save(now, { ...withStep(now, step), ...worked });
    save(now, { touched: true }); // so that it stays, and Undo leads back to it
    const fresh = newRecord(now.puzzle, step.document ?? documentOf(now));
    const steps = isEdit(step) ? {} : withStep(fresh, step);
    show(save(fresh, { ...steps, ...worked }), place.value);
  });
}

/** Show an edit that is still under way, or with null, take it back. @param {PuzzleDocument | null} document */
export function preview(document) {
  draft.value = document;
}

/** Finish an edit, as one step of Undo. @param {PuzzleDocument} document */
export function commit(document = board.value) {
  batch(() => {
    draft.value = null;
    if (hash(document) !== hash(board.value)) makeStep({ document });
  });
}

/** What Undo (-1) or Redo (1) would do, if anything. @param {number} way */
export function travel(way) {
  const now = record.value;
  const at = now.at + way;
  if (draft.value) return null;
  if (at < 0) {
    // Undoing a whole game stops at its start, and does not run on to another board.
    const from = boards.rows.get(place.value.from ?? "");
    if (!from || (mode.value === "play" && now.steps.length > 1)) return null;
    return () => goTo({ id: from.id, mode: from.mode ?? mode.value, home: place.value.home });
  }
  if (at >= now.steps.length) return null;
  const isAnother = keyOf(documentOf(now, at)) !== keyOf(documentOf(now));
  if (isAnother && mode.value === "play") return null;
  const isMove = !isEdit(now.steps[Math.max(at, now.at)]);
  return () =>
    batch(() => {
      dismiss("remark");
      save(now, { at });
      // What is undone must be seen.
      if (isMove && mode.value !== "play") setMode("play");
    });
}
