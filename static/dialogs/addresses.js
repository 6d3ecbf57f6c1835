// Opening what an address names, or the board that a link holds.
import { openLesson } from "../lessons/opening.js";
import { posedKey, solve } from "../modes/solving.js";
import { cue } from "../modes/stepping.js";
import { openDaily } from "../state/dailies.js";
import { openShippedLevel } from "../state/levels.js";
import { readLink } from "../state/links.js";
import { firstMode, openDocument, openDoor, returnToPlace } from "../state/navigation.js";
import { puzzleFor } from "../state/registry.js";
import { announceEarlierGame } from "./arriving.js";
import { readPuzzle } from "./reading.js";

// A shared result has three, and its sender may add one.
const MESSAGE_LINES = 4;
// A web address with a fragment, or a fragment alone at the start of the text.
const ADDRESSES = /(?:^|https?:\/\/[^\s#]*)#[\w/.&=-]*[\w-]/g;
const JSON_START = /^[[{]/;

/**
 * @param {import("../state/addresses.js").Address} address
 * @param {boolean} [replace] Whether it is this page's own address.
 */
export function openAddress({ door, puzzle, day, idea, level }, replace) {
  if (day) openDaily(puzzle, day, replace);
  else if (level) openShippedLevel(level.pack, level.at, replace);
  else if (idea !== undefined) openLesson(puzzle, idea, replace);
  else if (!replace) openDoor(door);
}

/**
 * Open a link's board, as its sender saw it.
 * @param {string} text
 * @param {boolean} [replace] Whether the link is this page's own address.
 * @returns {Promise<void>}
 */
export async function openLink(text, replace) {
  const { document, mode, moves, played, track, step } = await readLink(text);
  // Python reads documents in other spellings, and says what is wrong with the rest.
  if (!puzzleFor(document)) {
    if (replace) returnToPlace();
    return readPuzzle(JSON.stringify(document));
  }
  const game = mode === "play" ? moves : played;
  openDocument(document, {
    mode: mode ?? firstMode(document),
    moves: game,
    touched: Boolean(game?.length),
    replace,
  });
  if (!game) announceEarlierGame(document);
  if (mode !== "answer" || step === undefined) return;
  cue.value = { key: posedKey.value, track, step };
  solve({ solution: moves?.length ? moves : undefined });
}

/**
 * The fragment of the one address in a message, such as a shared result; or "".
 * @param {string} text
 */
export function fragmentIn(text) {
  const lines = text.trim().split(/\n+/);
  const addresses = lines.join(" ").match(ADDRESSES) ?? [];
  // More lines are a file, in which an address may be only where a board came from.
  const isMessage = lines.length <= MESSAGE_LINES && !JSON_START.test(lines[0]);
  const [address = ""] = addresses;
  const isOnlyAComment = address.startsWith("#") && lines.length > 1;
  if (!isMessage || addresses.length !== 1 || isOnlyAComment) return "";
  return address.slice(address.indexOf("#"));
}
