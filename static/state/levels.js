// Going to a pack's levels.
import { computed, effect, signal, untracked } from "@preact/signals";
import { bestOf } from "./bests.js";
import { openDialog, record } from "./current.js";
import { recordOf, save } from "./library.js";
import { openDocument, show } from "./navigation.js";
import { notify, waitFor } from "./notices.js";
import {
  changePack,
  fetchLevels,
  isLevel,
  isShipped,
  packNamed,
  placeInPack,
  updateLevels,
} from "./packs.js";
import { documentOf } from "./record.js";

/** @import { Pack } from "../types.js" */

/** What the pack's dialog shows: which pack, and its "levels", its "list" or its "print". */
export const packOnShow = signal({ id: "", view: "levels" });

/**
 * @param {Pack} pack
 * @param {string} view
 */
export function openPack({ id }, view = "levels") {
  packOnShow.value = { id, view };
  openDialog("pack");
}

/** The open board's pack and its place there, if it has one. */
export const here = computed(() => placeInPack(record.value));

/**
 * @param {Pack} pack
 * @param {number} at
 */
export function openLevel(pack, at, replace = false) {
  const { document, error, board } = pack.levels[at];
  if (!document) return;
  const level = { pack: pack.id, at };
  const own = recordOf(board);
  if (own && isLevel(pack.levels[at], documentOf(own))) {
    show(save(own, { level }), { replace });
    return;
  }
  openDocument(document, { level, replace, mode: error ? "edit" : undefined });
  if (error) notify("remark", error);
  if (isShipped(pack)) return;
  // From now on, the level follows that board's edits.
  const tied = { ...pack.levels[at], board: record.value.id };
  changePack(pack, { levels: pack.levels.with(at, tied) });
}

/**
 * @param {string} id
 * @param {number} at
 */
export function openShippedLevel(id, at, replace = false) {
  waitFor("Opening the level…", fetchLevels, (isFetched) => {
    const pack = packNamed(id);
    if (pack?.levels[at]) openLevel(pack, at, replace);
    else if (isFetched) notify("remark", `That pack has no level ${at + 1}.`);
  });
}

/**
 * The next level that has a board, or -1.
 * @param {Pack} pack
 * @param {number} at
 */
const levelAfter = (pack, at) =>
  pack.levels.findIndex(({ document }, other) => other > at && document);

/** After its last level comes the pack itself. @param {{ pack: Pack, at: number }} place */
export async function openNextLevel({ pack: { id }, at }) {
  await fetchLevels();
  const pack = packNamed(id);
  if (!pack) return;
  const next = levelAfter(pack, at);
  if (next < 0) openPack(pack);
  else openLevel(pack, next);
}

/** @param {Pack} pack */
export function progressIn({ levels }) {
  const bests = levels.map(({ document }) => document && bestOf(document));
  return {
    won: bests.filter(Boolean).length,
    stars: bests.filter((best) => best?.isStar).length,
    next: levels.findIndex(({ document }, at) => document && !bests[at]),
  };
}

export function followPacks() {
  const shown = computed(() => documentOf(record.value));
  effect(() => {
    shown.value; // read only to subscribe
    untracked(() => updateLevels(record.value.id, record.value));
  });
}
