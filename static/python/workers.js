// The two workers: one searches and may be terminated at any time, one answers quick questions.
import { PythonWorker } from "./client.js";
import { download } from "./download.js";

export const workers = [new PythonWorker(), new PythonWorker()];
export let [searcher, helper] = workers;

/** The calls that wait for a worker to be free. @type {(() => void)[]} */
const held = [];

for (const worker of workers) {
  // They change places when a search is stopped, so that the next need not wait for Python to boot.
  worker.onSpent = () => {
    if (worker === searcher && helper.usable) [searcher, helper] = [helper, searcher];
  };
  worker.onChange = () => {
    for (const release of held.splice(0)) release();
  };
}

const isNeitherFree = () => searcher.busy && !helper.usable;

/**
 * While the helper is loading, a call goes to whichever is free first: most searches end sooner.
 * @param {() => PythonWorker} choose
 * @param {Parameters<PythonWorker["call"]>} request
 */
async function callOn(choose, request) {
  if (isNeitherFree()) helper.start();
  while (isNeitherFree()) await new Promise((release) => held.push(() => release(null)));
  return choose().call(...request);
}

/** A quick call. @type {PythonWorker["call"]} */
export const ask = (...request) => callOn(() => (helper.usable ? helper : searcher), request);

/**
 * A longer call, which should hold up no quick one, but must not wait for a search.
 * @type {PythonWorker["call"]}
 */
export const askLong = (...request) => callOn(() => (searcher.busy ? helper : searcher), request);

/**
 * Fetch and import bundles before a call asks for them, in order, as each may need those before.
 * @param {string[]} names
 */
export async function preload(names) {
  // A call that needs one that failed tries again, and says what is wrong.
  const arrivals = names.map((name) => download(name).catch(() => null));
  for (const [at, name] of names.entries()) {
    if (!(await arrivals[at])) return;
    for (const worker of workers) worker.preload(name);
  }
}
