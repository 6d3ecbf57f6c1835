// Making moves. Python judges every move, and turns the moves into a position.
import { batch, computed, signal } from "@preact/signals";
import { glide, isStill } from "../board/motion.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { board, key, mode, moves, puzzle, record, turn, turnOf } from "../state/current.js";
import { recogniseWin } from "../state/dailies.js";
import { today } from "../state/days.js";
import { ForTurn } from "../state/for-turn.js";
import { makeStep, travel } from "../state/history.js";
import { notes } from "../state/library.js";
import { report } from "../state/notices.js";
import { documentOf, hash, keyOf, movesOf } from "../state/record.js";
import { attemptSoFar, newAttempt, startTiming } from "./attempt.js";
import { posed } from "./solving.js";

/**
 * @typedef {import("../types.js").Hint} Hint
 * @typedef {import("../types.js").Position} Position
 */

const MOVE_MS = 320;
// A move's animation starts part-way, so that it shows in the very next frame.
const HEAD_START = 0.15;

/** Why the last move was not made. @type {ForTurn<string>} */
export const objection = new ForTurn();
/** Why the board, or the moves so far, cannot be played. @type {ForTurn<Refusal>} */
export const problem = new ForTurn();
/** @type {ForTurn<Hint>} */
export const hint = new ForTurn();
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
/** The last turn that Python has judged. */
export const judgedTurn = computed(() => judged.value?.turn);
/** Runs from 0 to 1 after a move. */
export const progress = signal(1);

/**
 * As it was last judged, which needs no Python.
 * @param {import("../types.js").BoardRecord} game
 * @returns {Position | undefined}
 */
export function storedPosition(game) {
  const stored = notes.rows.get(`position:${game.id}`);
  return stored?.turn === turnOf(game) ? stored.position : undefined;
}

/**
 * For a game that came without one, as from a backup.
 * @param {import("../types.js").BoardRecord} game
 */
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

/**
 * @param {unknown[]} more
 * @returns {Promise<Position>}
 */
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
  } catch (error) {
    if (!(error instanceof Refusal)) report(error, catchUp);
    else if (asked === turn.value) problem.value = error;
  }
}

let queue = Promise.resolve();
/** How many requests are waiting or under way. */
let queued = 0;

/** Resolves once the moves that are waiting have been judged. */
export const afterMoves = () => queue;

/**
 * Requests take turns, so that each starts from what the last one left.
 * @param {() => unknown} work
 */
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
  queued++;
  const isAlone = queued === 1;
  queue = isAlone ? run() : queue.then(run);
}

/** @type {unknown} */
let underFinger = null;
let halt = () => {};

function animateMove() {
  halt();
  halt = glide(isStill.value ? 0 : MOVE_MS, (share) => {
    progress.value = share < 1 ? HEAD_START + (1 - HEAD_START) * share : 1;
  });
}

/**
 * @param {unknown} move
 * @param {Position} reached
 */
function enterMove(move, reached) {
  const { result, hints = 0, peeked = false } = record.value;
  const isFirstWin = reached.won && !result;
  const win = isFirstWin ? { day: today(), score: reached.score, hints, peeked } : result;
  batch(() => {
    clearTurn();
    makeStep({ move }, { result: win, attempt: attemptSoFar(record.value) });
    settle(reached);
    justWon.value = reached.won;
    animateMove();
  });
  if (isFirstWin) recogniseWin(record.value);
}

/** @param {unknown} move */
export function play(move) {
  underFinger = null;
  inTurn(async () => {
    const { id } = record.value;
    const asked = turn.value;
    const reached = await judge(move).finally(() => {
      previewed.value = undefined;
    });
    if (id === record.value.id && asked === turn.value) enterMove(move, reached);
  });
}

/** Show a move without making it. Only the latest is worth asking about. @param {unknown} move */
export function preview(move) {
  underFinger = move;
  inTurn(async () => {
    if (underFinger === move) previewed.value = move === null ? undefined : await judge(move);
  });
}

export function clearTurn() {
  isChoosing.value = undefined;
  objection.value = undefined;
  hint.value = undefined;
  aim.value = undefined;
}

/**
 * Take back all but so many moves, as a step that Undo can take back in turn.
 * @param {number} keep
 */
export function goBack(keep) {
  inTurn(() => {
    clearTurn();
    if (keep >= moves.value.length) return;
    // A daily has one attempt, since its result is compared with other people's.
    const isAfresh = keep === 0 && standing.value?.won && !record.value.daily;
    makeStep({ keep }, isAfresh ? { attempt: newAttempt(record.value) } : {});
  });
}

/** Undo (-1) or Redo (1), after any moves that are still being judged. @param {number} way */
export function go(way) {
  if (mode.value !== "play") return travel(way)?.();
  inTurn(() => {
    clearTurn();
    batch(() => {
      travel(way)?.();
      // A rival's reply goes with the move that it answers.
      if (puzzle.value.player.rival?.isToMove()) travel(way)?.();
    });
  });
}

export function startJudging() {
  computed(() => hash([mode.value, turn.value])).subscribe(catchUp);
  startTiming(computed(() => judgedTurn.value !== undefined && standing.value?.won === false));
}
