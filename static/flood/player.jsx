// Playing Flood-It: by colour button, by cell or by key.
import { colorOfKey } from "../board/painting.js";
import { play } from "../modes/moves.js";
import { Palette } from "../ui/controls.jsx";
import { colorsOf, NO_CELL, swatch } from "./board.js";
import { cellColors, cellKeyed, cellUnder, starsOf, tapNear } from "./places.js";
import { board, hint, position } from "./state.js";

/** @import { Game, Player } from "./types.js" */

/**
 * @param {Game} game
 * @param {number} cell
 */
const isFlooded = ({ moves, joined }, cell) => joined[cell] <= moves.length;

/**
 * The colour that a cell has now.
 * @param {number} cell
 */
function colorOf(cell) {
  const game = position.value;
  const lastCall = game?.moves.at(-1);
  if (game && lastCall !== undefined && isFlooded(game, cell)) return lastCall;
  return cellColors(board.value)[cell];
}

/** @type {Player["scene"]} */
function scene(_, { moves, joined }, { hint, progress }) {
  const game = { moves, joined, at: moves.length - 1 + progress };
  if (hint?.marked) return { ...game, marked: new Set(hint.marked) };
  if (!hint?.after) return { ...game, apart: hint?.scene?.cells };
  const due = hint.after.joined;
  const owned = [...due.keys()].filter((cell) => due[cell] <= moves.length + 1);
  const gained = owned.filter((cell) => due[cell] > moves.length);
  return { ...game, marked: new Set(owned), gained };
}

/** @type {Player} */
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
  gesture: {
    text: "Tap colours to flood it all from the star",
    points(document) {
      const [star] = starsOf(document);
      return tapNear(document, star, [cellColors(document)[star]]);
    },
  },
  scene,
  press(point) {
    const cell = cellUnder(board.value, point);
    if (cell === NO_CELL) return null;
    return { pans: true, end: () => play(colorOf(cell)) };
  },
  key(key) {
    const color = colorOfKey(colorsOf(board.value), key);
    if (color === undefined) return false;
    play(color);
    return true;
  },
  describe(game, cursor) {
    const cell = cellKeyed(board.value, cursor);
    if (!isFlooded(game, cell)) return "";
    return `flooded, now colour ${swatch(board.value, colorOf(cell)).label}`;
  },
};
