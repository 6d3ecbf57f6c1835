// Keeps Python's memory as it is after booting, since restoring it is five times as quick.
// Where storage is blocked or full, Python simply boots every time. A worker reads it, so that it
// need not wait for a busy page. The page writes it, because a worker that began a search while
// writing would hold the cache locked.
import { base, files } from "../built.js";
import { RUNTIME } from "./download.js";

// Several copies of the site may share one origin, and so this cache. Each has one entry in it.
const CACHE = "gridproof snapshot";

/** The root of the site, from an address in its folder of scripts. @param {string} address */
const siteOf = (address) => new URL("..", address).href;

/** The paths hold the hashes of all that went into it. */
const key = () => new URL(`snapshot?${RUNTIME.map((name) => files[name].path)}`, base);

export async function recall() {
  try {
    return await (await caches.match(key(), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** This site's snapshots, of whatever version. */
export async function forget() {
  try {
    const cache = await caches.open(CACHE);
    const own = (await cache.keys()).filter(({ url }) => siteOf(url) === siteOf(base));
    await Promise.all(own.map((request) => cache.delete(request)));
  } catch {
    // Storage is blocked, and so holds none.
  }
}

/** It replaces any other version's. @param {ArrayBuffer} snapshot */
export async function keep(snapshot) {
  await forget();
  try {
    await (await caches.open(CACHE)).put(key(), new Response(snapshot));
  } catch {
    // The next start boots in full.
  }
}
