// Going from board to board. The place is kept in the browser's history, so that each tab has its
// own, a reload returns to it, and Back works.
import { batch } from "@preact/signals";
import { ROOT } from "../site/urls.js";
import { doorAt, readFragment, urlOfRecord } from "./addresses.js";
import { dialog, door, draft, HOME, isHome, place, record } from "./current.js";
import { doorOf, examplesOf } from "./doors.js";
import { isEmbedded } from "./embedding.js";
import { newRecord, recordOf, records, save } from "./library.js";
import { dismiss, notify, stopWaiting } from "./notices.js";
import { areAlike, documentOf, hash, movesOf } from "./record.js";
import { puzzleFor } from "./registry.js";

/**
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").Mode} Mode
 * @typedef {import("../types.js").Place} Place
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

const TAB = "gridproof:tab";
/** This tab's last record of each game, by its door's name. @type {Record<string, string>} */
let recent = {};
try {
  recent = { ...JSON.parse(sessionStorage.getItem(TAB) ?? "{}") };
} catch {
  // Where storage is blocked, the browser's history still remembers.
}

/** @param {boolean} isNewTurn Whether Back should return to the place before. */
function remember(isNewTurn) {
  const { id, idea } = place.value;
  const url = new URL(isHome.value ? ROOT : urlOfRecord(record.value, idea));
  url.search = location.search;
  if (!isHome.value && idea === undefined) recent = { ...recent, [door.value.name]: id };
  try {
    if (isNewTurn) history.pushState(place.value, "", url);
    else history.replaceState(place.value, "", url);
    sessionStorage.setItem(TAB, JSON.stringify(recent));
  } catch {
    // Safari limits how often the history may change, and storage may be blocked.
  }
}

/**
 * @param {Place} next
 * @param {boolean} [replace] Whether it takes this page's turn in the history.
 */
export function goTo(next, replace = false) {
  const isElsewhere = next.id !== place.value.id;
  batch(() => {
    place.value = next;
    draft.value = null;
    if (!isElsewhere) return;
    dialog.value = null;
    dismiss("remark");
  });
  if (isElsewhere) stopWaiting();
  // A frame's history is part of the page's round it.
  if (!isEmbedded) remember(isElsewhere && !replace);
  if (isElsewhere) scrollTo(0, 0);
}

/** @param {PuzzleDocument} document */
export const comesWithMoves = (document) =>
  Boolean(puzzleFor(document)?.resume?.(document).moves.length);

/** A board is a puzzle to try, unless it answers for itself. @param {PuzzleDocument} document */
export function firstMode(document) {
  const isLive = puzzleFor(document)?.answers.isLive?.(document);
  return isLive && !comesWithMoves(document) ? "answer" : "play";
}

/**
 * A daily board never opens on its answer.
 * @param {BoardRecord} target
 * @returns {Mode}
 */
const usualMode = (target) =>
  target.daily ? "play" : (target.mode ?? firstMode(documentOf(target)));

/**
 * @param {BoardRecord} target
 * @param {{ mode?: Mode, idea?: number, replace?: boolean }} [how]
 */
export function show(target, { mode = usualMode(target), idea, replace } = {}) {
  const { id, from } = place.value;
  // Undo leads back to the last board that was worked on, past any that were only looked at.
  const isPassedOver = recordOf(from)?.puzzle === target.puzzle && !record.value.touched;
  const back = id === target.id || isPassedOver ? from : id;
  goTo({ id: target.id, mode, idea, from: back === target.id ? undefined : back }, replace);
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
 * @param {string} [how.door]
 * @param {BoardRecord["level"]} [how.level]
 * @param {number} [how.idea]
 * @param {boolean} [how.replace]
 */
export function openDocument(
  given,
  { touched, moves: later, daily, door: broughtTo, level, ...how } = {},
) {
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
  const changes = {
    touched: opened.touched || touched,
    daily: opened.daily ?? daily,
    door: broughtTo ?? opened.door,
    level: level ?? opened.level,
  };
  // A puzzle that was brought here to be played must not open on its answer in another tab.
  const isBroughtToPlay = touched && how.mode === "play";
  const mode = opened.mode ?? (isBroughtToPlay ? "play" : undefined);
  show(save(opened, { ...changes, mode }), how);
}

/**
 * This tab's last board of a game; failing that the last that was worked on, or an example.
 * @param {import("../types.js").Door} wanted
 * @param {Parameters<typeof show>[1]} [how]
 */
export function openDoor(wanted, how) {
  const own = records().filter((record) => doorOf(record) === wanted);
  const ofThisTab = own.find((record) => record.id === recent[wanted.name]);
  const latest = ofThisTab ?? own.find((record) => record.touched);
  if (latest) show(latest, how);
  else openDocument(examplesOf(wanted)[0], how);
}

/** A board that has a mode to open in will open in this one. @param {Mode} mode */
export function setMode(mode) {
  const { mode: kept } = record.value;
  if (kept && kept !== mode) save(record.value, { mode });
  goTo({ ...place.value, mode });
}

/** Go where the address and this turn of the history say, without adding to it. */
export function returnToPlace() {
  const { door: named, day, idea, level } = readFragment(location.hash) ?? {};
  const wanted = named ?? doorAt(location.href);
  // A daily, a level or a lesson is still to come, and no other board is opened meanwhile.
  const isAwaited = day || level || idea !== undefined;
  if (recordOf(history.state?.id)) goTo(history.state, true);
  else if (wanted && !isAwaited) openDoor(wanted, { replace: true });
  else goTo(HOME, true);
}
