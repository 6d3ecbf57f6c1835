import assert from "node:assert/strict";
import { test } from "node:test";
import { restore, writeBackup } from "../../static/state/backup.js";
import { dayAfter, isDay } from "../../static/state/days.js";
import { newRecord } from "../../static/state/library.js";
import { keepResult, results, streak } from "../../static/state/results.js";
import { flood, forget } from "./library.js";

const TODAY = "2032-03-01";

/** The daily of so many days from today, won so many days after its own. */
function win(offset, { late = 0, peeked = false, isBegunInTime = false, puzzle = "flood" } = {}) {
  const day = dayAfter(TODAY, offset);
  keepResult({ puzzle, day, isBegunInTime, win: { day: dayAfter(day, late), hints: 0, peeked } });
}

test("days follow the calendar", () => {
  assert.equal(dayAfter(TODAY, -1), "2032-02-29");
  assert.deepEqual(["2032-02-29", "2031-02-29", "2031-13-01"].map(isDay), [true, false, false]);
});

test("a streak counts each day once, waits for today, and takes in tomorrow", () => {
  win(-2);
  assert.equal(streak(TODAY), 0);
  win(-1);
  win(-1, { puzzle: "buttons" });
  win(1, { late: -1 });
  assert.equal(streak(TODAY), 2);
  win(0);
  assert.equal(streak(TODAY), 4);
});

test("a late win counts only if it was begun on its day, and none after a look at the answer", () => {
  win(0, { peeked: true });
  win(-1, { late: 1 });
  assert.equal(streak(TODAY), 0);
  win(-1, { late: 1, isBegunInTime: true });
  win(-1, { peeked: true });
  assert.equal(streak(TODAY), 1);
});

test("a backup carries results that have no board", async () => {
  win(0);
  win(-1);
  const text = writeBackup([newRecord("flood", flood(1, 2))], { results: results() });
  await forget();
  restore(text);
  assert.equal(streak(TODAY), 2);
});
