// Playing Numberlink: a drag is one stroke, which Python turns into paths.
import { hint, play, preview, standing } from "../modes/moves.js";
import { earlier } from "../modes/solving.js";
import { board } from "../state/current.js";
import { colorsOf, paletteOf } from "./colors.js";
import { hintScene } from "./deduced.js";
import { has } from "./layout.js";
import { Stroke } from "./stroke.js";

/** @type {Record<string, string>} */
const GOALS = {
  fill: "Join each pair. Every cell must be used.",
  strict: "Join each pair. Every cell must be used, and no path may run alongside itself.",
  classic: "Join each pair. Cells may stay empty.",
};

/** @type {import("../types.js").Player} */
export const player = {
  goal: ({ rules }) => GOALS[rules] ?? GOALS.fill,
  help: ({ warps }) =>
    warps?.length
      ? "Drag from an end. A path that leaves by a gate comes back by the gate opposite."
      : "Drag from an end, or tap cell after cell. Crossing a path cuts it.",
  check: (moves, ask) =>
    moves.length === 1 && moves[0].drawn ? ask({ question: "check" }) : undefined,
  scene(document, { paths, owners, cells }, { hint }) {
    if (hint?.stage) {
      const { of, at } = hint.stage;
      return hintScene(document, of.stages?.slice(0, at + 1) ?? [], { paths, owners });
    }
    // The reason why there is no solution is about the bare board.
    if (hint?.scene?.code) return hint.scene;
    if (hint?.pair === undefined) return { paths, owners, cells, ...hint?.scene };
    return { paths, owners, advised: hint.move, advisedPair: hint.pair };
  },
  press(point) {
    const stroke = new Stroke(board.value, standing.value?.paths ?? [], point);
    preview(stroke.cells);
    return {
      move: (to) => stroke.follow(to) && preview(stroke.cells),
      end: () => play(stroke.cells),
      cancel: () => preview(null),
    };
  },
  describe({ paths, owners }, { x, y }) {
    const colors = colorsOf(board.value);
    /** @type {string[]} */
    const on = paths.flatMap((/** @type {number[][]} */ path, /** @type {number} */ at) =>
      has(path, [y, x]) ? `path ${colors[owners?.[at] ?? at]?.label ?? "on no end"}` : [],
    );
    const isWrong = has(hint.value?.scene?.wrong?.flat(), [y, x]);
    return on.join(" and ") + (isWrong ? ", marked as wrong" : "");
  },
  colors: paletteOf,
  async reveal(_, pair, ask) {
    const {
      whole: move,
      name,
      ...found
    } = await ask({ question: "hint", pair, earlier: earlier.value });
    const text = `This is the whole path of ${name}.`;
    return { ...found, instead: move && { label: "Whole path", text, move, pair } };
  },
};
