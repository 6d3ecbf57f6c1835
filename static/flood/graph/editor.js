// The tools and settings for editing a graph.

import { colorOfKey, colorsToOffer } from "../../board/painting.js";
import { choiceField, element, numberField } from "../../page/dom.js";
import { report } from "../../page/notice.js";
import { fillPalette } from "../../page/palette.js";
import { ask } from "../../python/workers.js";
import { colorsOf } from "../board.js";
import { colorsField, keptOrRandom } from "../editing.js";
import { borrowed } from "./board.js";
import { changed } from "./edits.js";
import { press } from "./gestures.js";

/** @typedef {import("./gestures.js").Tool} Tool */

const MAX_RANDOM_VERTICES = 2000;
const FAMILIES = {
  interval: "Interval",
  permutation: "Permutation",
  cocomparability: "Co-comparability",
  tree: "Tree",
  random: "Any graph",
};
/** @type {{ tool: Tool, key: string, text: string }[]} */
const BUTTONS = [
  { tool: "join", key: "j", text: "Join" },
  { tool: "delete", key: "Delete", text: "Delete" },
  { tool: "start", key: "*", text: "★ Start" },
];
/** @type {Record<Tool, string>} */
const HINTS = {
  paint: "Tap a dot to add a vertex, or a vertex to colour it. Drag a vertex to move it.",
  join: "Drag between two vertices to join or part them, or out to a dot for a new one.",
  delete: "Tap a vertex or an edge to delete it.",
  start: "Tap the vertex where the flood starts.",
};

/** @param {import("../../types.js").Desk} desk @returns {import("../../types.js").Editor} */
export function createEditor(desk) {
  /** @type {Tool} */
  let tool = "paint";
  let [color, vertices, seed] = [1, 16, 0];
  /** Documents whose layout has been asked for. */
  const asked = new WeakSet();

  /** @param {Tool} choice */
  const choose = (choice, newColor = color) => {
    [tool, color] = [choice, newColor];
    refresh();
  };
  const palette = element("div", { className: "palette", role: "group", "aria-label": "Paint" });
  const buttons = BUTTONS.map((it) =>
    element("button", { onclick: () => choose(it.tool), title: `Key: ${it.key}` }, it.text),
  );
  const hint = element("p", { className: "muted", "aria-live": "polite" });
  // Last in the toolbar, on a line of its own.
  Object.assign(hint.style, { order: 1, flexBasis: "100%", margin: 0 });
  const layoutButton = element("button", { onclick: layOutAfresh }, "Lay out");
  const family = choiceField("Random kind", FAMILIES);
  const size = numberField(
    "Random size",
    () => [2, MAX_RANDOM_VERTICES],
    (value) => {
      vertices = value;
      size.show(value);
    },
  );
  const count = colorsField(desk, (value) => {
    const swatches = colorsToOffer(colorsOf(desk.document), value);
    const colors = desk.document.colors.map((/** @type {number} */ it) =>
      keptOrRandom(it, swatches),
    );
    desk.commit(changed(desk.document, { colors, swatches }));
  });

  async function layOutAfresh() {
    const { document } = desk;
    layoutButton.ariaBusy = "true";
    try {
      const positions = await ask("ask", { document, question: "layout", seed: ++seed });
      if (desk.document === document) desk.commit({ ...document, positions });
    } catch (error) {
      report(error, layOutAfresh);
    }
    layoutButton.ariaBusy = null;
  }

  /** @param {import("../../types.js").PuzzleDocument} document */
  async function borrowLayout(document) {
    asked.add(document);
    try {
      borrowed.set(document, await ask("ask", { document, question: "layout" }));
      if (desk.document === document) desk.revert(); // changes nothing, but draws
    } catch (error) {
      report(error, () => borrowLayout(document));
    }
  }

  function refresh() {
    const { document } = desk;
    const colors = colorsOf(document);
    if (!colors.has(color)) [color] = colors.keys();
    fillPalette(palette, colors, tool === "paint" ? color : null, (it) => choose("paint", it));
    for (const [at, button] of buttons.entries())
      button.ariaPressed = `${BUTTONS[at].tool === tool}`;
    if (hint.textContent !== HINTS[tool]) hint.textContent = HINTS[tool];
    count.show(Math.max(colors.size, 2));
    size.show(vertices);
    if (!document.positions && !asked.has(document)) borrowLayout(document);
  }

  /** @param {string} key */
  function key(key) {
    const [keyed, button] = [
      colorOfKey(colorsOf(desk.document), key),
      BUTTONS.find((it) => it.key === key),
    ];
    if (button) choose(button.tool);
    else if (keyed !== undefined) choose("paint", keyed);
    return Boolean(button) || keyed !== undefined;
  }

  return {
    tools: element("div", { className: "row" }, palette, ...buttons, layoutButton, hint),
    settings: element("div", { className: "fields" }, count.element, family.element, size.element),
    refresh,
    press: (point) => press(desk, tool, color, point),
    key,
    recipe: () => ({
      puzzle: "flood",
      graph: family.select.value,
      rows: vertices,
      colors: Math.min(Math.max(colorsOf(desk.document).size, 2), 256),
    }),
  };
}
