// A design is a board with the paths that its setter drew. Python says what a stroke makes of them.
import { ask } from "../python/workers.js";
import { record } from "../state/current.js";
import { commit, preview } from "../state/history.js";
import { notify, report } from "../state/notices.js";
import { hash } from "../state/record.js";
import { colorsOf, fieldsOf, newColor } from "./colors.js";
import { edited } from "./edits.js";
import { has } from "./layout.js";
import { board, storedBoard } from "./state.js";
import { Stroke } from "./stroke.js";

/**
 * @import { Cell, Gesture, Point } from "../types.js"
 * @import { Color, NumberlinkDocument, Path, Scene } from "./types.js"
 */

/** @param {Path} path */
const endsOf = (path) => [path[0], path[path.length - 1]];

/**
 * The paths that still join a pair, and whose they are.
 * @param {NumberlinkDocument} document
 * @param {Path[]} all
 * @returns {Scene}
 */
export function sceneOf(document, all) {
  /** @param {Path} path */
  const owner = (path) =>
    document.pairs.findIndex((pair) => endsOf(path).every((end) => has(pair, end)));
  const paths = all.filter((path) => path.length > 1 && owner(path) >= 0);
  return { paths, owners: paths.map(owner) };
}

/**
 * The ways in which new ends may claim an old colour, the strongest first.
 * @type {((ends: Cell[], color: Color) => boolean)[]}
 */
const CLAIMS = [
  (ends, color) => has(color.ends, ends[0]) && has(color.ends, ends[ends.length - 1]),
  (ends, color) => has(color.ends, ends[0]),
  (ends, color) => has(color.ends, ends[ends.length - 1]),
];

/**
 * The board whose ends are those of the paths, and the `bare` ones. Each path keeps the colour of
 * an end that it still has, so that nothing changes its look under the finger.
 * @param {NumberlinkDocument} document
 * @param {Path[]} paths
 * @param {Cell[][]} [bare]
 */
export function withPaths(document, paths, bare = []) {
  const old = colorsOf(document);
  const colorless = new Set([...bare, ...paths.map(endsOf)]);
  /** @type {Map<Color, Cell[]>} */
  const newEnds = new Map();
  for (const hasClaim of CLAIMS) {
    for (const ends of colorless) {
      const claimed = old.find((color) => !newEnds.has(color) && hasClaim(ends, color));
      if (!claimed) continue;
      newEnds.set(claimed, ends);
      colorless.delete(ends);
    }
  }
  const colors = old.flatMap((color) => {
    const ends = newEnds.get(color);
    return ends ? [{ ...color, ends }] : [];
  });
  for (const ends of colorless) colors.push({ ...newColor(colors), ends });
  return edited(document, { ...fieldsOf(colors), design: paths.length ? paths : undefined });
}

/** Strokes take turns, so that each starts from what the last one left. */
let queue = Promise.resolve();

/**
 * @param {Point} point
 * @param {Path[]} shown
 * @returns {Gesture}
 */
export function pressPaths(point, shown) {
  const pressed = board.value;
  const stroke = new Stroke(pressed, shown, point);
  let isOver = false;

  /**
   * @param {Cell[]} cells
   * @param {boolean} isLast
   */
  async function judge(cells, isLast) {
    const isOutdated = !isLast && (isOver || cells !== stroke.cells);
    if (isOutdated) return;
    const document = storedBoard();
    const paths = document === pressed ? shown : (document.design ?? []);
    const colors = colorsOf(document).map((color) => color.ends);
    try {
      const made = await ask("edit", { document, edit: "stroke", paths, colors, cells });
      if (hash(document) !== hash(storedBoard())) return preview(null);
      const next = made.is_changed ? withPaths(document, made.paths, made.bare) : document;
      if (isLast) {
        commit(next);
        if (made.note) notify("remark", made.note);
      } else if (!isOver) {
        preview(next);
      }
    } catch (error) {
      preview(null);
      if (isLast) report(error, () => send(cells, true));
    }
  }

  /**
   * @param {Cell[]} cells
   * @param {boolean} isLast
   */
  function send(cells, isLast) {
    const { id } = record.value;
    isOver = isLast;
    queue = queue.then(async () => {
      if (record.value.id === id) await judge(cells, isLast);
    });
  }

  return {
    move(to) {
      if (stroke.follow(to)) send(stroke.cells, false);
    },
    end: () => send(stroke.cells, true),
    cancel() {
      isOver = true;
      preview(null);
    },
  };
}
