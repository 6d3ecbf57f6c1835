// Runs Python in a web worker. It loads once, then answers one request at a time; see client.js.
import { base, lock, scripts } from "../built.js";
import { RUNTIME, recall, SNAPSHOT } from "./kept.js";
import { boot } from "./runtime.js";
import { isWebKit, refuseWasmGc } from "./webkit.js";

/** @type {Awaited<ReturnType<typeof boot>>["python"]} */
let python;

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
const arrival = (name) =>
  new Promise((resolve) =>
    addEventListener("message", ({ data }) => {
      if (data.file === name) resolve(data.contents);
    }),
  );

async function start() {
  if (isWebKit(navigator.userAgent)) refuseWasmGc();
  const files = new Map(RUNTIME.map((name) => [name, arrival(name)]));
  const [earlier, loader, glue] = await Promise.all([
    recall(SNAPSHOT)
      .then((kept) => kept?.arrayBuffer())
      .catch(() => undefined),
    import(new URL(scripts.loader.path, base).href),
    import(new URL(scripts.glue.path, base).href),
  ]);
  const options = { indexURL: base, createPyodideModule: glue.default, lockFileContents: lock };
  /** @param {ArrayBuffer} [snapshot] */
  const from = (snapshot) => boot(loader.loadPyodide, options, (name) => files.get(name), snapshot);
  const booted = await (earlier ? from(earlier).catch(() => from()) : from());
  python = booted.python;
  const snapshot = booted.snapshot?.buffer;
  postMessage({ type: "ready", snapshot }, { transfer: snapshot ? [snapshot] : [] });
}

/** @param {{ name: string, details: string, bytes?: Uint8Array, bundles: [string, any][], isWatched: boolean }} call */
function answer({ name, details, bytes, bundles, isWatched }) {
  for (const [bundle, tar] of bundles) python.install(bundle, tar);
  const report = (/** @type {string} */ text) => postMessage({ type: "progress", text });
  const reply = JSON.parse(python.handle(name, details, isWatched ? report : undefined, bytes));
  return { ...reply, heap: /** @type {any} */ (python.pyodide)._module.HEAPU8.length };
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  // A Python error's message is its whole traceback, and the last line says what happened.
  const text = String(/** @type {Error} */ (error)?.message ?? error);
  postMessage({ type: "failed", message: text.trim().split("\n").at(-1) });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
addEventListener("message", async ({ data }) => {
  if (data.type === "start") await start();
  else if (data.type === "call") postMessage({ type: "reply", ...answer(data) });
});
