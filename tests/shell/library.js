// An empty library before each test, with the real puzzles.
import { beforeEach } from "node:test";
import { all } from "../../static/puzzles.js";
import { place } from "../../static/state/current.js";
import { loadTables } from "../../static/state/database.js";
import { answers, boards, notes } from "../../static/state/library.js";
import { puzzles } from "../../static/state/registry.js";

puzzles.push(...all);
await loadTables();

/** Resolves once the writes so far, and those that follow from them, are stored. */
export async function stored() {
  do await notes.load();
  while ([boards, answers, notes].some((table) => table.unsaved.size));
}

export async function forget() {
  await stored();
  for (const table of [boards, answers, notes]) {
    await Promise.all([...table.rows.keys()].map((key) => table.set(key, undefined)));
  }
  place.value = { id: "", mode: "edit" };
}

beforeEach(forget);

export const flood = (...row) => ({ puzzle: "flood", grid: [row] });
