// The two workers: one searches and may be terminated at any time, one answers quick questions.
import { PythonWorker } from "./client.js";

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

/** For a longer call, which should hold up no quick one, but must not wait for a search. */
export const spare = () => (searcher.busy ? helper : searcher);
