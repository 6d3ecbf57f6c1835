// A design is a board with the paths that its setter drew. Python says what a stroke makes of them.
import { ask } from "../python/workers.js";
import { board, record } from "../state/current.js";
import { commit, preview } from "../state/history.js";
import { notify, report } from "../state/notices.js";
import { documentOf, hash } from "../state/record.js";
import { colorsOf, fieldsOf, newColor } from "./colors.js";
import { edited } from "./edits.js";
import { has } from "./layout.js";
import { Stroke } from "./stroke.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument @typedef {number[][]} Cells */

/** @param {Cells} path */
const endsOf = (path) => [path[0], path[path.length - 1]];

/** The paths that still join a pair, and whose they are. @param {PuzzleDocument} document @param {Cells[]} all */
export function sceneOf(document, all) {
  /** @param {Cells} path */
  const owner = (path) =>
    document.pairs.findIndex((/** @type {Cells} */ pair) =>
      endsOf(path).every((end) => has(pair, end)),
    );
  const paths = all.filter((it) => it.length > 1 && owner(it) >= 0);
  return { paths, owners: paths.map(owner) };
}

/**
 * The board whose ends are those of the paths, and the `bare` ones. Each path keeps the colour of
 * an end that it still has, so that nothing changes its look under the finger.
 * @param {PuzzleDocument} document @param {Cells[]} paths @param {Cells[]} [bare]
 */
export function withPaths(document, paths, bare = []) {
  const [old, left] = [colorsOf(document), new Set([...bare, ...paths.map(endsOf)])];
  /** @type {Map<import("./colors.js").Color, Cells>} */
  const taken = new Map();
  // Those with both their ends choose first, and then those with their first.
  for (const kept of [[0, -1], [0], [-1]]) {
    for (const ends of left) {
      const isIts = (/** @type {Cells} */ its) => kept.every((at) => has(its, ends.at(at) ?? []));
      const color = old.find((it) => !taken.has(it) && isIts(it.ends));
      if (color && left.delete(ends)) taken.set(color, ends);
    }
  }
  const colors = old.flatMap((it) => (taken.has(it) ? { ...it, ends: taken.get(it) ?? [] } : []));
  for (const ends of left) colors.push({ ...newColor(colors), ends });
  return edited(document, { ...fieldsOf(colors), design: paths.length ? paths : undefined });
}

/** Strokes take turns, so that each starts from what the last one left. */
let queue = Promise.resolve();

/** @param {import("../types.js").Point} point @param {Cells[]} shown @returns {import("../types.js").Gesture} */
export function pressPaths(point, shown) {
  const [pressed, stroke] = [board.value, new Stroke(board.value, shown, point)];
  let isOver = false;

  /** @param {Cells} cells @param {boolean} isLast */
  async function judge(cells, isLast) {
    if (!isLast && (isOver || cells !== stroke.cells)) return;
    const document = documentOf(record.value);
    const paths = document === pressed ? shown : (document.design ?? []);
    const colors = colorsOf(document).map((it) => it.ends);
    try {
      const made = await ask("edit", { document, edit: "stroke", paths, colors, cells });
      if (hash(document) !== hash(documentOf(record.value))) return preview(null);
      const next = made.is_changed ? withPaths(document, made.paths, made.bare) : document;
      if (!isLast) return isOver || preview(next);
      commit(next);
      if (made.note) notify("remark", made.note);
    } catch (error) {
      preview(null);
      if (isLast) report(error, () => send(cells, true));
    }
  }

  /** @param {Cells} cells @param {boolean} isLast */
  function send(cells, isLast) {
    const { id } = record.value;
    isOver = isLast;
    queue = queue.then(async () => void (record.value.id === id && (await judge(cells, isLast))));
  }

  return {
    move: (to) => stroke.follow(to) && send(stroke.cells, false),
    end: () => send(stroke.cells, true),
    cancel() {
      isOver = true;
      preview(null);
    },
  };
}
