// The tools and settings for editing a graph.
import { ask } from "../../python/workers.js";
import { ForBoard } from "../../state/for-board.js";
import { waitFor } from "../../state/notices.js";
import { Button, ToolButton } from "../../ui/controls.jsx";
import {
  brush,
  ColorsField,
  keptOrRandom,
  keyedColor,
  Paints,
  RulesField,
  takeBrush,
} from "../editing.jsx";
import { starsOf } from "../places.js";
import { graphBoard as board, commit } from "../state.js";
import { changed } from "./edits.js";
import { press } from "./gestures.js";

/** @import { Editor } from "../types.js" */

/** @type {Record<string, { key?: string, label?: string, tip: string }>} */
const TOOLS = {
  paint: { tip: "Tap a dot to add a vertex, or a vertex to colour it. Drag one to move it." },
  join: {
    key: "j",
    label: "Join",
    tip: "Drag between two vertices to join or part them, or out to a dot for a new one.",
  },
  delete: { key: "Delete", label: "Delete", tip: "Tap a vertex or an edge to delete it." },
  start: { key: "*", label: "★ Start", tip: "Tap the vertex where the flood starts." },
};

const tool = new ForBoard(() => "paint");
/** Each layout has a seed of its own, so that asking again gives another. */
let layoutSeed = 0;

/** The tools that have a button. Paint has the palette, and only some rules have a start. */
function toolsOnOffer() {
  const hasStart = starsOf(board.value).length > 0;
  return hasStart ? ["join", "delete", "start"] : ["join", "delete"];
}

function layOut() {
  const document = board.value;
  layoutSeed++;
  waitFor(
    "Laying it out…",
    () => ask("ask", { document, question: "layout", seed: layoutSeed }),
    (positions) => {
      if (board.value === document) commit({ ...document, positions });
    },
  );
}

/** @param {number[]} swatches */
function recolor(swatches) {
  const colors = board.value.colors.map((color) => keptOrRandom(color, swatches));
  commit(changed(board.value, { colors, swatches }));
}

/** @type {Editor} */
export const editor = {
  Tools: () => (
    <>
      <Paints tool={tool} />
      {toolsOnOffer().map((name) => (
        <ToolButton key={name} tool={tool} name={name}>
          {TOOLS[name].label ?? name}
        </ToolButton>
      ))}
      <Button onClick={layOut}>Lay out</Button>
    </>
  ),
  Settings: () => (
    <div class="fields">
      <ColorsField onChange={recolor} />
      <RulesField />
    </div>
  ),
  tip: () => TOOLS[tool.value].tip,
  press: (point) => press(tool.value, brush.value, point),
  key(key) {
    const named = Object.keys(TOOLS).find((name) => TOOLS[name].key === key);
    if (!named) return takeBrush(tool, keyedColor(key));
    tool.value = named;
    return true;
  },
};
