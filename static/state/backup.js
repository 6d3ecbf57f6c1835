// The library as one file. Each line is a puzzle document, so the command can read it too.
import { adopt, answers, boards, earlierAnswerTo, keepAnswer, keepUnproved } from "./library.js";
import { documentOf, keyOf } from "./record.js";
import { puzzleFor, puzzleOf } from "./registry.js";
import { keepResult, keepWinOf } from "./results.js";

/** @typedef {import("../types.js").BoardRecord} BoardRecord */

const UNSAVED = "gridproof:unsaved:";
const MARK = '{"backup":';
const ownUnsaved = UNSAVED + Math.random().toString(36).slice(2);

/** Every line must be a puzzle, so the dailies' results go along with the first.
 * @param {BoardRecord[]} records @param {import("./results.js").Result[]} [results] */
export const writeBackup = (records, results) =>
  records
    .map((record, line) => {
      const document = documentOf(record);
      const answer = earlierAnswerTo(document);
      const backup = { record, answer, results: line ? undefined : results };
      const name = record.name || document.name;
      return `${JSON.stringify({ backup, version: 1, ...document, name })}\n`;
    })
    .join("");

/** @param {string} text */
export const isBackup = (text) => text.trimStart().startsWith(MARK);

/** @param {any} it @returns {it is BoardRecord} */
const isRecord = (it) =>
  it?.version === 2 &&
  [it.id, it.stamp, it.name ?? "", it.daily ?? ""].every((text) => typeof text === "string") &&
  Number.isFinite(it.updated) &&
  Number.isInteger(it.at) &&
  it.steps[0].document &&
  it.at in it.steps &&
  it.steps.every(
    (/** @type {any} */ { document }) =>
      document === undefined || puzzleFor(document)?.name === it.puzzle,
  );

/**
 * Add a backup's boards to those here. Anyone can edit one, so its claims are not believed.
 * @param {string} text @param {typeof adopt} take
 * @param {boolean} isOwn Whether the text never left this browser's storage.
 */
export function restore(text, take = adopt, isOwn = false) {
  const tally = { added: 0, known: 0, damaged: 0 };
  for (const line of text.split("\n").filter((it) => it.trim())) {
    try {
      const { record, answer, results = [] } = JSON.parse(line.trim()).backup;
      if (!isRecord(record)) throw new TypeError("not a record");
      tally[take(record) ? "added" : "known"]++;
      for (const result of results) keepResult(result);
      keepWinOf(record);
      if (typeof answer?.summary !== "string") continue;
      if (isOwn) keepAnswer(puzzleOf(record), documentOf(record), answer);
      else keepUnproved(documentOf(record), answer);
    } catch {
      tally.damaged++;
    }
  }
  return tally;
}

/** A page that is closing cannot wait for the database, but localStorage takes a write at once. */
export function setAsideUnsaved() {
  const waiting = [...boards.rows.values()].filter(
    (it) => boards.unsaved.has(it.id) || answers.unsaved.has(keyOf(documentOf(it))),
  );
  try {
    if (waiting.length) localStorage.setItem(ownUnsaved, writeBackup(waiting));
    else localStorage.removeItem(ownUnsaved);
  } catch {
    // The database has them too, unless it is failing, which the page has said.
  }
}

/** @param {BoardRecord} record */
function takeIfLatest(record) {
  const isLatest = record.updated > (boards.rows.get(record.id)?.updated ?? 0);
  if (isLatest) boards.set(record.id, record);
  return isLatest;
}

/** @param {Storage} storage */
export function takeUpUnsaved(storage) {
  for (const key of Object.keys(storage).filter((it) => it.startsWith(UNSAVED))) {
    const text = storage.getItem(key) ?? "";
    const { damaged } = restore(text, takeIfLatest, true);
    // What has not reached the database by the time this page closes is set aside again.
    if (!damaged) storage.removeItem(key);
  }
}
