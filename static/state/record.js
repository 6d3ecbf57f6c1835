// A record is one board that someone has opened, with one history for its edits and its moves.
// Records are never changed: each function here reads one, or describes the next.

/**
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../types.js").Step} Step
 */

export const MAX_EDITS = 200;
// These say how a board is called, drawn and made, and never which puzzle it is.
const LOOKS = "version name labels palette swatches par grade names positions drawn design".split(
  " ",
);

/** 64 bits that stand for a value. @param {unknown} value */
export function hash(value) {
  const text = JSON.stringify(value);
  let low = 0x811c9dc5;
  let high = 0x1234567;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(at), 0x5bd1e995) ^ (high >>> 15);
  }
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/**
 * @param {PuzzleDocument} document
 * @param {string[]} ignored
 */
function hashWithout(document, ignored) {
  const fields = Object.entries(document)
    .filter(([field]) => !ignored.includes(field))
    .filter(([, value]) => value !== undefined && value?.length !== 0);
  return hash(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @type {WeakMap<object, string>} */
const keys = new WeakMap();

/**
 * The same for all documents of one puzzle, whatever their names, looks and layouts.
 * @param {PuzzleDocument} document
 */
export function keyOf(document) {
  const key = keys.get(document) ?? hashWithout(document, LOOKS);
  keys.set(document, key);
  return key;
}

/**
 * Whether two documents are one puzzle, and drawn alike.
 * @param {PuzzleDocument} a
 * @param {PuzzleDocument} b
 */
export const areAlike = (a, b) =>
  keyOf(a) === keyOf(b) &&
  hashWithout(a, ["version", "name"]) === hashWithout(b, ["version", "name"]);

/**
 * The day of the daily puzzle that a board is named as, if any.
 * @param {PuzzleDocument} document
 */
export const dayInName = ({ name }) => `${name}`.match(/^Daily puzzle, ([\d-]{10})$/)?.[1];

/**
 * The board after so many steps.
 * @param {BoardRecord} record
 * @returns {PuzzleDocument}
 */
export function documentOf(record, at = record.at) {
  const lastEdit = record.steps.findLast((step, index) => index <= at && step.document);
  // The first step is always a board.
  return /** @type {PuzzleDocument} */ (lastEdit?.document);
}

/** The moves that stand. @param {BoardRecord} record */
export function movesOf({ steps, at }) {
  /** @type {unknown[]} */
  const moves = [];
  for (const { move, keep } of steps.slice(0, at + 1)) {
    if (move !== undefined) moves.push(move);
    else if (keep !== undefined) moves.splice(keep);
  }
  return moves;
}

/** @param {Step} step */
export const isEdit = (step) => step.document !== undefined;

/** @param {BoardRecord} record */
export const hasGame = (record) => !record.steps.every(isEdit);

/**
 * Whether a step would turn a board that has a game, or a daily one, into another puzzle.
 * Such a step belongs in a new record.
 * @param {BoardRecord} record
 * @param {Step} step
 */
export const partsFrom = (record, step) =>
  (hasGame(record) || Boolean(record.daily)) &&
  keyOf(step.document ?? documentOf(record)) !== keyOf(documentOf(record, Infinity));

/**
 * The history with one more step, in place of those undone.
 * @param {BoardRecord} record
 * @param {Step} step
 */
export function withStep(record, step) {
  const steps = [...record.steps.slice(0, record.at + 1), step];
  // The first board and every move stay; only the oldest edits between them go.
  if (steps.filter(isEdit).length > MAX_EDITS && steps.slice(1, 3).every(isEdit)) {
    steps.splice(1, 1);
  }
  return { steps, at: steps.length - 1 };
}

/**
 * Whether a record's history has all of another's.
 * @param {BoardRecord} record
 * @param {BoardRecord} other
 */
export const holds = (record, other) =>
  hash(record.steps.slice(0, other.steps.length)) === hash(other.steps);

/**
 * A record with what another copy of it has learnt: a later name, a win, hints, its day.
 * @param {BoardRecord} record
 * @param {BoardRecord} copy
 * @returns {BoardRecord}
 */
export function withFactsOf(record, copy) {
  const isRenamed = (copy.named ?? 0) > (record.named ?? 0);
  const { name, named } = isRenamed || record.name === undefined ? copy : record;
  return {
    ...record,
    name,
    named,
    touched: copy.touched || record.touched,
    daily: record.daily ?? copy.daily,
    result: record.result ?? copy.result,
    peeked: copy.peeked || record.peeked,
    hints: (copy.hints ?? 0) > (record.hints ?? 0) ? copy.hints : record.hints,
  };
}
