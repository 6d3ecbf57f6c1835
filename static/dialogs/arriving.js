// What is said when a board from elsewhere opens, whichever way it came.
import { place, record } from "../state/current.js";
import { makeStep } from "../state/history.js";
import { comesWithMoves } from "../state/navigation.js";
import { notify } from "../state/notices.js";
import { movesOf } from "../state/record.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/**
 * A board that came without moves has opened on a game from before, which must not go unsaid.
 * @param {PuzzleDocument} document
 */
export function announceEarlierGame(document) {
  const isGameShown = place.value.mode === "play" && movesOf(record.value).length > 0;
  if (!isGameShown || comesWithMoves(document)) return;
  const offer = { label: "Start again", take: () => makeStep({ keep: 0 }) };
  notify("remark", "This is your earlier game of this board.", offer);
}
