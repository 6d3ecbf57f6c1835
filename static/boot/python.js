// Starts Python, what the open puzzle needs first, and says how far it has come.
import { computed } from "@preact/signals";
import { fraction } from "../python/download.js";
import { helper, preload, searcher, workers } from "../python/workers.js";
import { board, puzzle } from "../state/current.js";
import { loading, report, task } from "../state/notices.js";

// For this long, the first search has the processor to itself.
const HEAD_START_MS = 1000;

/** Each condition, and what to do the first time that it holds. @type {Map<() => boolean, () => void>} */
const steps = new Map();

function takeDueSteps() {
  for (const [holds, step] of steps) {
    if (!holds()) continue;
    steps.delete(holds);
    step();
  }
}

/** Fetch and import the open puzzle's bundles before a call asks for them. */
function followPuzzle() {
  const wanted = computed(() => puzzle.value.answers.bundles?.(board.value).join(" "));
  wanted.subscribe((names) => preload(names?.split(" ") ?? []));
}

/** Not while the user waits for something, such as a screenshot, which needs the processor. */
function startHelperLater() {
  setTimeout(() => (task.value ? startHelperLater() : helper.start()), HEAD_START_MS);
}

/** Say how far Python has loaded, and if it fails. */
export function watchPython() {
  for (const worker of workers) {
    worker.onFailure = (error) => report(error, () => worker.start());
    worker.onLoading = (share) => {
      if (worker === searcher) loading.value = share;
      takeDueSteps();
    };
  }
}

/** @param {() => void} onLoaded Called once, when both workers are ready and no download is left. */
export function startPython(onLoaded) {
  const isSearcherLoaded = () => searcher.ready && fraction() === 1;
  steps.set(isSearcherLoaded, startHelperLater);
  steps.set(() => isSearcherLoaded() && helper.ready, onLoaded);
  // Once the board is on the screen, so that it cannot delay the first drawing.
  requestAnimationFrame(() =>
    setTimeout(() => {
      performance.mark("board-drawn");
      searcher.start();
      followPuzzle();
    }),
  );
}
