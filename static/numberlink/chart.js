// The map: with three ends fixed, where the fourth could go, and which entry forbids the rest.
import { write } from "../board/cells.js";
import { element } from "../page/dom.js";

/**
 * As zigzag/fourth.py makes it: runs of alike lines, with two rows and two columns of codes each.
 * @typedef {{ rows: number[], cols: number[], codes: (string | null)[][], why: Record<string, string> }} Chart
 */

/** @param {string} code */
const lookOf = (code) =>
  ({ "": "#2fb67c", P: "#8d939e", R: "#b79cf5" })[code] ??
  (code[0] === "T" ? "#f5923e" : "#e5484d");

/** @param {number[]} starts @param {number} line */
function slot(starts, line) {
  const run = starts.findLastIndex((start) => start <= line);
  return 2 * run + ((line - starts[run]) % 2);
}

/** Too small for single cells: each run shows its more telling shade, never thinner than can be seen.
 * @param {import("../types.js").Pen} pen @param {Chart} chart */
function drawRuns({ ctx, unit }, { rows, cols, codes }) {
  for (const allowed of [true, false]) {
    for (let i = 0; i < rows.length - 1; i++) {
      for (let j = 0; j < cols.length - 1; j++) {
        const found = [0, 1].flatMap((r) => codes[2 * i + r].slice(2 * j, 2 * j + 2));
        const entry = found.find((code) => code && code !== "P");
        if (allowed === Boolean(entry)) continue;
        const grow = entry ? 2 / unit : 0;
        ctx.fillStyle = entry ? lookOf(entry) : `${lookOf("")}50`;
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

/** @param {Chart} chart */
export function legendOf(chart) {
  return Object.entries({ "": "The end could go here.", ...chart.why }).map(([code, text]) => {
    const chip = element(
      "span",
      { className: "chip", "--look": lookOf(code), "--on-look": "#000" },
      code || "✓",
    );
    return element("p", {}, chip, ` ${text}`);
  });
}
