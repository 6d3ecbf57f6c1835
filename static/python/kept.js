// What is kept for Python's next start: its files as they are once unpacked, and its memory as it
// is after booting, since restoring that is five times as quick. Where storage is blocked or full,
// Python simply unpacks and boots every time.
//
// A worker reads the snapshot, so that it need not wait for a busy page. The page writes it, because
// a worker that began a search while writing would hold the cache locked.
import { base, files } from "../built.js";

/** What Python cannot start without. */
export const RUNTIME = ["wasm", "stdlib", "solvers"];
/** It is kept like one of the files. */
export const SNAPSHOT = "snapshot";
// Several copies of the site may share one origin, and so this cache.
const CACHE = "gridproof snapshot";

/** The root of the site, from an address in its folder of scripts. @param {string} address */
const siteOf = (address) => new URL("..", address).href;

/** The paths hold the hashes of all that went into it. @param {string} name */
function keyOf(name) {
  const sources = name === SNAPSHOT ? RUNTIME : [name];
  return new URL(`${name}?${sources.map((source) => files[source].path)}`, base).href;
}

/** @param {string} name */
export async function recall(name) {
  try {
    return await caches.match(keyOf(name), { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/** All that this site has kept, of whatever version. @param {string[]} spared Keys that stay. */
export async function forget(spared = []) {
  try {
    const cache = await caches.open(CACHE);
    const own = (await cache.keys()).filter(({ url }) => siteOf(url) === siteOf(base));
    const unwanted = own.filter(({ url }) => !spared.includes(url));
    await Promise.all(unwanted.map((request) => cache.delete(request)));
  } catch {
    // Storage is blocked, and so holds none.
  }
}

/**
 * Any other version's go.
 * @param {string} name
 * @param {Response} contents
 */
export async function keep(name, contents) {
  await forget([SNAPSHOT, ...Object.keys(files)].map(keyOf));
  try {
    await (await caches.open(CACHE)).put(keyOf(name), contents);
  } catch {
    // The next start does the work again.
  }
}
