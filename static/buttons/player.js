// Playing Buttons & Scissors: swipe from end to end, or tap the two ends.
import { cellAt, sameCell } from "../board/cells.js";
import { aim, play, standing } from "../modes/moves.js";
import { board } from "../state/current.js";
import { count } from "../state/notices.js";
import { colorsOf, rulesOf, sizeOf } from "./board.js";
import { playScene } from "./tracks.js";

/**
 * @typedef {import("../types.js").Position} Position
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

/** @type {WeakMap<Position, ReturnType<typeof playScene>>} */
const known = new WeakMap();

/** @param {PuzzleDocument} document @param {Position} position */
function sceneOf(document, position) {
  const scene = known.get(position) ?? playScene(document, position.cuts, position.taken);
  known.set(position, scene);
  return scene;
}

/** @param {Position | undefined} position @param {number[]} cell */
const isCutOff = (position, [row, col]) =>
  position !== undefined &&
  sceneOf(board.value, position).cutOf[row * sizeOf(board.value).width + col] <
    position.cuts.length;

/** The buttons that show why a game cannot be won. A proof by search has none.
 * @param {PuzzleDocument} document @param {number[][]} cells */
function faultScene(document, cells) {
  const marked = new Set(cells.map(([row, col]) => row * sizeOf(document).width + col));
  return marked.size ? { marked, ring: "bad" } : {};
}

/** @type {import("../types.js").Player["press"]} */
function press(point) {
  const size = sizeOf(board.value);
  const [tapped] = aim.value ?? [];
  const first = cellAt(point, size);
  const letGo = () => {
    aim.value = undefined;
  };
  if (!board.value.grid[first[0]][first[1]] || isCutOff(standing.value, first)) {
    return { pans: true, end: letGo };
  }
  let last = first;
  aim.value = [first];
  return {
    move(to) {
      last = cellAt(to, size);
      aim.value = [first, last];
    },
    end() {
      const from = sameCell(first, last) ? tapped : first;
      aim.value = from ? undefined : [first];
      // A second tap on the same button lets go of it, unless one button can be a cut.
      if (from && (!sameCell(from, last) || rulesOf(board.value) !== "game")) play([from, last]);
    },
    cancel: letGo,
  };
}

/** @type {import("../types.js").Player} */
export const player = {
  goal: ({ max_cuts: most }) =>
    Number.isInteger(most) ? `Clear the board in ${count(most, "cut")}.` : "Cut off every button.",
  help: (document) =>
    "Swipe from one end of a cut to the other, or tap its two ends." +
    (rulesOf(document) === "game" ? "" : " Tap a button twice to cut it alone."),
  scene(document, position, { hint, progress, aim }) {
    const game = { ...sceneOf(document, position), at: position.cuts.length - 1 + progress, aim };
    if (hint?.marked) return { ...game, marked: new Set(hint.marked), ring: "accent" };
    if (hint?.scene?.cells) return { ...game, ...faultScene(document, hint.scene.cells) };
    if (!hint?.after) return { ...game, ...hint?.scene };
    return {
      ...game,
      advised: hint.move,
      marked: new Set(hint.after.taken.at(-1)),
      ring: "accent",
    };
  },
  press,
  describe: (position, { x, y }) => (isCutOff(position, [y, x]) ? "cut off" : ""),
  colors: colorsOf,
  async reveal(document, color, ask) {
    /** @type {Position | null} */
    const won = await ask({ question: "finish" });
    if (!won) return null;
    /** @type {number[][][]} */
    const cuts = won.cuts;
    const made = standing.value?.cuts.length ?? 0;
    const shown = [...cuts.keys()].filter(
      (at) => at >= made && document.grid[cuts[at][0][0]][cuts[at][0][1]] === color,
    );
    if (!shown.length) return { text: "No button of that colour is left." };
    const gone = new Set([...cuts.keys()].slice(0, made));
    return {
      text: `The ${won.names[color]} buttons go in ${count(shown.length, "cut")}. The tags give each one’s turn among all ${cuts.length}.`,
      scene: { ...playScene(document, cuts, won.taken), at: 0, gone, shown: new Set(shown) },
    };
  },
};
