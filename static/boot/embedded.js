// An embedded board has Python only while it is in view, so that a page may hold many.
import { searcher, workers } from "../python/workers.js";
import { loading } from "../state/notices.js";

// A board that is scrolled past and back keeps its Python.
const KEPT_OUT_OF_VIEW_MS = 5000;
const TURN = "gridproof start";

/** @param {(isInView: boolean) => void} onChange */
function watchView(onChange) {
  const observer = new IntersectionObserver((changes) =>
    onChange(changes[changes.length - 1].isIntersecting),
  );
  observer.observe(document.documentElement);
}

/** @returns {Promise<void>} Resolves when Python has loaded, or has failed to. */
function loaded() {
  searcher.start();
  return new Promise((resolve) => {
    const unsubscribe = loading.subscribe((share) => {
      if (share !== null) return;
      resolve();
      queueMicrotask(() => unsubscribe());
    });
  });
}

/**
 * Boards that are in view together start one at a time: the first is then soon playable, and the
 * others find its downloads and its snapshot.
 * @param {() => Promise<void>} start
 */
async function inTurn(start) {
  try {
    await navigator.locks.request(TURN, start);
  } catch {
    await start(); // plain HTTP has no locks, and nor has a frame whose storage is blocked
  }
}

/** @param {() => void} begin Starts all that needs Python. It is called once. */
export function startWhenSeen(begin) {
  let hasBegun = false;
  let isInView = false;
  let timer = 0;

  function wake() {
    if (!hasBegun) begin();
    hasBegun = true;
    return loaded();
  }

  function sleep() {
    for (const worker of workers) worker.sleep();
    if (workers.some((worker) => worker.busy)) timer = setTimeout(sleep, KEPT_OUT_OF_VIEW_MS);
  }

  watchView((isSeen) => {
    isInView = isSeen;
    clearTimeout(timer);
    if (isSeen) inTurn(async () => (isInView ? wake() : undefined));
    else timer = setTimeout(sleep, KEPT_OUT_OF_VIEW_MS);
  });
  // The board that is touched does not wait for its turn.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, wake, { capture: true });
}
