// Starts Python, and shows how far it has come.
import { helper, searcher } from "../python/workers.js";
import { byId } from "./dom.js";
import { report } from "./notice.js";

/** @param {() => void} onLoaded Called once, when both workers are ready. */
export function startPython(onLoaded) {
  helper.onLoading = () => {
    if (!helper.ready) return;
    helper.onLoading = () => {};
    onLoaded();
  };
  searcher.onLoading = (fraction) => {
    byId("loading").hidden = fraction === null;
    byId("loading-bar").value = fraction ?? 1;
    // One after the other, so that the first has the processor and the second the cache.
    if (searcher.ready) helper.start();
  };
  for (const worker of [searcher, helper]) {
    worker.onFailure = (error) => report(error, () => worker.start());
  }
  searcher.start();
}
