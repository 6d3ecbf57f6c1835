// Keeping an answer up to date with a question that changes as the board does.
import { computed, signal } from "@preact/signals";

/**
 * The reply to `wanted`, which is the JSON of an "ask", or "" for none; undefined until it comes.
 * One question is asked at a time, and then only the latest, since aborting would cost a restart.
 * @param {import("@preact/signals").ReadonlySignal<string>} wanted
 * @param {import("./client.js").PythonWorker["call"]} call
 */
export function following(wanted, call) {
  /** @type {import("@preact/signals").Signal<{ asked: string, result?: any, fault?: import("./client.js").Refusal }>} */
  const last = signal({ asked: "" });
  const known = computed(() =>
    wanted.value && last.value.asked === wanted.value ? last.value : undefined,
  );
  let asking = false;

  async function update() {
    if (!wanted.value && last.peek().fault) last.value = { asked: "" }; // so that it is tried again
    if (asking) return;
    asking = true;
    while (wanted.value && !known.value) {
      const asked = wanted.value;
      last.value = await call("ask", JSON.parse(asked)).then(
        (result) => ({ asked, result }),
        (fault) => ({ asked, fault }),
      );
    }
    asking = false;
  }

  /** `start` returns the way to stop. */
  return { known, start: () => wanted.subscribe(update) };
}
