// The editor's map: keeps a chart up to date for the end that was last touched.
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sameCell } from "../board/cells.js";
import { following } from "../python/following.js";
import { spare } from "../python/workers.js";
import { board } from "../state/current.js";
import { Button } from "../ui/controls.jsx";
import { lookOf, summaryOf } from "./chart.js";
import { colorsOf } from "./colors.js";
import { isZigZag } from "./layout.js";

export const isMapOn = signal(false);
export const movingEnd = signal(/** @type {number[]} */ ([]));

/** The three fixed ends, as JSON: a pair, then the moving end's partner. */
const question = computed(() => {
  const { rows, cols, pairs } = board.value;
  if (!pairs || !isZigZag(board.value, [3, 4])) return "";
  const colors = colorsOf(board.value).map(({ ends }) => ends);
  if (colors.length !== 2 || colors[0].length !== 2) return "";
  const isMoving = (/** @type {number[]} */ end) => sameCell(end, movingEnd.value);
  if (colors[1].length === 2 && colors[0].some(isMoving)) colors.reverse();
  const fixed = [...colors[0], colors[1].find((end) => !isMoving(end)) ?? colors[1][0]];
  // Python wants a whole board, so the moving end waits on any free cell.
  const spares = [0, 1, 2, 3].map((n) => [Math.floor(n / cols), n % cols]);
  const fourth = spares.find((cell) => !fixed.some((end) => sameCell(end, cell)));
  const ends = [fixed.slice(0, 2), [fixed[2], fourth]];
  const document = { puzzle: "numberlink", rows, cols, pairs: ends };
  return JSON.stringify({ document, question: "chart", end: 3 });
});
const wanted = computed(() => (isMapOn.value ? question.value : ""));
const { known, start } = following(wanted, spare);

export const mapScene = computed(() => known.value?.result && { chart: known.value.result });
export const mapTip = computed(() => {
  const { result, fault } = known.value ?? {};
  return wanted.value && (result ? summaryOf(result) : (fault?.message ?? "Mapping…"));
});

export function MapButton() {
  useEffect(start, []);
  const toggle = () => {
    isMapOn.value = !isMapOn.value;
  };
  return (
    question.value && (
      <Button aria-pressed={isMapOn.value} title="Where could the last end go?" onClick={toggle}>
        Map
      </Button>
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
