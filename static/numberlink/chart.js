// The map: with three ends fixed, where the fourth could go, and which entry forbids the rest.
import { write } from "../board/cells.js";

/**
 * @import { Cell, Pen } from "../types.js"
 * @import { Chart } from "./types.js"
 */

// Every other code is an entry of the catalogue.
const WORKS = "";
const PARITY = "P";

/** @type {Record<string, string>} */
const LOOKS = { [WORKS]: "#2fb67c", [PARITY]: "#8d939e", R: "#b79cf5" };
const T_ENTRY_LOOK = "#f5923e";
const OTHER_ENTRY_LOOK = "#e5484d";

// In pixels: the smallest cells that are drawn singly, and those above which parity is lettered.
const SINGLE_CELLS_PX = 5;
const LETTERED_PARITY_PX = 24;
const CHECK_PX = 6;
// An entry's run is widened, so that it is never too thin to see.
const ENTRY_SPREAD_PX = 2;
const CODE_SIZE = 0.4;

/** @param {string} code */
export function lookOf(code) {
  if (code in LOOKS) return LOOKS[code];
  return code.startsWith("T") ? T_ENTRY_LOOK : OTHER_ENTRY_LOOK;
}

/** @param {string} code */
const tintOf = (code) => lookOf(code) + (code === PARITY ? "28" : "88");

/** @param {string | null} code */
const isEntry = (code) => code !== null && code !== WORKS && code !== PARITY;

/**
 * Where a line's codes are.
 * @param {number[]} starts Of the runs.
 * @param {number} line
 */
function slot(starts, line) {
  const run = starts.findLastIndex((start) => start <= line);
  return 2 * run + ((line - starts[run]) % 2);
}

/**
 * Each rectangle of alike lines, with the codes of its first two rows and columns.
 * @param {Chart} chart
 */
function* runsOf({ rows, cols, codes }) {
  for (let down = 0; down < rows.length - 1; down++) {
    const twoRows = codes.slice(2 * down, 2 * down + 2);
    for (let across = 0; across < cols.length - 1; across++) {
      yield {
        left: cols[across],
        top: rows[down],
        width: cols[across + 1] - cols[across],
        height: rows[down + 1] - rows[down],
        codes: twoRows.flatMap((row) => row.slice(2 * across, 2 * across + 2)),
      };
    }
  }
}

/**
 * Green checks, for where every other cell works.
 * @param {Pen} pen
 */
function checks({ ctx, unit }) {
  const tile = new OffscreenCanvas(2, 2);
  const inner = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext("2d"));
  inner.fillStyle = `${lookOf(WORKS)}a0`;
  inner.fillRect(0, 0, 1, 1);
  inner.fillRect(1, 1, 1, 1);
  const pattern = /** @type {CanvasPattern} */ (ctx.createPattern(tile, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(CHECK_PX / unit));
  ctx.imageSmoothingEnabled = false;
  return pattern;
}

/**
 * Too small for single cells, so each run shows as a whole. Entries go on top.
 * @param {Pen} pen
 * @param {Chart} chart
 */
function drawRuns(pen, chart) {
  const { ctx, unit } = pen;
  const chequered = checks(pen);
  const runs = [...runsOf(chart)];
  for (const { left, top, width, height, codes } of runs) {
    if (codes.some(isEntry)) continue;
    if (!codes.includes(WORKS)) ctx.fillStyle = tintOf(PARITY);
    else ctx.fillStyle = codes.includes(PARITY) ? chequered : tintOf(WORKS);
    ctx.fillRect(left, top, width, height);
  }
  const spread = ENTRY_SPREAD_PX / unit;
  for (const { left, top, width, height, codes } of runs) {
    const entry = codes.find(isEntry);
    if (!entry) continue;
    ctx.fillStyle = lookOf(entry);
    ctx.fillRect(left - spread, top - spread, width + 2 * spread, height + 2 * spread);
  }
}

/**
 * @param {Pen} pen
 * @param {Chart} chart
 */
function drawSingly(pen, chart) {
  const { ctx, view, unit, theme } = pen;
  const slots = Array.from({ length: view.right - view.left }, (_, at) =>
    slot(chart.cols, view.left + at),
  );
  for (let row = view.top; row < view.bottom; row++) {
    const codes = chart.codes[slot(chart.rows, row)];
    for (let col = view.left; col < view.right; col++) {
      const code = codes[slots[col - view.left]];
      if (code === null) continue;
      ctx.fillStyle = tintOf(code);
      ctx.fillRect(col, row, 1, 1);
      const isLettered = code === PARITY ? unit > LETTERED_PARITY_PX : isEntry(code);
      if (!isLettered) continue;
      write(pen, code, col + 0.5, row + 0.5, theme(code === PARITY ? "muted" : "ink"), CODE_SIZE);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Chart} chart
 */
export function drawChart(pen, chart) {
  if (pen.unit < SINGLE_CELLS_PX) drawRuns(pen, chart);
  else drawSingly(pen, chart);
}

/**
 * @param {Chart} chart
 * @param {Cell} [movingEnd] Unless it has yet to be placed.
 */
export function summaryOf({ codes, why }, movingEnd) {
  const end = movingEnd ? "ringed end" : "fourth end";
  if (!codes.flat().includes(WORKS)) {
    return `No place works for the ${end}. The key below says why.`;
  }
  const half =
    PARITY in why ? " Only every other cell can be one: the rest have the wrong shade." : "";
  return `The ${end} could go on any green cell.${half}`;
}
