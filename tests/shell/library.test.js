import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answerTo,
  asIfStopped,
  earlierAnswerTo,
  isOwed,
  keepAnswer,
} from "../../static/state/answers.js";
import { restore, setAsideUnsaved, takeUpUnsaved, writeBackup } from "../../static/state/backup.js";
import { board, key, mode, moves, record } from "../../static/state/current.js";
import { failing } from "../../static/state/database.js";
import { commit, makeStep, preview, travel } from "../../static/state/history.js";
import * as library from "../../static/state/library.js";
import { openDocument, setMode, show } from "../../static/state/navigation.js";
import { notices } from "../../static/state/notices.js";
import { documentOf, keyOf, MAX_EDITS, movesOf } from "../../static/state/record.js";
import { tidy } from "../../static/state/tidying.js";
import { flood, forget, stored } from "./library.js";

const { answers, boards, records, save } = library;
const row = () => board.value.grid[0].join("");
const play = (...colors) => colors.map((move) => makeStep({ move }));
const undo = () => travel(-1)();
const redo = () => travel(1)();

test("edits and moves share one history, and what is undone is seen", () => {
  openDocument(flood(1, 2));
  for (const cell of [3, 3, 4]) commit(flood(1, cell));
  play(4);
  undo();
  assert.deepEqual([row(), moves.value, mode.value], ["14", [], "play"]);
  assert.equal(travel(-1), null, "in Play, Undo stops at the start of the game");
  setMode("edit");
  undo();
  undo();
  assert.deepEqual([row(), travel(-1)], ["12", null]);
  redo();
  assert.equal(row(), "13");
});

test("a preview is shown, but is not stored and holds Undo back", () => {
  openDocument(flood(1, 2));
  commit(flood(1, 3));
  preview(flood(1, 4));
  assert.deepEqual([row(), documentOf(record.value), travel(-1)], ["14", flood(1, 3), null]);
});

test("Restart is a step, so Undo brings the game back", () => {
  openDocument(flood(1, 2, 3), { mode: "play" });
  play(2, 3);
  makeStep({ keep: 0 });
  play(2);
  undo();
  undo();
  assert.deepEqual(moves.value, [2, 3]);
});

test("a name, looks and a layout leave the game and the answer as they are", () => {
  const graph = { puzzle: "flood", colors: [1, 2], edges: [[0, 1]], start: 0 };
  openDocument(graph);
  play(2);
  const before = key.value;
  commit({
    ...graph,
    name: "Mine",
    palette: { 1: "#123456" },
    positions: JSON.parse("[[1,1],[2,2]]"),
  });
  assert.deepEqual([moves.value, key.value, records().length], [[2], before, 1]);
});

test("changing the puzzle under a game or a daily board leaves them, and opens another", () => {
  for (const daily of [undefined, "2030-01-31"]) {
    openDocument(flood(1, 2, daily ? 5 : 3), { daily, mode: "edit" });
    if (!daily) play(2);
    const played = record.value;
    commit(flood(1, 2, 4));
    assert.deepEqual([row(), moves.value, record.value.daily], ["124", [], undefined]);
    if (!daily) assert.match(notices.value.remark.text, /This is a copy/);
    undo();
    assert.deepEqual([record.value.id, record.value.steps], [played.id, played.steps]);
  }
});

test("a move on a board from before the game leaves that game", () => {
  openDocument(flood(1, 2));
  commit(flood(1, 3));
  play(3);
  save(record.value, { at: 0 });
  play(2);
  assert.deepEqual(
    records().map((kept) => kept.steps.at(-1).move),
    [2, 3],
  );
});

test("a long history keeps its first board", () => {
  openDocument(flood(1, 2));
  for (let cell = 3; cell < MAX_EDITS + 50; cell++) commit(flood(1, cell));
  assert.deepEqual(
    [record.value.steps.length, documentOf(record.value, 0)],
    [MAX_EDITS, flood(1, 2)],
  );
});

test("the cap evicts only boards that were not touched, and Undo leads back past them", () => {
  openDocument(flood(1, 2));
  commit(flood(1, 1));
  for (let cell = 3; cell < 50; cell++) openDocument(flood(1, cell));
  assert.equal(records().length, library.MAX_UNTOUCHED + 1);
  undo();
  assert.equal(row(), "11");
});

test("in Play and Answer, Undo does not leave a board that was brought here", () => {
  openDocument(flood(1, 2));
  commit(flood(1, 1));
  openDocument(flood(1, 2, 3), { mode: "play", touched: true });
  assert.equal(travel(-1), null);
  setMode("answer");
  assert.equal(travel(-1), null);
});

test("a board that is opened again has its game, unless it comes with other moves", () => {
  openDocument(flood(1, 2, 3));
  play(2);
  openDocument(flood(1, 2, 3), { moves: [2, 3] });
  assert.deepEqual(records().map(movesOf), [[2, 3], [2]]);
  openDocument(flood(1, 2, 3));
  assert.equal(records().length, 2);
});

test("no answer replaces one that is better in any way", () => {
  const keep = (length, lower_bound, more) => {
    const answer = {
      status: "solved",
      seal: "this:1",
      moves: Array(length).fill(1),
      lower_bound,
      ...more,
    };
    keepAnswer({ answers: { solution: "moves" } }, flood(1), answer);
    return answerTo(flood(1)) === answer;
  };
  const kept = [keep(50, 44), keep(79, 44), keep(50, 42), keep(0, 44, { status: "unknown" })];
  assert.deepEqual(kept, [true, false, false, false]);
  assert.deepEqual([keep(49, 44, { unique: true }), keep(49, 44, { unique: null })], [true, false]);
});

test("claims are shown only if this release sealed them, and a backup's never", async () => {
  openDocument(flood(1, 2));
  const answer = { status: "solved", summary: "1 move", moves: [2], optimal: true };
  const standing = () => [
    Boolean(answerTo(board.value)),
    isOwed(board.value),
    earlierAnswerTo(board.value).moves,
  ];
  for (const seal of [undefined, "other:1"]) {
    answers.set(key.value, { ...answer, seal });
    assert.deepEqual(standing(), [false, true, [2]]);
  }
  // A proof that is cut short is taken up again.
  const find = { ...answer, seal: "this:1", optimal: false };
  keepAnswer({ answers: { solution: "moves" } }, board.value, asIfStopped(board.value, find));
  assert.deepEqual(standing(), [true, true, [2]]);
  keepAnswer({ answers: { solution: "moves" } }, board.value, { ...answer, seal: "this:1" });
  const text = writeBackup(records());
  restore(text);
  assert.deepEqual(standing(), [true, false, [2]]);
  await forget();
  restore(text);
  show(records()[0]);
  assert.deepEqual(standing(), [false, true, [2]]);
});

test("answers go only with the last record that could return to their puzzle", () => {
  openDocument(flood(1, 2));
  commit(flood(1, 3));
  for (const cell of [2, 9]) answers.set(keyOf(flood(1, cell)), { status: "solved" });
  tidy();
  assert.deepEqual([...answers.rows.keys()], [keyOf(flood(1, 2))]);
});

test("two tabs that write one record at once each keep their move", async () => {
  openDocument(flood(1, 2, 3));
  await stored();
  const theirs = { ...record.value, stamp: "theirs", touched: true, at: 1 };
  theirs.steps = [...theirs.steps, { move: 3 }];
  await new Promise((done) => {
    indexedDB.open("gridproof").onsuccess = ({ target: { result } }) => {
      const store = result.transaction("boards", "readwrite").objectStore("boards");
      store.put(theirs, theirs.id).onsuccess = done;
    };
  });
  play(2);
  await stored();
  assert.deepEqual(records().map(movesOf), [[2], [3]]);
});

test("what storage refused is written once it works again", async (t) => {
  const full = t.mock.method(IDBObjectStore.prototype, "put", () => assert.fail("full"));
  openDocument(flood(1, 2));
  await library.notes.load();
  assert.equal(failing.value, true);
  full.mock.restore();
  openDocument(flood(1, 3));
  await stored();
  assert.deepEqual([failing.value, boards.unsaved.size], [false, 0]);
});

test("a move that had not reached the database when the page closed is taken up", async () => {
  openDocument(flood(1, 2));
  const before = record.value;
  play(2);
  setAsideUnsaved();
  await boards.set(before.id, before);
  takeUpUnsaved(localStorage);
  assert.deepEqual([moves.value, Object.keys(localStorage)], [[2], []]);
});

test("a backup restores whole, twice over, and beside games that have gone another way", async () => {
  openDocument(flood(1, 2, 3));
  play(2);
  answers.set(key.value, { status: "solved", summary: "2 moves" });
  const before = record.value;
  const text = writeBackup(records());
  await forget();
  assert.deepEqual(restore(`${text}{"backup":{"record":7}}\n{`), {
    added: 1,
    known: 0,
    damaged: 2,
  });
  assert.deepEqual(records(), [JSON.parse(JSON.stringify(before))]);
  show(records()[0]);
  assert.equal(answers.rows.get(key.value).summary, "2 moves");
  play(3);
  assert.equal(restore(text).added, 0);
  save(record.value, { at: 0 });
  play(9);
  assert.deepEqual([restore(text).added, restore(text).added], [1, 0]);
  assert.deepEqual(records().map(movesOf), [[9], [2]]);
});

test("a restored copy brings its later name and its win, whichever game is further on", () => {
  openDocument(flood(1, 2, 3));
  play(2);
  const result = { day: "2030-01-31", hints: 0, peeked: false };
  const named = (name, when) => writeBackup([{ ...record.value, name, named: when, result }]);
  const first = named("First", 1);
  const second = named("Second", 2);
  makeStep({ keep: 0 });
  const names = [first, second, first].map((text) => [restore(text).added, record.value.name]);
  assert.deepEqual(names.flat(), [1, "First", 1, "Second", 0, "Second"]);
  assert.deepEqual([records().length, moves.value, record.value.result], [1, [], result]);
});

test("a deleted board keeps its game and answer for 30 days, and its picture not at all", () => {
  openDocument(flood(1, 2, 3));
  play(2);
  answers.set(key.value, { status: "solved" });
  library.notes.set("picture", { stamp: 1 });
  library.notes.set("reading", { stamp: 1, id: record.value.id });
  tidy();
  assert.ok(library.notes.rows.has("picture"));
  library.discard(record.value);
  assert.deepEqual([records(), library.notes.rows.has("picture")], [[], false]);
  const daysOn = (days) => Date.now() + days * 86_400_000;
  tidy(daysOn(29.9));
  library.bringBack(record.value);
  assert.deepEqual([records().map(movesOf), answers.rows.size], [[[2]], 1]);
  library.discard(record.value);
  tidy(daysOn(30.1));
  assert.deepEqual([boards.rows.size, answers.rows.size], [0, 0]);
});
