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
  /** While a game is on, other tabs leave this board alone. */
  pinned = false;
  #name;
  #onChange;

  /** @param {import("../types.js").Puzzle} puzzle @param {() => void} onChange */
  constructor(puzzle, onChange) {
    this.#name = puzzle.name;
    this.#onChange = onChange;
    const stored = (/** @type {string} */ which) =>
      load(`${which}:${puzzle.name}`, (it) => it?.version === VERSION && puzzle.drawable(it));
    const board = stored("board");
    this.#history = board ? [stored("previous"), board].filter(Boolean) : [puzzle.examples[0]];
    this.#at = this.#history.length - 1;
    // Another tab's board becomes one more edit here, so Undo brings this tab's own back.
    watch(`board:${puzzle.name}`, () => {
      const theirs = stored("board");
      if (theirs && !this.pinned && this.#record(theirs)) onChange();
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

  /** Bring in another board. Undo gets the old one back, even after a reload. @param {PuzzleDocument} document */
  replace(document) {
    const old = this.document;
    if (this.#record(document)) save(`previous:${this.#name}`, { version: VERSION, ...old });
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
    save(`board:${this.#name}`, { version: VERSION, ...this.document });
    this.#onChange();
  }
}
