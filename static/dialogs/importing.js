// The way in: pasted text, a link, a dropped file or a chosen one. Python works out what text is.
import { signal } from "@preact/signals";
import { games } from "../built.js";
import { openLesson } from "../lessons/opening.js";
import { posedKey, solve } from "../modes/solving.js";
import { cue } from "../modes/stepping.js";
import { isPicture } from "../pictures/decode.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { readFragment } from "../state/addresses.js";
import { isBackup, restore } from "../state/backup.js";
import { board, openDialog, place, record } from "../state/current.js";
import { openDaily } from "../state/dailies.js";
import { makeStep } from "../state/history.js";
import { notes } from "../state/library.js";
import { LINK, readLink } from "../state/links.js";
import { openDocument, openLatest, returnToPlace } from "../state/navigation.js";
import { count, notify, waitFor } from "../state/notices.js";
import { movesOf } from "../state/record.js";
import { gameOf, puzzleFor } from "../state/registry.js";
import { openScreenshot } from "./screenshot.js";

const MAX_BYTES = 20_000_000;
// More than this would make the text box crawl.
const MAX_SHOWN = 200_000;
// A shared result has three, and its sender may add one.
const MESSAGE_LINES = 4;
const TOO_LARGE = `That is over the page's limit of ${MAX_BYTES / 1e6} MB of text.`;

/** What the text box holds. */
export const typed = signal("");

/** A board from elsewhere is a puzzle to try, unless it answers for itself.
 * @param {import("../types.js").PuzzleDocument} document */
function usualMode(document) {
  const puzzle = puzzleFor(document);
  const hasGame = puzzle?.resume?.(document).moves.length;
  return puzzle?.answers.isLive?.(document) && !hasGame ? "answer" : "play";
}

/** A board that came without moves has opened on a game from before, which must not go unsaid.
 * @param {import("../types.js").PuzzleDocument} document */
function announceEarlierGame(document) {
  const cameWithMoves = puzzleFor(document)?.resume?.(document).moves.length;
  if (cameWithMoves || !movesOf(record.value).length || place.value.mode !== "play") return;
  const offer = { label: "Start again", take: () => makeStep({ keep: 0 }) };
  notify("remark", "This is your earlier game of this board.", offer);
}

/** @param {import("../state/addresses.js").Address} address
 * @param {boolean} [replace] Whether it is this page's own address. */
export function openAddress({ puzzle, day, idea }, replace) {
  if (day) openDaily(puzzle, day, replace);
  else if (idea !== undefined) openLesson(puzzle, idea, replace);
  else if (!replace) openLatest(puzzle.name);
}

/** @param {string} text @param {boolean} [replace] Whether the link is this page's own address.
 * @returns {Promise<void>} */
export async function openLink(text, replace) {
  const { document, mode, moves, played, track, step } = await readLink(text);
  // Python reads documents in other spellings, and says what is wrong with the rest.
  if (!puzzleFor(document)) {
    if (replace) returnToPlace();
    return readText(JSON.stringify(document));
  }
  const game = mode === "play" ? moves : played;
  openDocument(document, {
    mode: mode ?? usualMode(document),
    moves: game,
    touched: Boolean(game?.length),
    replace,
  });
  if (!game) announceEarlierGame(document);
  if (mode !== "answer" || step === undefined) return;
  cue.value = { key: posedKey.value, track, step };
  solve({ solution: moves?.length ? moves : undefined });
}

/** Say what is wrong beside the text, where it can be put right.
 * @param {string} text @param {string} message @param {import("../types.js").Offer[]} offers */
function askAbout(text, message, ...offers) {
  typed.value = text.length > MAX_SHOWN ? "" : text;
  openDialog("paste");
  notify("remark", message, ...offers);
}

/** @param {string} text @param {string[]} choices The names of games. @param {string} words */
const readings = (text, choices, words) =>
  choices.map((name) => ({ label: words + games[name].title, take: () => readText(text, name) }));

/** @param {string} text @param {any} reply */
function take(text, reply) {
  const { entries, choices = [], remarks } = reply;
  if (!entries) return askAbout(text, "Which game is this?", ...readings(text, choices, ""));
  if (entries.length > 1) {
    notes.set("list", { entries, remarks });
    return openDialog("list");
  }
  const [{ document, error }] = entries;
  const others = readings(text, choices, "Open as ");
  if (!document) return askAbout(text, error, ...others);
  if (reply.asks_turn)
    return askAbout(text, "Which corner is yours?", ...corners(text, reply), ...others);
  const greeting = place.value.home ? usualMode(document) : undefined;
  openDocument(document, { touched: true, mode: error ? "edit" : greeting });
  announceEarlierGame(document);
  const said = [error, ...remarks, choices.length && "This could be another game."];
  if (said.some(Boolean)) notify("remark", said.filter(Boolean).join(" "), ...others);
}

/** A typed board of two players, with either to move. @param {string} text @param {any} reply */
function corners(text, { entries: [entry], remarks }) {
  const { starts } = entry.document;
  return Object.entries({ "Bottom left": starts, "Top right": starts.toReversed() }).map(
    ([label, order]) => {
      const entries = [{ ...entry, document: { ...entry.document, starts: order } }];
      return { label, take: () => take(text, { entries, remarks }) };
    },
  );
}

/** @param {string} text */
function restoreFrom(text) {
  const { added, known, damaged } = restore(text);
  openDialog("boards");
  const said = [
    `Restored ${count(added, "board")}.`,
    known && `${known} ${known === 1 ? "was" : "were"} here already.`,
    damaged && `${count(damaged, "line")} could not be read.`,
  ];
  notify("remark", said.filter(Boolean).join(" "));
}

/** The fragment of the one address in a message, such as a shared result; or "".
 * @param {string} text */
function fragmentIn(text) {
  const lines = text.trim().split(/\n+/);
  const addresses = lines.join(" ").match(/(?:^|https?:\/\/[^\s#]*)#[\w/.&=-]*[\w-]/g) ?? [];
  // More lines are a file, in which an address may be only where a board came from.
  const isMessage = lines.length <= MESSAGE_LINES && !/^[[{]/.test(lines[0]);
  const [address = ""] = addresses;
  const isOnlyAComment = address.startsWith("#") && lines.length > 1;
  if (!isMessage || addresses.length !== 1 || isOnlyAComment) return "";
  return address.slice(address.indexOf("#"));
}

/** @param {string} text @param {string} [puzzle] Its game, if the user has said. @returns {void} */
export function readText(text, puzzle) {
  if (isBackup(text)) return restoreFrom(text);
  if (text.length > MAX_BYTES) return askAbout("", TOO_LARGE);
  const refuse = (/** @type {unknown} */ error) => {
    if (!(error instanceof Refusal)) throw error;
    return { entries: [{ error: error.message }] };
  };
  const fragment = fragmentIn(text);
  if (LINK.test(fragment)) {
    return void openLink(fragment).catch((error) => take(text, refuse(error)));
  }
  const address = readFragment(fragment);
  if (address) return openAddress(address);
  const request = { text, puzzle, open_puzzle: gameOf(board.value) };
  waitFor(
    "Reading…",
    () => ask("read", request).catch(refuse),
    (reply) => take(text, reply),
  );
}

/** @param {File} file */
const isBackupFile = async (file) => isBackup(await file.slice(0, 100).text());

/** @param {File} file */
export async function restoreFile(file) {
  if (await isBackupFile(file)) return openFile(file);
  const offer = { label: "Open it as a puzzle", take: () => openFile(file) };
  notify("remark", `“${file.name}” is not a backup. Those are named gridproof-boards-….`, offer);
}

/** For a phone, which has no keys to paste with. */
export async function openClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    const types = item?.types ?? [];
    const pictureType = types.find((type) => type.startsWith("image/"));
    const text = types.includes("text/plain")
      ? await (await item.getType("text/plain")).text()
      : "";
    const picture = pictureType && new File([await item.getType(pictureType)], "clipboard");
    if (picture && (!text || namesFiles(text, picture))) openScreenshot(picture);
    else if (text.trim()) readText(text);
    else
      askAbout(typed.value, "Nothing has been copied. Copy a screenshot, a grid or a link first.");
  } catch {
    askAbout(
      typed.value,
      "The browser did not let the page paste. Hold a finger in the box instead.",
    );
  }
}

/** @param {File} file */
export async function openFile(file) {
  if (isPicture(file)) return openScreenshot(file);
  if (file.size > MAX_BYTES && !(await isBackupFile(file))) {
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
