// Editing a Buttons & Scissors board: buttons and blanks, the size, the rules and the limit on cuts.
import { computed } from "@preact/signals";
import { cellAt, cellsBetween } from "../board/cells.js";
import { colorOfKey, colorsToOffer, painted } from "../board/painting.js";
import { board } from "../state/current.js";
import { ForBoard } from "../state/for-board.js";
import { commit, preview, sayRemoved } from "../state/history.js";
import { ChoiceField, NumberField, Palette, ToolButton } from "../ui/controls.jsx";
import { SizeFields } from "../ui/size-fields.jsx";
import { colorsOf, edited, rulesOf, sizeOf } from "./board.js";

// What the page can edit and store with ease; the solver takes more.
const MAX_CELLS = 200_000;
const MAX_COLORS = 40;
const BLANK = 0;
const BLANK_KEYS = ["0", ".", "Delete", "Backspace"];

const chosen = new ForBoard(() => 1);
const brush = computed(() => {
  const colors = colorsOf(board.value);
  return chosen.value === BLANK || colors.has(chosen.value) ? chosen.value : [...colors.keys()][0];
});

/** @param {number[][]} grid */
const countButtons = (grid) => grid.flat().filter(Boolean).length;

/** New cells are blank, and so are those whose colour is gone.
 * @param {{ rows?: number, cols?: number, colors?: number }} change */
function reshape(change) {
  const document = board.value;
  const { width, height } = sizeOf(document);
  const { rows = height, cols = width, colors = colorsOf(document).size } = change;
  const kept = new Set(colorsToOffer(colorsOf(document), colors));
  /** @param {number[] | undefined} row */
  const fit = (row) =>
    Array.from({ length: cols }, (_, col) => (row && kept.has(row[col]) ? row[col] : BLANK));
  const grid = Array.from({ length: rows }, (_, row) => fit(document.grid[row]));
  commit(edited(document, { grid, swatches: [...kept] }));
  sayRemoved({ noun: "button", number: countButtons(document.grid) - countButtons(grid) });
}

/** @param {number[][]} cells */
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
        max={1e9}
        onChange={(cuts) => commit({ ...document, max_cuts: cuts })}
      />
    </div>
  );
}

/** @param {number | undefined} color */
function choose(color) {
  if (color !== undefined) chosen.value = color;
  return color !== undefined;
}

/** @type {import("../types.js").Editor} */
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
