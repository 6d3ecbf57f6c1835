// The map: with three ends fixed, where the fourth could go, and which entry forbids the rest.
import { write } from "../board/cells.js";

/**
 * As zigzag/fourth.py makes it: runs of alike lines, with two rows and two columns of codes each.
 * @typedef {{ rows: number[], cols: number[], codes: (string | null)[][], why: Record<string, string> }} Chart
 */

/** @param {string} code */
export const lookOf = (code) =>
  ({ "": "#2fb67c", P: "#8d939e", R: "#b79cf5" })[code] ??
  (code[0] === "T" ? "#f5923e" : "#e5484d");

/** @param {number[]} starts @param {number} line */
function slot(starts, line) {
  const run = starts.findLastIndex((start) => start <= line);
  return 2 * run + ((line - starts[run]) % 2);
}

/** A run's codes: for its first two rows and columns. @param {Chart} chart @param {number} i @param {number} j */
const codesOf = ({ codes }, i, j) =>
  [0, 1].flatMap((row) => codes[2 * i + row].slice(2 * j, 2 * j + 2));

/** Green checks, for where every other cell works. @param {import("../types.js").Pen} pen */
function checks({ ctx, unit }) {
  const tile = new OffscreenCanvas(2, 2);
  const inner = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext("2d"));
  inner.fillStyle = `${lookOf("")}a0`;
  for (const at of [0, 1]) inner.fillRect(at, at, 1, 1);
  const pattern = /** @type {CanvasPattern} */ (ctx.createPattern(tile, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(6 / unit));
  ctx.imageSmoothingEnabled = false;
  return pattern;
}

/** Too small for single cells, so each run shows as a whole. An entry is never too thin to see.
 * @param {import("../types.js").Pen} pen @param {Chart} chart */
function drawRuns(pen, chart) {
  const [{ ctx, unit }, { rows, cols }, chequered] = [pen, chart, checks(pen)];
  for (const entries of [false, true]) {
    for (let i = 0; i < rows.length - 1; i++) {
      for (let j = 0; j < cols.length - 1; j++) {
        const found = codesOf(chart, i, j);
        const entry = found.find((code) => code && code !== "P");
        if (entries !== Boolean(entry)) continue;
        const grow = entry ? 2 / unit : 0;
        if (entry) ctx.fillStyle = lookOf(entry);
        else if (!found.includes("")) ctx.fillStyle = `${lookOf("P")}28`;
        else ctx.fillStyle = found.includes("P") ? chequered : `${lookOf("")}88`;
        ctx.fillRect(
          cols[j] - grow,
          rows[i] - grow,
          cols[j + 1] - cols[j] + 2 * grow,
          rows[i + 1] - rows[i] + 2 * grow,
        );
      }
    }
  }
}

/** @param {import("../types.js").Pen} pen @param {Chart} chart */
export function drawChart(pen, chart) {
  const { ctx, view, unit, theme } = pen;
  if (unit < 5) return drawRuns(pen, chart);
  const slots = Array.from({ length: view.right - view.left }, (_, at) =>
    slot(chart.cols, view.left + at),
  );
  for (let row = view.top; row < view.bottom; row++) {
    const codes = chart.codes[slot(chart.rows, row)];
    for (let col = view.left; col < view.right; col++) {
      const code = codes[slots[col - view.left]];
      if (code === null) continue;
      ctx.fillStyle = `${lookOf(code)}${code === "P" ? "28" : "88"}`;
      ctx.fillRect(col, row, 1, 1);
      if (code && (code !== "P" || unit > 24)) {
        write(pen, code, col + 0.5, row + 0.5, theme(code === "P" ? "muted" : "ink"), 0.4);
      }
    }
  }
}

/** @param {Chart} chart @param {number[]} [movingEnd] Unless it has yet to be placed. */
export function summaryOf({ codes, why }, movingEnd) {
  const end = movingEnd ? "ringed end" : "fourth end";
  if (!codes.flat().includes("")) return `No place works for the ${end}. The key below says why.`;
  const half =
    "P" in why ? " Only every other cell can be one: the rest have the wrong shade." : "";
  return `The ${end} could go on any green cell.${half}`;
}
