// The way in: pasted text, a link, a dropped file or a chosen one. Python works out what text is.
import { signal } from "@preact/signals";
import { solve } from "../modes/solving.js";
import { cue } from "../modes/stepping.js";
import { isPicture } from "../pictures/decode.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { isBackup, restore } from "../state/backup.js";
import { board, key, openDialog, place } from "../state/current.js";
import { notes } from "../state/library.js";
import { LINK, readLink } from "../state/links.js";
import { openDocument, returnToPlace } from "../state/navigation.js";
import { count, notify, waitFor } from "../state/notices.js";
import { puzzleFor, puzzleNamed } from "../state/registry.js";
import { YourBoards } from "./boards.jsx";
import { List } from "./list.jsx";
import { Paste } from "./paste.jsx";
import { openScreenshot } from "./screenshot.js";

const MAX_BYTES = 20_000_000;
// More than this would make the text box crawl.
const MAX_SHOWN = 200_000;
const TOO_LARGE = `That is over the page's limit of ${MAX_BYTES / 1e6} MB of text.`;

/** What the text box holds. */
export const typed = signal("");

/** A board from elsewhere is a puzzle to try, unless it answers for itself.
 * @param {import("../types.js").PuzzleDocument} document */
function usualMode(document) {
  const { isLive, player } = puzzleFor(document) ?? {};
  return isLive?.(document) && !player?.resume?.(document).moves.length ? "answer" : "play";
}

/** @param {string} text @param {boolean} [replace] Whether the link is this page's own address.
 * @returns {Promise<void>} */
export async function openLink(text, replace) {
  const { document, mode, moves, track, step } = await readLink(text);
  // Python reads documents in other spellings, and says what is wrong with the rest.
  if (!puzzleFor(document)) {
    if (replace) returnToPlace();
    return readText(JSON.stringify(document));
  }
  const played = mode === "play" ? moves : [];
  openDocument(document, {
    mode: mode ?? usualMode(document),
    moves: played,
    touched: Boolean(played?.length),
    replace,
  });
  if (mode !== "answer" || step === undefined) return;
  cue.value = { key: key.value, track, step };
  solve({ solution: moves?.length ? moves : undefined });
}

/** Say what is wrong beside the text, where it can be put right.
 * @param {string} text @param {string} message @param {import("../types.js").Offer[]} offers */
function askAbout(text, message, ...offers) {
  typed.value = text.length > MAX_SHOWN ? "" : text;
  openDialog(Paste);
  notify("remark", message, ...offers);
}

/** @param {string} text @param {any} reply */
function take(text, { entries, choices = [], remarks }) {
  const readings = (/** @type {string} */ words) =>
    choices.map((/** @type {string} */ name) => ({
      label: words + puzzleNamed(name)?.title,
      take: () => readText(text, name),
    }));
  if (!entries) return askAbout(text, "Which puzzle is this?", ...readings(""));
  if (entries.length > 1) {
    notes.set("list", { entries, remarks });
    return openDialog(List);
  }
  const [{ document, error }] = entries;
  if (!document) return askAbout(text, error);
  const greeting = place.value.home ? usualMode(document) : undefined;
  openDocument(document, { touched: true, mode: error ? "edit" : greeting });
  const said = [error, ...remarks, choices.length && "This could be another puzzle."];
  if (said.some(Boolean)) notify("remark", said.filter(Boolean).join(" "), ...readings("Open as "));
}

/** @param {string} text */
function restoreFrom(text) {
  const { added, known, damaged } = restore(text);
  openDialog(YourBoards);
  const said = [
    `Restored ${count(added, "board")}.`,
    known && `${known} ${known === 1 ? "was" : "were"} here already.`,
    damaged && `${count(damaged, "line")} could not be read.`,
  ];
  notify("remark", said.filter(Boolean).join(" "));
}

/** @param {string} text @param {string} [puzzle] Which it is, if the user has said. @returns {void} */
export function readText(text, puzzle) {
  if (isBackup(text)) return restoreFrom(text);
  if (text.length > MAX_BYTES) return askAbout("", TOO_LARGE);
  const refuse = (/** @type {unknown} */ error) => {
    if (!(error instanceof Refusal)) throw error;
    return { entries: [{ error: error.message }] };
  };
  if (/^\S+$/.test(text.trim()) && LINK.test(text)) {
    return void openLink(text).catch((error) => take(text, refuse(error)));
  }
  const request = { text, puzzle, open_puzzle: board.value.puzzle };
  waitFor(
    "Reading…",
    () => ask("read", request).catch(refuse),
    (reply) => take(text, reply),
  );
}

/** @param {File} file */
export async function openFile(file) {
  if (isPicture(file)) return openScreenshot(file);
  if (file.size > MAX_BYTES && !isBackup(await file.slice(0, 100).text())) {
    return askAbout("", TOO_LARGE);
  }
  // Unlike file.text(), this heeds the mark that Windows puts before UTF-16.
  const reader = new FileReader();
  reader.onload = () => readText(String(reader.result));
  reader.onerror = () => notify("remark", "The file cannot be read.");
  reader.readAsText(file);
}

/** A file manager copies a file's name or path with it, and a browser a picture's address.
 * @param {string} text @param {File} file */
const namesFiles = (text, { name }) =>
  text.includes(name) ||
  /^(file:|\/|[a-z]:\\)/i.test(text) ||
  /^[^\n]+\.(png|jpe?g|gif|webp|bmp|avif|hei[cf]|tiff?)\s*$/i.test(text) ||
  (/^(https?|blob|data):\S+\s*$/.test(text) && !LINK.test(text));

export function listenForImports() {
  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    const text = data?.getData("text");
    const typing = /** @type {Element} */ (event.target).matches?.("input, textarea");
    const file = data?.files[0];
    // A spreadsheet puts a picture of the cells beside their text, and then the text is meant.
    const isFileMeant = file && (event.type === "drop" || !text || namesFiles(text, file));
    if (!isFileMeant && (typing || !text)) return;
    event.preventDefault();
    if (isFileMeant) openFile(file);
    else if (text) readText(text);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
