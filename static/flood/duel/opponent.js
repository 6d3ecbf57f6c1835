// Who plays the other side. The computer's calls are moves like any others, kept in the record.
import { computed, effect, signal, untracked } from "@preact/signals";
import { fixReading } from "../../dialogs/screenshot.js";
import { justWon, play } from "../../modes/moves.js";
import { ask } from "../../python/workers.js";
import { board, mode, moves, record, turn } from "../../state/current.js";
import { ForBoard } from "../../state/for-board.js";
import { save } from "../../state/library.js";
import { report } from "../../state/notices.js";
import { prefer, preferences } from "../../state/preferences.js";
import { hash } from "../../state/record.js";
import { duelStanding as standing } from "../state.js";

export const OPPONENTS = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  friend: "A friend",
};
// Long enough to see one's own call land before the reply.
const PAUSE_MS = 450;

const USUAL = "medium";

/** `side` is the computer's: 0 if it calls first. */
export const opponent = computed(() => {
  // Someone who has brought a screenshot will be entering their real opponent's calls.
  const usual = fixReading.value.length ? "friend" : (preferences.value.opponent ?? USUAL);
  const { name = usual, side } = record.value.opponent ?? {};
  return { name: Object.hasOwn(OPPONENTS, name) ? name : USUAL, side: side === 0 ? 0 : 1 };
});
/** The computer's side, which it has not between friends. */
export const computer = computed(() =>
  opponent.value.name === "friend" ? undefined : opponent.value.side,
);
export const isComputersTurn = computed(() => moves.value.length % 2 === computer.value);

/** The opponent for the next game. One that is over keeps the players that it had. */
export const nextOpponent = new ForBoard(() => opponent.value.name);

/** @param {{ name?: string, side?: number }} change */
export function seat(change) {
  save(record.value, { opponent: { ...opponent.value, ...change } });
}

/** @param {string} name */
export function chooseOpponent(name) {
  if (!standing.value?.stuck) seat({ name });
  nextOpponent.value = name;
  prefer({ opponent: name });
}

/** The position, once Python has caught up with the moves. */
export const current = computed(() => {
  const isDuel = mode.value === "play" && board.value.rules === "duel";
  if (!isDuel || !standing.value) return undefined;
  return hash(standing.value.moves) === hash(moves.value) ? standing.value : undefined;
});

/** Of two tabs with one game, only the one in sight replies. */
const isSeen = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isSeen.value = !document.hidden;
});

/** Stands for the reply that is due, if one is. */
const due = computed(() => {
  const isDue = isSeen.value && isComputersTurn.value && current.value?.stuck === false;
  return isDue ? hash([record.value.id, turn.value, opponent.value.name]) : undefined;
});

async function reply() {
  const asked = due.value;
  if (!asked) return;
  const question = { question: "reply", moves: moves.value, strength: opponent.value.name };
  try {
    const [color] = await Promise.all([
      ask("ask", { document: board.value, ...question }),
      new Promise((done) => setTimeout(done, PAUSE_MS)),
    ]);
    if (asked === due.value) call(color);
  } catch (error) {
    report(error, reply);
  }
}

/** The turn for which a call is on its way. A second would be taken as the other player's. */
let called = "";

/**
 * The first call that came before Python had judged the position, as while it loads.
 * @type {{ at: string, color: number } | undefined}
 */
let early;
const thisTurn = () => hash([record.value.id, turn.value]);

/** @param {number} color */
export function call(color) {
  const now = current.value;
  if (!now) {
    if (early?.at !== thisTurn()) early = { at: thisTurn(), color };
    return;
  }
  if (called === turn.value) return;
  if (!now.stuck && new Map(now.gains).has(color)) called = turn.value;
  play(color);
}

function makeEarlyCall() {
  if (!current.value || !early) return;
  const { at, color } = early;
  early = undefined;
  if (at === thisTurn()) call(color);
}

current.subscribe(makeEarlyCall);
due.subscribe(reply);

effect(() => {
  const now = current.value;
  const wasCalled = called !== "";
  called = "";
  untracked(() => {
    // A game keeps the opponent that it began with.
    if (now && moves.value.length && !record.value.opponent) seat({});
    if (!wasCalled || !now?.stuck) return;
    const hasPersonWon = now.winner !== null && now.winner !== computer.value;
    if (hasPersonWon) justWon.value = true;
  });
});
