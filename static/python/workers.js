// The two workers: one searches and may be terminated at any time, one answers quick questions.
import { PythonWorker } from "./client.js";
import { download } from "./download.js";

export const workers = [new PythonWorker(), new PythonWorker()];
export let [searcher, helper] = workers;

// They change places when a search is stopped, so that the next need not wait for Python to boot.
for (const worker of workers) {
  worker.onSpent = () => {
    if (worker === searcher && helper.usable) [searcher, helper] = [helper, searcher];
  };
}

/**
 * A quick call. While the helper is loading, an idle searcher stands in for it.
 * @type {PythonWorker["call"]}
 */
export function ask(name, details, options) {
  const worker = helper.usable || searcher.busy ? helper : searcher;
  return worker.call(name, details, options);
}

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

/** For a longer call, which should hold up no quick one, but must not wait for a search. */
export const spare = () => (searcher.busy ? helper : searcher);
