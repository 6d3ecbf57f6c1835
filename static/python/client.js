// One Python worker as seen from the page: a queue of calls, each a promise that can be aborted.
import { bundles, download, fraction, watchers } from "./download.js";
import { forget, keep, RUNTIME, SNAPSHOT } from "./kept.js";

/** Bad input. The message is for the person who gave it. */
export class Refusal extends Error {
  /** The cells that the message names. @type {number[][]} */
  cells = [];
}

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]
 * @property {(answer: any) => void} [onProgress]
 * @property {Uint8Array} [bytes] An argument too large for JSON.
 *
 * @typedef {object} Call
 * @property {string} name
 * @property {string} details
 * @property {CallOptions} options
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {string} [missing] The bundle that it has asked for.
 */

// Starting Python again takes a while, so an aborted call gets a moment to end by itself.
const GRACE_MS = 200;
// WebAssembly never gives memory back, so a worker that has grown past this is replaced.
const MAX_IDLE_HEAP = 300e6;
// The share of the wait that is for downloads. The rest is for Python to boot and import.
const DOWNLOADING = 0.9;

export class PythonWorker {
  ready = false;
  /** The most WebAssembly memory that a worker has held, in bytes. */
  peakHeap = 0;
  /** Told the fraction loaded, and null when loading is over. @type {(f: number | null) => void} */
  onLoading = () => {};
  /** Told when Python fails while no call is there to be rejected. @type {(e: Error) => void} */
  onFailure = () => {};
  /** Told when it becomes unable to take a call soon, being about to start again. */
  onSpent = () => {};
  /** Told whenever `busy` or `usable` may have changed. */
  onChange = () => {};

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Call[]} */
  #waiting = [];
  /** @type {Call | null} */
  #running = null;
  /** The bundles that this worker has been sent. */
  #sent = new Set();
  /** The bundles to import when idle, now and after each start; and those that it has imported. */
  #toPreload = new Set();
  #preloaded = new Set();

  constructor() {
    watchers.add(() => this.#tell());
  }

  /** The calls that someone is waiting for. */
  get #calls() {
    const running = this.#running && this.#running.name !== "preload" ? [this.#running] : [];
    return [...running, ...this.#waiting];
  }

  get busy() {
    return this.#calls.length > 0;
  }

  /** Whether it is loaded, and not held up by a call that was aborted. */
  get usable() {
    return this.ready && !this.#running?.options.signal?.aborted;
  }

  start() {
    if (this.#worker) return;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => this.#fail(event.message || "Its script could not be loaded.");
    worker.postMessage({ type: "start" });
    for (const file of RUNTIME) {
      download(file)
        .then((contents) => worker.postMessage({ type: "file", file, contents }))
        .catch((error) => {
          if (this.#worker === worker) this.#fail(error.message);
        });
    }
    this.#tell();
  }

  /** Give its memory back, unless a call is under way. The next one starts it again. */
  sleep() {
    if (this.busy) return;
    this.#terminate();
    this.#tell();
  }

  /** Import a downloaded bundle when idle. @param {string} name */
  preload(name) {
    this.#toPreload.add(name);
    this.#next();
  }

  /**
   * Call a function of solvers/worker.py.
   * @param {string} name
   * @param {object} details
   * @param {CallOptions} [options]
   * @returns {Promise<any>}
   */
  call(name, details, options = {}) {
    let abort = () => {};
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      const call = { name, details: JSON.stringify(details), options, resolve, reject };
      abort = () => this.#abort(call);
      options.signal?.addEventListener("abort", abort);
      this.#waiting.push(call);
      this.start();
      this.#next();
    }).finally(() => options.signal?.removeEventListener("abort", abort));
  }

  get #awaitsBundle() {
    const missing = this.#waiting[0]?.missing;
    return missing !== undefined && !bundles.has(missing);
  }

  #tell() {
    this.onChange();
    const isLoading = this.#worker && (!this.ready || this.#awaitsBundle);
    this.onLoading(isLoading ? DOWNLOADING * fraction() : null);
  }

  /** The call that imports the next bundle, if any is left. @returns {Call | null} */
  #takePreload() {
    const bundle = [...this.#toPreload].find((name) => !this.#preloaded.has(name));
    if (!bundle) return null;
    this.#preloaded.add(bundle);
    const ignore = () => {};
    const details = JSON.stringify({ bundle });
    return { name: "preload", details, options: {}, resolve: ignore, reject: ignore };
  }

  #next() {
    this.#tell();
    if (!this.ready || this.#running) return;
    const due = this.#awaitsBundle ? undefined : this.#waiting.shift();
    this.#running = due ?? this.#takePreload();
    if (!this.#running) return;
    const { name, details, options } = this.#running;
    const fresh = [...bundles].filter(([bundle]) => !this.#sent.has(bundle));
    this.#sent = new Set(bundles.keys());
    const { bytes, onProgress } = options;
    const call = { name, details, bytes, bundles: fresh, isWatched: Boolean(onProgress) };
    this.#worker?.postMessage({ type: "call", ...call });
  }

  /**
   * The call keeps its turn, and is made again with the bundle.
   * @param {Call} call
   * @param {string} bundle
   */
  #fetchFor(call, bundle) {
    call.missing = bundle;
    this.#waiting.unshift(call);
    download(bundle)
      .catch((error) => this.#drop(call, new Error(`The solver could not start. ${error.message}`)))
      .then(() => this.#next());
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "ready") {
      this.ready = true;
      if (message.snapshot) keep(SNAPSHOT, new Response(message.snapshot));
    } else if (message.type === "progress") {
      this.#wanted?.options.onProgress?.(JSON.parse(message.text));
    } else if (message.type === "failed") {
      forget(); // in case what was kept is to blame
      this.#fail(message.message);
    } else {
      this.#settle(message);
      this.#watchHeap(message.heap);
    }
    this.#next();
  }

  /** The running call, unless it was aborted. */
  get #wanted() {
    return this.#running?.options.signal?.aborted ? null : this.#running;
  }

  /** @param {{ result?: unknown, refused?: string, cells?: number[][], missing?: string }} reply */
  #settle({ result, refused, cells = [], missing }) {
    const call = this.#wanted;
    this.#running = null;
    if (!call) return;
    if (refused) call.reject(Object.assign(new Refusal(refused), { cells }));
    else if (missing && call.name !== "preload") this.#fetchFor(call, missing);
    else call.resolve(result);
  }

  /** @param {number} heap Its size after a call, in bytes. */
  #watchHeap(heap) {
    this.peakHeap = Math.max(this.peakHeap, heap);
    if (heap > MAX_IDLE_HEAP) {
      this.#restart();
      this.onSpent();
    }
  }

  /**
   * @param {Call} call
   * @param {unknown} reason
   */
  #drop(call, reason) {
    call.reject(reason);
    this.#waiting = this.#waiting.filter((other) => other !== call);
  }

  /** @param {Call} call */
  #abort(call) {
    this.#drop(call, call.options.signal?.reason);
    if (this.#running !== call) return this.#next();
    this.onSpent();
    // Static hosts lack the headers for interrupting Python, so the worker itself has to go.
    setTimeout(() => {
      if (this.#running === call) this.#restart();
    }, GRACE_MS);
  }

  #terminate() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    this.#running = null;
    this.#sent.clear();
    this.ready = false;
    this.#preloaded.clear();
  }

  #restart() {
    this.#terminate();
    this.start();
  }

  /** The next call starts a new worker. @param {string} cause */
  #fail(cause) {
    const error = new Error(`The solver ${this.ready ? "crashed" : "could not start"}. ${cause}`);
    const calls = this.#calls;
    this.#waiting = [];
    this.#terminate();
    this.#tell();
    for (const call of calls) call.reject(error);
    if (!calls.length) this.onFailure(error);
  }
}
