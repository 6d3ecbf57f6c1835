// The editor's Map button: keeps a chart up to date for the end that was last touched.
import { sameCell } from "../board/cells.js";
import { element } from "../page/dom.js";
import { searcher } from "../python/workers.js";
import { legendOf } from "./chart.js";
import { colorsOf } from "./colors.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/** Whether the board is a plain rectangle to be filled, with so many ends. @param {PuzzleDocument} document @param {number[]} counts */
export function isZigZag(document, counts) {
  const fittings = ["holes", "walls", "bridges", "warps"].some((field) => document[field]?.length);
  const ends = 2 * document.pairs.length + (document.loose?.length ?? 0);
  const plain = !fittings && document.shape !== "hex";
  return plain && (document.rules ?? "fill") === "fill" && counts.includes(ends);
}

/** @param {import("../types.js").Desk} desk */
export function createMapTool(desk) {
  let [on, asking] = [false, false];
  /** The end that moves. @type {number[]} */
  let touched = [];
  /** @type {{ key: string, chart: import("./chart.js").Chart | null }} */
  let known = { key: "", chart: null };
  const legend = element("div", { className: "legend muted" });
  const onclick = () => {
    on = !on;
    known = { key: "", chart: null };
    desk.redraw();
  };
  const button = element("button", { onclick, title: "Where could the last end go?" }, "Map");

  /** The three fixed ends: a pair, then the moving end's partner. */
  function question() {
    const { rows, cols } = desk.document;
    const colors = colorsOf(desk.document).map(({ ends }) => ends);
    if (!isZigZag(desk.document, [3, 4]) || colors.length !== 2 || colors[0].length !== 2)
      return null;
    if (colors[1].length === 2 && colors[0].some((end) => sameCell(end, touched))) colors.reverse();
    const fixed = [...colors[0], colors[1].find((end) => !sameCell(end, touched)) ?? colors[1][0]];
    // Python wants a whole board, so the moving end waits on any free cell.
    const spare = [0, 1, 2, 3].map((n) => [Math.floor(n / cols), n % cols]);
    const fourth = spare.find((cell) => !fixed.some((end) => sameCell(end, cell)));
    return { puzzle: "numberlink", rows, cols, pairs: [fixed.slice(0, 2), [fixed[2], fourth]] };
  }

  async function update() {
    const document = question();
    const key = JSON.stringify(document);
    if (asking || key === known.key) return;
    asking = true;
    legend.replaceChildren("Mapping…");
    try {
      const chart = await searcher.call("ask", { document, question: "chart", end: 3 });
      known = { key, chart };
      legend.replaceChildren(...legendOf(chart));
    } catch (error) {
      known = { key, chart: null };
      legend.replaceChildren(/** @type {Error} */ (error).message);
    }
    asking = false;
    desk.redraw();
  }

  return {
    button,
    legend,
    /** @param {number[]} cell */
    touch(cell) {
      touched = cell;
    },
    refresh() {
      button.hidden = !question();
      button.ariaPressed = `${on}`;
      if (on && !button.hidden) update();
      else {
        known = { key: "", chart: null };
        legend.replaceChildren();
      }
    },
    scene: () =>
      on && known.chart && known.key === JSON.stringify(question()) ? { chart: known.chart } : null,
  };
}
