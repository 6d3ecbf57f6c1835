// A small picture of a board.
import { useEffect, useRef } from "preact/hooks";
import { isDark } from "../board/motion.js";
import { paintWhole, themeOf } from "../board/picture.js";
import { storedPosition, storePosition } from "../modes/moves.js";
import { count } from "../state/notices.js";
import { documentOf, movesOf } from "../state/record.js";
import { puzzleFor, puzzleOf } from "../state/registry.js";

/** @typedef {import("../types.js").BoardRecord} BoardRecord */

const SIDE = 132;
const LEAST_RATIO = 2;

/** @param {{ document: import("../types.js").PuzzleDocument, scene?: import("../types.js").Scene }} props */
export function Thumbnail({ document, scene }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    const canvas = ref.current;
    const puzzle = puzzleFor(document);
    const shown = scene ?? {};
    if (!canvas || !puzzle) return;
    const style = { theme: themeOf(canvas), symbols: false };
    paintWhole(
      canvas,
      puzzle.drawing.size(document, shown),
      // Much larger than it is shown, its thin lines would drop out.
      Math.min(canvas.clientWidth || SIDE, SIDE) * Math.max(devicePixelRatio, LEAST_RATIO),
      style,
      (pen) => puzzle.drawing.draw(pen, document, shown),
    );
  }, [document, scene, isDark.value]);
  return <canvas ref={ref} class="thumbnail" />;
}

/** The board as its game stands, and never its answer. @param {{ record: BoardRecord }} props */
export function GameThumbnail({ record }) {
  const document = documentOf(record);
  const position = storedPosition(record);
  const isUnjudged = !position && movesOf(record).length > 0;
  useEffect(() => {
    if (isUnjudged) storePosition(record);
  }, [isUnjudged]);
  // A board that is won is blank in most games.
  const isUnderWay = position && !position.won;
  const scene = isUnderWay
    ? puzzleOf(record).player.scene(document, position, { progress: 1 })
    : undefined;
  return <Thumbnail document={document} scene={scene} />;
}

/** How far its game has come, or "" if it has not begun. @param {BoardRecord} record */
export function progressOf(record) {
  const { length } = movesOf(record);
  const position = length ? storedPosition(record) : undefined;
  if (position) return position.text;
  if (record.result) return "Won";
  return length ? `${count(length, "move")} made` : "";
}
