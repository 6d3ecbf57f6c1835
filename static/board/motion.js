// Animation, and the system's wishes for how things look.
import { signal } from "@preact/signals";

/** A media query, as a signal. @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const isDark = media("(prefers-color-scheme: dark)");
export const isStill = media("(prefers-reduced-motion: reduce)");

/**
 * Call back now and at each frame with the share of the time that has passed, and last with 1.
 * Returns a function that stops it.
 * @param {number} millis
 * @param {(share: number) => void} onFrame
 */
export function glide(millis, onFrame) {
  const began = performance.now();
  let frame = 0;
  const tick = () => {
    const share = millis > 0 ? Math.min((performance.now() - began) / millis, 1) : 1;
    if (share < 1) frame = requestAnimationFrame(tick);
    onFrame(share);
  };
  tick();
  return () => cancelAnimationFrame(frame);
}
