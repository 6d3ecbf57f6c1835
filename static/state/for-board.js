// What is chosen for one board, such as a tool or a method. The next board starts without it.
import { signal } from "@preact/signals";
import { place } from "./current.js";

/**
 * By a record's id, its choices.
 * @type {import("@preact/signals").Signal<Record<string, Map<object, any>>>}
 */
const chosen = signal({});

/** Like a signal, with a value of its own for each board. @template T */
export class ForBoard {
  #usual;

  /** @param {() => T} usual Its value on a board for which nothing has been chosen. */
  constructor(usual) {
    this.#usual = usual;
  }

  /** @returns {T} */
  get value() {
    return chosen.value[place.value.id]?.get(this) ?? this.#usual();
  }

  set value(value) {
    const { id } = place.peek();
    const choices = new Map(chosen.peek()[id]).set(this, value);
    chosen.value = { ...chosen.peek(), [id]: choices };
  }
}

/** Stands for the open board, and for the copies in which work on it has gone on. */
export const lineage = new ForBoard(() => place.value.id);

/**
 * Work on a board goes on in its copy, with the same things in hand.
 * @param {string} original
 * @param {string} copy Their records' ids.
 */
export function handOn(original, copy) {
  const choices = new Map(chosen.peek()[original]);
  if (!choices.has(lineage)) choices.set(lineage, original);
  chosen.value = { ...chosen.peek(), [copy]: choices };
}
