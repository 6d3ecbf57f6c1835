// Every board that has been opened, and the best answer to each. Nothing touched is ever dropped.
import { release } from "../built.js";
import { Table } from "./database.js";
import { DAY_MS } from "./days.js";
import { documentOf, hash, holds, keyOf, movesOf, withFactsOf } from "./record.js";
import { puzzleNamed, puzzleOf } from "./registry.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

export const MAX_UNTOUCHED = 30;
export const DAYS_IN_THE_BIN = 30;

/** By id. @type {Table<BoardRecord>} */
export const boards = new Table("boards");
/** By the puzzle's key, so that they follow it through Undo and into other records. @type {Table<Answer>} */
export const answers = new Table("answers");
/** All else, such as games' last positions and the dailies' results. @type {Table<any>} */
export const notes = new Table("notes");

const random = () => crypto.getRandomValues(new Uint32Array(2)).join("");
let [lastChange, askedToPersist] = [0, false];

/** The latest first. A later release's puzzles stay stored, and out of sight. */
export const recordsWithDeleted = () =>
  [...boards.rows.values()]
    .filter((it) => it.version === 2 && puzzleNamed(it.puzzle))
    .sort((a, b) => b.updated - a.updated);

export const records = () => recordsWithDeleted().filter((record) => !record.deleted);

/** The record of that id, unless it is deleted. @param {string | undefined} id */
export function recordOf(id = "") {
  const record = boards.rows.get(id);
  return record?.deleted ? undefined : record;
}

/** What Answer is about: the board, or in some games its position. @param {BoardRecord} record */
export const posedBy = (record) =>
  puzzleNamed(record.puzzle)?.answers.posed?.(documentOf(record), movesOf(record)) ??
  documentOf(record);

/** @param {BoardRecord} record */
export function titleOf(record) {
  const [document, { title, measure }] = [documentOf(record), puzzleOf(record)];
  return record.name || `${document.name ?? ""}` || `${title}, ${measure(document)}`;
}

/** @param {string} puzzle @param {PuzzleDocument} document @returns {BoardRecord} */
export function newRecord(puzzle, document) {
  return { version: 2, id: random(), stamp: "", updated: 0, puzzle, steps: [{ document }], at: 0 };
}

/** Work on a deleted record brings it back.
 * @param {BoardRecord} record @param {Partial<BoardRecord>} [changes] */
export function save(record, changes) {
  lastChange = Math.max(Date.now(), lastChange + 1);
  const { deleted: _, ...kept } = record;
  const saved = { ...kept, ...changes, stamp: random(), updated: lastChange };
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

/** Change a record, and leave it where it is in the order of the latest.
 * @param {BoardRecord} record @param {Partial<BoardRecord>} changes */
function amend(record, changes) {
  boards.set(record.id, { ...record, ...changes, stamp: random(), updated: record.updated + 1 });
}

/** A screenshot may show more than a puzzle, so it is kept only as long as its board. */
function dropStrayPicture() {
  if (!notes.rows.has("picture") || recordOf(notes.rows.get("reading")?.id)) return;
  notes.set("picture", undefined);
  notes.set("reading", undefined);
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

/** Whether this release proved it; see solvers/core/seals.py. @param {Answer | undefined} answer */
const isSealed = (answer) => Boolean(answer?.seal?.startsWith(`${release}:`));

/** The stored answer, whoever claimed it. It is for Python to sift, and never to be shown.
 * @param {PuzzleDocument} document */
export const earlierAnswerTo = (document) => answers.rows.get(keyOf(document));

/** Whether the stored answer's claims are yet to be proved again. @param {PuzzleDocument} document */
export function isOwed(document) {
  const answer = earlierAnswerTo(document);
  return Boolean(answer && (!isSealed(answer) || answer.owed));
}

/** A search's find, as it would stand if the search were stopped there.
 * @param {PuzzleDocument} document @param {Answer} find @returns {Answer} */
export const asIfStopped = (document, find) =>
  find.optimal ? find : { stopped: "interrupt", ...find, ...(isOwed(document) && { owed: true }) };

/** What may be said of a puzzle.
 * @param {PuzzleDocument} document */
export function answerTo(document) {
  const answer = earlierAnswerTo(document);
  if (!isSealed(answer)) return undefined;
  // A setter's own paths are the solution, so a choice among several holds only if it knew them.
  const isChoice = answer?.status === "solved" && answer.unique !== true;
  const isAnothers = document.design && answer?.design !== hash(document.design);
  return isChoice && isAnothers ? undefined : answer;
}

/**
 * Store an answer, unless the stored one is better in any way.
 * @param {import("../types.js").Puzzle} puzzle @param {PuzzleDocument} document @param {Answer} answer
 */
export function keepAnswer(puzzle, document, answer) {
  const { solution } = puzzle.answers;
  const old = answerTo(document);
  const isWorse =
    old &&
    ((isFinal(old) && !isFinal(answer)) ||
      (answer.options
        ? old.optimal && !answer.optimal
        : answer[solution]?.length > old[solution]?.length) ||
      answer.lower_bound < old.lower_bound);
  if (isVerdict(answer) && !isWorse) answers.set(keyOf(document), answer);
}

/** Store an answer that anyone may have written, unless there is one. It loses its seal.
 * @param {PuzzleDocument} document @param {Answer} answer */
export function keepUnproved(document, { seal: _, ...answer }) {
  if (isVerdict(answer) && !earlierAnswerTo(document)) answers.set(keyOf(document), answer);
}

/** Drop the answers to puzzles that no record or list holds any more. */
function dropStrayAnswers() {
  // Most answers are to boards as they stand, so the histories seldom need to be read.
  const steps = [
    ...recordsWithDeleted().map((record) => ({ document: documentOf(record) })),
    ...recordsWithDeleted().flatMap((record) => record.steps),
  ];
  const stray = new Set(answers.rows.keys());
  for (const { document } of [...(notes.rows.get("list")?.entries ?? []), ...steps]) {
    if (!stray.size) return;
    if (document) stray.delete(keyOf(document));
  }
  for (const record of recordsWithDeleted()) stray.delete(keyOf(posedBy(record)));
  for (const key of stray) answers.set(key, undefined);
}

/** Empty the bin of what has had its time there, and drop what belongs to no board. */
export function tidy(now = Date.now()) {
  for (const { id, deleted } of recordsWithDeleted()) {
    if (deleted && now - deleted > DAYS_IN_THE_BIN * DAY_MS) remove(id);
  }
  dropStrayPicture();
  dropStrayAnswers();
}
