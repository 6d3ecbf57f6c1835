// Every board that has been opened, and the best answer to each. Nothing touched is ever dropped.
import { Table } from "./database.js";
import { documentOf, holds, keyOf } from "./record.js";
import { puzzleNamed, puzzleOf } from "./registry.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

export const MAX_UNTOUCHED = 30;

/** By id. @type {Table<BoardRecord>} */
export const boards = new Table("boards");
/** By the puzzle's key, so that they follow it through Undo and into other records. @type {Table<Answer>} */
export const answers = new Table("answers");
/** Games' last positions, the last list of puzzles, and what has been migrated. @type {Table<any>} */
export const notes = new Table("notes");

const random = () => crypto.getRandomValues(new Uint32Array(2)).join("");
let [lastChange, askedToPersist] = [0, false];

/** The latest first. A later release's puzzles stay stored, and out of sight. */
export const records = () =>
  [...boards.rows.values()]
    .filter((it) => it.version === 2 && puzzleNamed(it.puzzle))
    .sort((a, b) => b.updated - a.updated);

/** @param {BoardRecord} record */
export function titleOf(record) {
  const [document, { title, measure }] = [documentOf(record), puzzleOf(record)];
  return record.name || `${document.name ?? ""}` || `${title}, ${measure(document)}`;
}

/** @param {string} puzzle @param {PuzzleDocument} document @returns {BoardRecord} */
export function newRecord(puzzle, document) {
  return { version: 2, id: random(), stamp: "", updated: 0, puzzle, steps: [{ document }], at: 0 };
}

/** @param {BoardRecord} record @param {Partial<BoardRecord>} [changes] */
export function save(record, changes) {
  lastChange = Math.max(Date.now(), lastChange + 1);
  const saved = { ...record, ...changes, stamp: random(), updated: lastChange };
  boards.set(saved.id, saved);
  if (saved.touched && !askedToPersist) {
    // Without this, Safari clears a site's storage after seven days with no visit.
    askedToPersist = true;
    globalThis.navigator?.storage?.persist?.().catch(() => {});
  }
  if (!saved.touched) {
    const untouched = records().filter((it) => !it.touched);
    for (const { id } of untouched.slice(MAX_UNTOUCHED)) remove(id);
  }
  return saved;
}

/** @param {string} id */
export function remove(id) {
  boards.set(id, undefined);
  notes.set(`position:${id}`, undefined);
}

/**
 * Take in a record from elsewhere. Where it and ours have gone different ways, both are kept.
 * Returns whether it brought anything new.
 * @param {BoardRecord} record
 */
export function adopt(record) {
  const ours = boards.rows.get(record.id);
  const isAhead = !ours || (ours.updated < record.updated && holds(record, ours));
  const id = isAhead ? record.id : `${record.id}-${record.stamp}`;
  if (!isAhead && (holds(ours, record) || boards.rows.has(id))) return false;
  boards.set(id, { ...record, id });
  return true;
}

// Two tabs wrote one record at once, and ours came second.
boards.onReplaced = (theirs, had) => {
  if (theirs.stamp !== had?.stamp && theirs.touched && boards.rows.has(theirs.id)) adopt(theirs);
};

/** @param {Answer | undefined} answer */
export const isVerdict = (answer) => ["solved", "unsolvable"].includes(answer?.status ?? "");

/** Whether no search could add to an answer. @param {Answer | undefined} answer */
export const isFinal = (answer) =>
  answer?.status === "unsolvable"
    ? !answer.stopped
    : (Boolean(answer?.optimal) &&
        !answer?.options?.some((/** @type {Answer} */ it) => !it.outcome)) ||
      typeof answer?.unique === "boolean";

/**
 * Store an answer, unless the stored one is better in any way.
 * @param {import("../types.js").Puzzle} puzzle @param {string} key @param {Answer} answer
 */
export function keepAnswer({ solution }, key, answer) {
  const old = answers.rows.get(key);
  const isWorse =
    old &&
    ((isFinal(old) && !isFinal(answer)) ||
      (answer.options
        ? old.optimal && !answer.optimal
        : answer[solution]?.length > old[solution]?.length) ||
      answer.lower_bound < old.lower_bound);
  if (isVerdict(answer) && !isWorse) answers.set(key, answer);
}

/** Drop the answers to puzzles that no record or list holds any more. */
export function dropStrayAnswers() {
  // Most answers are to boards as they stand, so the histories seldom need to be read.
  const steps = [
    ...records().map((it) => ({ document: documentOf(it) })),
    ...records().flatMap((it) => it.steps),
  ];
  const stray = new Set(answers.rows.keys());
  for (const { document } of [...(notes.rows.get("list")?.entries ?? []), ...steps]) {
    if (!stray.size) return;
    if (document) stray.delete(keyOf(document));
  }
  for (const key of stray) answers.set(key, undefined);
}
