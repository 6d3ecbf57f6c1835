// Playing Flood-It: by colour button, by cell or by key.
import { colorOfKey } from "../board/painting.js";
import { hint, play, position } from "../modes/moves.js";
import { board } from "../state/current.js";
import { Palette } from "../ui/controls.jsx";
import { colorsOf, swatch } from "./board.js";
import { cellColors, cellKeyed, cellUnder } from "./places.js";

/** The colour that a cell has now. @param {number} cell */
function colorOf(cell) {
  const [moves, joined] = [position.value?.moves ?? [], position.value?.joined];
  if (moves.length && joined[cell] <= moves.length) return moves.at(-1);
  return cellColors(board.value)[cell];
}

/** @type {import("../types.js").Player["scene"]} */
function scene(_, { moves, joined }, { hint, progress }) {
  const game = { moves, joined, at: moves.length - 1 + progress };
  if (hint?.marked) return { ...game, marked: new Set(hint.marked) };
  if (!hint?.after) return { ...game, apart: hint?.scene?.cells };
  /** @type {number[]} */
  const due = hint.after.joined;
  const owned = [...due.keys()].filter((cell) => due[cell] <= moves.length + 1);
  const gained = owned.filter((cell) => due[cell] > moves.length);
  return { ...game, marked: new Set(owned), gained };
}

/** @type {import("../types.js").Player} */
export const player = {
  Tools: () => (
    <Palette
      label="Call a colour"
      swatches={colorsOf(board.value)}
      advised={hint.value?.move}
      onChoose={play}
    />
  ),
  goal: () => "Make the whole board one colour.",
  help: () => "Choose a colour, here or on the board, to grow your patch from the star.",
  scene,
  press(point) {
    const cell = cellUnder(board.value, point);
    return cell < 0 ? null : { pans: true, end: () => play(colorOf(cell)) };
  },
  key(key) {
    const color = colorOfKey(colorsOf(board.value), key);
    if (color !== undefined) play(color);
    return color !== undefined;
  },
  describe({ moves, joined }, cursor) {
    const cell = cellKeyed(board.value, cursor);
    if (!(joined[cell] <= moves.length)) return "";
    return `flooded, now colour ${swatch(board.value, colorOf(cell)).label}`;
  },
};
