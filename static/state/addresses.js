// The page's short addresses: a game, a daily, a level or a lesson. links.js has those that hold a board.
import { doors } from "../doors.js";
import { ROOT, urlOf, urlOfDoor } from "../site/urls.js";
import { doorNamed, doorOf } from "./doors.js";
import { isShipped, packNamed, placeInPack } from "./packs.js";
import { puzzleNamed } from "./registry.js";

/**
 * @import { BoardRecord, Door, Puzzle } from "../types.js"
 * @typedef {{ door: Door, puzzle: Puzzle, day?: string, idea?: number, level?: BoardRecord["level"] }} Address
 */

const DAILY = /^#daily\/([\w-]+)\/([\d-]{10})$/;
const LEVEL = /^#levels\/([\w-]+)\/(\d{1,3})$/;
const LESSON = /^#([\w-]+)\/lesson(?:\/(\d{1,3}))?$/;

/** An address without its query, its fragment or the name of its file. @param {string} url */
const folderOf = (url) => url.split(/[?#]/)[0].replace(/index\.html$/, "");

/** The door whose page this is, if any. @param {string} url */
export const doorAt = (url) => doors.find((door) => urlOfDoor(door) === folderOf(url));

/** Whether it is the home page or a game's. @param {string} url */
export const isOwnPage = (url) => folderOf(url) === ROOT || Boolean(doorAt(url));

/**
 * A fragment on the page of a board's game, so that a link's preview shows that game.
 * @param {BoardRecord} record
 * @param {string} fragment
 */
export function urlWith(record, fragment) {
  const { page } = doorOf(record);
  return urlOf(page ? `${page.path}/` : "") + fragment;
}

/** For a board that everyone has: a daily, or a shipped level. @param {BoardRecord} record */
export function shortUrlOf(record) {
  if (record.daily) return urlWith(record, `#daily/${record.puzzle}/${record.daily}`);
  const { pack, at = 0 } = placeInPack(record) ?? {};
  return pack && isShipped(pack) ? urlWith(record, `#levels/${pack.id}/${at + 1}`) : undefined;
}

/**
 * @param {BoardRecord} record
 * @param {number} [idea]
 */
export function urlOfRecord(record, idea) {
  if (idea !== undefined) return urlWith(record, `#${record.puzzle}/lesson/${idea + 1}`);
  return shortUrlOf(record) ?? urlOfDoor(doorOf(record));
}

/**
 * @param {string} given
 * @returns {Address | undefined}
 */
export function readFragment(given) {
  const [fragment] = given.split("&");
  const [, ofDaily, day] = fragment.match(DAILY) ?? [];
  const [, ofLesson, number = "1"] = fragment.match(LESSON) ?? [];
  const [, pack, place] = fragment.match(LEVEL) ?? [];
  const [firstPart] = fragment.slice(1).split("/");
  const door = doorNamed(ofDaily ?? ofLesson ?? packNamed(pack)?.game ?? firstPart);
  const puzzle = puzzleNamed(door?.puzzle);
  if (!door || !puzzle) return undefined;
  if (ofDaily && puzzle.making.dailySize) return { door, puzzle, day };
  if (pack) return { door, puzzle, level: { pack, at: Number(place) - 1 } };
  return ofLesson ? { door, puzzle, idea: Number(number) - 1 } : { door, puzzle };
}
