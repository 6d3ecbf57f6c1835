// The editor's map: keeps a chart up to date for the end that was last touched.
import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sameCell } from "../board/cells.js";
import { following } from "../python/following.js";
import { spare } from "../python/workers.js";
import { board } from "../state/current.js";
import { ForBoard } from "../state/for-board.js";
import { Button } from "../ui/controls.jsx";
import { lookOf, summaryOf } from "./chart.js";
import { colorsOf } from "./colors.js";
import { isZigZag } from "./layout.js";
import { isMapOn, showMap } from "./tools.js";

export const touchedEnd = new ForBoard(() => /** @type {number[]} */ ([]));

/** A pair, the moving end's partner, and the moving end itself if it is on the board. */
const ends = computed(() => {
  if (!board.value.pairs || !isZigZag(board.value, [3, 4])) return undefined;
  const colors = colorsOf(board.value).map((color) => color.ends);
  if (colors.length !== 2 || colors[0].length !== 2) return undefined;
  if (colors[1].length < 2) return colors.flat();
  const isTouched = (/** @type {number[]} */ end) => sameCell(end, touchedEnd.value);
  const [pair, own] = colors[0].some(isTouched) ? colors.toReversed() : colors;
  return [...pair, ...(isTouched(own[0]) ? own.toReversed() : own)];
});

const question = computed(() => {
  if (!ends.value) return "";
  const [{ rows, cols }, fixed] = [board.value, ends.value.slice(0, 3)];
  // Python wants a whole board, so the moving end waits on any free cell.
  const spares = [0, 1, 2, 3].map((n) => [Math.floor(n / cols), n % cols]);
  const fourth = spares.find((cell) => !fixed.some((end) => sameCell(end, cell)));
  const pairs = [fixed.slice(0, 2), [fixed[2], fourth]];
  const document = { puzzle: "numberlink", rows, cols, pairs };
  return JSON.stringify({ document, question: "chart", end: 3 });
});
const wanted = computed(() => (isMapOn.value ? question.value : ""));
const { known, start } = following(wanted, spare);

export const mapScene = computed(
  () => known.value?.result && { chart: known.value.result, movingEnd: ends.value?.[3] },
);
export const mapTip = computed(() => {
  const { result, fault } = known.value ?? {};
  return (
    wanted.value && (result ? summaryOf(result, ends.value?.[3]) : (fault?.message ?? "Mapping…"))
  );
});

export function MapButton() {
  useEffect(start, []);
  const toggle = () => {
    if (isMapOn.value) isMapOn.value = false;
    else showMap();
  };
  return (
    question.value && (
      // A line of its own above the tools, which so stay where they are as it comes and goes.
      <div class="row whole">
        <Button aria-pressed={isMapOn.value} onClick={toggle}>
          Map
        </Button>
        <span class="muted">Where could the last end go?</span>
      </div>
    )
  );
}

export const Legend = () =>
  Object.entries(known.value?.result?.why ?? {}).map(([code, text]) => (
    <p key={code} class="muted">
      <span class="chip" style={{ "--look": lookOf(code), "--on-look": "#000" }}>
        {code}
      </span>{" "}
      {text}
    </p>
  ));
