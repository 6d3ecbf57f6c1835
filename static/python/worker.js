// Runs Python in a web worker. It loads once, then answers one request at a time; see client.js.
import { lock, packages, runtime } from "../built.js";
import { address, downloadAll, fileName } from "./download.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/** @type {Pyodide} */
let pyodide;
/** @type {(name: string, details: string, report: Function, bytes?: Uint8Array) => string} */
let handle;
/** @type {RequestCache} */
let cache = "default";

/** @param {number} fraction */
const loading = (fraction) => postMessage({ type: "loading", fraction });

/**
 * @param {string} module
 * @param {Promise<Blob>} wheel
 */
async function install(module, wheel) {
  const path = `/tmp/${fileName(packages[module])}`;
  pyodide.FS.writeFile(path, new Uint8Array(await (await wheel).arrayBuffer()));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  pyodide.FS.unlink(path);
}

/** @param {string[]} preload Modules to install and import before the first request. */
async function start(preload) {
  const modules = ["solvers", ...preload];
  const assets = [runtime.wasm, runtime.stdlib, packages.micropip];
  const files = downloadAll(
    [...assets, ...modules.map((module) => packages[module])],
    (fraction) => loading(0.7 * fraction),
    cache,
  );
  const [wasm, stdlib, micropip, ...wheels] = files;
  // Pyodide's two requests are answered from those downloads, with the type that it insists on.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await stdlib);

  const boot = async () => {
    const [loader, glue] = await Promise.all([
      import(address(runtime.loader)),
      import(address(runtime.glue)),
    ]);
    pyodide = await loader.loadPyodide({
      indexURL: new URL(".", address(runtime.wasm)).href,
      createPyodideModule: glue.default,
      lockFileContents: lock,
    });
  };
  await Promise.all([boot(), ...files]);
  loading(0.85);
  pyodide.unpackArchive(await (await micropip).arrayBuffer(), "wheel");
  for (const [at, module] of modules.entries()) {
    await install(module, wheels[at]);
    pyodide.pyimport(module);
  }
  handle = pyodide.pyimport("solvers.worker").handle;
}

/**
 * @param {string} name
 * @param {string} details
 * @param {Uint8Array} [bytes]
 */
async function answer(name, details, bytes) {
  /** @param {string} text */
  const report = (text) => postMessage({ type: "progress", text });
  const tried = new Set();
  for (;;) {
    const reply = JSON.parse(handle(name, details, report, bytes));
    if (!reply.missing) return reply;
    const module = reply.missing.split(".")[0];
    if (!packages[module] || tried.has(module)) throw new Error(`Python lacks ${reply.missing}.`);
    tried.add(module);
    await install(module, downloadAll([packages[module]], loading, cache)[0]);
    postMessage({ type: "ready" });
  }
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  // A Python error's message is its whole traceback, and the last line says what happened.
  const text = error instanceof Error ? error.message : String(error);
  postMessage({ type: "failed", message: text.trim().split("\n").at(-1) });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
addEventListener("message", async ({ data }) => {
  if (data.type === "start") {
    // After a failure, the browser's cache may hold the bad copy.
    if (data.afresh) cache = "reload";
    await start(data.preload);
    postMessage({ type: "ready" });
  } else {
    const reply = await answer(data.name, data.details, data.bytes);
    const heap = /** @type {any} */ (pyodide)._module.HEAPU8.length;
    postMessage({ type: "reply", ...reply, heap });
  }
});
