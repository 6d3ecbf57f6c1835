// Numberlink, as the page sees it.
import { draw } from "./draw.js";
import { createEditor } from "./editor.js";
import { colorAt } from "./edits.js";
import { examples } from "./examples.js";
import { has, sizeOf } from "./layout.js";
import { isZigZag } from "./map-tool.js";
import { createPlayer } from "./player.js";
import { tracks } from "./tracks.js";

/** @type {Record<string, string>} */
const RULES = {
  fill: "Every cell must be used.",
  strict: "Every cell must be used, and no path may run alongside itself.",
  classic: "Cells may stay empty.",
};

/** @type {import("../types.js").Puzzle} */
export const numberlink = {
  name: "numberlink",
  title: "Numberlink",
  tab: "Numberlink",
  methods: { auto: "Fastest", sat: "SAT", zigzag: "Zig-Zag theorem" },
  examples,
  rules: ({ rules = "fill" }) =>
    `Join each pair of matching ends, with paths that never share a cell. ${RULES[rules]}`,
  drawable: ({ puzzle, rows, cols, pairs }) =>
    puzzle === "numberlink" &&
    rows > 0 &&
    cols > 0 &&
    Array.isArray(pairs) &&
    pairs.flat(2).every(Number.isInteger),
  size: (document, scene) => sizeOf(scene.board ?? document),
  draw,
  describe(document, { x, y }) {
    const color = colorAt(document, [y, x]);
    if (color)
      return `end ${color.label}${color.ends.length === 2 ? "" : `, one of ${color.ends.length}`}`;
    return has(document.holes, [y, x])
      ? "hole"
      : has(document.bridges, [y, x])
        ? "bridge"
        : "empty";
  },
  createEditor,
  createPlayer,
  isLive: (document) => isZigZag(document, [2, 4]) && !document.loose?.length,
  sketch: (answer) => answer.reason ?? { paths: answer.paths },
  offers: (document, { works_under: looser = [] }) =>
    looser.map((/** @type {string} */ rules) => ({
      label: `Solve under ${rules} rules`,
      document: { ...document, rules },
    })),
  tracks,
};
