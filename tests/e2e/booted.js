// Lends a page the Python workers that earlier pages have booted, since a boot takes seconds.
// The page that opened it keeps them, so each test still gets a new page with nothing in it.
// A worker that is terminated, or left in the middle of a call, is never lent again.
const keeper = window.opener;

// A worker that is lent has Python's files, so the page gets them only if one turns out to lack some.
const lacking = Promise.withResolvers();
const network = fetch;
async function fetchIfLacking(address, options) {
  if (!String(address).includes("/python/")) return network(address, options);
  await lacking.promise;
  return network(address);
}

const recallKept = (...given) => CacheStorage.prototype.match.apply(caches, given);
async function recallIfLacking(...given) {
  if (String(given[0]).includes("/python/")) await lacking.promise;
  return recallKept(...given);
}

class LentWorker {
  #given;
  #worker;
  #over = false;

  constructor(...given) {
    this.#given = given;
  }

  postMessage(message) {
    if (message.type !== "file") window.busy.add(this);
    if (message.type === "start") this.#borrow(message);
    else this.#worker.postMessage(message);
  }

  terminate() {
    this.#over = true;
    window.busy.delete(this);
    this.#worker.terminate();
  }

  #borrow(start) {
    const booted = keeper.idle.pop();
    if (!booted) lacking.resolve();
    this.#worker = booted ?? new keeper.Worker(...this.#given);
    this.#worker.onmessage = (event) => {
      if (event.data.type !== "progress") window.busy.delete(this);
      if (event.data.missing) lacking.resolve();
      this.onmessage?.(event);
    };
    this.#worker.onerror = (event) => this.onerror?.(event);
    if (booted) setTimeout(this.#worker.onmessage, 0, { data: { type: "ready" } });
    else this.#worker.postMessage(start);
    addEventListener("pagehide", () => {
      if (this.#over || window.busy.has(this)) this.terminate();
      else keeper.idle.push(this.#worker);
    });
  }
}

if (keeper) {
  Object.assign(window, { Worker: LentWorker, fetch: fetchIfLacking, busy: new Set() });
  if (window.caches) caches.match = recallIfLacking;
} else window.idle = [];
