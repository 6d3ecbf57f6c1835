// The tools and settings for editing a graph.
import { ask } from "../../python/workers.js";
import { board } from "../../state/current.js";
import { ForBoard } from "../../state/for-board.js";
import { commit } from "../../state/history.js";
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
import { changed } from "./edits.js";
import { press } from "./gestures.js";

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
const hasStart = () => starsOf(board.value).length > 0;
let layouts = 0;

function layOut() {
  const document = board.value;
  waitFor(
    "Laying it out…",
    () => ask("ask", { document, question: "layout", seed: ++layouts }),
    (positions) => board.value === document && commit({ ...document, positions }),
  );
}

/** @param {number[]} swatches */
function recolor(swatches) {
  const colors = board.value.colors.map((/** @type {number} */ it) => keptOrRandom(it, swatches));
  commit(changed(board.value, { colors, swatches }));
}

/** @type {import("../../types.js").Editor} */
export const editor = {
  Tools: () => (
    <>
      <Paints tool={tool} />
      {Object.entries(TOOLS).map(
        ([name, { label }]) =>
          label &&
          (name !== "start" || hasStart()) && (
            <ToolButton key={name} tool={tool} name={name}>
              {label}
            </ToolButton>
          ),
      )}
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
    const name = Object.keys(TOOLS).find((it) => TOOLS[it].key === key);
    if (name) tool.value = name;
    return Boolean(name) || takeBrush(tool, keyedColor(key));
  },
};
