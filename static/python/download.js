// Python's files. The page fetches each once and keeps it, so downloads go on while a worker
// computes, and a new worker needs neither the network nor the compiler.
import { base, files } from "../built.js";

/** @typedef {WebAssembly.Module | ArrayBuffer} Contents */

/** What Python cannot start without. */
export const RUNTIME = ["wasm", "stdlib", "solvers"];
const STALL_MS = 30_000;
// Each step of progress is drawn, at the cost of Python's start.
const STEPS = 40;

/** @type {Map<string, Promise<Contents>>} */
const downloads = new Map();
/** The bundles that have come, other than the runtime's. @type {Map<string, Contents>} */
export const bundles = new Map();
/** The browser's cache may hold a bad copy of these. */
const failed = new Set();
/** The share that has come of each file, since the network was last idle. */
const shares = new Map();
/** Each is called when `fraction` has changed. @type {Set<() => void>} */
export const watchers = new Set();

/** How much has come of all that is on its way. */
export function fraction() {
  let come = 0;
  let total = 0;
  for (const [name, share] of shares) {
    come += share * files[name].sent;
    total += files[name].sent;
  }
  return total ? come / total : 1;
}

/**
 * @param {string} name
 * @param {Response} response
 * @returns {Promise<Contents>}
 */
function open(name, response) {
  if (name !== "wasm") {
    return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  // Browsers insist on this type, and cache compiled code only for the response as it came.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, { headers }),
  );
}

/**
 * @param {string} name
 * @param {number} come How many of its bytes.
 */
function noteProgress(name, come) {
  const steps = Math.floor((STEPS * come) / files[name].bytes);
  const share = Math.min(steps / STEPS, 1);
  if (share === shares.get(name)) return;
  shares.set(name, share);
  for (const watcher of watchers) watcher();
}

/** @param {string} name */
async function transfer(name) {
  const { path, bytes } = files[name];
  const stall = new AbortController();
  const giveUp = () => stall.abort(new Error("the download stalled"));
  let timer = setTimeout(giveUp, STALL_MS);
  try {
    const cache = failed.has(name) ? "reload" : "default";
    const response = await fetch(new URL(path, base), { signal: stall.signal, cache });
    const reader = response.ok && response.clone().body?.getReader();
    if (!reader) throw new Error(`the server answered ${response.status}`);
    const opened = open(name, response).catch(() => null);
    let come = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
      come += part.value.length;
      noteProgress(name, come);
    }
    const contents = await opened;
    if (come !== bytes) throw new Error("it arrived damaged");
    if (!contents) throw new Error("this browser could not open it");
    if (!RUNTIME.includes(name)) bundles.set(name, contents);
    return contents;
  } catch (error) {
    failed.add(name);
    downloads.delete(name);
    shares.delete(name);
    const cause =
      error instanceof TypeError ? "no connection" : /** @type {Error} */ (error).message;
    throw new Error(`${path.split("/").at(-1)} could not be loaded (${cause}).`);
  } finally {
    clearTimeout(timer);
  }
}

/** The compiled WebAssembly, or a bundle as a tar file. @param {string} name */
export function download(name) {
  let contents = downloads.get(name);
  if (contents) return contents;
  if (fraction() === 1) shares.clear();
  shares.set(name, 0);
  // The runtime has the line to itself, so that the rest comes while Python boots.
  const before = RUNTIME.includes(name) ? [] : RUNTIME.map((file) => downloads.get(file));
  contents = Promise.allSettled(before).then(() => transfer(name));
  downloads.set(name, contents);
  return contents;
}
