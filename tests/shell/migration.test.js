// stored-by-0.1.json is the localStorage of a real visit to that release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { moves, record } from "../../static/state/current.js";
import { makeStep } from "../../static/state/history.js";
import { records, remove } from "../../static/state/library.js";
import { readLink } from "../../static/state/links.js";
import { migrate } from "../../static/state/migration.js";
import { show } from "../../static/state/navigation.js";
import { areAlike, documentOf, movesOf } from "../../static/state/record.js";
import { flood, forget, stored } from "./library.js";

const OLD = JSON.parse(readFileSync(new URL("../stored-by-0.1.json", import.meta.url)));
const under = (kind) =>
  Object.entries(OLD.storage)
    .filter(([key]) => key.startsWith(`gridproof:${kind}:`))
    .map(([, text]) => JSON.parse(text));
const showing = (document) => records().filter((kept) => areAlike(documentOf(kept), document));

/** What an old tab does. */
async function write(storage, key, value) {
  storage.setItem(`gridproof:${key}`, JSON.stringify({ version: 1, ...value }));
  migrate(storage);
  await stored();
}

test("every board, name and game comes over, with what was undone, and the old keys stay", () => {
  const storage = new Storage(OLD.storage);
  assert.equal(migrate(storage).damaged, 0);
  assert.deepEqual({ ...storage }, OLD.storage);
  assert.deepEqual(
    ["board", "previous", "saved", "game"].map((kind) => under(kind).length),
    [4, 3, 2, 5],
  );
  for (const document of [...under("board"), ...under("previous")]) {
    assert.equal(showing(document).length, 1);
  }
  for (const document of under("saved")) assert.equal(showing(document)[0].name, document.name);
  for (const { document, moves, at } of under("game")) {
    const [copy] = showing(document);
    assert.deepEqual(movesOf(copy), moves.slice(0, at));
    assert.deepEqual(movesOf({ ...copy, at: Infinity }), moves);
  }
  assert.equal(movesOf(records().find((kept) => kept.name === "Painted")).length, 2);
  const [latest] = records();
  assert.deepEqual([documentOf(latest).name, latest.mode], ["Bridges and warps", "play"]);
});

test("a second run changes nothing, and a second tab makes the same records", async () => {
  const storage = new Storage(OLD.storage);
  const ids = () =>
    records()
      .map((kept) => kept.id)
      .sort();
  migrate(storage);
  const first = ids();
  migrate(storage);
  assert.deepEqual(ids(), first);
  await forget();
  migrate(storage);
  assert.deepEqual(ids(), first);
  await stored();
  remove(first[0]);
  assert.deepEqual([migrate(storage).copied, ids()], [0, first.slice(1)]);
});

test("an old tab's moves are followed, until this release has made one of its own", async () => {
  const storage = new Storage();
  const document = flood(1, 2, 3, 4);
  await write(storage, "board:flood", document);
  await write(storage, "game:x", { document, moves: [2], at: 1 });
  await write(storage, "game:x", { document, moves: [2, 3], at: 2 });
  assert.deepEqual(records().map(movesOf), [[2, 3]]);
  show(records()[0]);
  makeStep({ move: 4 });
  await write(storage, "game:x", { document, moves: [2, 9], at: 2 });
  await write(storage, "game:x", { document, moves: [2, 9, 8], at: 3 });
  assert.deepEqual(moves.value, [2, 3, 4]);
  assert.deepEqual(
    records()
      .filter((kept) => kept !== record.value)
      .map(movesOf),
    [[2, 9, 8]],
  );
});

test("an old tab's edits join one history, and the board that it replaces is kept", async () => {
  const storage = new Storage();
  for (const cell of [2, 3]) await write(storage, "board:flood", flood(1, cell));
  await write(storage, "previous:flood", flood(1, 3));
  await write(storage, "board:flood", flood(7, 8));
  const histories = records().map((kept) =>
    kept.steps.map((step) => step.document.grid[0].join("")),
  );
  assert.deepEqual(histories.sort(), [["12", "13"], ["78"]]);
});

test("what cannot be read is counted once, and left alone", async () => {
  const items = { "gridproof:board:flood": '{"grid": 7', "gridproof:game:x": '{"version":2}' };
  const storage = new Storage(items);
  assert.deepEqual([migrate(storage).damaged, migrate(storage).damaged], [2, 0]);
  assert.deepEqual([{ ...storage }, records()], [items, []]);
});

test("that release's link opens", async () => {
  const { document, mode } = await readLink(`https://example.org/${OLD.link}`);
  assert.deepEqual(
    [document.name, document.bridges, mode],
    ["Bridges and warps", [[3, 3]], undefined],
  );
});
