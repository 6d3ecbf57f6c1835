// What the page has to say beside the verdict. Each topic holds one notice, so none hides another.
import { signal } from "@preact/signals";
import { Refusal } from "../python/client.js";

/**
 * A "remark" is about the board as it is, and goes when that changes.
 * @typedef {"update" | "library" | "storage" | "fault" | "remark"} Topic
 * @typedef {{ text: string, offers: import("../types.js").Offer[] }} Notice
 */

export const notices = signal(/** @type {Partial<Record<Topic, Notice>>} */ ({}));
/** What the page is waiting for, in a few words. */
export const task = signal("");
/** Set if that task is a job that may be cancelled, with the share that is `done` if it is known. */
export const job = signal(/** @type {{ done?: number } | null} */ (null));
/** How much of Python has loaded, while it is loading. */
export const loading = signal(/** @type {number | null} */ (null));

/**
 * @param {Topic} topic
 * @param {string} text
 * @param {import("../types.js").Offer[]} offers
 */
export function notify(topic, text, ...offers) {
  notices.value = { ...notices.peek(), [topic]: { text, offers } };
}

/** @param {Topic} topic */
export function dismiss(topic) {
  const { [topic]: gone, ...rest } = notices.peek();
  if (gone) notices.value = rest;
}

/**
 * Refused input would be refused again, and an abort was asked for; other failures get a retry.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function report(error, retry) {
  const { name, message } = /** @type {Error} */ (error);
  if (error instanceof Refusal) notify("remark", message);
  else if (name !== "AbortError") {
    notify("fault", `${message} Your board is safe.`, { label: "Retry", take: retry });
  }
}

let latest = 0;

/**
 * Wait for something in plain sight. Only the latest wait gets its result used.
 * @template T
 * @param {string} text
 * @param {() => Promise<T>} work
 * @param {(result: T) => void} use
 */
export async function waitFor(text, work, use) {
  const mine = ++latest;
  dismiss("remark");
  task.value = text;
  job.value = null;
  try {
    const result = await work();
    if (mine === latest) use(result);
  } catch (error) {
    if (mine === latest) report(error, () => waitFor(text, work, use));
  }
  if (mine === latest) task.value = "";
}

/** The user has gone elsewhere, so what was awaited must not pull them back. */
export function stopWaiting() {
  latest++;
  task.value = "";
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
