// Par: a brief search that starts by itself when a board is played.
import { computed } from "@preact/signals";
import { isOwed } from "../state/answers.js";
import { board, key, mode, puzzle } from "../state/current.js";
import { best, search, solve } from "./solving.js";

const PAR_SECONDS = 4;

/** The key of the puzzle that is being played, if it has a par. A game of two has none. */
const played = computed(() =>
  mode.value === "play" && !puzzle.value.player.rival ? key.value : "",
);

/** @param {string} playedKey */
function seekPar(playedKey) {
  if (!playedKey) return;
  // A search that has already had its time would get no further in these few seconds.
  const isOpen = !best.value || (best.value.optimal === false && best.value.stopped !== "time");
  const isSought = search.value?.key === playedKey || isOwed(board.value);
  if (isOpen && !isSought) solve({ seconds: PAR_SECONDS });
}

export function startSeekingPar() {
  played.subscribe(seekPar);
}
