// A pack is an ordered list of boards: levels that come with the site, a pasted file, or a setter's
// own choice. Those that come with the site never change; the user's are stored.
import { computed, signal } from "@preact/signals";
import { shippedPacks } from "../built.js";
import { notes, notesUnder } from "./library.js";
import { report } from "./notices.js";
import { documentOf, hash, keyOf } from "./record.js";

/** @import { BoardRecord, Level, Pack, PuzzleDocument } from "../types.js" */

const PREFIX = "pack:";

/** The shipped packs' boards, by name, once they have been fetched. */
const fetched = signal(/** @type {Record<string, PuzzleDocument[]> | null} */ (null));

/** Resolves to whether they are there. */
export async function fetchLevels() {
  try {
    fetched.value ??= (await import("../levels.js")).levels;
  } catch {
    // A browser remembers that a script failed for as long as the page stays.
    report(new Error("The levels could not be fetched."), () => location.reload());
  }
  return Boolean(fetched.value);
}

/** They have no levels until those are fetched. @type {import("@preact/signals").ReadonlySignal<Pack[]>} */
export const shipped = computed(() =>
  shippedPacks.map(({ name, title, game, text }) => {
    const levels = fetched.value?.[name].map((document) => ({ document })) ?? [];
    return { id: name, title, game, text, levels, updated: 0 };
  }),
);

/** The latest first. @returns {Pack[]} */
export const ownPacks = () => notesUnder(PREFIX).sort((a, b) => b.updated - a.updated);

/**
 * @param {string | undefined} id
 * @returns {Pack | undefined}
 */
export const packNamed = (id) =>
  shipped.value.find((pack) => pack.id === id) ?? notes.rows.get(PREFIX + id);

/** @param {Pack} pack */
export const isShipped = (pack) => shippedPacks.some(({ name }) => name === pack.id);

/** With a number, if a pack has that title already. @param {string} wanted */
function unusedTitle(wanted) {
  const used = new Set(ownPacks().map(({ title }) => title));
  let title = wanted;
  for (let number = 2; wanted && used.has(title); number++) title = `${wanted} (${number})`;
  return title;
}

/** @param {Pack} pack */
export const storePack = (pack) => notes.set(PREFIX + pack.id, pack);

/** @param {Pack} pack */
export const removePack = (pack) => notes.set(PREFIX + pack.id, undefined);

/**
 * @param {Pick<Pack, "title" | "levels"> & Partial<Pack>} contents
 * @returns {Pack}
 */
export function addPack(contents) {
  const title = unusedTitle(contents.title);
  const pack = { ...contents, title, id: `own-${hash(Math.random())}`, updated: Date.now() };
  storePack(pack);
  return pack;
}

/**
 * A shipped pack stays as it is, and the change goes into a copy.
 * @param {Pack} pack
 * @param {Partial<Pack>} changes
 */
export function changePack(pack, changes) {
  if (isShipped(pack))
    return addPack({ title: `My ${pack.title}`, levels: pack.levels, ...changes });
  const changed = { ...pack, ...changes, updated: Date.now() };
  storePack(changed);
  return changed;
}

/** Its boards that can be drawn. @param {Pack} pack */
export const documentsOf = (pack) => pack.levels.flatMap(({ document }) => document ?? []);

/**
 * Whether a level is the same puzzle as a board.
 * @param {Level | undefined} level
 * @param {PuzzleDocument} document
 */
export const isLevel = (level, document) =>
  Boolean(level?.document && keyOf(level.document) === keyOf(document));

/** The pack that a board was opened from and its place there, while it is still in it. @param {BoardRecord} record */
export function placeInPack(record) {
  const { pack: id, at: was = 0 } = record.level ?? {};
  const pack = packNamed(id);
  if (!pack) return undefined;
  const document = documentOf(record);
  // A shipped level is known by its name, even before its pack is fetched. An edit takes that away.
  if (isShipped(pack)) return document.name ? { pack, at: was } : undefined;
  const hasStayed = isLevel(pack.levels[was], document);
  const at = hasStayed ? was : pack.levels.findIndex((level) => isLevel(level, document));
  return at < 0 ? undefined : { pack, at };
}

/**
 * A board in the user's own packs is there as it stands, and not as it was when it went in.
 * @param {string} id The record that the levels were made of.
 * @param {BoardRecord} record It, or the copy in which its editing goes on.
 */
export function updateLevels(id, record) {
  const latest = { document: documentOf(record), board: record.id };
  /** @param {Level} level */
  const isStale = ({ document, board }) =>
    board === id && hash({ document, board }) !== hash(latest);
  for (const pack of ownPacks()) {
    if (!pack.levels.some(isStale)) continue;
    changePack(pack, { levels: pack.levels.map((level) => (isStale(level) ? latest : level)) });
  }
}

/**
 * Take in a pack from a backup. Where it has boards that ours lacks, both are kept.
 * @param {Pack} theirs
 */
export function adoptPack(theirs) {
  const ours = packNamed(theirs.id);
  if (!ours) return void storePack(theirs);
  const keys = new Set(documentsOf(ours).map(keyOf));
  const hasNews = documentsOf(theirs).some((document) => !keys.has(keyOf(document)));
  if (hasNews) adoptPack({ ...theirs, id: `${theirs.id}-${theirs.updated}` });
}

/** Release 0.2 kept the last pasted list, and the booklet's choice of boards. */
export function migrateListAndBooklet() {
  /**
   * @param {string} note
   * @param {Pick<Pack, "title" | "levels"> & Partial<Pack>} contents
   */
  async function replace(note, contents) {
    const pack = { ...contents, id: `${note}-${hash(contents)}`, updated: Date.now() };
    if (!pack.levels.length || (await storePack(pack))) notes.set(note, undefined);
  }
  const list = notes.rows.get("list");
  if (list) replace("list", { title: "Pasted list", levels: list.entries, remarks: list.remarks });
  const booklet = notes.rows.get("booklet");
  if (!booklet) return;
  const { documents, title, ...printing } = booklet;
  const levels = documents.map((/** @type {PuzzleDocument} */ document) => ({ document }));
  replace("booklet", { title, levels, printing });
}
