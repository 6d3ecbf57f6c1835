// The theme, whether colours carry their symbols, and a new duel's opponent. The manual reads
// the same key.
import { signal } from "@preact/signals";
import { isEmbedded } from "./embedding.js";

const KEY = "gridproof:preferences";

/** @type {import("@preact/signals").Signal<{ theme?: string, symbols?: boolean, opponent?: string }>} */
export const preferences = signal({});
try {
  preferences.value = { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
} catch {
  // Blocked or damaged: the defaults stand.
}

/** @param {typeof preferences.value} change */
export function prefer(change) {
  preferences.value = { ...preferences.value, ...change };
  if (isEmbedded) return;
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.value));
  } catch {
    // The choice holds for this visit.
  }
}
