// The picture with the frame's corners to move, and the fields for its size and its game.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../board/camera.js";
import { ARROWS } from "../board/input.js";
import { measures } from "../built.js";
import { Button, ChoiceField, NumberField } from "../ui/controls.jsx";
import { isWhole } from "./choices.js";
import { frame, gameOf, isReading, picture, reread, review } from "./review.js";

/**
 * @typedef {import("./types.js").Frame} Frame
 * @typedef {["top" | "bottom", "left" | "right"]} Corner
 */

/** @type {Corner[]} */
const CORNERS = [
  ["top", "left"],
  ["top", "right"],
  ["bottom", "left"],
  ["bottom", "right"],
];
// In cells.
const MAX_SIDE = measures.pictures.max_side;
// In the picture's pixels.
const SMALLEST_FRAME = 12;
const CANVAS_SIDE = 1200;
// The side of the square in view, against the whole picture's or against the frame's.
const ROUND_PICTURE = 1.1;
const ROUND_FRAME = 1.3;
// So many presses of an arrow key take a corner across the view, and so many with Shift.
const NUDGES = 200;
const QUICK_NUDGES = 20;
// Columns of hexagons lie so much of a hexagon's width apart.
const HEX_STEP = 0.75;

/**
 * The middle of a cell, in shares of the frame's width and height.
 * @param {Frame} frame
 * @param {number} row
 * @param {number} col
 */
function middleOf({ rows, cols, shape }, row, col) {
  if (shape === "triangle") {
    // A triangle's middle is a third of the way from its upright side, and they point both ways.
    const across = (row + col) % 2 ? 1 / 3 : 2 / 3;
    return { x: (col + across) / cols, y: (row + 1) / (rows + 1) };
  }
  if (shape === "hex") {
    const drop = col % 2 ? 0.5 : 0;
    const width = HEX_STEP * (cols - 1) + 1;
    return { x: (HEX_STEP * col + 0.5) / width, y: (row + 0.5 + drop) / (rows + 0.5) };
  }
  return { x: (col + 0.5) / cols, y: (row + 0.5) / rows };
}

/** The middle of each cell, as an SVG path of dots. @param {Frame} frame */
function dots(frame) {
  const { left, top, right, bottom, rows, cols } = frame;
  let path = "";
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const { x, y } = middleOf(frame, row, col);
      path += `M${left + x * (right - left)} ${top + y * (bottom - top)}h0`;
    }
  }
  return path;
}

/**
 * Cells that were found keep their size, so a frame that takes in another row has another row.
 * @param {Frame} moved
 */
function settle(moved) {
  const { isSized, reading } = review.value;
  const old = reading.frame;
  const isSizeInDoubt = isSized && reading.doubts?.length;
  if (!old || isSizeInDoubt) return reread({ aim: moved, isSized: true });
  const count = (/** @type {number} */ exact) => clamp(Math.round(exact), 1, MAX_SIDE);
  const rows = count((old.rows * (moved.bottom - moved.top)) / (old.bottom - old.top));
  const cols = count((old.cols * (moved.right - moved.left)) / (old.right - old.left));
  reread({ aim: { ...moved, rows, cols }, isSized: false });
}

/** The square in view, in the picture's pixels. It holds still while a corner moves. */
function squareInView() {
  const whole = { left: 0, top: 0, right: picture.canvas.width, bottom: picture.canvas.height };
  const { left, top, right, bottom } = isWhole.value ? whole : frame.value;
  const side = (isWhole.value ? ROUND_PICTURE : ROUND_FRAME) * Math.max(right - left, bottom - top);
  return { x0: (left + right - side) / 2, y0: (top + bottom - side) / 2, side };
}

export function Framing() {
  const canvas = useRef(/** @type {HTMLCanvasElement} */ (/** @type {unknown} */ (null)));
  const moving = useSignal(/** @type {Frame | null} */ (null));
  const now = moving.value ?? frame.value;
  const { x0, y0, side } = squareInView();
  useLayoutEffect(() => {
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.current.getContext("2d"));
    ctx.clearRect(0, 0, CANVAS_SIDE, CANVAS_SIDE);
    const scale = CANVAS_SIDE / side;
    const { width, height } = picture.canvas;
    ctx.drawImage(picture.canvas, -x0 * scale, -y0 * scale, width * scale, height * scale);
  }, [x0, y0, side]);

  /**
   * @param {Corner} corner
   * @param {Frame} from
   * @param {number} dx
   * @param {number} dy Shares of the view.
   */
  function move([level, upright], from, dx, dy) {
    // It stays in view, and on its own side of the opposite corner.
    const leftmost = upright === "left" ? x0 : from.left + SMALLEST_FRAME;
    const rightmost = upright === "left" ? from.right - SMALLEST_FRAME : x0 + side;
    const highest = level === "top" ? y0 : from.top + SMALLEST_FRAME;
    const lowest = level === "top" ? from.bottom - SMALLEST_FRAME : y0 + side;
    moving.value = {
      ...from,
      [upright]: clamp(from[upright] + dx * side, leftmost, rightmost),
      [level]: clamp(from[level] + dy * side, highest, lowest),
    };
  }
  function drop() {
    if (moving.value) settle(moving.value);
    moving.value = null;
  }
  /**
   * @param {Corner} corner
   * @param {import("preact").TargetedPointerEvent<HTMLElement>} down
   */
  function grab(corner, down) {
    const handle = down.currentTarget;
    const width = canvas.current.clientWidth;
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) =>
      move(corner, now, (event.x - down.x) / width, (event.y - down.y) / width);
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      drop();
    };
  }
  /**
   * The frame would snap back after each press, so it waits for Enter or Tab.
   * @param {Corner} corner
   * @param {KeyboardEvent} event
   */
  function nudge(corner, event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const nudges = event.shiftKey ? QUICK_NUDGES : NUDGES;
    move(corner, moving.value ?? now, across / nudges, down / nudges);
  }

  const outline = `M${now.left} ${now.top}H${now.right}V${now.bottom}H${now.left}z`;
  return (
    <div class="review-stage">
      <div class="review-square">
        <canvas ref={canvas} width={CANVAS_SIDE} height={CANVAS_SIDE} />
        <svg viewBox={`${x0} ${y0} ${side} ${side}`} aria-hidden="true">
          <path class="outside" d={`M${x0} ${y0}h${side}v${side}h${-side}z${outline}`} />
          <path class="under" d={outline + dots(now)} />
          <path d={outline + dots(now)} />
        </svg>
        {CORNERS.map((corner) => (
          <Button
            key={corner}
            class="review-corner"
            aria-label={`Move the ${corner.join(" ")} corner`}
            aria-description="Arrow keys move it, faster with Shift. Enter lets it snap to the grid."
            style={{
              left: `${(100 * (now[corner[1]] - x0)) / side}%`,
              top: `${(100 * (now[corner[0]] - y0)) / side}%`,
            }}
            onPointerDown={(event) => grab(corner, event)}
            onKeyDown={(event) => nudge(corner, event)}
            onClick={drop}
            onBlur={drop}
          />
        ))}
      </div>
    </div>
  );
}

export const FrameTip = () => (
  <p class="muted">
    Drag the corners: one dot to a cell.{" "}
    <Button
      class="link"
      onClick={() => {
        isWhole.value = !isWhole.value;
      }}
    >
      {isWhole.value ? "Zoom in" : "Whole picture"}
    </Button>
  </p>
);

export function FrameFields() {
  const { aim, reading } = review.value;
  const read = isReading.value ? undefined : gameOf(review.value);
  const game = read ?? review.value.game ?? "";
  /** @param {Partial<Frame>} change */
  const resize = (change) => reread({ aim: { ...review.value.aim, ...change }, isSized: true });
  /** A game may have just one shape, so it is told afresh. @param {string} shape */
  const reshape = (shape) => reread({ aim: { ...aim, shape }, isSized: true, game: undefined });
  const games = game ? reading.puzzles : { "": "Choose…", ...reading.puzzles };
  const shapes = { square: "Squares", hex: "Hexagons", triangle: "Triangles" };
  return (
    <div class="fields">
      <NumberField
        label="Rows"
        value={aim.rows}
        max={MAX_SIDE}
        onChange={(rows) => resize({ rows })}
      />
      <NumberField
        label="Columns"
        value={aim.cols}
        max={MAX_SIDE}
        onChange={(cols) => resize({ cols })}
      />
      <ChoiceField label="Cells" value={aim.shape} options={shapes} onChange={reshape} />
      <ChoiceField
        label="Puzzle"
        value={game}
        options={games}
        onChange={(name) => reread({ game: name })}
      />
    </div>
  );
}
