// What holds for one turn of one game, such as a hint. A move or another board puts it away.
import { signal } from "@preact/signals";
import { turn } from "./current.js";

/** A signal whose value holds for one turn of one game, and so cannot go stale. @template T */
export class ForTurn {
  #held = signal(/** @type {{ turn: string, value: T | undefined } | null} */ (null));

  get value() {
    return this.#held.value?.turn === turn.value ? this.#held.value.value : undefined;
  }

  set value(value) {
    this.#held.value = { turn: turn.value, value };
  }
}
