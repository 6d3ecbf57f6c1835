import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { PythonWorker, Refusal } from "../../static/python/client.js";
import { download } from "../../static/python/download.js";
import { RUNTIME } from "../../static/python/kept.js";
import { ask, askLong, helper, searcher } from "../../static/python/workers.js";
import { files } from "./built.js";

let made, python;

// An empty WebAssembly module, as xz.
const PACKED = "/Td6WFoAAAFpIt42AgAhARYAAAB0L+WjAQAHAGFzbQEAAAAAzjNLHAABHAhEYCrIkEKZDQEAAAAAAVla";
const bodies = {};
for (const name of [...RUNTIME, "numpy", "pysat", "rest"]) {
  bodies[name] = Buffer.from(PACKED, "base64");
  files[name] = { path: name, bytes: bodies[name].length };
}
globalThis.fetch = async (address) => new Response(bodies[address.pathname.split("/").at(-1)]);
await Promise.all(RUNTIME.map(download));
const turn = () => new Promise(setImmediate);

globalThis.Worker = class {
  sent = [];
  constructor() {
    made.push(this);
  }
  postMessage = (message) => this.sent.push(message);
  terminate = () => Object.assign(this, { terminated: true });
};

const say = (type, fields) => made.at(-1).onmessage({ data: { type, ...fields } });
const reply = (fields) => say("reply", { heap: 1, ...fields });
const calls = (worker) => worker.sent.flatMap((message) => message.name ?? []);

beforeEach(() => {
  made = [];
  python = new PythonWorker();
});

test("calls wait for Python, take turns, and go on after a refusal", async () => {
  const first = python.call("first", {});
  const second = python.call("second", {});
  assert.deepEqual(calls(made[0]), []);
  say("ready");
  assert.deepEqual(calls(made[0]), ["first"]);
  reply({ refused: "Row 2 is short." });
  reply({ result: 7 });
  await assert.rejects(first, Refusal);
  assert.deepEqual([await second, python.busy, made.length], [7, false, 1]);
});

test("an aborted call that was waiting is never sent", async () => {
  const stop = new AbortController();
  const call = python.call("solve", {}, { signal: stop.signal });
  stop.abort();
  say("ready");
  await assert.rejects(call, { name: "AbortError" });
  await assert.rejects(python.call("solve", {}, { signal: stop.signal }), { name: "AbortError" });
  assert.deepEqual(calls(made[0]), []);
});

for (const ends of [true, false]) {
  test(`an aborted call that ${ends ? "ends keeps" : "runs on loses"} its worker`, async (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const stop = new AbortController();
    const seen = [];
    const options = { signal: stop.signal, onProgress: (find) => seen.push(find) };
    const aborted = python.call("solve", {}, options);
    const next = python.call("next", {});
    say("ready");
    say("progress", { text: "1" });
    stop.abort();
    say("progress", { text: "2" });
    if (ends) reply({ result: "late" });
    t.mock.timers.tick(1000);
    if (!ends) say("ready");
    reply({ result: "next" });
    await assert.rejects(aborted, { name: "AbortError" });
    assert.deepEqual([seen, await next, Boolean(made[0].terminated)], [[1], "next", !ends]);
  });
}

test("a worker that has grown large answers, and is then replaced", async () => {
  const call = python.call("solve", {});
  say("ready");
  reply({ result: 7, heap: 400e6 });
  assert.deepEqual([await call, python.peakHeap], [7, 400e6]);
  assert.deepEqual([made[0].terminated, made.length], [true, 2]);
});

test("a crash rejects every call, and the next starts a new worker", async () => {
  const pending = [python.call("first", {}), python.call("second", {})];
  say("ready");
  say("failed", { message: "Out of stack." });
  await Promise.all(pending.map((call) => assert.rejects(call, /crashed\. Out of stack/)));
  python.call("third", {});
  assert.deepEqual([made[0].terminated, made.length], [true, 2]);
});

test("a call that misses a bundle keeps its turn, and each worker gets the bundle once", async () => {
  const told = [];
  python.onLoading = (fraction) => told.push(fraction);
  python.call("solve", {});
  python.call("next", {});
  say("ready");
  reply({ missing: "numpy" });
  assert.deepEqual([calls(made[0]), told.at(-1)], [["solve"], 0]);
  await download("numpy");
  await turn();
  reply({ result: 7 });
  const sent = made[0].sent.filter((message) => message.type === "call");
  const summary = sent.map(({ name, bundles }) =>
    [name, ...bundles.map(([bundle]) => bundle)].join(),
  );
  assert.deepEqual([summary, told.at(-1)], [["solve", "solve,numpy", "next"], null]);
});

test("a call that is aborted while its bundle comes holds up no other", async () => {
  const stop = new AbortController();
  const aborted = python.call("solve", {}, { signal: stop.signal });
  python.call("next", {});
  say("ready");
  reply({ missing: "pysat" });
  stop.abort();
  assert.deepEqual(calls(made[0]), ["solve", "next"]);
  await assert.rejects(aborted, { name: "AbortError" });
  await download("pysat");
});

test("a damaged bundle fails its call alone, and is then fetched past the cache", async (t) => {
  const network = t.mock.method(globalThis, "fetch");
  network.mock.mockImplementationOnce(async () => new Response("<html>"));
  const call = python.call("solve", {});
  say("ready");
  reply({ missing: "rest" });
  await assert.rejects(call, /rest could not be loaded \(it arrived damaged/);
  await download("rest");
  const caches = network.mock.calls.map((request) => request.arguments[1].cache);
  assert.deepEqual([caches, python.ready], [["default", "reload"], true]);
});

test("importing ahead waits for every call, and is done again after a new start", () => {
  python.preload("numpy");
  python.call("solve", {});
  say("ready");
  reply({ result: 7 });
  assert.deepEqual([calls(made[0]), python.busy], [["solve", "preload"], false]);
  reply({ heap: 400e6 });
  say("ready");
  reply({});
  assert.deepEqual(calls(made[1]), ["preload"]);
});

test("while the helper loads, a call goes to the worker that is free first", async () => {
  searcher.start();
  say("ready");
  searcher.call("short search", {});
  ask("play", {});
  askLong("generate", {});
  made[0].onmessage({ data: { type: "reply", heap: 1 } });
  await turn();
  assert.deepEqual(made.map(calls), [["short search", "play"], []]);
  say("ready");
  await turn();
  assert.deepEqual(calls(made[1]), ["generate"]);
  for (const worker of made) worker.onmessage({ data: { type: "reply", heap: 1 } });
  for (const worker of [helper, searcher]) worker.sleep();
});

test("after Stop the next search goes to the other worker, as do quick calls", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const worker of [helper, searcher]) {
    worker.start();
    say("ready");
  }
  const stop = new AbortController();
  searcher.call("stopped", {}, { signal: stop.signal }).catch(() => {});
  stop.abort();
  ask("playback", {});
  searcher.call("solve", {});
  made[0].onmessage({ data: { type: "reply", heap: 1 } });
  assert.deepEqual(made.map(calls), [["playback", "solve"], ["stopped"]]);
});

test("a failure with no call to reject is still told", (t) => {
  python.onFailure = t.mock.fn();
  python.start();
  made[0].onerror({});
  assert.match(python.onFailure.mock.calls[0].arguments[0].message, /could not start/);
});
