// Playing a duel, against the computer or a friend.
import { colorOfKey } from "../../board/painting.js";
import { openRandom } from "../../state/creating.js";
import { moves } from "../../state/current.js";
import { prefer } from "../../state/preferences.js";
import { Options, Palette } from "../../ui/controls.jsx";
import { colorsOf, NO_CELL, swatch } from "../board.js";
import { cellColors, cellKeyed, cellUnder, tapNear } from "../places.js";
import { board, duelHint as hint, duelPosition as position } from "../state.js";
import {
  call,
  chooseOpponent,
  computer,
  isComputersTurn,
  nextOpponent,
  OPPONENTS,
  opponent,
  seat,
} from "./opponent.js";
import { playerWithCorner, SIDES, sceneAt, startsOf, takenBy } from "./scenes.js";

/**
 * @import { News } from "../../types.js"
 * @import { DuelPosition, Player } from "./types.js"
 */

const GOAL = "Take more than half of the board.";
const HELP = "Call a colour to take the cells of it that touch yours.";

/** @param {number} color */
function callByHand(color) {
  if (!isComputersTurn.value) call(color);
}

function Opponent() {
  const isOver = position.value?.stuck;
  return (
    <div class="opponent">
      <label for="opponent">{isOver ? "Next opponent" : "Opponent"}</label>
      <select
        id="opponent"
        value={isOver ? nextOpponent.value : opponent.value.name}
        onChange={(event) => chooseOpponent(event.currentTarget.value)}
      >
        <Options texts={OPPONENTS} />
      </select>
    </div>
  );
}

function offers() {
  const calls = moves.value.length;
  if (position.value?.stuck) return [];
  if (computer.value === 1 && !calls) {
    return [{ label: "Let it start", take: () => seat({ side: 0 }) }];
  }
  if (computer.value === 0 && calls === 1) {
    return [{ label: "Change sides", take: () => seat({ side: 1 }) }];
  }
  return [];
}

function again() {
  prefer({ opponent: nextOpponent.value });
  openRandom();
}

function Tools() {
  const gains = new Map(position.value?.gains);
  const outcomes = new Map(hint.value?.scene?.outcomes);
  const isOpen = !isComputersTurn.value && !position.value?.stuck;

  /** @param {number} color */
  function noteOf(color) {
    if (!isOpen || !gains.has(color)) return null;
    return outcomes.get(color) ?? `+${gains.get(color)}`;
  }

  return (
    <Palette
      label="Call a colour"
      swatches={colorsOf(board.value)}
      advised={hint.value?.move}
      noteOf={noteOf}
      onChoose={callByHand}
    />
  );
}

const areFriends = () => computer.value === undefined;

/** @param {number} side */
function nameOf(side) {
  if (areFriends()) return `P${side + 1}`;
  return side === computer.value ? "Computer" : "You";
}

/**
 * @param {number[]} scores
 * @param {string} gap What stands between a name and its score.
 */
const scoreLine = (scores, gap) =>
  SIDES.map((side) => nameOf(side) + gap + scores[side]).join(" · ");

/**
 * Of a game that is over.
 * @param {DuelPosition} position
 * @returns {News}
 */
function result({ scores, winner, full }) {
  if (winner === null) {
    const detail = full ? "Neither has more than half." : "The same position came up three times.";
    return { line: `A draw: ${scoreLine(scores, " ")}`, detail, tone: "" };
  }
  const name = nameOf(winner);
  const verb = name === "You" ? "win" : "wins";
  const line = `${name} ${verb}, ${scores[winner]} to ${scores[1 - winner]}`;
  return { line, detail: "", tone: winner === computer.value ? "bad" : "good" };
}

/**
 * Whose turn it is, and what they need to know.
 * @param {DuelPosition} position
 */
function prompt({ mover, winner }) {
  if (isComputersTurn.value) return "The computer is thinking…";
  const name = playerWithCorner(board.value, mover);
  const who = areFriends() ? `${name} to call.` : `You are ${name}.`;
  if (winner !== null) return `${who} P${winner + 1} has more than half already.`;
  const isFirstCall = moves.value.length < SIDES.length;
  return isFirstCall ? `${who} ${GOAL} ${HELP}` : `${who} ${GOAL}`;
}

/**
 * @param {DuelPosition} position
 * @returns {News}
 */
function news(position) {
  if (position.stuck) return result(position);
  const line = scoreLine(position.scores, areFriends() ? ": " : " ");
  return { line, detail: prompt(position), tone: "" };
}

/** @type {Player} */
export const player = {
  Tools,
  rival: { news, Opponent, offers, again, isToMove: () => isComputersTurn.value },
  goal: () => GOAL,
  help: () => HELP,
  gesture: {
    text: "Tap colours to take more than half of it",
    points(document) {
      const starts = startsOf(document);
      const held = starts.map((start) => cellColors(document)[start]);
      return tapNear(document, starts[0], held);
    },
  },
  scene(document, now, { hint, progress }) {
    const scene = sceneAt(document, now, Math.max(now.moves.length - 1 + progress, 0));
    return hint?.after ? { ...scene, gained: takenBy(hint.after, now.moves.length + 1) } : scene;
  },
  press(point) {
    const cell = cellUnder(board.value, point);
    if (cell === NO_CELL) return null;
    // A tap that comes before Python has judged the position still counts.
    const now = position.value;
    const colors = now ? sceneAt(board.value, now).colors : cellColors(board.value);
    return { pans: true, end: () => callByHand(colors[cell]) };
  },
  key(key) {
    const color = colorOfKey(colorsOf(board.value), key);
    if (color === undefined) return false;
    callByHand(color);
    return true;
  },
  describe(now, cursor) {
    const cell = cellKeyed(board.value, cursor);
    const { owners, colors } = sceneAt(board.value, now);
    if (!owners[cell]) return "";
    return `player ${owners[cell]}’s, now colour ${swatch(board.value, colors[cell]).label}`;
  },
};
