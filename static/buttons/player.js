// Playing Buttons & Scissors: swipe from end to end, or tap the two ends.
import { cellAt, sameCell } from "../board/cells.js";
import { element } from "../page/dom.js";
import { rulesOf, sizeOf } from "./board.js";
import { playScene } from "./tracks.js";

/** @param {import("../types.js").Table} table @returns {import("../types.js").Player} */
export function createPlayer(table) {
  /** The first end, and while swiping the second. @type {number[][]} */
  let aim = [];
  /** @type {{ state?: object, scene: import("../types.js").Scene }} */
  let known = { scene: {} };
  /** @param {number[][]} ends */
  const take = (ends) => {
    aim = ends;
    table.redraw();
  };
  /** @param {import("../types.js").GameState} state */
  const sceneOf = (state) => {
    if (known.state !== state) {
      known = { state, scene: playScene(table.document, state.cuts, state.taken) };
    }
    return known.scene;
  };

  /** @type {import("../types.js").Player["press"]} */
  function press(point) {
    const size = sizeOf(table.document);
    const [tapped] = aim;
    const first = cellAt(point, size);
    take([first]);
    return {
      move: (to) => take([first, cellAt(to, size)]),
      end() {
        const last = aim[1] ?? first;
        const from = sameCell(first, last) ? tapped : first;
        if (!from) return take([first]);
        take([]);
        // A second tap on the same button lets go of it, unless one button can be a cut.
        if (!sameCell(from, last) || rulesOf(table.document) !== "game") table.play([from, last]);
      },
      cancel: () => take([]),
    };
  }

  return {
    tools: element("div"),
    refresh() {
      aim = [];
    },
    help: "Swipe from one end of a cut to the other, or tap its two ends.",
    scene(state, hint, progress) {
      const scene = sceneOf(state);
      return {
        ...scene,
        at: state.cuts.length - 1 + progress,
        aim: aim.length ? aim : (hint ?? []),
      };
    },
    press,
    describe: (state, { x, y }) =>
      sceneOf(state).cutOf[y * sizeOf(table.document).width + x] < state.cuts.length
        ? "cut off"
        : "",
  };
}
