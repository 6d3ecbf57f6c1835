// The open record's one history: making a step, Undo and Redo.
import { batch } from "@preact/signals";
import { board, draft, mode, place, record } from "./current.js";
import { handOn } from "./for-board.js";
import { newRecord, recordOf, save } from "./library.js";
import { goTo, openDocument, setMode, show } from "./navigation.js";
import { count, dismiss, notify } from "./notices.js";
import { updateLevels } from "./packs.js";
import { documentOf, hasGame, hash, isEdit, keyOf, partsFrom, withStep } from "./record.js";

/**
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../types.js").Step} Step
 */

/**
 * Make a step in a new record, and open that.
 * @param {BoardRecord} original
 * @param {Step} step
 * @param {Partial<BoardRecord>} changes
 */
function goOnInCopy(original, step, changes) {
  save(original, { touched: true }); // so that it stays, and Undo leads back to it
  const copy = newRecord(original.puzzle, step.document ?? documentOf(original));
  const steps = isEdit(step) ? { level: original.level } : withStep(copy, step);
  handOn(original.id, copy.id);
  const saved = save(copy, { ...steps, ...changes });
  if (isEdit(step)) updateLevels(original.id, saved);
  show(saved, place.value);
  if (hasGame(original)) notify("remark", "This is a copy. Your game stays in Your boards.");
}

/**
 * @param {Step} step
 * @param {Partial<BoardRecord>} [changes]
 */
export function makeStep(step, changes) {
  const now = record.value;
  /** @type {Partial<BoardRecord>} */
  const worked = { touched: true, mode: isEdit(step) ? "edit" : "play", ...changes };
  batch(() => {
    dismiss("remark");
    if (partsFrom(now, step)) goOnInCopy(now, step, worked);
    else save(now, { ...withStep(now, step), ...worked });
  });
}

/**
 * Show an edit that is still under way, or with null, take it back.
 * @param {PuzzleDocument | null} document
 */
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

/**
 * Say what the last edit took away, if anything, and offer it back.
 * @param {{ number: number, noun: string }[]} losses
 */
export function sayRemoved(...losses) {
  const lost = losses.filter(({ number }) => number > 0);
  if (!lost.length) return;
  const counts = lost.map(({ number, noun }) => count(number, noun));
  const listed = new Intl.ListFormat("en-GB").format(counts);
  const isOneThing = lost.length === 1 && lost[0].number === 1;
  const label = isOneThing ? "Put it back" : "Put them back";
  notify("remark", `That removed ${listed}.`, { label, take: () => travel(-1)?.() });
}

/**
 * Go on editing in another record, and leave this one as it is.
 * @param {PuzzleDocument} document
 */
export function startOver(document) {
  const { id } = place.value;
  batch(() => {
    openDocument(document, place.value);
    handOn(id, place.value.id);
  });
}

/** Undo at the start of a history leads to the board before, if that is of the same puzzle. */
function wayToLastBoard() {
  const now = record.value;
  const here = place.value;
  const last = recordOf(here.from);
  // Only an editor's Undo leaves a board that was brought here, played or solved.
  const isOwnGame = mode.value !== "edit" && now.touched;
  const isInLesson = here.idea !== undefined && !now.touched;
  const wasChosen = mode.value !== "edit" && (now.level || now.daily);
  if (!last || last.puzzle !== now.puzzle || isOwnGame || isInLesson || wasChosen) return null;
  return () => {
    goTo({ id: last.id, mode: last.mode ?? here.mode });
    notify("remark", "This is the board before.", { label: "Return", take: () => goTo(here) });
  };
}

/** What Undo (-1) or Redo (1) would do, if anything. @param {number} way */
export function travel(way) {
  const now = record.value;
  const at = now.at + way;
  if (draft.value) return null;
  if (at < 0) return wayToLastBoard();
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
