// Dropping what the library need not keep any longer. It is done once a visit.
import { DAY_MS } from "./days.js";
import {
  answers,
  DAYS_IN_THE_BIN,
  dropStrayPicture,
  recordsWithDeleted,
  remove,
} from "./library.js";
import { ownPacks } from "./packs.js";
import { documentOf, keyOf, movesOf } from "./record.js";
import { puzzleNamed } from "./registry.js";

/**
 * What Answer is about: the board, or in some games its position.
 * @param {import("../types.js").BoardRecord} record
 */
function posedBy(record) {
  const document = documentOf(record);
  return puzzleNamed(record.puzzle)?.answers.posed?.(document, movesOf(record)) ?? document;
}

/** Drop the answers to puzzles that no record or pack holds any more. */
function dropStrayAnswers() {
  const all = recordsWithDeleted();
  // Most answers are to boards as they stand, so the histories seldom need to be read.
  const steps = [
    ...all.map((record) => ({ document: documentOf(record) })),
    ...all.flatMap((record) => record.steps),
  ];
  const stray = new Set(answers.rows.keys());
  const levels = ownPacks().flatMap((pack) => pack.levels);
  for (const { document } of [...levels, ...steps]) {
    if (!stray.size) return;
    if (document) stray.delete(keyOf(document));
  }
  for (const record of all) stray.delete(keyOf(posedBy(record)));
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
