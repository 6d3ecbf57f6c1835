// What the editors of grids and of graphs share.
import { computed } from "@preact/signals";
import { colorOfKey, colorsToOffer } from "../board/painting.js";
import { place } from "../state/current.js";
import { ForBoard } from "../state/for-board.js";
import { commit } from "../state/history.js";
import { ChoiceField, NumberField, Palette } from "../ui/controls.jsx";
import { colorsOf, edited, MIN_COLORS } from "./board.js";
import { RULES } from "./rules.js";
import { board } from "./state.js";

const MAX_COLORS = 40;

const chosen = new ForBoard(() => 1);
/** The colour to paint with, which is always one of the board's. */
export const brush = computed(() => {
  const colors = colorsOf(board.value);
  const [first] = colors.keys();
  return colors.has(chosen.value) ? chosen.value : first;
});

/**
 * Returns whether there was a colour to take.
 * @param {ForBoard<string>} tool
 * @param {number | undefined} color
 */
export function takeBrush(tool, color) {
  if (color === undefined) return false;
  tool.value = "paint";
  chosen.value = color;
  return true;
}

/** @param {string} key */
export const keyedColor = (key) => colorOfKey(colorsOf(board.value), key);

/** @param {{ tool: ForBoard<string> }} props */
export const Paints = ({ tool }) => (
  <Palette
    label="Paint"
    swatches={colorsOf(board.value)}
    chosen={tool.value === "paint" ? brush.value : null}
    onChoose={(color) => takeBrush(tool, color)}
  />
);

/**
 * @param {number | null | undefined} color
 * @param {number[]} swatches
 */
export function keptOrRandom(color, swatches) {
  const kept = swatches.find((swatch) => swatch === color);
  return kept ?? swatches[Math.floor(Math.random() * swatches.length)];
}

/**
 * Each rule set has its own starts, which fall back to their usual places.
 * @param {string} rules
 */
function setRules(rules) {
  const changes = {
    rules: rules === "fixed" ? undefined : rules,
    start: undefined,
    starts: undefined,
  };
  commit(edited(board.value, changes));
}

/** A lesson is about the game with one start, so it offers no other. */
export function RulesField() {
  if (place.value.idea !== undefined) return null;
  return <ChoiceField {...RULES} value={board.value.rules ?? "fixed"} onChange={setRules} />;
}

/** @param {{ onChange: (swatches: number[]) => void }} props */
export const ColorsField = ({ onChange }) => (
  <NumberField
    label="Colours"
    value={Math.max(colorsOf(board.value).size, MIN_COLORS)}
    min={MIN_COLORS}
    max={MAX_COLORS}
    limit="no more can be told apart"
    onChange={(count) => onChange(colorsToOffer(colorsOf(board.value), count))}
  />
);
