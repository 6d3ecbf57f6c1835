// Playing Numberlink: a drag is one stroke, which Python turns into paths.
import { distance } from "../board/cells.js";
import { play, preview } from "../modes/moves.js";
import { earlier } from "../modes/solving.js";
import { colorsOf, paletteOf } from "./colors.js";
import { hintScene } from "./deduced.js";
import { centre, has } from "./layout.js";
import { board, hint, standing } from "./state.js";
import { Stroke } from "./stroke.js";

/** @import { Hint, Path, Player } from "./types.js" */

/** @type {Record<string, string>} */
export const RULES = {
  fill: "Every cell must be used.",
  strict: "Every cell must be used, and no path may run alongside itself.",
  classic: "Cells may stay empty.",
};

/** @param {import("../types.js").Point[]} line */
const lengthOf = (line) =>
  line.slice(1).reduce((length, point, before) => length + distance(line[before], point), 0);

/** @type {Player} */
export const player = {
  goal: ({ rules }) => `Join each pair. ${RULES[rules ?? "fill"] ?? RULES.fill}`,
  help: ({ warps }) =>
    warps?.length
      ? "Drag from an end. A path that leaves by a gate comes back by the gate opposite."
      : "Drag from an end, or tap cell after cell. Crossing a path cuts it.",
  gesture: {
    text: "Join every pair: drag from a dot to its twin",
    // The shortest path gives least away.
    points(document, /** @type {Path[] | undefined} */ paths) {
      const lines = paths?.map((path) => path.map((cell) => centre(document, cell)));
      return lines?.sort((a, b) => lengthOf(a) - lengthOf(b))[0];
    },
  },
  check(moves, ask) {
    const isJustBroughtIn = moves.length === 1 && !Array.isArray(moves[0]);
    return isJustBroughtIn ? ask({ question: "check" }) : undefined;
  },
  scene(document, { paths, owners, cells }, { hint }) {
    if (hint?.stage) {
      const { of, at } = hint.stage;
      return hintScene(document, of.stages?.slice(0, at + 1) ?? [], { paths, owners });
    }
    // The reason why there is no solution is about the bare board.
    if (hint?.scene?.code) return hint.scene;
    if (hint?.pair === undefined) return { paths, owners, cells, ...hint?.scene };
    const advised = Array.isArray(hint.move) ? hint.move : undefined;
    return { paths, owners, advised, advisedPair: hint.pair };
  },
  press(point) {
    const stroke = new Stroke(board.value, standing.value?.paths ?? [], point);
    preview(stroke.cells);
    return {
      move(to) {
        if (stroke.follow(to)) preview(stroke.cells);
      },
      end: () => play(stroke.cells),
      cancel: () => preview(null),
    };
  },
  describe({ paths, owners }, { x, y }) {
    const colors = colorsOf(board.value);
    const on = paths.flatMap((path, at) => {
      if (!has(path, [y, x])) return [];
      const color = colors[owners?.[at] ?? at];
      return [`path ${color?.label ?? "on no end"}`];
    });
    const isWrong = has(hint.value?.scene?.wrong?.flat(), [y, x]);
    return on.join(" and ") + (isWrong ? ", marked as wrong" : "");
  },
  colors: paletteOf,
  async reveal(_, pair, ask) {
    /** @type {Hint & { whole?: Path, name?: string }} */
    const reply = await ask({ question: "hint", pair, earlier: earlier.value });
    const { whole: move, name, ...found } = reply;
    const text = `This is the whole path of ${name}.`;
    return { ...found, instead: move && { label: "Whole path", text, move, pair } };
  },
};
