// Play mode: the game on the current board, its par, and hints.
import { solve } from "../gridproof.js";
import { Refusal } from "../python/client.js";
import { searcher } from "../python/workers.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { report } from "./notice.js";
import { say } from "./verdict.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {{ text: string, move?: unknown, back?: number }} Hint
 */

const PAR_SECONDS = 4;
const MOVE_MS = 260;

/** @param {Answer | null} answer @param {import("../types.js").GameState} state */
function parText(answer, { won, score }) {
  if (!answer) return "";
  if (answer.status === "unsolvable") return "This board has no solution; Solve shows why.";
  const bound = answer.lower_bound;
  if (answer.status !== "solved" || bound === undefined) return "";
  if (won && score === bound) return "That is par: no game is shorter.";
  return answer.optimal
    ? `Par is ${bound}, proved the fewest.`
    : `Par is at least ${bound}, a proved bound.`;
}

/** @param {unknown} error */
const isAbort = (error) => error instanceof DOMException;

export class Playing {
  /** @type {Game | null} */
  #game = null;
  /** @type {import("../types.js").Player | null} */
  #player = null;
  /** @type {Answer | null} */
  #par = null;
  /** @type {Hint | null} */
  #hint = null;
  /** Ends the searches for this board. */
  #searches = new AbortController();
  /** Kept so that par, arriving late, does not wipe it. @type {string | undefined} */
  #remark;
  #movedAt = -Infinity;
  #onChange;

  /** @param {() => void} onChange Called whenever the scene changes. */
  constructor(onChange) {
    this.#onChange = onChange;
    byId("hint").onclick = () => this.#askForHint();
    byId("restart").onclick = () => this.#game?.go(() => 0);
  }

  /** What a player of this desk's board may do. @param {import("../types.js").Desk} desk @returns {import("../types.js").Table} */
  tableFor(desk) {
    return {
      get document() {
        return desk.document;
      },
      preview: (move) => this.#game?.preview(move),
      play: (move) => this.#game?.play(move),
      redraw: this.#onChange,
    };
  }

  get state() {
    return this.#game?.state;
  }

  get scene() {
    if (!this.state || !this.#player) return {};
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const progress = still ? 1 : Math.min((performance.now() - this.#movedAt) / MOVE_MS, 1);
    if (progress < 1) requestAnimationFrame(this.#onChange);
    return this.#player.scene(this.state, this.#hint?.move, progress);
  }

  /** @param {number} steps */
  canGo(steps) {
    const game = this.#game;
    return Boolean(game && game.at + steps >= 0 && game.at + steps <= game.moves.length);
  }

  /** @param {number} steps */
  go(steps) {
    this.#game?.go((at) => at + steps);
  }

  /** @param {import("../types.js").Player} player @param {PuzzleDocument} document */
  open(player, document) {
    if (document === this.#game?.document) return;
    this.close();
    const game = new Game(document, {
      changed: (moved) => game === this.#game && this.#changed(moved),
      failed: (error) => {
        if (game !== this.#game) return;
        if (error instanceof Refusal) this.#tell(error.message);
        else report(error, () => game.resume());
      },
    });
    [this.#game, this.#player] = [game, player];
    say("Getting ready…");
    this.#findPar(game);
  }

  stopSearching() {
    this.#searches.abort();
    this.#searches = new AbortController();
  }

  close() {
    this.stopSearching();
    this.#game?.close();
    this.#game = this.#par = this.#hint = null;
  }

  /** @param {Game} game */
  async #findPar(game) {
    try {
      this.#par = await solve(game.document, {
        timeLimit: PAR_SECONDS,
        signal: this.#searches.signal,
      });
      if (game.state) this.#tell(this.#remark);
    } catch (error) {
      if (!isAbort(error)) report(error, () => this.#findPar(game));
    }
  }

  /** @param {boolean} moved */
  #changed(moved) {
    this.#hint = null;
    // It starts part-way, so that the move shows in the very next frame.
    this.#movedAt = moved ? performance.now() - MOVE_MS / 6 : -Infinity;
    this.#tell(this.state?.note);
  }

  /** @param {string} [remark] A hint, or why a move was not made. */
  #tell(remark) {
    this.#remark = remark;
    const [game, state, hint] = [this.#game, this.state, this.#hint];
    if (!game || !state) return say(remark ?? "");
    const offers = [];
    if (hint?.back !== undefined) {
      const { back } = hint;
      offers.push({
        label: back ? `Go back to move ${back}` : "Go back to the start",
        take: () => game.go(() => back),
      });
    }
    if (hint?.move !== undefined)
      offers.push({ label: "Make this move", take: () => game.play(hint.move) });
    say(state.text, {
      remark,
      note: parText(this.#par, state),
      tone: state.won ? "proved" : "",
      offers,
    });
    this.#onChange();
  }

  async #askForHint() {
    const game = this.#game;
    await game?.settled;
    if (!game?.state || game !== this.#game || byId("hint").ariaBusy) return;
    const { state } = game;
    byId("hint").ariaBusy = "true";
    this.#tell("Thinking…");
    try {
      const details = { document: game.document, moves: game.played };
      const hint = await searcher.call("hint", details, { signal: this.#searches.signal });
      if (this.state === state) {
        this.#hint = hint;
        this.#tell(hint.text);
      }
    } catch (error) {
      if (!isAbort(error)) report(error, () => this.#askForHint());
    }
    byId("hint").ariaBusy = null;
  }
}
