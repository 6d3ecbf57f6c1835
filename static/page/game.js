// One game: a board and its moves. Undo is an index, and Python turns the moves into a position.
import { ask } from "../python/workers.js";
import { load, save, watch } from "./storage.js";

/**
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {import("../types.js").GameState} GameState
 */

const VERSION = 1;

/** Each board has a key of its own, so that no game overwrites another. @param {PuzzleDocument} document */
function keyOf(document) {
  let [low, high] = [0x811c9dc5, 0x1234567];
  const text = JSON.stringify({ version: VERSION, ...document });
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(at), 0x5bd1e995) ^ (high >>> 15);
  }
  return `game:${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/** @param {any} it */
const isGame = (it) =>
  it?.version === VERSION && Array.isArray(it.moves) && it.at <= it.moves.length;

export class Game {
  /** All moves, also those undone. @type {unknown[]} */
  moves = [];
  /** How many of them are played. */
  at = 0;
  /** @type {GameState | null} */
  state = null;
  /** Requests take turns, so that each starts from the position that the last one left. */
  #queue = Promise.resolve();
  /** @type {unknown} */
  #draft = null;
  #key;
  #listener;

  /**
   * @param {PuzzleDocument} document
   * @param {{ changed(moved: boolean): void, failed(error: Error): void }} listener
   */
  constructor(document, listener) {
    this.document = document;
    this.#key = keyOf(document);
    this.#listener = listener;
    this.close = watch(this.#key, () => this.resume());
    this.resume();
  }

  /** Resolves once the moves already asked for have been made. */
  get settled() {
    return this.#queue;
  }

  get played() {
    return this.moves.slice(0, this.at);
  }

  /** Take up the stored game, which another tab may just have changed. */
  resume() {
    this.#take(() => load(this.#key, isGame) ?? { moves: this.moves, at: this.at }, false);
  }

  /** @param {unknown} move */
  play(move) {
    this.#draft = null;
    this.#take(() => ({ moves: [...this.played, move], at: this.at + 1, moved: true }));
  }

  /** @param {(at: number) => number} choose From the moves played now, the moves to have played. */
  go(choose) {
    this.#take(() => ({
      moves: this.moves,
      at: Math.min(Math.max(choose(this.at), 0), this.moves.length),
    }));
  }

  /** Show a move without making it. Only the latest is worth asking about. @param {unknown} move */
  preview(move) {
    this.#draft = move;
    if (move === null) return this.go((at) => at);
    this.#enqueue(async () => {
      if (this.#draft !== move) return;
      this.state = await this.#ask([...this.played, move]);
      this.#listener.changed(false);
    });
  }

  /** @param {unknown[]} moves @returns {Promise<GameState>} */
  #ask(moves) {
    return ask("play", { document: this.document, moves });
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.#queue = this.#queue.then(task).catch((error) => this.#listener.failed(error));
  }

  /** @param {() => { moves: unknown[], at: number, moved?: boolean }} next */
  #take(next, keep = true) {
    this.#enqueue(async () => {
      const { moves, at, moved = false } = next();
      const state = await this.#ask(moves.slice(0, at));
      Object.assign(this, { moves, at, state });
      if (keep) save(this.#key, { version: VERSION, document: this.document, moves, at });
      this.#listener.changed(moved);
    });
  }
}
