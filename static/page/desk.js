// One puzzle's board: its edits, undo and redo, and its place in storage.
import { load, save, watch } from "./storage.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

const VERSION = 1;

export class Desk {
  /** Every document so far; undo moves an index. @type {PuzzleDocument[]} */
  #history;
  #at = 0;
  /** @type {PuzzleDocument | null} */
  #draft = null;
  #key;
  #onChange;

  /** @param {import("../types.js").Puzzle} puzzle @param {() => void} onChange */
  constructor(puzzle, onChange) {
    this.#key = `board:${puzzle.name}`;
    this.#onChange = onChange;
    const stored = () => load(this.#key, (it) => it?.version === VERSION && puzzle.drawable(it));
    this.#history = [stored() ?? puzzle.examples[0]];
    // Another tab's board becomes one more edit here, so Undo brings this tab's own back.
    watch(this.#key, () => {
      const theirs = stored();
      if (theirs && this.#record(theirs)) onChange();
    });
  }

  get document() {
    return this.#draft ?? this.#history[this.#at];
  }

  get editing() {
    return this.#draft !== null;
  }

  /** @param {number} steps -1 for undo, 1 for redo. */
  canGo(steps) {
    return this.#at + steps in this.#history;
  }

  /** @param {number} steps */
  go(steps) {
    if (this.editing || !this.canGo(steps)) return;
    this.#at += steps;
    this.#changed();
  }

  /** @param {PuzzleDocument} document */
  preview(document) {
    this.#draft = document;
    this.#onChange();
  }

  redraw() {
    this.#onChange();
  }

  revert() {
    this.#draft = null;
    this.#onChange();
  }

  commit(document = this.document) {
    this.#record(document);
    this.#changed();
  }

  /** Whether the document was new. @param {PuzzleDocument} document */
  #record(document) {
    this.#draft = null;
    const bare = (/** @type {object} */ it) => JSON.stringify({ version: VERSION, ...it });
    if (bare(document) === bare(this.document)) return false;
    this.#history.splice(++this.#at, Infinity, document);
    return true;
  }

  #changed() {
    save(this.#key, { version: VERSION, ...this.document });
    this.#onChange();
  }
}
