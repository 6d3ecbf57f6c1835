// What the browser stores, and in it every board that has been opened. Nothing touched is ever
// dropped, except from the bin. answers.js says which answers are kept.
import { Table } from "./database.js";
import { isEmbedded } from "./embedding.js";
import { hash, holds, withFactsOf } from "./record.js";
import { puzzleNamed } from "./registry.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

/** In place of a record's id, on the home page. */
export const NO_BOARD = "";
export const MAX_UNTOUCHED = 30;
export const DAYS_IN_THE_BIN = 30;

/** By id. @type {Table<BoardRecord>} */
export const boards = new Table("boards");
/**
 * By the puzzle's key, so that they follow it through Undo and into other records.
 * @type {Table<Answer>}
 */
export const answers = new Table("answers");
/** All else, such as games' last positions and the dailies' results. @type {Table<any>} */
export const notes = new Table("notes");

/** The notes of one kind: those whose keys begin alike. @param {string} prefix */
export const notesUnder = (prefix) =>
  [...notes.rows].filter(([key]) => key.startsWith(prefix)).map(([, note]) => note);

const random = () => crypto.getRandomValues(new Uint32Array(2)).join("");
let lastChange = 0;
let hasAskedToPersist = false;

/** The latest first. A later release's puzzles stay stored, and out of sight. */
export const recordsWithDeleted = () =>
  [...boards.rows.values()]
    .filter((record) => record.version === 2 && puzzleNamed(record.puzzle))
    .sort((a, b) => b.updated - a.updated);

export const records = () => recordsWithDeleted().filter((record) => !record.deleted);

/** The record of that id, unless it is deleted. @param {string | undefined} id */
export function recordOf(id = "") {
  const record = boards.rows.get(id);
  return record?.deleted ? undefined : record;
}

/**
 * @param {string} puzzle
 * @param {PuzzleDocument} document
 * @returns {BoardRecord}
 */
export function newRecord(puzzle, document) {
  return { version: 2, id: random(), stamp: "", updated: 0, puzzle, steps: [{ document }], at: 0 };
}

/** Without this, Safari clears a site's storage after seven days with no visit. */
function askToPersist() {
  if (hasAskedToPersist || isEmbedded) return;
  hasAskedToPersist = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

function dropOldUntouched() {
  const untouched = records().filter((record) => !record.touched);
  for (const { id } of untouched.slice(MAX_UNTOUCHED)) remove(id);
}

/**
 * Work on a deleted record brings it back.
 * @param {BoardRecord} record
 * @param {Partial<BoardRecord>} [changes]
 */
export function save(record, changes) {
  lastChange = Math.max(Date.now(), lastChange + 1);
  const { deleted: _, ...kept } = record;
  const saved = { ...kept, ...changes, stamp: random(), updated: lastChange };
  boards.set(saved.id, saved);
  if (saved.touched) askToPersist();
  else dropOldUntouched();
  return saved;
}

/**
 * Change a record, and leave it where it is in the order of the latest.
 * @param {BoardRecord} record
 * @param {Partial<BoardRecord>} changes
 */
function amend(record, changes) {
  boards.set(record.id, { ...record, ...changes, stamp: random(), updated: record.updated + 1 });
}

export function dropPicture() {
  notes.set("picture", undefined);
  notes.set("reading", undefined);
}

/**
 * A screenshot may show more than a puzzle, so it is kept only as long as its board. One that has
 * no board yet waits on the home page, where it can be put away.
 */
export function dropStrayPicture() {
  const id = notes.rows.get("reading")?.id;
  if (notes.rows.has("picture") && id !== NO_BOARD && !recordOf(id)) dropPicture();
}

/** Put a record in the bin. @param {BoardRecord} record */
export function discard(record) {
  amend(record, { deleted: Date.now() });
  dropStrayPicture();
}

/** @param {BoardRecord} record */
export const bringBack = (record) => amend(record, { deleted: undefined });

/** For good. @param {string} id */
export function remove(id) {
  boards.set(id, undefined);
  notes.set(`position:${id}`, undefined);
  dropStrayPicture();
}

/**
 * Take in a record from elsewhere. Where it and ours have gone different ways, both are kept.
 * Returns whether it brought anything new.
 * @param {BoardRecord} theirs
 */
export function adopt(theirs) {
  const ours = boards.rows.get(theirs.id);
  if (!ours || (ours.updated < theirs.updated && holds(theirs, ours))) {
    boards.set(theirs.id, ours ? withFactsOf(theirs, ours) : theirs);
    return true;
  }
  if (!holds(ours, theirs) && !holds(theirs, ours)) {
    return adopt({ ...theirs, id: `${theirs.id}-${theirs.stamp}` });
  }
  const longer = holds(ours, theirs) ? ours : { ...ours, steps: theirs.steps, at: theirs.at };
  const merged = { ...withFactsOf(longer, theirs), deleted: theirs.deleted && ours.deleted };
  const isNews = hash(merged) !== hash(ours);
  if (isNews) amend(ours, merged);
  return isNews;
}

// Two tabs wrote one record at once, and ours came second.
boards.onReplaced = (theirs, had) => {
  const isUnseen = theirs.stamp !== had?.stamp;
  if (isUnseen && theirs.touched && boards.rows.has(theirs.id)) adopt(theirs);
};
