// Which game's door a board belongs behind, and what the board and its game are called.
import { doors } from "../doors.js";
import { urlOfArt } from "../site/urls.js";
import { dayName, isDay } from "./days.js";
import { recordOf } from "./library.js";
import { placeInPack } from "./packs.js";
import { dayInName, documentOf } from "./record.js";
import { puzzleNamed, puzzleOf } from "./registry.js";

/** @import { BoardRecord, Door, PuzzleDocument } from "../types.js" */

// As Python names a random board, perhaps with its difficulty.
const SEEDED = /^Seed (\d+)(, \w+)?$/;
const NUMBERED = /^(Seed|Level) \d+(, \w+)?$/;

/** A puzzle's name stands for its first door. @param {string | undefined} name */
export const doorNamed = (name) =>
  doors.find((door) => door.name === name) ?? doors.find((door) => door.puzzle === name);

/**
 * Of the doors that suit all these boards, the last, since it is the most particular.
 * @param {string | undefined} puzzle
 * @param {PuzzleDocument[]} documents
 */
const doorSuiting = (puzzle, ...documents) =>
  doors.findLast((door) => door.puzzle === puzzle && documents.every(door.has));

/**
 * A board stays with the game that it was brought to, if it suits that.
 * A level that is being entered passes through one pair and two, and is not Zig-Zag meanwhile.
 * @param {BoardRecord} record
 */
export function doorOf(record) {
  const now = documentOf(record);
  const broughtTo = doors.find(({ name }) => name === record.door);
  if (broughtTo?.puzzle === record.puzzle && broughtTo.has(now)) return broughtTo;
  const sinceTheStart = doorSuiting(record.puzzle, documentOf(record, 0), now);
  return /** @type {Door} */ (sinceTheStart ?? doorSuiting(record.puzzle, now));
}

/** The first is the one to open on. @param {Door} door */
export const examplesOf = (door) =>
  puzzleNamed(door.puzzle)?.examples.filter(
    (example) => doorSuiting(door.puzzle, example) === door,
  ) ?? [];

/** @param {BoardRecord} record */
export function gameTitleOf(record) {
  const { title, titleFor } = doorOf(record);
  return titleFor?.(documentOf(record)) ?? title;
}

/** For a puzzle as a whole, where there is little room. @param {string} puzzle */
export function shortTitleOf(puzzle) {
  const { short, title } = /** @type {Door} */ (doorNamed(puzzle));
  return short ?? title;
}

/** The picture of a puzzle's first game. @param {string} puzzle */
export const artOf = (puzzle) => urlOfArt(`${doorNamed(puzzle)?.page?.path}.svg`);

/** The seed that a random board was made from, if it says. @param {PuzzleDocument} document */
export const seedOf = ({ name }) => `${name}`.match(SEEDED)?.[1];

/**
 * A name that only numbers a board gives way to its place in the pack.
 * @param {import("../types.js").Pack} pack
 * @param {number} at
 */
export function levelNameOf({ levels }, at) {
  const { document, board } = levels[at] ?? {};
  const name = recordOf(board)?.name || `${document?.name ?? ""}`;
  return name && !NUMBERED.test(name) ? name : `Level ${at + 1}`;
}

/** @param {BoardRecord} record */
export function titleOf(record) {
  if (record.name) return record.name;
  const level = placeInPack(record);
  if (level) return `${level.pack.title}: ${levelNameOf(level.pack, level.at)}`;
  const document = documentOf(record);
  const day = dayInName(document);
  if (day && isDay(day)) return `Daily puzzle, ${dayName(day)}`;
  const name = `${document.name ?? ""}`;
  const [isSeeded, , difficulty = ""] = name.match(SEEDED) ?? [];
  if (name && !isSeeded) return name;
  return `${gameTitleOf(record)}, ${puzzleOf(record).measure(document)}${difficulty}`;
}

/** A shipped pack has its game's name in front. @param {import("../types.js").Pack} pack */
export const fullTitleOf = ({ game, title }) =>
  game ? `${doorNamed(game)?.title}: ${title}` : title;
