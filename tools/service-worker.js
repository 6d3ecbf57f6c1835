// The service worker. The build writes it to dist/sw.js, under `VERSION` and `FILES`, which maps
// each file's path to its hash. A version is cached whole or not at all, and serves only itself.
/* global VERSION, FILES */

// Several copies of the site may share one origin.
const PREFIX = `gridproof ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const addresses = new Map(Object.keys(FILES).map((path) => [new URL(path, location).href, path]));

/** Whether a page is of another version than this worker. */
async function namesOtherScripts(page) {
  const [script] = (await page.text()).match(/static-\w+\/app\.js/) ?? [];
  return Boolean(script) && !(script in FILES);
}

async function fetchChecked(address, path) {
  // Files under a hashed folder never change, so an older version's copy will do.
  const isHashed = /^(static-|python\/)/.test(path);
  const kept = isHashed && (await caches.match(address));
  if (kept) return kept;
  // Some hosts add to HTML, so a page is known by the scripts that it names instead.
  const isPage = path.endsWith("/") || path.endsWith(".html");
  const options = { cache: isHashed ? "default" : "reload", integrity: isPage ? "" : FILES[path] };
  const response = await fetch(address, options);
  if (!response.ok || (isPage && (await namesOtherScripts(response.clone())))) {
    throw new Error(`${path} is missing, or of another version`);
  }
  // A navigation refuses a response that remembers a redirect.
  return new Response(response.body, response);
}

async function install() {
  const cache = await caches.open(CACHE);
  const store = async ([address, path]) => cache.put(address, await fetchChecked(address, path));
  await Promise.all([...addresses].map(store));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

/** What another app shares waits in a cache for the page, and never reaches the server. */
async function takeShared(request) {
  const form = await request.formData();
  const picture = form.get("picture");
  const shared = picture?.size ? picture : form.get("url") || form.get("text") || "";
  await (await caches.open("gridproof shared")).put("shared", new Response(shared));
  return Response.redirect(`${registration.scope}#shared`, 303);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  if (event.request.method === "POST" && address === `${registration.scope}share`) {
    return event.respondWith(takeShared(event.request));
  }
  if (event.request.method !== "GET" || !addresses.has(address)) return;
  const cached = caches.match(address, { cacheName: CACHE });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
