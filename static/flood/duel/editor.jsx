// Editing a duel: Flood-It's editors, with two starts.
import { board } from "../../state/current.js";
import { commit } from "../../state/history.js";
import { Button, ChoiceField } from "../../ui/controls.jsx";
import { edited } from "../board.js";
import { gridEditor } from "../editor.jsx";
import { nameOf } from "../graph/board.js";
import { gridOf } from "../grid.js";
import { cellUnder } from "../places.js";
import { startsOf } from "./scenes.js";

/** @param {number[]} cells */
function setStarts(cells) {
  const document = board.value;
  commit(edited(document, { starts: document.grid ? cells.map(gridOf(document).place) : cells }));
}

const Swap = () => (
  <Button onClick={() => setStarts(startsOf(board.value).reverse())}>Swap who moves first</Button>
);

function Vertices() {
  const [document, starts] = [board.value, startsOf(board.value)];
  const options = Object.fromEntries(
    [...document.colors.keys()].map((vertex) => [vertex, nameOf(document, vertex)]),
  );
  return starts.map((vertex, at) => (
    <ChoiceField
      key={at}
      label={`P${at + 1} starts at`}
      value={`${vertex}`}
      options={options}
      onChange={(it) => setStarts(starts.with(at, Number(it)))}
    />
  ));
}

/** For a screenshot that does not show whose turn it is. @type {Partial<import("../../types.js").Mender>} */
export const turnTool = {
  tools: () => ({ turn: ["Who moves", "Tap the start of the player who is to move."] }),
  press: (_, point, { board: { value: document }, commit }) => ({
    end() {
      const starts = startsOf(document);
      if (cellUnder(document, point) !== starts[1]) return;
      commit({ ...document, starts: starts.reverse().map(gridOf(document).place) });
    },
  }),
};

const grids = gridEditor({
  labels: ["P1 start", "P2 start"],
  read: (document) => startsOf(document).map(gridOf(document).place),
  write: (starts) => ({ starts }),
});

/** @param {import("../../types.js").Puzzle} base @returns {import("../../types.js").Editor} */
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
