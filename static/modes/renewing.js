// Proving again what another release or a backup claimed. It is quiet, and gives way to hints.
import { computed } from "@preact/signals";
import { isOwed } from "../state/answers.js";
import { isHome, mode, puzzle } from "../state/current.js";
import { isThinking } from "./hints.js";
import { posed, posedKey, search, solve, stop } from "./solving.js";

/** Once a visit, or the tabs of two releases would go on replacing each other's answers. */
const renewed = new Set();

/** The key of the puzzle to prove now. */
const wanted = computed(() => {
  const isInUse =
    isHome.value || isThinking.value || (mode.value === "play" && puzzle.value.player.rival);
  return !isInUse && isOwed(posed.value) ? posedKey.value : "";
});

/** @param {string} key */
async function renew(key) {
  if (!key || renewed.has(key) || search.value?.key === key) return;
  const document = posed.value;
  await solve({ quiet: true });
  if (!isOwed(document)) renewed.add(key);
}

/** @param {boolean | undefined} isHintAwaited */
function giveWay(isHintAwaited) {
  if (isHintAwaited && search.value?.quiet && isOwed(posed.value)) stop();
}

export function startRenewing() {
  wanted.subscribe(renew);
  computed(() => isThinking.value).subscribe(giveWay);
}
