// Going from board to board. The place is kept in the browser's history, so that each tab has its
// own, a reload returns to it, and Back works.
import { batch } from "@preact/signals";
import { fragmentOf, readFragment } from "./addresses.js";
import { dialog, draft, place, record } from "./current.js";
import { newRecord, recordOf, records, save } from "./library.js";
import { dismiss, notify, stopWaiting } from "./notices.js";
import { areAlike, documentOf, hash, movesOf } from "./record.js";
import { puzzleFor, puzzleNamed, puzzles } from "./registry.js";

/**
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").Mode} Mode
 * @typedef {import("../types.js").Place} Place
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

const TAB = "gridproof:tab";
/** This tab's last record of each puzzle, and under "" of all. @type {Record<string, string>} */
let recent = {};
try {
  recent = { ...JSON.parse(sessionStorage.getItem(TAB) ?? "{}") };
} catch {
  // Where storage is blocked, the browser's history still remembers.
}

/**
 * @param {Place} next
 * @param {boolean} [replace] Whether it takes this page's turn in the history.
 */
export function goTo(next, replace = false) {
  const before = place.value.id;
  const isElsewhere = next.id !== before || next.home !== place.value.home;
  batch(() => {
    place.value = next;
    draft.value = null;
    if (!isElsewhere) return;
    dialog.value = null;
    dismiss("remark");
  });
  if (next.id !== before) stopWaiting();
  const fragment = next.home ? "" : fragmentOf(record.value, next.idea);
  const address = location.pathname + location.search + fragment;
  recent = { ...recent, "": next.id, [record.value.puzzle]: next.id };
  try {
    if (isElsewhere && !replace) history.pushState(next, "", address);
    else history.replaceState(next, "", address);
    sessionStorage.setItem(TAB, JSON.stringify(recent));
  } catch {
    // Safari limits how often the history may change, and storage may be blocked.
  }
  if (isElsewhere) scrollTo(0, 0);
}

/**
 * A daily board never opens on its answer.
 * @param {BoardRecord} target
 * @returns {Mode}
 */
const usualMode = (target) => (target.daily ? "play" : (target.mode ?? place.value.mode));

/**
 * @param {BoardRecord} target
 * @param {{ mode?: Mode, home?: boolean, idea?: number, replace?: boolean }} [how]
 */
export function show(target, { mode = usualMode(target), home, idea, replace } = {}) {
  const { id, from } = place.value;
  // Undo leads back to the last board that was worked on, past any that were only looked at.
  const isPassedOver = recordOf(from)?.puzzle === target.puzzle && !record.value.touched;
  const back = id === target.id || isPassedOver ? from : id;
  goTo({ id: target.id, mode, home, idea, from: back === target.id ? undefined : back }, replace);
  dialog.value = null;
}

/** The records that show a board, the latest first. @param {PuzzleDocument} document */
export const recordsShowing = (document) =>
  records().filter((record) => {
    const shown = documentOf(record);
    return areAlike(shown, document) && shown.name === document.name;
  });

/**
 * Open a board: in the record that already has it, or else in a new one.
 * @param {PuzzleDocument} given
 * @param {object} [how]
 * @param {Mode} [how.mode]
 * @param {boolean} [how.touched] Whether it would be work to get it again.
 * @param {unknown[]} [how.moves] If given, even as none, a record with other moves will not do.
 * @param {string} [how.daily]
 * @param {boolean} [how.home]
 * @param {number} [how.idea]
 * @param {boolean} [how.replace]
 */
export function openDocument(given, { touched, moves: later, daily, ...how } = {}) {
  const puzzle = puzzleFor(given);
  if (!puzzle) return notify("remark", "The page cannot draw this kind of board.");
  const { document = given, moves: earlier = [] } = puzzle.resume?.(given) ?? {};
  const moves = [...earlier, ...(later ?? [])];
  if (earlier.length) {
    touched = true;
    how.mode ??= "play";
  }
  const isAnyGameMeant = !later && !earlier.length;
  const known = recordsShowing(document).find(
    (record) => isAnyGameMeant || hash(movesOf(record)) === hash(moves),
  );
  const steps = [{ document }, ...moves.map((move) => ({ move }))];
  const opened = known ?? { ...newRecord(puzzle.name, document), steps, at: moves.length };
  const changes = { touched: opened.touched || touched, daily: opened.daily ?? daily };
  // A puzzle that was brought here to be played must not open on its answer in another tab.
  const isBroughtToPlay = touched && how.mode === "play";
  const mode = opened.mode ?? (isBroughtToPlay ? "play" : undefined);
  show(save(opened, { ...changes, mode }), how);
}

/**
 * This tab's last board of a puzzle, or of any; failing that the browser's, or an example.
 * @param {string} name
 * @param {Parameters<typeof show>[1]} [how]
 */
export function openLatest(name, how) {
  const own = records().filter((record) => !name || record.puzzle === name);
  const latest = own.find((record) => record.id === recent[name]) ?? own[0];
  if (latest) show(latest, how);
  else openDocument((puzzleNamed(name) ?? puzzles[0]).examples[0], how);
}

export const goHome = () => goTo({ ...place.value, home: true, idea: undefined });

/** @param {Mode} mode */
export const setMode = (mode) => goTo({ ...place.value, mode, home: undefined });

/** Go where the address and this turn of the history say, without adding to it. */
export function returnToPlace() {
  const name = readFragment(location.hash)?.puzzle.name ?? "";
  if (recordOf(history.state?.id)) goTo(history.state, true);
  else openLatest(name, { home: name ? undefined : true, replace: true });
}
