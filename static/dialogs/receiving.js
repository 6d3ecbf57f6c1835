// The way in: text, a file or the clipboard, each sent on to whatever can open it.
import { isPicture } from "../pictures/decode.js";
import { Refusal } from "../python/client.js";
import { doorAt, readFragment } from "../state/addresses.js";
import { isBackup, restore } from "../state/backup.js";
import { openDialog } from "../state/current.js";
import { LINK } from "../state/links.js";
import { openDoor } from "../state/navigation.js";
import { count, notify } from "../state/notices.js";
import { fragmentIn, openAddress, openLink } from "./addresses.js";
import { askAbout, readPuzzle, typed } from "./reading.js";
import { openScreenshot } from "./screenshot.js";

const MAX_BYTES = 20_000_000;
const TOO_LARGE = `That is over the page's limit of ${MAX_BYTES / 1e6} MB of text.`;
// So much of a file is enough to tell a backup by.
const HEAD_BYTES = 100;
const NOTHING_COPIED =
  "Nothing has been copied. Type a board here, or copy a screenshot or a link first.";
const NO_PASTING = "The browser did not let the page paste. Hold a finger in the box instead.";

const FILE_PATH = /^(file:|\/|[a-z]:\\)/i;
const PICTURE_NAME = /^[^\n]+\.(png|jpe?g|gif|webp|bmp|avif|hei[cf]|tiff?)\s*$/i;
const WEB_ADDRESS = /^(https?|blob|data):\S+\s*$/;

/** @param {string} text */
function restoreFrom(text) {
  const { added, known, damaged } = restore(text);
  openDialog("boards");
  const said = [`Restored ${count(added, "board")}.`];
  if (known) said.push(`${known} ${known === 1 ? "was" : "were"} here already.`);
  if (damaged) said.push(`${count(damaged, "line")} could not be read.`);
  notify("remark", said.join(" "));
}

/**
 * @param {string} text
 * @param {string} link The one that it holds.
 */
function openLinkIn(text, link) {
  openLink(link).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    askAbout(text, error.message);
  });
}

/**
 * A backup, a message with a link or an address, or else a puzzle.
 * @param {string} text
 * @param {string} [title] Its file's name.
 */
export function openText(text, title) {
  if (isBackup(text)) return restoreFrom(text);
  if (text.length > MAX_BYTES) return askAbout("", TOO_LARGE);
  const fragment = fragmentIn(text);
  if (LINK.test(fragment)) return openLinkIn(text, fragment);
  const address = readFragment(fragment);
  const door = doorAt(text.trim());
  if (address) openAddress(address);
  else if (door) openDoor(door);
  else readPuzzle(text, undefined, title);
}

/** @param {File} file */
const isBackupFile = async (file) => isBackup(await file.slice(0, HEAD_BYTES).text());

/** @param {File} file */
export async function openFile(file) {
  if (isPicture(file)) return openScreenshot(file);
  if (file.size > MAX_BYTES && !(await isBackupFile(file))) return askAbout("", TOO_LARGE);
  // Unlike file.text(), this heeds the mark that Windows puts before UTF-16.
  const reader = new FileReader();
  reader.onload = () => openText(String(reader.result), file.name.replace(/\.\w+$/, ""));
  reader.onerror = () => notify("remark", "The file cannot be read.");
  reader.readAsText(file);
}

/** @param {File} file */
export async function restoreFile(file) {
  if (await isBackupFile(file)) return openFile(file);
  const offer = { label: "Open it as a puzzle", take: () => openFile(file) };
  notify("remark", `“${file.name}” is not a backup. Those are named gridproof-boards-….`, offer);
}

/**
 * Whether a file is meant, and not the text that was copied with it. A spreadsheet puts a picture
 * of the cells beside their text. But a file manager copies a file's name or path with it, and a
 * browser a picture's address.
 * @param {File} file
 * @param {string} text
 */
function isMeant(file, text) {
  if (!text || text.includes(file.name)) return true;
  if (FILE_PATH.test(text) || PICTURE_NAME.test(text)) return true;
  return WEB_ADDRESS.test(text) && !LINK.test(text);
}

/** @returns {Promise<{ text: string, picture?: File }>} */
async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const types = item?.types ?? [];
  const textBlob = types.includes("text/plain") ? await item.getType("text/plain") : new Blob();
  const text = await textBlob.text();
  const pictureType = types.find((type) => type.startsWith("image/"));
  if (!pictureType) return { text };
  return { text, picture: new File([await item.getType(pictureType)], "clipboard") };
}

/** For a phone, which has no keys to paste with. */
export async function openClipboard() {
  try {
    const { text, picture } = await readClipboard();
    if (picture && isMeant(picture, text)) openScreenshot(picture);
    else if (text.trim()) openText(text);
    else askAbout(typed.value, NOTHING_COPIED);
  } catch {
    askAbout(typed.value, NO_PASTING);
  }
}

/**
 * @param {Event} event A paste or a drop.
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const text = data?.getData("text") ?? "";
  const file = data?.files[0];
  const isInField = /** @type {Element} */ (event.target).matches?.("input, textarea");
  if (file && (event.type === "drop" || isMeant(file, text))) {
    event.preventDefault();
    openFile(file);
  } else if (text && !isInField) {
    event.preventDefault();
    openText(text);
  }
}

/** The home page takes a picture before any script has run, and its chooser may still be open. */
function takeEarlyPicture() {
  const chooser = /** @type {HTMLInputElement | null} */ (document.getElementById("screenshot"));
  const open = () => {
    if (chooser?.files?.length) openFile(chooser.files[0]);
  };
  chooser?.addEventListener("change", open);
  open();
}

export function listenForImports() {
  takeEarlyPicture();
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
