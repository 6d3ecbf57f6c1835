// Editing a duel: Flood-It's editors, with two starts.
import { commit } from "../../state/history.js";
import { Button, ChoiceField } from "../../ui/controls.jsx";
import { edited } from "../board.js";
import { gridEditor } from "../editor.jsx";
import { nameOf } from "../graph/board.js";
import { gridOf } from "../grid.js";
import { cellUnder } from "../places.js";
import { board, graphBoard } from "../state.js";
import { startsOf } from "./scenes.js";

/** @import { Editor, GridMender, Puzzle } from "../types.js" */

/** @param {number[]} cells */
function setStarts(cells) {
  const document = board.value;
  if (document.grid) commit(edited(document, { starts: cells.map(gridOf(document).place) }));
  else commit(edited(document, { starts: cells }));
}

const Swap = () => (
  <Button onClick={() => setStarts(startsOf(board.value).reverse())}>Swap who moves first</Button>
);

function Vertices() {
  const document = graphBoard.value;
  const starts = startsOf(document);
  const options = Object.fromEntries(
    document.colors.map((_, vertex) => [vertex, nameOf(document, vertex)]),
  );
  return starts.map((vertex, side) => (
    <ChoiceField
      key={side}
      label={`P${side + 1} starts at`}
      value={`${vertex}`}
      options={options}
      onChange={(chosen) => setStarts(starts.with(side, Number(chosen)))}
    />
  ));
}

/**
 * For a screenshot that does not show whose turn it is.
 * @type {Pick<GridMender, "tools" | "press" | "scene">}
 */
export const turnTool = {
  // P1 is whoever moves, so neither has a name until that is known.
  scene: (_, asked) => (asked.includes("starts") ? { tags: [] } : {}),
  tools: () => ({ turn: ["Who moves", "Tap the start of the player who is to move."] }),
  press(_, point, sheet) {
    const document = sheet.board.value;
    const [mover, other] = startsOf(document);
    return {
      end() {
        if (cellUnder(document, point) !== other) return;
        sheet.commit({ ...document, starts: [other, mover].map(gridOf(document).place) });
      },
    };
  },
};

const grids = gridEditor({
  labels: ["P1 start", "P2 start"],
  read: (document) => startsOf(document).map(gridOf(document).place),
  write: (starts) => ({ starts }),
});

/**
 * @param {Puzzle} base
 * @returns {Editor}
 */
export function editorOver(base) {
  const isGrid = Boolean(base.examples[0].grid);
  const editor = isGrid ? grids : base.editor;
  return {
    ...editor,
    tip: () => editor.tip().replace("the star", "P1 or P2").replace("the flood", "that player"),
    Settings: () => (
      <>
        <editor.Settings />
        <div class="fields">
          {!isGrid && <Vertices />}
          <Swap />
        </div>
      </>
    ),
  };
}
