// The editor's map: keeps a chart up to date for the end that was last touched.
import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sameCell } from "../board/cells.js";
import { following } from "../python/following.js";
import { askLong } from "../python/workers.js";
import { ForBoard } from "../state/for-board.js";
import { Button } from "../ui/controls.jsx";
import { lookOf, summaryOf } from "./chart.js";
import { colorsOf } from "./colors.js";
import { isZigZag } from "./layout.js";
import { board } from "./state.js";
import { isMapOn, showMap } from "./tools.js";

/**
 * @import { ReadonlySignal } from "@preact/signals"
 * @import { Cell } from "../types.js"
 * @import { Chart, Scene } from "./types.js"
 */

// The moving end's place among the four, after the three that are fixed.
const MOVING = 3;

export const touchedEnd = new ForBoard(() => /** @type {Cell} */ ([]));

/** A pair, the moving end's partner, and the moving end itself if it is on the board. */
const ends = computed(() => {
  if (!board.value.pairs || !isZigZag(board.value, [3, 4])) return undefined;
  const colors = colorsOf(board.value).map((color) => color.ends);
  if (colors.length !== 2 || colors[0].length !== 2) return undefined;
  if (colors[1].length < 2) return colors.flat();
  /** @param {Cell} end */
  const isTouched = (end) => sameCell(end, touchedEnd.value);
  const [fixedPair, movingPair] = colors[0].some(isTouched) ? colors.toReversed() : colors;
  const movingLast = isTouched(movingPair[0]) ? movingPair.toReversed() : movingPair;
  return [...fixedPair, ...movingLast];
});

const question = computed(() => {
  if (!ends.value) return "";
  const { rows, cols } = board.value;
  const fixed = ends.value.slice(0, MOVING);
  // Python wants a whole board, so the moving end waits on any free cell.
  const spares = [0, 1, 2, 3].map((spot) => [Math.floor(spot / cols), spot % cols]);
  const fourth = spares.find((cell) => !fixed.some((end) => sameCell(end, cell)));
  const pairs = [fixed.slice(0, 2), [fixed[2], fourth]];
  const document = { puzzle: "numberlink", rows, cols, pairs };
  return JSON.stringify({ document, question: "chart", end: MOVING });
});
const wanted = computed(() => (isMapOn.value ? question.value : ""));
const { known, start } = following(wanted, askLong);

/** @type {ReadonlySignal<Chart | undefined>} */
const chart = computed(() => known.value?.result);
const movingEnd = computed(() => ends.value?.[MOVING]);

/** @type {ReadonlySignal<Scene | undefined>} */
export const mapScene = computed(
  () => chart.value && { chart: chart.value, movingEnd: movingEnd.value },
);

export const mapTip = computed(() => {
  if (!wanted.value) return "";
  if (chart.value) return summaryOf(chart.value, movingEnd.value);
  return known.value?.fault?.message ?? "Mapping…";
});

export function MapButton() {
  useEffect(start, []);
  const toggle = () => {
    if (isMapOn.value) isMapOn.value = false;
    else showMap();
  };
  if (!question.value) return null;
  return (
    // A line of its own above the tools, which so stay where they are as it comes and goes.
    <div class="row whole">
      <Button aria-pressed={isMapOn.value} onClick={toggle}>
        Map
      </Button>
      <span class="muted">Where could the last end go?</span>
    </div>
  );
}

export const Legend = () =>
  Object.entries(chart.value?.why ?? {}).map(([code, text]) => (
    <p key={code} class="muted">
      <span class="chip" style={{ "--look": lookOf(code), "--on-look": "#000" }}>
        {code}
      </span>{" "}
      {text}
    </p>
  ));
