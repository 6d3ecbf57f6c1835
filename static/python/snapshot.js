// Keeps Python's memory as it is after booting, since restoring it is five times as quick.
// Where storage is blocked or full, Python simply boots every time. A worker reads it, so that it
// need not wait for a busy page. The page writes it, because a worker that began a search while
// writing would hold the cache locked.
import { base, files } from "../built.js";
import { RUNTIME } from "./download.js";

const CACHE = "gridproof snapshot";

/** The paths hold the hashes of all that went into it. */
const key = () => new URL(`snapshot?${RUNTIME.map((name) => files[name].path)}`, base);

export async function recall() {
  try {
    return await (await caches.match(key(), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function forget() {
  try {
    await caches.delete(CACHE);
  } catch {}
}

/** It replaces any other version's. @param {ArrayBuffer} snapshot */
export async function keep(snapshot) {
  await forget();
  try {
    await (await caches.open(CACHE)).put(key(), new Response(snapshot));
  } catch {}
}
