// Editing a Numberlink board: its tools, its size, shape and rules.
import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { board, openDialog, record } from "../state/current.js";
import { commit } from "../state/history.js";
import { Button, ChoiceField, NumberField, ToolButton } from "../ui/controls.jsx";
import { SizeFields } from "../ui/size-fields.jsx";
import { pressPaths } from "./design.js";
import { reshape } from "./edits.js";
import { Catalogue } from "./gallery.jsx";
import { pressEnds, pressFittings, pressWalls } from "./gestures.js";
import { isHex, isHuge, isZigZag, MAX_CELLS } from "./layout.js";
import { Legend, MapButton, mapScene, mapTip } from "./map.jsx";
import * as workbench from "./workbench.js";

/** @type {Record<string, [label: string, tip: string]>} */
export const TOOLS = {
  ends: ["Pairs", "Tap to add an end or remove one. Drag one to move it."],
  paths: ["Paths", "Drag to draw. Tap a path to rub it out."],
  walls: ["Wall", "Tap between two cells, or drag along the lines."],
  holes: ["Hole", "No path enters a hole."],
  bridges: ["Bridge", "Two paths cross at a bridge, each going straight on."],
  warps: ["Warp", "Tap a border cell. A path may leave there, and come back opposite."],
};
const RULES = {
  fill: "Fill: every cell is used",
  strict: "Strict: no path beside itself",
  classic: "Classic: cells may stay empty",
};
export const [MAX_LONG_SIDE, MAX_SHORT_SIDE] = [1_000_000, 50_000];

const offered = computed(() =>
  Object.keys(TOOLS).slice(0, isHuge(board.value) ? 1 : isHex(board.value) ? 4 : undefined),
);
const { chosen } = workbench;
const tool = computed(() => (offered.value.includes(chosen.value) ? chosen.value : "ends"));

/** @param {object} changes */
const change = (changes) => commit(reshape(board.value, changes));

/** One or two pairs on a plain rectangle cost by its sides, and not by its area. */
function LongSides() {
  const { rows, cols } = board.value;
  /** @param {number} other */
  const limits = (other) =>
    other > MAX_SHORT_SIDE
      ? { max: MAX_SHORT_SIDE, limit: "that is the limit for the shorter side" }
      : { max: MAX_LONG_SIDE, limit: "that is the limit for the longer side" };
  return (
    <>
      <NumberField
        label="Rows"
        value={rows}
        {...limits(cols)}
        onChange={(rows) => change({ rows })}
      />
      <NumberField
        label="Columns"
        value={cols}
        {...limits(rows)}
        onChange={(cols) => change({ cols })}
      />
    </>
  );
}

function Settings() {
  const document = board.value;
  const { rows, cols, shape = "square", rules = "fill" } = document;
  return (
    <>
      <Legend />
      <div class="fields">
        {isZigZag(document, [0, 1, 2, 3, 4]) ? (
          <LongSides />
        ) : (
          <SizeFields rows={rows} cols={cols} cells={MAX_CELLS} onChange={change} />
        )}
        {!isHuge(document) && (
          <ChoiceField
            label="Cells"
            value={shape}
            options={{ square: "Squares", hex: "Hexagons" }}
            onChange={(shape) => change({ shape })}
          />
        )}
        <ChoiceField
          label="Rules"
          value={rules}
          options={RULES}
          onChange={(rules) => commit({ ...document, rules })}
        />
        <Button onClick={() => openDialog(Catalogue)}>Catalogue</Button>
      </div>
    </>
  );
}

function Tools() {
  useLayoutEffect(workbench.suitTool, [record.value.id]);
  useEffect(workbench.startReviewing, []);
  return (
    <>
      {offered.value.map((name) => (
        <ToolButton key={name} tool={chosen} name={name}>
          {TOOLS[name][0]}
        </ToolButton>
      ))}
      <MapButton />
    </>
  );
}

/** @type {import("../types.js").Editor} */
export const editor = {
  Tools,
  Settings,
  tip: () => mapTip.value || TOOLS[tool.value][1],
  scene: () => mapScene.value ?? workbench.scene.value,
  news: () => (mapTip.value ? undefined : workbench.news.value),
  offers: () => workbench.offers.value,
  press(point, unit) {
    // What is on show is not the board that a tap would change.
    if (workbench.returnToDesign()) return null;
    if (tool.value === "paths") return pressPaths(point, workbench.paths.value);
    if (tool.value === "ends") return pressEnds(point, unit);
    return tool.value === "walls" ? pressWalls(point) : pressFittings(tool.value, point);
  },
  key(key) {
    const name = offered.value[Number(key) - 1];
    if (name) chosen.value = name;
    return Boolean(name);
  },
};
