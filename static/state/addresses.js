// The page's short addresses: a puzzle, a daily or a lesson. links.js has those that hold a board.
import { puzzleNamed } from "./registry.js";

/** @typedef {{ puzzle: import("../types.js").Puzzle, day?: string, idea?: number }} Address */

const DAILY = /^#daily\/([\w-]+)\/([\d-]{10})$/;
const LESSON = /^#([\w-]+)\/lesson(?:\/(\d{1,3}))?$/;

/**
 * @param {import("../types.js").BoardRecord} record
 * @param {number} [idea]
 */
export function fragmentOf({ puzzle, daily }, idea) {
  if (idea !== undefined) return `#${puzzle}/lesson/${idea + 1}`;
  return daily ? `#daily/${puzzle}/${daily}` : `#${puzzle}`;
}

/**
 * @param {string} fragment
 * @returns {Address | undefined}
 */
export function readFragment(fragment) {
  const [, ofDaily, day] = fragment.match(DAILY) ?? [];
  const [, ofLesson, number = "1"] = fragment.match(LESSON) ?? [];
  const [firstPart] = fragment.slice(1).split("/");
  const puzzle = puzzleNamed(ofDaily ?? ofLesson ?? firstPart);
  if (!puzzle) return undefined;
  if (ofDaily && puzzle.making.dailySize) return { puzzle, day };
  return ofLesson ? { puzzle, idea: Number(number) - 1 } : { puzzle };
}
