// Play mode. Python judges every move, and turns the moves into a position.
import { batch, computed, signal } from "@preact/signals";
import { glide, isStill } from "../board/motion.js";
import { Refusal } from "../python/client.js";
import { ask, searcher } from "../python/workers.js";
import { board, key, mode, moves, puzzle, record, turn, turnOf } from "../state/current.js";
import { recogniseWin } from "../state/dailies.js";
import { today } from "../state/days.js";
import { makeStep, travel } from "../state/history.js";
import { isOwed, notes, save } from "../state/library.js";
import { report } from "../state/notices.js";
import { documentOf, hash, keyOf, movesOf } from "../state/record.js";
import { best, earlier, posed, search, solve, stop } from "./solving.js";

/**
 * @typedef {import("../types.js").Hint} Hint
 * @typedef {import("../types.js").Position} Position
 */

const PAR_SECONDS = 4;
const MOVE_MS = 320;

/** A signal whose value holds for one turn of one game, and so cannot go stale. @template T */
class ForTurn {
  #held = signal(/** @type {{ turn: string, value: T | undefined } | null} */ (null));

  get value() {
    return this.#held.value?.turn === turn.value ? this.#held.value.value : undefined;
  }

  set value(value) {
    this.#held.value = { turn: turn.value, value };
  }
}

/** Why the last move was not made. @type {ForTurn<string>} */
export const objection = new ForTurn();
/** Why the board, or the moves so far, cannot be played. @type {ForTurn<Refusal>} */
export const problem = new ForTurn();
/** @type {ForTurn<Hint>} */
export const hint = new ForTurn();
/** @type {ForTurn<boolean>} */
export const isThinking = new ForTurn();
/** Whether the player is choosing a colour to be shown. @type {ForTurn<boolean>} */
export const isChoosing = new ForTurn();
/** The cells of a move that is half made. @type {ForTurn<number[][]>} */
export const aim = new ForTurn();
/** The position if the move under the finger were made. @type {ForTurn<Position>} */
const previewed = new ForTurn();
/** Whether the game was won just now, and not on an earlier visit. @type {ForTurn<boolean>} */
export const justWon = new ForTurn();

const judged = signal(
  /** @type {{ key: string, turn: string, position: Position } | null} */ (null),
);
/** Runs from 0 to 1 after a move. */
export const progress = signal(1);

/** As it was last judged, which needs no Python.
 * @param {import("../types.js").BoardRecord} it @returns {Position | undefined} */
export function storedPosition(it) {
  const stored = notes.rows.get(`position:${it.id}`);
  return stored?.turn === turnOf(it) ? stored.position : undefined;
}

/** For a game that came without one, as from a backup. @param {import("../types.js").BoardRecord} game */
export async function storePosition(game) {
  const document = documentOf(game);
  // A game that cannot be played says so when it is opened.
  const position = await ask("play", { document, moves: movesOf(game) }).catch(() => null);
  if (position) notes.set(`position:${game.id}`, { turn: turnOf(game), position });
}

/** After an Undo, the last position stays for the moment that Python takes. */
export const standing = computed(() => {
  const last = judged.value;
  if (last?.turn === turn.value) return last.position;
  return storedPosition(record.value) ?? (last?.key === key.value ? last.position : undefined);
});
export const position = computed(() =>
  problem.value ? undefined : (previewed.value ?? standing.value),
);

/** @param {unknown[]} more @returns {Promise<Position>} */
const judge = (...more) =>
  ask("play", { document: documentOf(record.value), moves: [...moves.value, ...more] });

/** @param {Position} now */
function settle(now) {
  judged.value = { key: keyOf(documentOf(record.value)), turn: turn.value, position: now };
  if (record.value.touched) notes.set(`position:${record.value.id}`, judged.value);
}

/** Whether the board shows the game: in Play, or under an answer to its position. */
export const isGameShown = computed(() => mode.value === "play" || posed.value !== board.value);

async function catchUp() {
  const asked = turn.value;
  if (!isGameShown.value || judged.value?.turn === asked) return;
  try {
    const now = await judge();
    if (asked !== turn.value) return;
    settle(now);
    checkUnasked();
  } catch (error) {
    if (!(error instanceof Refusal)) report(error, catchUp);
    else if (asked === turn.value) problem.value = error;
  }
}

let [queue, queued] = [Promise.resolve(), 0];

/** Requests take turns, so that each starts from what the last one left. @param {() => unknown} work */
function inTurn(work) {
  const { id } = record.value;
  const run = async () => {
    try {
      if (record.value.id === id) await work();
    } catch (error) {
      if (!(error instanceof Refusal)) report(error, () => inTurn(work));
      else if (record.value.id === id) objection.value = error.message;
    }
    queued--;
  };
  queue = queued++ ? queue.then(run) : run();
}

/** @type {unknown} */
let underFinger = null;
let halt = () => {};

/** @param {unknown} move */
export function play(move) {
  underFinger = null;
  inTurn(async () => {
    const [{ id }, asked] = [record.value, turn.value];
    const now = await judge(move).finally(() => {
      previewed.value = undefined;
    });
    if (id !== record.value.id || asked !== turn.value) return;
    const { result, hints = 0, peeked = false } = record.value;
    const first = now.won && !result ? { day: today(), score: now.score, hints, peeked } : result;
    batch(() => {
      clear();
      makeStep({ move }, { result: first });
      settle(now);
      justWon.value = now.won;
      halt();
      // It starts part-way, so that the move shows in the very next frame.
      halt = glide(isStill.value ? 0 : MOVE_MS, (share) => {
        progress.value = share < 1 ? 0.15 + 0.85 * share : 1;
      });
    });
    if (first !== result) recogniseWin(record.value);
  });
}

/** Show a move without making it. Only the latest is worth asking about. @param {unknown} move */
export function preview(move) {
  underFinger = move;
  inTurn(async () => {
    if (underFinger === move) previewed.value = move === null ? undefined : await judge(move);
  });
}

function clear() {
  aim.value = hint.value = objection.value = isChoosing.value = undefined;
}

/** Take back all but so many moves, as a step that Undo can take back in turn. @param {number} keep */
export function goBack(keep) {
  inTurn(() => {
    clear();
    if (keep < moves.value.length) makeStep({ keep });
  });
}

/** Undo (-1) or Redo (1), after any moves that are still being judged. @param {number} way */
export function go(way) {
  if (mode.value !== "play") return travel(way)?.();
  inTurn(() => {
    clear();
    batch(() => {
      travel(way)?.();
      // A rival's reply goes with the move that it answers.
      if (puzzle.value.player.rival?.isToMove()) travel(way)?.();
    });
  });
}

/** Ends the hints for this puzzle. */
let hinting = new AbortController();

/** @param {string} name @param {object} [more] */
const askAboutGame = (name, more) =>
  searcher.call(
    name,
    { document: board.value, moves: moves.value, ...more },
    { signal: hinting.signal },
  );
/** @param {object} question */
const enquire = (question) => askAboutGame("ask", question);

/** The stages that have been read on this board. Later hints often rest on the same ones. */
const read = new Set();

/**
 * The first stage from `from` on that is news, with the move kept back; past the last, the hint.
 * @param {Hint} advice
 */
export function showHint(advice, from = 0) {
  const { stages = [] } = advice;
  /** @param {number} at */
  const isNews = (at) => !at || at === stages.length - 1 || !read.has(JSON.stringify(stages[at]));
  const [at, ...later] = [...stages.keys()].filter((it) => it >= from && isNews(it));
  if (at !== undefined) read.add(JSON.stringify(stages[at]));
  hint.value =
    at === undefined
      ? advice
      : {
          text: stages[at].text,
          marked: stages[at].marked,
          stage: { of: advice, at, left: later.length },
        };
}

/** Show advice when it comes, and say whether it was any help.
 * @param {Promise<Hint>} coming @param {() => void} retry */
async function advise(coming, retry) {
  const [asked, document, played] = [turn.value, board.value, moves.value];
  isThinking.value = true;
  try {
    const advice = await coming;
    const move = advice.move;
    if (move !== undefined)
      advice.after = await ask("play", { document, moves: [...played, move] });
    if (asked !== turn.value) return false;
    showHint(advice);
    return Boolean(move !== undefined || advice.back !== undefined || advice.scene);
  } catch (error) {
    report(error, retry);
    return false;
  } finally {
    // Unless a later turn has its own hint on the way.
    if (asked === turn.value || !isThinking.value) isThinking.value = false;
  }
}

/** The next move, or what there is to say about one colour. @param {number} [color] */
export async function askForHint(color) {
  await queue;
  if (isThinking.value) return;
  if (!search.value?.quiet) stop();
  clear();
  const find = async () =>
    (color !== undefined && (await puzzle.value.player.reveal?.(board.value, color, enquire))) ||
    askAboutGame("hint", { earlier: earlier.value });
  if (await advise(find(), () => askForHint(color))) {
    save(record.value, { touched: true, hints: (record.value.hints ?? 0) + 1 });
  }
}

/** A game that was begun elsewhere is judged as it opens. That counts as no hint. */
function checkUnasked() {
  if (mode.value !== "play" || standing.value?.won || hint.value || isThinking.value) return;
  const coming = puzzle.value.player.check?.(moves.value, enquire);
  if (coming) advise(coming, checkUnasked);
}

export function startPlaying() {
  computed(() => hash([mode.value, turn.value])).subscribe(catchUp);
  key.subscribe(() => {
    hinting.abort();
    hinting = new AbortController();
    read.clear();
  });
  computed(() => mode.value === "play" && !puzzle.value.player.rival && key.value).subscribe(
    (playing) => {
      // A search that has already had its time would get no further in these few seconds.
      const isOpen = !best.value || (best.value.optimal === false && best.value.stopped !== "time");
      const isSought = search.value?.key === playing || isOwed(board.value);
      if (playing && isOpen && !isSought) solve({ seconds: PAR_SECONDS });
    },
  );
}
