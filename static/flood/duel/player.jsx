// Playing a duel, against the computer or a friend.
import { colorOfKey } from "../../board/painting.js";
import { hint, position } from "../../modes/playing.js";
import { showAnswer } from "../../modes/stepping.js";
import { ask } from "../../python/workers.js";
import { openRandom } from "../../state/creating.js";
import { board, moves } from "../../state/current.js";
import { openDocument } from "../../state/navigation.js";
import { waitFor } from "../../state/notices.js";
import { Button, Palette } from "../../ui/controls.jsx";
import { colorsOf, swatch } from "../board.js";
import { cellKeyed, cellUnder } from "../places.js";
import { call, choose, computer, isComputersTurn, OPPONENTS, opponent } from "./opponent.js";
import { sceneAt, takenBy } from "./scenes.js";

/** @param {number} color */
const callByHand = (color) => isComputersTurn.value || call(color);

/** An answer is to a board as it starts, so a game under way opens as a board of its own. */
function solve() {
  if (!moves.value.length || position.value?.stuck) return showAnswer();
  const question = { document: board.value, question: "position", moves: moves.value };
  const name = `${board.value.name ?? "A duel"}, after call ${moves.value.length}`.slice(-200);
  waitFor(
    "Opening this position…",
    () => ask("ask", question),
    (document) => {
      openDocument({ ...document, name }, { mode: "answer" });
      showAnswer();
    },
  );
}

function Offer() {
  if (position.value?.stuck) return <Button onClick={() => openRandom()}>New game</Button>;
  if (moves.value.length) return null;
  return computer.value > 0 && <Button onClick={() => choose({ side: 0 })}>Let it start</Button>;
}

function Tools() {
  const [gains, outcomes] = [position.value?.gains, hint.value?.scene?.outcomes].map(
    (it) => new Map(it),
  );
  const isOpen = !isComputersTurn.value && !position.value?.stuck;
  const { name, side } = opponent.value;
  return (
    <>
      <Palette
        label="Call a colour"
        swatches={colorsOf(board.value)}
        advised={hint.value?.move}
        noteOf={(color) =>
          isOpen && gains.has(color) ? (outcomes.get(color) ?? `+${gains.get(color)}`) : null
        }
        onChoose={callByHand}
      />
      <div class="row tools opponent">
        <select
          aria-label="Opponent"
          value={name}
          onChange={(it) => choose({ name: it.currentTarget.value })}
        >
          {Object.entries(OPPONENTS).map(([id, text]) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </select>
        <Offer />
        {!side && computer.value >= 0 && moves.value.length === 1 && (
          <Button onClick={() => choose({ side: 1 })}>Change sides</Button>
        )}
      </div>
    </>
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
  const how =
    moves.value.length < 2 ? " Call a colour to take the cells of it that touch yours." : "";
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
  rival: { news, solve, isToMove: () => isComputersTurn.value },
  goal: () => "Take more than half of the board.",
  help: () => "Call a colour to take the cells of it that touch yours.",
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
