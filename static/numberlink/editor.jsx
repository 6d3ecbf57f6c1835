// Editing a Numberlink board: its tools, its size, shape and rules.
import { useEffect } from "preact/hooks";
import { measures } from "../built.js";
import { answer, isLive } from "../modes/solving.js";
import { isVerdict } from "../state/answers.js";
import { openDialog } from "../state/current.js";
import { commit, sayRemoved } from "../state/history.js";
import { Button, ChoiceField, NumberField, ToolButton } from "../ui/controls.jsx";
import { SizeFields } from "../ui/size-fields.jsx";
import { pressPaths } from "./design.js";
import { reshape } from "./edits.js";
import { enteringNews, isEntering } from "./entering.js";
import { Catalogue } from "./gallery.jsx";
import { pressEnds, pressFittings } from "./gestures.js";
import { endCount, FITTINGS, isHuge, isZigZag, MAX_CELLS } from "./layout.js";
import { Legend, MapButton, mapScene, mapTip } from "./map.jsx";
import { board } from "./state.js";
import { offered, TOOLS, tool } from "./tools.js";
import * as workbench from "./workbench.js";

/** @import { Answer, Board, Editor } from "./types.js" */

const RULES = {
  fill: "Fill: every cell is used",
  strict: "Strict: no path beside itself",
  classic: "Classic: cells may stay empty",
};
export const MAX_LONG_SIDE = measures.numberlink.max_long_side;
const MAX_SHORT_SIDE = measures.numberlink.max_short_side;

const NOUNS = { holes: "hole", walls: "wall", bridges: "bridge", warps: "warp" };

/**
 * Another size or shape, with a word about what did not fit it.
 * @param {Partial<Board>} changes
 */
function change(changes) {
  const before = board.value;
  const after = reshape(before, changes);
  commit(after);
  const losses = FITTINGS.map((fitting) => ({
    noun: NOUNS[fitting],
    number: (before[fitting]?.length ?? 0) - (after[fitting]?.length ?? 0),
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
          {TOOLS[name].label}
        </ToolButton>
      ))}
    </>
  );
}

/** @param {Answer["unique"]} unique */
function solvableLine(unique) {
  if (unique === true) return "It has one solution";
  if (unique === false) return "It has several solutions";
  return "It has a solution";
}

function news() {
  if (mapTip.value) return undefined;
  if (workbench.isDesigning.value) return workbench.news.value;
  // Its paths are not on show here, so "Solved" would puzzle.
  if (answer.value?.status === "solved" && !isLive.value) {
    return { line: solvableLine(answer.value.unique), detail: "", tone: "" };
  }
  return isEntering.value && !isVerdict(answer.value) ? enteringNews.value : undefined;
}

/** @type {Editor} */
export const editor = {
  Tools,
  Settings,
  tip: () => mapTip.value || TOOLS[tool.value].tip,
  scene: () => mapScene.value ?? workbench.scene.value,
  news,
  isEntering: () => isEntering.value,
  offers: () => workbench.offers.value,
  press(point, unit) {
    // What is on show is not the board that a tap would change.
    if (workbench.returnToDesign()) return null;
    if (tool.value === "paths") return pressPaths(point, workbench.paths.value);
    if (tool.value === "ends") return pressEnds(point, unit);
    return pressFittings(tool.value, point);
  },
  key(key) {
    const name = offered.value[Number(key) - 1];
    if (!name) return false;
    tool.value = name;
    return true;
  },
};
