import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import * as hints from "../../static/modes/hints.js";
import * as playing from "../../static/modes/moves.js";
import { againstPar, parOf, verdictOf, workOf } from "../../static/modes/verdict.js";
import { Refusal } from "../../static/python/client.js";
import { searcher } from "../../static/python/workers.js";
import { moves, record } from "../../static/state/current.js";
import { openDocument } from "../../static/state/navigation.js";
import { puzzles } from "../../static/state/registry.js";
import { flood } from "./library.js";

// A game whose position is its moves, in which "!" is no move and "w" wins.
searcher.call = async (name, { moves }) => {
  if (name === "hint") return { text: "Try h.", move: "h" };
  if (moves.includes("!")) throw new Refusal("refused");
  return { text: moves.join(""), won: moves.includes("w"), score: moves.length };
};

async function play(text) {
  for (const move of text) playing.play(move);
  await setImmediate();
  return playing.position.value.text;
}

test("quick moves are made in order, and a refused one leaves no trace", async () => {
  openDocument(flood(1, 2), { mode: "play" });
  assert.deepEqual([await play("a!b"), playing.objection.value], ["ab", undefined]);
  assert.deepEqual([await play("!"), playing.objection.value], ["ab", "refused"]);
  playing.play("c");
  playing.go(-1);
  await setImmediate();
  assert.deepEqual([moves.value, record.value.steps.length], [["a", "b"], 4]);
});

test("a move that is only shown is not kept, and none lands on another board", async () => {
  openDocument(flood(1, 3), { mode: "play" });
  playing.preview("p");
  assert.deepEqual([await play(""), moves.value], ["p", []]);
  playing.play("a");
  openDocument(flood(1, 4));
  await setImmediate();
  assert.deepEqual(moves.value, []);
});

test("the first win is the result, with the hints that it took", async () => {
  openDocument(flood(1, 5), { mode: "play" });
  await hints.askForHint();
  assert.deepEqual([playing.hint.value.after.text, hints.isThinking.value], ["h", false]);
  await play("aw");
  assert.equal(playing.hint.value, undefined);
  playing.goBack(0);
  await play("w");
  assert.deepEqual([record.value.result.score, record.value.result.hints], [2, 1]);
});

test("par is named only when it is proved", () => {
  const [proved, open] = [true, false].map((optimal) => ({ optimal, lower_bound: 44 }));
  assert.deepEqual(
    [parOf(proved), parOf(open), parOf(undefined)],
    ["Par 44", "Par 44 or more", ""],
  );
  const results = [againstPar(proved, 46), againstPar(open, 46), againstPar(open, 44)];
  assert.deepEqual(results, ["2 over par", "At most 2 over par", "On par"]);
});

test("a verdict is one short line, and the search's own words stay out of it", () => {
  const answer = { status: "unsolvable", summary: "No solution: it is stuck", method: "auto" };
  const { line, detail } = verdictOf(puzzles[0], flood(1), answer, false);
  assert.deepEqual([line, detail], ["No solution", "It is stuck."]);
  const work = workOf(puzzles[0], { ...answer, seconds: 1, expanded: 1 });
  assert.equal(work, "Fastest · 1.00 s · 1 position searched");
});

test("a hint holds its move back, and passes over reasons that were read before", () => {
  openDocument(flood(3, 4), { mode: "play" });
  const advice = { text: "move", move: 1, stages: [..."abc"].map((text) => ({ text })) };
  const readAll = () => {
    const seen = [];
    for (hints.showHint(advice); playing.hint.value.stage; ) {
      const { text, move, stage } = playing.hint.value;
      seen.push(`${text}${stage.left}${move ?? ""}`);
      hints.showHint(advice, stage.at + 1);
    }
    return seen.join(" ");
  };
  assert.deepEqual([readAll(), readAll()], ["a2 b1 c0", "a1 c0"]);
  assert.equal(playing.hint.value.move, 1);
});
