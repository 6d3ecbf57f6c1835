// Release 0.1 kept boards and games in localStorage. They are copied into the library, and left
// where they are, since a tab of that release may still be open and writing.
import { boards, newRecord, notes, records } from "./library.js";
import {
  areAlike,
  dayInName,
  documentOf,
  hasGame,
  hash,
  holds,
  isEdit,
  withStep,
} from "./record.js";
import { puzzleFor, puzzleNamed, puzzles } from "./registry.js";

/**
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

const PREFIX = "gridproof:";
// In this order, a board's game and its name come together in one record.
const KINDS = ["game", "saved", "previous", "board"];
const COPIED = "copied:";

/**
 * Only a record that this release has not changed may follow the old one.
 * @param {BoardRecord} record
 */
const isCopy = (record) => record.stamp.startsWith(COPIED);

/** @param {PuzzleDocument} document */
const showing = (document) => records().filter((record) => areAlike(documentOf(record), document));

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/**
 * @param {BoardRecord} fresh
 * @param {{ moves: unknown[], at: number }} game
 */
function withGame(fresh, { moves, at }) {
  const twins = showing(documentOf(fresh));
  const isOwn = (/** @type {BoardRecord} */ record) => record.source === fresh.source;
  const copies = twins.filter(isCopy);
  const base = copies.find(isOwn) ?? copies.find((copy) => !hasGame(copy)) ?? fresh;
  const edits = base.steps.filter(isEdit);
  const steps = [...edits, ...moves.map((move) => ({ move }))];
  /** @type {BoardRecord} */
  const record = { ...base, source: fresh.source, mode: "play", steps, at: edits.length - 1 + at };
  return base === fresh && twins.some((twin) => holds(twin, record)) ? null : record;
}

/**
 * What one old value adds to the library, if anything.
 * @param {string} kind
 * @param {BoardRecord} fresh
 * @param {any} value
 * @returns {BoardRecord | null}
 */
function merged(kind, fresh, value) {
  if (kind === "game") return withGame(fresh, value);
  const document = documentOf(fresh);
  const twins = showing(document);
  if (kind === "saved") {
    const name = `${document.name ?? ""}`;
    if (twins.some((twin) => twin.name === name)) return null;
    return { ...(twins.find((twin) => isCopy(twin) && !twin.name) ?? fresh), name };
  }
  const edited = records().find(
    (record) => isCopy(record) && record.source === fresh.source && !record.name,
  );
  // A board that the old tab has put aside gets none of that tab's later edits.
  const putAside = twins.find((twin) => isCopy(twin) && twin.source?.startsWith(`${PREFIX}board:`));
  if (kind === "previous" && putAside) return { ...putAside, source: fresh.source };
  if (twins.length) return null;
  return kind === "board" && edited ? { ...edited, ...withStep(edited, { document }) } : fresh;
}

/** Make the board that was open the latest, in its mode. @param {Storage} storage */
function keepPlace(storage) {
  const tab = parse(storage.getItem(`${PREFIX}tab`));
  const playing = parse(storage.getItem(`${PREFIX}playing`));
  const puzzle = puzzleNamed(tab) ?? puzzles[0];
  const stored = parse(storage.getItem(`${PREFIX}board:${puzzle.name}`));
  if (!stored && !tab && !playing) return;
  const document = puzzleFor(stored) === puzzle ? stored : puzzle.examples[0];
  // An example was stored only with its game, and may since have been redrawn.
  const isNamesake = (/** @type {BoardRecord} */ record) =>
    documentOf(record).name === document.name;
  const twins = document === stored ? showing(document) : records().filter(isNamesake);
  const fresh = { ...newRecord(puzzle.name, document), id: hash(document), stamp: COPIED };
  const record = twins.find(hasGame) ?? twins[0] ?? fresh;
  boards.set(record.id, { ...record, mode: playing ? "play" : "edit", updated: Date.now() + 1 });
}

/**
 * Copy one old value, unless it has been copied as it stands.
 * @param {string} kind
 * @param {string} source Its key.
 * @param {string | null} text
 * @returns {"copied" | "damaged" | "known"}
 */
function copyValue(kind, source, text) {
  const mark = hash([source, text]);
  if (notes.rows.get(source) === mark) return "known";
  const value = parse(text);
  const document = kind === "game" ? value?.document : value;
  const puzzle = value?.version === 1 && puzzleFor(document);
  const isWhole = kind !== "game" || (value?.at >= 0 && value.at <= value.moves?.length);
  if (!puzzle || !isWhole) {
    notes.set(source, mark);
    return "damaged";
  }
  const daily = dayInName(document);
  const fresh = { ...newRecord(puzzle.name, document), id: mark, source, daily };
  const record = merged(kind, fresh, value);
  const stamps = { touched: true, stamp: COPIED + mark, updated: Date.now() };
  const storing = record ? boards.set(record.id, { ...record, ...stamps }) : Promise.resolve(true);
  // The mark follows the record, so that a write that fails is tried again.
  storing.then((isStored) => {
    if (isStored) notes.set(source, mark);
  });
  return record ? "copied" : "known";
}

/**
 * Copy what is new since the last run. Two tabs that do so at once make the same records.
 * Returns how many values were copied, and how many could not be read.
 * @param {Storage} storage
 */
export function migrate(storage) {
  const tally = { copied: 0, damaged: 0 };
  const keys = Object.keys(storage).sort();
  for (const kind of KINDS) {
    for (const source of keys.filter((key) => key.startsWith(`${PREFIX}${kind}:`))) {
      const outcome = copyValue(kind, source, storage.getItem(source));
      if (outcome !== "known") tally[outcome]++;
    }
  }
  if (!notes.rows.has(`${PREFIX}tab`)) {
    keepPlace(storage);
    notes.set(`${PREFIX}tab`, true);
  }
  return tally;
}
