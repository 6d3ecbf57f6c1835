// Playing a duel, against the computer or a friend.
import { colorOfKey } from "../../board/painting.js";
import { hint, position } from "../../modes/moves.js";
import { openRandom } from "../../state/creating.js";
import { board, moves } from "../../state/current.js";
import { prefer } from "../../state/preferences.js";
import { Palette } from "../../ui/controls.jsx";
import { colorsOf, swatch } from "../board.js";
import { cellKeyed, cellUnder } from "../places.js";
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
import { sceneAt, takenBy } from "./scenes.js";

const GOAL = "Take more than half of the board.";
const HELP = "Call a colour to take the cells of it that touch yours.";

/** @param {number} color */
const callByHand = (color) => isComputersTurn.value || call(color);

function Opponent() {
  const isOver = position.value?.stuck;
  return (
    <select
      aria-label={isOver ? "Next opponent" : "Opponent"}
      value={isOver ? nextOpponent.value : opponent.value.name}
      onChange={(event) => chooseOpponent(event.currentTarget.value)}
    >
      {Object.entries(OPPONENTS).map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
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
  return (
    <Palette
      label="Call a colour"
      swatches={colorsOf(board.value)}
      advised={hint.value?.move}
      noteOf={(color) =>
        isOpen && gains.has(color) ? (outcomes.get(color) ?? `+${gains.get(color)}`) : null
      }
      onChoose={callByHand}
    />
  );
}

/** @type {NonNullable<import("../../types.js").Player["rival"]>["news"]} */
function news({ scores, mover, winner, stuck, full }) {
  const names = [0, 1].map((side) =>
    computer.value < 0 ? `P${side + 1}` : side === computer.value ? "Computer" : "You",
  );
  const score = names.map((name, side) => `${name} ${scores[side]}`).join(" · ");
  if (stuck) {
    if (winner === null) {
      const detail = full
        ? "Neither has more than half."
        : "The same position came up three times.";
      return { line: `A draw: ${score}`, detail, tone: "" };
    }
    const result = names[winner] === "You" ? "You win" : `${names[winner]} wins`;
    const line = `${result}, ${scores[winner]} to ${scores[1 - winner]}`;
    return { line, detail: "", tone: winner === computer.value ? "bad" : "good" };
  }
  const lead = winner === null ? "" : ` P${winner + 1} has more than half already.`;
  const who = computer.value < 0 ? `P${mover + 1} to call.` : `You are P${mover + 1}.`;
  const how = moves.value.length < 2 ? ` ${GOAL} ${HELP}` : ` ${GOAL}`;
  const detail = isComputersTurn.value ? "The computer is thinking…" : who + (lead || how);
  return {
    line: computer.value < 0 ? `P1: ${scores[0]} · P2: ${scores[1]}` : score,
    detail,
    tone: "",
  };
}

/** @type {import("../../types.js").Player} */
export const player = {
  Tools,
  rival: { news, Opponent, offers, again, isToMove: () => isComputersTurn.value },
  goal: () => GOAL,
  help: () => HELP,
  scene(document, now, { hint, progress }) {
    const scene = sceneAt(document, now, Math.max(now.moves.length - 1 + progress, 0));
    return hint?.after ? { ...scene, gained: takenBy(hint.after, now.moves.length + 1) } : scene;
  },
  press(point) {
    const [cell, now] = [cellUnder(board.value, point), position.value];
    if (cell < 0 || !now) return null;
    return { pans: true, end: () => callByHand(sceneAt(board.value, now).colors[cell]) };
  },
  key(key) {
    const color = colorOfKey(colorsOf(board.value), key);
    if (color !== undefined) callByHand(color);
    return color !== undefined;
  },
  describe(now, cursor) {
    const [cell, { owners, colors }] = [cellKeyed(board.value, cursor), sceneAt(board.value, now)];
    if (!owners[cell]) return "";
    return `player ${owners[cell]}’s, now colour ${swatch(board.value, colors[cell]).label}`;
  },
};
