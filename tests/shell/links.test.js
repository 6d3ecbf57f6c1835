import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readLink, writeLink } from "../../static/state/links.js";
import { puzzleFor, puzzles } from "../../static/state/registry.js";
import { flood } from "./library.js";

test("a link brings back its board and its view", async () => {
  const document = { version: 1, ...flood(1, 2), name: "★" };
  const view = { mode: "answer", moves: [2], played: [3], track: 0, step: 1 };
  const link = await writeLink(document, view);
  assert.match(link, /^#v1\.e[\w-]+&mode=answer&moves=[\w-]+&played=[\w-]+&track=0&step=1$/);
  assert.deepEqual(await readLink(link), { document, ...view });
});

test("a link that is damaged, too large or from a later release says so", async () => {
  const link = await writeLink(flood(1, 2), {});
  await assert.rejects(readLink(link.slice(0, -9)), /cut short/);
  await assert.rejects(readLink(`${link}&moves=eJ`), /cut short/);
  await assert.rejects(readLink(link.replace("v1", "v2")), /format version 2/);
  await assert.rejects(readLink(await writeLink({ name: { toString: 1 } }, {})), /damaged/);
  const bomb = deflateSync(" ".repeat(11e6)).toString("base64url");
  await assert.rejects(readLink(`#v1.${bomb}`), /limit of 10 MB/);
  await assert.rejects(writeLink({ name: " ".repeat(11e6) }, {}), /too large for a link/);
});

const DRAWN_FIELDS = ["grid", "pairs", "edges", "start", "rows", "holes", "warps"];

test("only what can be drawn is taken without Python", () => {
  for (const puzzle of puzzles) {
    for (const example of puzzle.examples) {
      assert.equal(puzzleFor(example)?.name, puzzle.name);
      assert.equal(puzzleFor(puzzle.making.cleared(example))?.name, puzzle.name);
      const own = DRAWN_FIELDS.filter((field) => example[field] !== undefined);
      for (const field of [...own, "version"]) {
        for (const junk of ["x", [[null]], -1]) {
          const damaged = { ...example, [field]: junk };
          assert.equal(puzzleFor(damaged), undefined, `${example.name}: ${field}`);
        }
      }
    }
  }
  assert.equal(puzzleFor(null), undefined);
});
