// A game's first board shows its goal, and a finger that makes its gesture.
import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isStill } from "../board/motion.js";
import { isThinking } from "../modes/hints.js";
import { hint } from "../modes/moves.js";
import { best } from "../modes/solving.js";
import { solutionOf } from "../state/answers.js";
import { board, door, mode, place, puzzle, record } from "../state/current.js";
import { doorOf } from "../state/doors.js";
import { isEmbedded } from "../state/embedding.js";
import { records } from "../state/library.js";
import { hasGame } from "../state/record.js";

/** @import { Point } from "../types.js" */

const GESTURE_MS = 2200;
// The shares of that time at which the finger has come down, and is about to lift.
const DOWN = 0.25;
const UP = 0.75;

/** One who brings a board from an app, or asks for a hint, knows the game already. */
export const isFirstGame = computed(() => {
  const isFresh = mode.value === "play" && !record.value.touched && !hint.value;
  if (!isFresh || isThinking.value || isEmbedded || place.value.idea !== undefined) return false;
  return !records().some((other) => hasGame(other) && doorOf(other) === door.value);
});

/** @param {Point} point */
const placed = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {Point[]} points In CSS pixels. */
function keyframesOf(points) {
  const last = points.length - 1;
  const down = points.map((point, at) => ({
    transform: placed(point),
    opacity: 1,
    offset: DOWN + ((UP - DOWN) * at) / Math.max(last, 1),
  }));
  const lifted = (/** @type {Point} */ point) => ({
    transform: `${placed(point)} scale(1.5)`,
    opacity: 0,
  });
  return [lifted(points[0]), ...down, { ...down[last], offset: UP }, lifted(points[last])];
}

/** @param {{ points: Point[] }} props */
function Finger({ points }) {
  const finger = useRef(/** @type {SVGGElement | null} */ (null));
  const trail = points.map(({ x, y }) => `${x},${y}`).join(" ");
  useEffect(() => {
    if (isStill.value) return undefined;
    const timing = { duration: GESTURE_MS, iterations: Infinity };
    const animation = finger.current?.animate(keyframesOf(points), timing);
    return () => animation?.cancel();
  }, [trail]);
  return (
    <svg aria-hidden="true">
      <polyline points={trail} />
      <g ref={finger} style={{ transform: placed(points[points.length - 1]) }}>
        <circle r={13} />
        <path d="M-4 3a4 4 0 0 1 8 0v10l12 3q4 1 4 5l-2 13H2l-12-13q-2-4 2-5l4 3z" />
      </g>
    </svg>
  );
}

/**
 * It takes no presses, and its words lie on the line over the board, so that they hide no cell.
 * @param {{ view: import("../board/view.js").BoardView }} props
 */
export function Coach({ view }) {
  const { gesture } = puzzle.value.player;
  const solution = best.value && solutionOf(puzzle.value, best.value);
  const points = gesture.points(board.value, solution)?.map((point) => view.onScreen(point));
  return (
    <div class="coach" aria-hidden="true">
      {points && <Finger points={points} />}
      {gesture.text && <p>{gesture.text}</p>}
    </div>
  );
}
