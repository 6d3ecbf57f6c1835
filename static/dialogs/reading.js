// Text that is to be a puzzle. Python works out what it is, and the user settles what is in doubt.
import { signal } from "@preact/signals";
import { games } from "../built.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { board, door, isHome, openDialog } from "../state/current.js";
import { openPack } from "../state/levels.js";
import { firstMode, openDocument } from "../state/navigation.js";
import { count, notify, waitFor } from "../state/notices.js";
import { addPack, ownPacks } from "../state/packs.js";
import { hash } from "../state/record.js";
import { gameOf, puzzleFor } from "../state/registry.js";
import { announceEarlierGame } from "./arriving.js";

/**
 * @typedef {object} Reply What Python read.
 * @property {import("../types.js").Level[]} [entries] Missing if the game must be chosen first.
 * @property {string[]} [choices] The names of the games that it could be.
 * @property {string[]} [remarks]
 * @property {string} [title] Its file's, which the page adds.
 * @property {boolean} [asks_turn] Whether either of two players could be the one to move.
 */

// More than this would make the text box crawl.
const MAX_SHOWN = 200_000;

/** What the text box holds. */
export const typed = signal("");

/**
 * Say what is wrong beside the text, where it can be put right.
 * @param {string} text
 * @param {string} message
 * @param {import("../types.js").Offer[]} offers
 */
export function askAbout(text, message, ...offers) {
  typed.value = text.length > MAX_SHOWN ? "" : text;
  openDialog("paste");
  notify("remark", message, ...offers);
}

/**
 * Offers to read the text as each of some games.
 * @param {string} text
 * @param {string[]} names
 * @param {string} words What goes before each game's title.
 */
const readings = (text, names, words) =>
  names.map((name) => ({ label: words + games[name].title, take: () => readPuzzle(text, name) }));

/**
 * Offers to open a board of two players, with either to move.
 * @param {string} text
 * @param {import("../types.js").PuzzleDocument} document
 * @param {Reply} reply
 */
function corners(text, document, { entries: [{ error }] = [], remarks }) {
  const { starts = [] } = document;
  const orders = { "Bottom left": starts, "Top right": starts.toReversed() };
  return Object.entries(orders).map(([label, order]) => {
    const entries = [{ document: { ...document, starts: order }, error }];
    return { label, take: () => openReply(text, { entries, remarks }) };
  });
}

/**
 * The same boards again are the same pack, unless that has been changed since.
 * @param {import("../types.js").Level[]} levels
 * @param {string[]} remarks
 */
function openAsPack(levels, remarks, title = count(levels.length, "puzzle")) {
  /** @param {import("../types.js").Level[]} some */
  const contents = (some) => hash(some.map(({ document }) => document));
  const brought = contents(levels);
  const known = ownPacks().find((pack) => contents(pack.levels) === brought);
  const needsLook = remarks.length || levels.some((level) => level.error);
  openPack(known ?? addPack({ title, levels, remarks }), needsLook ? "list" : "levels");
}

/**
 * @param {string} text
 * @param {Reply} reply
 * @returns {void}
 */
function openReply(text, reply) {
  const { entries, choices = [], remarks = [] } = reply;
  if (!entries) return askAbout(text, "Which game is this?", ...readings(text, choices, ""));
  if (entries.length > 1) return openAsPack(entries, remarks, reply.title);
  const [{ document, error }] = entries;
  const others = readings(text, choices, "Open as ");
  if (!document) return askAbout(text, error ?? "", ...others);
  if (reply.asks_turn) {
    return askAbout(text, "Which corner is yours?", ...corners(text, document, reply), ...others);
  }
  const broughtTo = isHome.value ? undefined : door.value;
  // Only one who studies puzzles wants an answer unasked.
  const isToPlay = broughtTo && !broughtTo.study && broughtTo.puzzle === puzzleFor(document)?.name;
  const mode = isToPlay ? "play" : firstMode(document);
  openDocument(document, { touched: true, mode: error ? "edit" : mode, door: broughtTo?.name });
  announceEarlierGame(document);
  const doubt = choices.length ? "This could be another game." : "";
  const said = [error, ...remarks, doubt].filter(Boolean).join(" ");
  if (said) notify("remark", said, ...others);
}

/**
 * @param {unknown} error
 * @returns {Reply}
 */
function asReply(error) {
  if (!(error instanceof Refusal)) throw error;
  return { entries: [{ document: null, error: error.message }] };
}

/**
 * @param {string} text
 * @param {string} [puzzle] Its game, if the user has said.
 * @param {string} [title] Its file's name.
 */
export function readPuzzle(text, puzzle, title) {
  const request = { text, puzzle, open_puzzle: gameOf(board.value) };
  waitFor(
    "Reading…",
    () => ask("read", request).catch(asReply),
    (reply) => openReply(text, { ...reply, title }),
  );
}
