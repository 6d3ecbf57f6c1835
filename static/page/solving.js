// Solve and Stop: runs one search at a time, and shows its verdict.
import { solve } from "../gridproof.js";
import { ask } from "../python/workers.js";
import { byId } from "./dom.js";
import { dismiss, notify, report } from "./notice.js";

/**
 * @typedef {import("../types.js").Answer} Answer
 * @typedef {import("../types.js").Puzzle} Puzzle
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

/** @type {Record<string, string>} */
const ENDINGS = { time: "Out of time", memory: "Out of memory", interrupt: "Stopped" };

/** @param {Answer} answer */
function verdict({ summary, stopped }) {
  return stopped ? `${ENDINGS[stopped]}: ${summary[0].toLowerCase()}${summary.slice(1)}` : summary;
}

/** @param {Answer} answer */
function smallPrint({ status, method, seconds, expanded }) {
  if (!method) return "";
  const time = seconds < 0.01 ? "under 0.01 s" : `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`;
  const work = expanded ? `${expanded.toLocaleString("en")} positions` : "";
  return [status === "solved" && "Checked", method, time, work].filter(Boolean).join(" · ");
}

/** Whether nothing is left open. @param {Answer} answer */
const isSettled = ({ status, optimal, stopped }) =>
  status !== "unknown" && optimal !== false && !stopped;

export class Solving {
  /** Answers outlive edits, so that Undo brings one back. @type {WeakMap<object, Answer>} */
  #answers = new WeakMap();
  /** @type {{ puzzle: Puzzle, document: PuzzleDocument } | undefined} */
  #board;
  /** @type {AbortController | null} */
  #search = null;
  #stepper;

  /** @param {import("./stepper.js").Stepper} stepper */
  constructor(stepper) {
    this.#stepper = stepper;
    byId("solve").onclick = () => this.solve({ play: true });
    byId("stop").onclick = () => {
      this.#stop();
      this.#present();
      byId("solve").focus();
    };
  }

  /** Follow the board. Whatever was under way for another is dropped.
   * @param {Puzzle} puzzle @param {PuzzleDocument} document */
  open(puzzle, document) {
    if (document === this.#board?.document) return;
    this.#stop();
    this.#board = { puzzle, document };
    this.#present();
  }

  async solve({ play = false } = {}) {
    if (!this.#board) return;
    const { document } = this.#board;
    this.#stop();
    if (play) dismiss();
    const search = new AbortController();
    this.#search = search;
    this.#stepper.load([]);
    this.#say("Solving…");
    // What would stand if the search were stopped now. An earlier answer holds until then.
    const earlier = this.#answers.get(document);
    this.#answers.set(
      document,
      earlier ?? { status: "unknown", summary: "No answer yet", stopped: "interrupt" },
    );
    /** @param {Answer} answer */
    const onProgress = (answer) => {
      this.#answers.set(document, answer.optimal ? answer : { stopped: "interrupt", ...answer });
      this.#say(answer.summary, answer.optimal ? "" : "Still searching…");
    };
    const settings = { method: byId("method").value, timeLimit: Number(byId("time-limit").value) };
    try {
      const answer = await solve(document, { ...settings, signal: search.signal, onProgress });
      if (answer.status === "error") {
        this.#answers.delete(document);
        notify(answer.message);
      } else this.#answers.set(document, answer);
    } catch (error) {
      if (search.signal.aborted) return;
      report(error, () => this.solve({ play }));
    }
    if (this.#search !== search) return;
    this.#search = null;
    await this.#present(play);
  }

  #stop() {
    this.#search?.abort();
    this.#search = null;
  }

  /** @param {string} text */
  #say(text, note = "", proved = false) {
    byId("verdict").textContent = text;
    byId("verdict").classList.toggle("proved", proved);
    byId("small-print").textContent = note;
    byId("stop").disabled = !this.#search;
    byId("result").classList.toggle("busy", Boolean(this.#search));
  }

  async #present(play = false) {
    const board = this.#board;
    const answer = board && this.#answers.get(board.document);
    this.#stepper.load([]);
    if (!answer) return this.#say("Ready to solve");
    this.#say(verdict(answer), smallPrint(answer), isSettled(answer));
    if (answer.status === "unknown") return;
    const current = () =>
      board === this.#board && !this.#search && answer === this.#answers.get(board.document);
    try {
      const tracks = await board.puzzle.tracks(board.document, answer, ask);
      if (!current()) return;
      this.#stepper.load(tracks);
      if (play) this.#stepper.play();
    } catch (error) {
      if (current()) report(error, () => this.#present(play));
    }
  }
}
