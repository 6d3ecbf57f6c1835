// The worker's downloads. Pyodide only logs a failed download and then waits for ever, so the
// worker fetches every large file itself, and can report progress and name what went wrong.
import { base } from "../built.js";

/** @typedef {import("../built.js").Asset} Asset */

const STALL_MS = 30_000;
const network = globalThis.fetch.bind(globalThis);

/** @param {Asset} asset */
export const address = (asset) => new URL(asset.path, base).href;

/** @param {Asset} asset */
export const fileName = (asset) => asset.path.slice(asset.path.lastIndexOf("/") + 1);

/**
 * @param {Asset} asset
 * @param {(bytes: number) => void} onBytes
 * @param {RequestCache} cache
 */
async function download(asset, onBytes, cache) {
  const stall = new AbortController();
  const giveUp = () => stall.abort(new Error("the download stalled"));
  let timer = setTimeout(giveUp, STALL_MS);
  try {
    const response = await network(address(asset), { signal: stall.signal, cache });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MS);
      parts.push(part.value);
      onBytes(part.value.length);
    }
    const blob = new Blob(parts);
    if (blob.size !== asset.bytes) throw new Error("it arrived damaged");
    return blob;
  } catch (error) {
    const cause =
      error instanceof TypeError ? "no connection" : /** @type {Error} */ (error).message;
    throw new Error(`${fileName(asset)} could not be loaded (${cause}).`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Start downloading some files together.
 * @param {Asset[]} assets
 * @param {(fraction: number) => void} onProgress
 * @param {RequestCache} cache
 */
export function downloadAll(assets, onProgress, cache) {
  const total = assets.reduce((sum, asset) => sum + asset.bytes, 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress(Math.min(arrived / total, 1));
  };
  return assets.map((asset) => download(asset, count, cache));
}
