// The tool in hand in the Numberlink editor.
import { computed } from "@preact/signals";
import { ForBoard } from "../state/for-board.js";
import { isHex, isHuge } from "./layout.js";
import { board } from "./state.js";

/** @type {Record<string, { label: string, tip: string }>} */
export const TOOLS = {
  ends: { label: "Pairs", tip: "Tap to add an end or remove one. Drag one to move it." },
  paths: { label: "Paths", tip: "Drag to draw. Tap a path to rub it out." },
  walls: { label: "Wall", tip: "Tap between two cells, or drag along the lines." },
  holes: { label: "Hole", tip: "No path enters a hole." },
  bridges: { label: "Bridge", tip: "Two paths cross at a bridge, each going straight on." },
  warps: {
    label: "Warp",
    tip: "Tap a border cell. A path may leave there, and come back opposite.",
  },
};

export const offered = computed(() => {
  if (isHuge(board.value)) return ["ends"];
  return isHex(board.value) ? ["ends", "paths", "walls", "holes"] : Object.keys(TOOLS);
});

/** @type {ForBoard<string>} */
const chosen = new ForBoard(() => (board.value.design?.length ? "paths" : "ends"));
/** Whether the tool for paths has been in hand. It shows the solution. */
export const isDesignBegun = new ForBoard(() => false);
/** The map is for moving ends, so any choice of a tool puts it away. */
export const isMapOn = new ForBoard(() => false);

export const tool = {
  get value() {
    return offered.value.includes(chosen.value) ? chosen.value : "ends";
  },
  set value(name) {
    if (name === "paths" || chosen.value === "paths") isDesignBegun.value = true;
    chosen.value = name;
    isMapOn.value = false;
  },
};

export function showMap() {
  tool.value = "ends";
  isMapOn.value = true;
}
