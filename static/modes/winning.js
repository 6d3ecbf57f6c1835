// What a win amounts to: its time, its star, and how it stands beside the user's best.
import { computed, effect, untracked } from "@preact/signals";
import { bestOf, keepBest } from "../state/bests.js";
import { board, key, mode, moves, record, turn } from "../state/current.js";
import { here } from "../state/levels.js";
import { count } from "../state/notices.js";
import { attemptOf, isAttemptWhole } from "./attempt.js";
import { judgedTurn, standing } from "./moves.js";
import { best } from "./solving.js";

const MINUTE = 60;
const MS_A_SECOND = 1000;

/** A finished level's picture, or a friend's link, is nobody's win here. Release 0.1 kept no results. */
export const isOwnWin = () => Boolean(record.value.result || record.value.source);

/** The open game, if the user has won it. */
export const win = computed(() => {
  const isWon = standing.value?.won && moves.value.length > 0 && isOwnWin();
  if (!isWon || mode.value !== "play") return undefined;
  const { score } = standing.value ?? {};
  if (!isAttemptWhole()) return { key: key.value, score };
  const { millis, hints, peeked } = attemptOf(record.value);
  // Where moves are not counted, every solution makes par.
  const isOnPar = score === undefined || score === best.value?.lower_bound;
  const seconds = millis === undefined ? undefined : Math.ceil(millis / MS_A_SECOND);
  return { key: key.value, score, seconds, isStar: isOnPar && !hints && !peeked };
});

/** As "1:05". @param {number} seconds */
export const clockTime = (seconds) =>
  `${Math.floor(seconds / MINUTE)}:${`${seconds % MINUTE}`.padStart(2, "0")}`;

/** The win's time, and the best. */
function timeAndBest() {
  const { score, seconds } = win.value ?? {};
  const kept = bestOf(board.value);
  if (seconds === undefined || !kept) return "";
  const time = `Time ${clockTime(seconds)}`;
  if (kept.score === score && kept.seconds === seconds) return `${time}, your best so far.`;
  const moveCount = kept.score === undefined ? "" : count(kept.score, "move");
  const bestTime = kept.seconds === undefined ? "" : clockTime(kept.seconds);
  return `${time}. Your best: ${[moveCount, bestTime].filter(Boolean).join(" in ")}.`;
}

export function remarkOnWin() {
  const isStarOpen = here.value && !bestOf(board.value)?.isStar;
  const advice = isStarOpen ? "For a star, restart and play flawlessly, with no hints." : "";
  return [timeAndBest(), advice].filter(Boolean).join(" ");
}

/** Par may be proved only after the win, so this follows both. */
export function startKeepingBests() {
  effect(() => {
    // After an Undo, the won position stays on show for a moment.
    const won = judgedTurn.value === turn.value ? win.value : undefined;
    if (won) untracked(() => keepBest(won));
  });
}
