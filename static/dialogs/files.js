// Handing things to the user: files, the clipboard, and other apps.
import { writeBackup } from "../state/backup.js";
import { bests } from "../state/bests.js";
import { record } from "../state/current.js";
import { today } from "../state/days.js";
import { records } from "../state/library.js";
import { count, notify } from "../state/notices.js";
import { ownPacks } from "../state/packs.js";
import { results } from "../state/results.js";

/** By a file's ending. @type {Record<string, string>} */
const MEDIA_TYPES = {
  html: "text/html",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
};
// For endings that phones do not know, such as .jsonl, .cnf and .graphml. With a type of text, or
// with none, Android and Safari add ".txt" to the name.
const PLAIN_BYTES = "application/octet-stream";
// How long a file's contents are held for the browser to save them.
const SAVING_MS = 60_000;
const MAX_NAME_LETTERS = 60;
// Longer text does not fit in a notice.
const MAX_QUOTED = 500;

/**
 * @param {Blob} blob
 * @param {string} name Its ending sets the media type.
 */
export function download(blob, name) {
  const ending = name.slice(name.lastIndexOf(".") + 1);
  const href = URL.createObjectURL(new Blob([blob], { type: MEDIA_TYPES[ending] ?? PLAIN_BYTES }));
  const link = document.createElement("a");
  link.href = href;
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/**
 * A title's letters and digits, or the fallback if it has none.
 * @param {string} title
 * @param {string} fallback
 */
export function fileNameOf(title, fallback) {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback];
  const letters = [...words.join("-")];
  return letters.slice(0, MAX_NAME_LETTERS).join("");
}

export function downloadBackup() {
  const touched = records().filter((record) => record.touched);
  const progress = { results: results(), bests: bests(), packs: ownPacks() };
  const hasWin = progress.bests.length || progress.results.some((result) => result.win);
  if (!touched.length && !hasWin && !progress.packs.length) {
    return notify("remark", "There is nothing to back up yet. Play, edit or name a board first.");
  }
  // Wins and packs may have outlived all boards, and then the open one carries them.
  const carrier = { ...record.value, deleted: undefined };
  const text = writeBackup(touched.length ? touched : [carrier], progress);
  download(new Blob([text]), `gridproof-boards-${today()}.jsonl`);
  notify(
    "remark",
    `Saved the ${count(touched.length, "board")} that you worked on, your packs and your wins.`,
  );
}

/** Copying needs a secure page, so where it fails the text is shown. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("remark", "Copied.");
  } catch {
    const fits = text.length < MAX_QUOTED;
    notify("remark", fits ? `Copy this: ${text}` : "Select the text, and copy it.");
  }
}

/** By the phone's own sheet where there is one. @param {string} text */
export function shareText(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  return navigator.share({ text }).catch(async (error) => {
    if (error.name !== "AbortError") await copy(text);
  });
}
