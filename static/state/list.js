// The last file of many puzzles. It is stored, so a reload or another tab finds it.
import { computed } from "@preact/signals";
import { key, openDialog } from "./current.js";
import { notes } from "./library.js";
import { keyOf } from "./record.js";

/**
 * @typedef {{ document: import("../types.js").PuzzleDocument | null, error: string | null }} Entry
 * @typedef {{ entries: Entry[], remarks: string[] }} List
 */

/** @type {import("@preact/signals").ReadonlySignal<List | undefined>} */
export const list = computed(() => notes.rows.get("list"));

/** It takes the last one's place. @param {List} next */
export function openList(next) {
  notes.set("list", next);
  openDialog("list");
}

/** @param {Entry} entry */
const isOpen = ({ document }) => document && keyOf(document) === key.value;

/** The way back, from one of the list's boards. */
export const backToList = computed(() => {
  if (!list.value?.entries.some(isOpen)) return [];
  return [{ label: "Back to the list", take: () => openDialog("list") }];
});
