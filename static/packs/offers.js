// What is offered beside a board: the way round its pack, or into its game's levels.
import { computed } from "@preact/signals";
import { win } from "../modes/winning.js";
import { door, mode, openDialog, place, record } from "../state/current.js";
import { isEmbedded } from "../state/embedding.js";
import { here, openNextLevel, openPack } from "../state/levels.js";
import { shippedOf } from "./shelf.jsx";

/** The open game's one pack, or else the choice among its several. */
export function openLevels() {
  const packs = shippedOf(door.value);
  if (packs.length === 1) openPack(packs[0]);
  else openDialog("levels");
}

export const levelOffers = computed(() => {
  // A win has buttons of its own for these.
  if (isEmbedded || win.value || place.value.idea !== undefined) return [];
  const level = here.value;
  if (level) {
    const all = { label: "All levels", take: () => openPack(level.pack) };
    const isLast = level.at + 1 === level.pack.levels.length;
    if (isLast || mode.value === "edit") return [all];
    return [all, { label: "Skip to the next", take: () => openNextLevel(level) }];
  }
  const isLookingRound = mode.value === "play" && !record.value.touched && !record.value.daily;
  const hasLevels = shippedOf(door.value).length > 0;
  return isLookingRound && hasLevels ? [{ label: "Play the levels", take: openLevels }] : [];
});
