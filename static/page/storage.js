// What the browser keeps between visits. docs/formats.md lists the keys.
import { notify } from "./notice.js";

const PREFIX = "gridproof:";
// Each key is reported once, not at every move.
const failing = new Set();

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

/** Returns whether it worked. @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    failing.delete(key);
    return true;
  } catch {
    if (!failing.has(key))
      notify("This browser's storage is full or blocked, so a reload will lose changes.");
    failing.add(key);
    return false;
  }
}

/** @param {string} key */
export const forget = (key) => localStorage.removeItem(PREFIX + key);

/** In order. @param {string} start */
export function keysUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}

/**
 * Hear when another tab saves under a key. Returns a function that stops listening.
 * @param {string} key @param {() => void} listener
 */
export function watch(key, listener) {
  const hear = (/** @type {StorageEvent} */ event) => event.key === PREFIX + key && listener();
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
