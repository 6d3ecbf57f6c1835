// A level that is being entered, end by end. Half of one has no solution, and that is no news.
import { computed } from "@preact/signals";
import { record } from "../state/current.js";
import { count } from "../state/notices.js";
import { endCount, hasLooseEnds } from "./layout.js";
import { board, storedBoard } from "./state.js";
import { isMapOn } from "./tools.js";

/** While an end has no partner, and else until its answer or its map has been asked for. */
export const isEntering = computed(() => {
  const hasOtherEnds = endCount(board.value) !== endCount(storedBoard(0));
  const isAsked = record.value.peeked || isMapOn.value;
  const isUnpaired = endCount(board.value) === 0 || hasLooseEnds(board.value);
  return isUnpaired || (hasOtherEnds && !isAsked);
});

export const enteringNews = computed(() => {
  const { pairs, loose = [] } = board.value;
  const toPair = loose.length ? `, ${count(loose.length, "end")} to pair` : " so far";
  const line = endCount(board.value) ? count(pairs.length, "pair") + toPair : "No pairs yet";
  return { line, detail: "", tone: "" };
});
