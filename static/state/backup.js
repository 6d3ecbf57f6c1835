// The library as one file. Each line is a puzzle document, so the command can read it too.
import { earlierAnswerTo, keepAnswer, keepUnproved } from "./answers.js";
import { keepBest } from "./bests.js";
import { adopt, answers, boards } from "./library.js";
import { adoptPack } from "./packs.js";
import { documentOf, keyOf } from "./record.js";
import { puzzleFor, puzzleOf } from "./registry.js";
import { keepResult, keepWinOf } from "./results.js";

/**
 * @import { BoardRecord, Json, Pack } from "../types.js"
 * @typedef {{ results?: import("./results.js").Result[], bests?: import("./bests.js").Best[], packs?: Pack[] }} Progress
 */

const UNSAVED = "gridproof:unsaved:";
const MARK = '{"backup":';
const ownUnsaved = UNSAVED + Math.random().toString(36).slice(2);

/**
 * Every line must be a puzzle, so what belongs to no board goes along with the first.
 * @param {BoardRecord[]} records
 * @param {Progress} [progress]
 */
export const writeBackup = (records, progress) =>
  records
    .map((record, line) => {
      const document = documentOf(record);
      const answer = earlierAnswerTo(document);
      const backup = { record, answer, ...(line === 0 && progress) };
      const name = record.name || document.name;
      return `${JSON.stringify({ backup, version: 1, ...document, name })}\n`;
    })
    .join("");

/** @param {string} text */
export const isBackup = (text) => text.trimStart().startsWith(MARK);

/**
 * @param {any} value
 * @returns {value is BoardRecord}
 */
const isRecord = (value) =>
  value?.version === 2 &&
  [value.id, value.stamp, value.name ?? "", value.daily ?? ""].every(
    (text) => typeof text === "string",
  ) &&
  Number.isFinite(value.updated) &&
  Number.isInteger(value.at) &&
  value.steps[0].document &&
  value.at in value.steps &&
  value.steps.every(
    (/** @type {any} */ { document }) =>
      document === undefined || puzzleFor(document)?.name === value.puzzle,
  );

/** @param {Json} value */
const isNumberIfAny = (value) => value === undefined || Number.isFinite(value);

/** @param {Json} level */
const isLevel = ({ document, error }) =>
  (document === null || puzzleFor(document)) && typeof (error ?? "") === "string";

/** @param {Progress} progress */
function restoreProgress({ results = [], bests = [], packs = [] }) {
  for (const result of results) keepResult(result);
  for (const best of bests) {
    if ([best.score, best.seconds].every(isNumberIfAny)) keepBest(best);
  }
  for (const { id, title, levels, updated, printing } of packs) {
    const isPack = typeof title === "string" && Number.isFinite(updated) && levels.every(isLevel);
    if (!isPack) throw new TypeError("not a pack");
    adoptPack({ id: `${id}`, title, levels, updated, printing });
  }
}

/**
 * Add a backup's boards to those here. Anyone can edit one, so its claims are not believed.
 * @param {string} text
 * @param {typeof adopt} take
 * @param {boolean} isOwn Whether the text never left this browser's storage.
 */
export function restore(text, take = adopt, isOwn = false) {
  const tally = { added: 0, known: 0, damaged: 0 };
  for (const line of text.split("\n").filter((line) => line.trim())) {
    try {
      const { record, answer, ...progress } = JSON.parse(line.trim()).backup;
      if (!isRecord(record)) throw new TypeError("not a record");
      if (take(record)) tally.added++;
      else tally.known++;
      restoreProgress(progress);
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
    (record) => boards.unsaved.has(record.id) || answers.unsaved.has(keyOf(documentOf(record))),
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
  for (const key of Object.keys(storage).filter((key) => key.startsWith(UNSAVED))) {
    const text = storage.getItem(key) ?? "";
    const { damaged } = restore(text, takeIfLatest, true);
    // What has not reached the database by the time this page closes is set aside again.
    if (!damaged) storage.removeItem(key);
  }
}
