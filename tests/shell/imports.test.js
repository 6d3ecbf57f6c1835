import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";

const IMPORT = /^(?:import|export)\b[^;"]*"(\.[^"]+)";/gm;
const PUZZLES = /^(flood|numberlink|buttons)\//;

/** By each module's path under static/, the modules that it imports as it loads. */
const imports = new Map(
  readdirSync("static", { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.jsx?$/.test(path))
    .map((path) => {
      const found = [...readFileSync(`static/${path}`, "utf8").matchAll(IMPORT)];
      return [path, found.map(([, target]) => posix.join(posix.dirname(path), target))];
    }),
);

/** Each as "a → b". */
const importsThat = (isWrong) =>
  [...imports].flatMap(([path, targets]) =>
    targets.filter((target) => isWrong(path, target)).map((target) => `${path} → ${target}`),
  );

function reaches(start, goal) {
  const reached = new Set([start]);
  for (const path of reached) for (const next of imports.get(path) ?? []) reached.add(next);
  return reached.has(goal);
}

test("no import leads back to its module", () => {
  assert.ok(imports.get("app.jsx").includes("ui/page.jsx"));
  assert.deepEqual(
    importsThat((path, target) => reaches(target, path)),
    [],
  );
});

test("the state knows no dialog, mode or control", () => {
  const isBelow = (target) => /^(state\/|python\/|site\/urls\.js|built\.js|doors\.js)/.test(target);
  assert.deepEqual(
    importsThat((path, target) => path.startsWith("state/") && !isBelow(target)),
    [],
  );
});

test("only puzzles.js and doors.js know the puzzles", () => {
  const isShared = (path) => !PUZZLES.test(path) && !["puzzles.js", "doors.js"].includes(path);
  assert.deepEqual(
    importsThat((path, target) => isShared(path) && PUZZLES.test(target)),
    [],
  );
});
