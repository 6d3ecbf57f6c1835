// Python's files. The page fetches each once and keeps it, so downloads go on while a worker
// computes, and a new worker needs neither the network nor the compiler.
// They come as xz, which is a quarter smaller than a static host's gzip.
import xz from "xz-decompress";
import { base, files } from "../built.js";
import { keep, RUNTIME, recall } from "./kept.js";

/** @typedef {WebAssembly.Module | ArrayBuffer} Contents */

// Browsers compile a stream only if it has this type.
const AS_WASM = { "Content-Type": "application/wasm" };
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
    come += share * files[name].bytes;
    total += files[name].bytes;
  }
  return total ? come / total : 1;
}

/**
 * @param {string} name
 * @param {Response} unpacked
 * @returns {Promise<Contents>}
 */
function open(name, unpacked) {
  return name === "wasm" ? WebAssembly.compileStreaming(unpacked) : unpacked.arrayBuffer();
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
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const [counted, packed] = response.body.tee();
    const reader = counted.getReader();
    const unpacked = new Response(new xz.XzReadableStream(packed), { headers: AS_WASM });
    const opened = open(name, unpacked.clone()).catch(() => null);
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
    keep(name, unpacked);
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

/** @param {string} name */
async function obtain(name) {
  const kept = await recall(name);
  const recalled = kept && (await open(name, kept).catch(() => null));
  // One at a time after the runtime, so that Python can boot and import while the rest comes.
  const before = RUNTIME.includes(name) ? [] : earlierThan(name);
  if (!recalled) await Promise.allSettled(before);
  const contents = recalled ?? (await transfer(name));
  if (!RUNTIME.includes(name)) bundles.set(name, contents);
  noteProgress(name, files[name].bytes);
  return contents;
}

/** The downloads that go first: the runtime's, and those asked for before. @param {string} name */
function earlierThan(name) {
  const asked = [...downloads.keys()];
  const earlier = [...RUNTIME, ...asked.slice(0, asked.indexOf(name))];
  return earlier.map((other) => downloads.get(other));
}

/** The compiled WebAssembly, or a bundle as a tar file. @param {string} name */
export function download(name) {
  let contents = downloads.get(name);
  if (contents) return contents;
  if (fraction() === 1) shares.clear();
  shares.set(name, 0);
  contents = obtain(name);
  downloads.set(name, contents);
  return contents;
}
