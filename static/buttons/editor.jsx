// Editing a Buttons & Scissors board: buttons and blanks, the size, the rules and the limit on cuts.
import { computed } from "@preact/signals";
import { cellAt, cellsBetween } from "../board/cells.js";
import { colorOfKey, colorsToOffer, painted } from "../board/painting.js";
import { ForBoard } from "../state/for-board.js";
import { sayRemoved } from "../state/history.js";
import { ChoiceField, NumberField, Palette, ToolButton } from "../ui/controls.jsx";
import { SizeFields } from "../ui/size-fields.jsx";
import { BLANK, colorsOf, edited, rulesOf, sizeOf } from "./board.js";
import { board, commit, preview } from "./state.js";

/**
 * @import { Cell } from "../types.js"
 * @import { Editor } from "./types.js"
 */

// What the page can edit and store with ease; the solver takes more.
const MAX_CELLS = 200_000;
const MAX_COLORS = 40;
const MAX_CUTS = 1e9;
const BLANK_KEYS = ["0", ".", "Delete", "Backspace"];

const chosen = new ForBoard(() => 1);
const brush = computed(() => {
  const colors = colorsOf(board.value);
  if (chosen.value === BLANK || colors.has(chosen.value)) return chosen.value;
  const [first] = colors.keys();
  return first;
});

/** @param {number[][]} grid */
const countButtons = (grid) => grid.flat().filter((color) => color !== BLANK).length;

/**
 * New cells are blank, and so are those whose colour is gone.
 * @param {{ rows?: number, cols?: number, colors?: number }} change
 */
function reshape(change) {
  const document = board.value;
  const { width, height } = sizeOf(document);
  const { rows = height, cols = width, colors = colorsOf(document).size } = change;
  const kept = new Set(colorsToOffer(colorsOf(document), colors));
  /**
   * @param {number} row
   * @param {number} col
   */
  function colorAt(row, col) {
    const color = document.grid[row]?.[col];
    return kept.has(color) ? color : BLANK;
  }
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => colorAt(row, col)),
  );
  commit(edited(document, { grid, swatches: [...kept] }));
  sayRemoved({ noun: "button", number: countButtons(document.grid) - countButtons(grid) });
}

/** @param {Cell[]} cells */
function paint(cells) {
  const grid = painted(board.value.grid, cells, brush.value);
  if (grid) preview(edited(board.value, { grid }));
}

function Settings() {
  const document = board.value;
  const { width, height } = sizeOf(document);
  return (
    <div class="fields">
      <SizeFields rows={height} cols={width} cells={MAX_CELLS} onChange={reshape} />
      <NumberField
        label="Colours"
        value={colorsOf(document).size}
        max={MAX_COLORS}
        limit="no more can be told apart"
        onChange={(colors) => reshape({ colors })}
      />
      <ChoiceField
        label="Rules"
        value={rulesOf(document)}
        options={{ game: "Game", orthogonal: "Orthogonal", general: "General" }}
        onChange={(rules) => commit({ ...document, rules })}
      />
      <NumberField
        label="Most cuts"
        value={document.max_cuts ?? undefined}
        blank="No limit"
        min={0}
        max={MAX_CUTS}
        onChange={(cuts) => commit({ ...document, max_cuts: cuts })}
      />
    </div>
  );
}

/**
 * Returns whether there was a colour to choose.
 * @param {number | undefined} color
 */
function choose(color) {
  if (color === undefined) return false;
  chosen.value = color;
  return true;
}

/** @type {Editor} */
export const editor = {
  Tools: () => (
    <>
      <Palette
        label="Paint"
        swatches={colorsOf(board.value)}
        chosen={brush.value}
        onChoose={choose}
      />
      <ToolButton tool={chosen} name={BLANK}>
        Blank
      </ToolButton>
    </>
  ),
  Settings,
  tip: () => (brush.value === BLANK ? "Drag to take buttons off." : "Drag to sew buttons on."),
  press(point) {
    const size = sizeOf(board.value);
    let last = cellAt(point, size);
    paint([last]);
    return {
      move(to) {
        const next = cellAt(to, size);
        paint(cellsBetween(last, next));
        last = next;
      },
      end: () => commit(),
      cancel: () => preview(null),
    };
  },
  key: (key) => choose(BLANK_KEYS.includes(key) ? BLANK : colorOfKey(colorsOf(board.value), key)),
};
