// Playing Free Flood-It: choose a colour, and tap the patches to have it.
import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { colorOfKey } from "../../board/painting.js";
import { play } from "../../modes/moves.js";
import { ForBoard } from "../../state/for-board.js";
import { Palette } from "../../ui/controls.jsx";
import { colorsOf, NO_CELL, swatch } from "../board.js";
import { addressOf, cellColors, cellKeyed, cellNamed, cellUnder, tapNear } from "../places.js";
import { board, freeHint as hint } from "../state.js";
import { beforeTap, moment, spreading } from "./game.js";

/** @import { Player } from "./types.js" */

// Cells are numbered row by row, so exactly half-way may be at an edge.
const NEAR_THE_MIDDLE = 0.47;

/** Not the editor's spare ones. */
const colors = computed(() => {
  const used = new Set(cellColors(board.value));
  return new Map([...colorsOf(board.value)].filter(([color]) => used.has(color)));
});
const chosen = new ForBoard(() => -1);
const inHand = computed(() => {
  const [first] = colors.value.keys();
  return colors.value.has(chosen.value) ? chosen.value : first;
});

/**
 * Returns whether there was a colour to choose.
 * @param {number | undefined} color
 */
function choose(color) {
  if (color === undefined) return false;
  chosen.value = color;
  return true;
}

/** @type {Player} */
export const player = {
  Tools() {
    const [, advised] = hint.value?.move ?? [];
    useEffect(() => {
      choose(advised);
    }, [advised]);
    return (
      <Palette
        label="Colour to give"
        swatches={colors.value}
        chosen={inHand.value}
        onChoose={choose}
      />
    );
  },
  goal: () => "Make the whole board one colour.",
  help: () => "Pick a colour below, then tap a patch to paint it.",
  gesture: {
    text: "Tap patches to paint it all one colour",
    points(document) {
      const halfWay = Math.floor(cellColors(document).length * NEAR_THE_MIDDLE);
      return tapNear(document, halfWay, [inHand.value]);
    },
  },
  scene(document, { game }, { hint, progress }) {
    const played = game.turns.length;
    if (hint?.move) {
      const [address, color] = hint.move;
      return beforeTap(document, game, played, { cell: cellNamed(document, address), color });
    }
    const now = spreading(document, game, Math.max(played - 1 + progress, 0));
    if (!hint?.marked) return now;
    // Dimming alone would make another colour of the patches round it.
    const marked = new Set(hint.marked);
    const owners = cellColors(document).map((_, cell) => (marked.has(cell) ? 1 : 0));
    return { ...now, marked, owners };
  },
  press(point) {
    const cell = cellUnder(board.value, point);
    if (cell === NO_CELL) return null;
    const address = addressOf(board.value, cell);
    return { pans: true, end: () => play([address, inHand.value]) };
  },
  key: (key) => choose(colorOfKey(colors.value, key)),
  describe({ game }, cursor) {
    const document = board.value;
    const cell = cellKeyed(document, cursor);
    const now = moment(document, game, game.turns.length).colors[cell];
    return now === cellColors(document)[cell] ? "" : `now colour ${swatch(document, now).label}`;
  },
};
