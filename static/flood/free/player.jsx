// Playing Free Flood-It: choose a colour, and tap the patches to have it.
import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { colorOfKey } from "../../board/painting.js";
import { hint, play } from "../../modes/moves.js";
import { board } from "../../state/current.js";
import { ForBoard } from "../../state/for-board.js";
import { Palette } from "../../ui/controls.jsx";
import { colorsOf, swatch } from "../board.js";
import { gridOf } from "../grid.js";
import { cellColors, cellKeyed, cellNamed, cellUnder } from "../places.js";
import { moment, spreading } from "./game.js";

/** Not the editor's spare ones. */
const colors = computed(() => {
  const used = new Set(cellColors(board.value));
  return new Map([...colorsOf(board.value)].filter(([color]) => used.has(color)));
});
const chosen = new ForBoard(() => -1);
const inHand = computed(() =>
  colors.value.has(chosen.value) ? chosen.value : [...colors.value.keys()][0],
);

/** @param {number | undefined} color */
function choose(color) {
  if (color !== undefined) chosen.value = color;
  return color !== undefined;
}

/** @type {import("../../types.js").Player} */
export const player = {
  Tools() {
    const advised = hint.value?.move?.[1];
    useEffect(() => void choose(advised), [advised]);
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
  help: () => "Choose a colour, and tap any patch to give it that colour.",
  scene(document, { game }, { hint, progress }) {
    const [own, played] = [cellColors(document), game.turns.length];
    if (!hint?.move) {
      const marked = hint?.marked && new Set(hint.marked);
      return { ...spreading(document, own, game, Math.max(played - 1 + progress, 0)), marked };
    }
    const [cell, color] = [cellNamed(document, hint.move[0]), hint.move[1]];
    const tags = [{ cell, color, text: swatch(document, color).label.slice(0, 3) }];
    return { ...moment(own, game, played, cell), tags };
  },
  press(point) {
    const [document, cell] = [board.value, cellUnder(board.value, point)];
    if (cell < 0) return null;
    const address = document.grid ? gridOf(document).place(cell) : cell;
    return { pans: true, end: () => play([address, inHand.value]) };
  },
  key: (key) => choose(colorOfKey(colors.value, key)),
  describe({ game }, cursor) {
    const [own, cell] = [cellColors(board.value), cellKeyed(board.value, cursor)];
    const now = moment(own, game, game.turns.length).colors[cell];
    return now === own[cell] ? "" : `now colour ${swatch(board.value, now).label}`;
  },
};
