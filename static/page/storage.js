// What the browser keeps between visits. docs/formats.md lists the keys.
import { notify } from "./notice.js";

const PREFIX = "gridproof:";
let warned = false;

/**
 * @param {string} key
 * @param {(value: any) => boolean} isValid
 * @returns {any} The stored value, or undefined.
 */
export function load(key, isValid) {
  let text = null;
  try {
    text = localStorage.getItem(PREFIX + key);
    if (text === null) return undefined;
    const value = JSON.parse(text);
    if (isValid(value)) return value;
  } catch {
    // Blocked storage is reported at the first save, and damaged text just below.
  }
  if (text !== null) {
    // The next save would overwrite it, and a later release may be able to read it.
    save(`unreadable:${key}`, text);
    notify("Something saved in this browser could not be opened. It has been set aside.");
  }
  return undefined;
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    warned = false;
  } catch {
    if (!warned)
      notify("This browser's storage is full or blocked, so a reload will lose changes.");
    warned = true;
  }
}

/** Hear when another tab saves under a key. @param {string} key @param {() => void} listener */
export function watch(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}
