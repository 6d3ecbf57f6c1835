// Playing Buttons & Scissors: swipe from end to end, or tap the two ends.
import { cellAt, middleOf, sameCell } from "../board/cells.js";
import { aim, play } from "../modes/moves.js";
import { count } from "../state/notices.js";
import { buttonAt, colorsOf, numberOf, rulesOf, sizeOf } from "./board.js";
import { board, standing } from "./state.js";
import { playScene } from "./tracks.js";

/**
 * @import { Cell } from "../types.js"
 * @import { ButtonsDocument, Cut, Playback, Player, Position, Scene } from "./types.js"
 */

/** @type {WeakMap<Position, ReturnType<typeof playScene>>} */
const known = new WeakMap();

/**
 * @param {ButtonsDocument} document
 * @param {Position} position
 */
function sceneOf(document, position) {
  const scene = known.get(position) ?? playScene(document, position.cuts, position.taken);
  known.set(position, scene);
  return scene;
}

/**
 * @param {Position | undefined} position
 * @param {Cell} cell
 */
function isCutOff(position, cell) {
  if (!position) return false;
  const { cutOf } = sceneOf(board.value, position);
  return cutOf[numberOf(board.value, cell)] < position.cuts.length;
}

/**
 * The buttons that show why a game cannot be won. A proof by search has none.
 * @param {ButtonsDocument} document
 * @param {Cell[]} cells
 * @returns {Scene}
 */
function faultScene(document, cells) {
  const marked = new Set(cells.map((cell) => numberOf(document, cell)));
  return marked.size ? { marked, ring: "bad" } : {};
}

/** @type {Player["press"]} */
function press(point) {
  const size = sizeOf(board.value);
  const [tapped] = aim.value ?? [];
  const first = cellAt(point, size);
  const letGo = () => {
    aim.value = undefined;
  };
  if (!buttonAt(board.value, first) || isCutOff(standing.value, first)) {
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
      if (!from) {
        aim.value = [first];
        return;
      }
      letGo();
      // A second tap on the same button only lets go of it, unless one button can be a cut.
      const isCut = !sameCell(from, last) || rulesOf(board.value) !== "game";
      if (isCut) play([from, last]);
    },
    cancel: letGo,
  };
}

/**
 * The cuts that take one colour, in a way to finish.
 * @type {NonNullable<Player["reveal"]>}
 */
async function reveal(document, color, ask) {
  /** @type {(Position & Pick<Playback, "names">) | null} */
  const won = await ask({ question: "finish" });
  if (!won) return null;
  const { cuts, taken, names } = won;
  const made = standing.value?.cuts.length ?? 0;
  const turns = [...cuts.keys()];
  /** @param {Cut} cut */
  const isOfColor = ([[row, col]]) => document.grid[row][col] === color;
  const shown = new Set(turns.slice(made).filter((turn) => isOfColor(cuts[turn])));
  if (!shown.size) return { text: "No button of that colour is left." };
  const gone = new Set(turns.slice(0, made));
  return {
    text: `The ${names[color]} buttons go in ${count(shown.size, "cut")}. The tags give each one’s turn among all ${cuts.length}.`,
    scene: { ...playScene(document, cuts, taken), at: 0, gone, shown },
  };
}

/** @type {Player} */
export const player = {
  goal({ max_cuts: most }) {
    if (!Number.isInteger(most)) return "Cut off every button.";
    return `Clear the board in ${count(Number(most), "cut")}.`;
  },
  help: (document) =>
    "Swipe from one end of a cut to the other, or tap its two ends." +
    (rulesOf(document) === "game" ? "" : " Tap a button twice to cut it alone."),
  gesture: {
    text: "Cut them all off: swipe along one colour",
    points: (_, cuts) => cuts?.[0]?.map(middleOf),
  },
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
  reveal,
};
