// Editing a Numberlink board: its tools, its size, shape and rules.
import { useEffect } from "preact/hooks";
import { answer, isLive } from "../modes/solving.js";
import { board, openDialog } from "../state/current.js";
import { commit, sayRemoved } from "../state/history.js";
import { isVerdict } from "../state/library.js";
import { Button, ChoiceField, NumberField, ToolButton } from "../ui/controls.jsx";
import { SizeFields } from "../ui/size-fields.jsx";
import { pressPaths } from "./design.js";
import { reshape } from "./edits.js";
import { enteringNews, isEntering } from "./entering.js";
import { Catalogue } from "./gallery.jsx";
import { pressEnds, pressFittings, pressWalls } from "./gestures.js";
import { endCount, isHuge, isZigZag, MAX_CELLS } from "./layout.js";
import { Legend, MapButton, mapScene, mapTip } from "./map.jsx";
import { offered, TOOLS, tool } from "./tools.js";
import * as workbench from "./workbench.js";

const RULES = {
  fill: "Fill: every cell is used",
  strict: "Strict: no path beside itself",
  classic: "Classic: cells may stay empty",
};
/** By whether it is unique. @type {Record<string, string>} */
const SOLVABLE = { true: "It has one solution", false: "It has several solutions" };
export const [MAX_LONG_SIDE, MAX_SHORT_SIDE] = [1_000_000, 50_000];

/** What a board has so many of. @type {Record<string, string>} */
const PARTS = { holes: "hole", walls: "wall", bridges: "bridge", warps: "warp" };

/** Another size or shape, with a word about what did not fit it. @param {object} changes */
function change(changes) {
  const [before, after] = [board.value, reshape(board.value, changes)];
  commit(after);
  const losses = Object.entries(PARTS).map(([field, noun]) => ({
    noun,
    number: (before[field]?.length ?? 0) - after[field].length,
  }));
  sayRemoved({ noun: "end", number: endCount(before) - endCount(after) }, ...losses);
}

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
  useEffect(workbench.startReviewing, []);
  return (
    <>
      <MapButton />
      {offered.value.map((name) => (
        <ToolButton key={name} tool={tool} name={name}>
          {TOOLS[name][0]}
        </ToolButton>
      ))}
    </>
  );
}

function news() {
  if (mapTip.value) return undefined;
  if (workbench.isDesigning.value) return workbench.news.value;
  // Its paths are not on show here, so "Solved" would puzzle.
  if (answer.value?.status === "solved" && !isLive.value) {
    return { line: SOLVABLE[answer.value.unique] ?? "It has a solution", detail: "", tone: "" };
  }
  return isEntering.value && !isVerdict(answer.value) ? enteringNews.value : undefined;
}

/** @type {import("../types.js").Editor} */
export const editor = {
  Tools,
  Settings,
  tip: () => mapTip.value || TOOLS[tool.value][1],
  scene: () => mapScene.value ?? workbench.scene.value,
  news,
  isEntering: () => isEntering.value,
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
    if (name) tool.value = name;
    return Boolean(name);
  },
};
