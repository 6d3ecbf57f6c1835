// Par: a brief search that starts by itself when a board is played. If a proof is within reach,
// a longer one follows, so that a slow phone says what a quick one does.
import { computed } from "@preact/signals";
import { measures } from "../built.js";
import { isOwed, solutionOf } from "../state/answers.js";
import { board, key, mode, puzzle } from "../state/current.js";
import { isEmbedded } from "../state/embedding.js";
import { isThinking } from "./hints.js";
import { best, search, solve } from "./solving.js";

const PAR_SECONDS = 4;
const LONGER_SECONDS = 20;
// A longer game is seldom proved the shortest in the time.
const PROVABLE = measures.games.provable_moves;

/** The key of the puzzle that is being played, if it has a par. A game of two has none. */
const played = computed(() =>
  mode.value === "play" && !puzzle.value.player.rival ? key.value : "",
);

function isWithinReach() {
  const solution = best.value && solutionOf(puzzle.value, best.value);
  return best.value?.optimal === false && solution !== undefined && solution.length <= PROVABLE;
}

/** @param {string} playedKey */
async function seekPar(playedKey) {
  if (!playedKey) return;
  // A search that has already had its time would get no further in these few seconds.
  const isOpen = !best.value || (best.value.optimal === false && best.value.stopped !== "time");
  const isSought = search.value?.key === playedKey || isOwed(board.value);
  if (!isOpen || isSought) return;
  await solve({ seconds: PAR_SECONDS });
  const isIdle = played.value === playedKey && !search.value && !isThinking.value;
  const ranOut = best.value?.stopped === "time";
  if (isIdle && ranOut && isWithinReach() && !isEmbedded) {
    solve({ seconds: LONGER_SECONDS, givesWay: true });
  }
}

export function startSeekingPar() {
  played.subscribe(seekPar);
}
