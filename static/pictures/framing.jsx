// The picture with the frame's corners to move, and the fields for its size and its game.
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../board/camera.js";
import { ARROWS } from "../board/input.js";
import { Button, ChoiceField, NumberField } from "../ui/controls.jsx";
import { frame, gameOf, isReading, picture, reread, review } from "./review.js";

/** @typedef {import("./types.js").Frame} Frame @typedef {["top" | "bottom", "left" | "right"]} Corner */

const CORNERS = /** @type {Corner[]} */ (
  ["top left", "top right", "bottom left", "bottom right"].map((it) => it.split(" "))
);
const [MAX_SIDE, SMALLEST_FRAME, CANVAS_SIDE] = [100, 12, 1200];
export const isWhole = signal(false);

/** The middle of each cell, as an SVG path of dots. @param {Frame} frame */
function dots({ left, top, right, bottom, rows, cols, shape }) {
  const [step, drop] = shape === "hex" ? [0.75, 0.5] : [1, 0];
  const isTriangle = shape === "triangle";
  const [width, height] = [
    (right - left) / (step * (cols - 1) + 1),
    (bottom - top) / (rows + drop + +isTriangle),
  ];
  return Array.from({ length: rows * cols }, (_, at) => {
    const [row, col] = [Math.floor(at / cols), at % cols];
    if (isTriangle)
      return `M${left + width * (col + (2 - ((row + col) % 2)) / 3)} ${top + height * (row + 1)}h0`;
    return `M${left + width * (0.5 + step * col)} ${top + height * (row + 0.5 + drop * (col % 2))}h0`;
  }).join("");
}

/** Cells that were found keep their size, so a frame that takes in another row has another row.
 * @param {Frame} moved */
function settle(moved) {
  const { isSized, reading } = review.value;
  const old = (!isSized || !reading.doubts?.length) && reading.frame;
  if (!old) return reread({ aim: moved, isSized: true });
  const count = (/** @type {number} */ exact) => clamp(Math.round(exact), 1, MAX_SIDE);
  const rows = count((old.rows * (moved.bottom - moved.top)) / (old.bottom - old.top));
  const cols = count((old.cols * (moved.right - moved.left)) / (old.right - old.left));
  reread({ aim: { ...moved, rows, cols }, isSized: false });
}

export function Framing() {
  const canvas = useRef(/** @type {HTMLCanvasElement} */ (/** @type {unknown} */ (null)));
  const moving = useSignal(/** @type {Frame | null} */ (null));
  const now = moving.value ?? frame.value;
  // The square in view, which holds still while a corner moves.
  const whole = { left: 0, top: 0, right: picture.canvas.width, bottom: picture.canvas.height };
  const { left, top, right, bottom } = isWhole.value ? whole : frame.value;
  const side = (isWhole.value ? 1.1 : 1.3) * Math.max(right - left, bottom - top);
  const [x0, y0] = [(left + right - side) / 2, (top + bottom - side) / 2];
  useLayoutEffect(() => {
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.current.getContext("2d"));
    ctx.clearRect(0, 0, CANVAS_SIDE, CANVAS_SIDE);
    const scale = CANVAS_SIDE / side;
    ctx.drawImage(
      picture.canvas,
      -x0 * scale,
      -y0 * scale,
      whole.right * scale,
      whole.bottom * scale,
    );
  }, [x0, y0, side]);

  /** @param {Corner} corner @param {Frame} from @param {number} dx @param {number} dy Shares of the view. */
  function move([level, upright], from, dx, dy) {
    const xs =
      upright === "left"
        ? [x0, from.right - SMALLEST_FRAME]
        : [from.left + SMALLEST_FRAME, x0 + side];
    const ys =
      level === "top" ? [y0, from.bottom - SMALLEST_FRAME] : [from.top + SMALLEST_FRAME, y0 + side];
    const [x, y] = [from[upright] + dx * side, from[level] + dy * side];
    moving.value = { ...from, [upright]: clamp(x, xs[0], xs[1]), [level]: clamp(y, ys[0], ys[1]) };
  }
  function drop() {
    if (moving.value) settle(moving.value);
    moving.value = null;
  }
  /** @param {Corner} corner @param {import("preact").TargetedPointerEvent<HTMLElement>} down */
  function grab(corner, down) {
    const [handle, width] = [down.currentTarget, canvas.current.clientWidth];
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (it) =>
      move(corner, now, (it.x - down.x) / width, (it.y - down.y) / width);
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      drop();
    };
  }
  /** The frame would snap back after each press, so it waits for Enter or Tab.
   * @param {Corner} corner @param {KeyboardEvent} event */
  function nudge(corner, event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key].map((it) => it / (event.shiftKey ? 20 : 200));
    move(corner, moving.value ?? now, dx, dy);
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
  const game = (isReading.value ? undefined : gameOf(review.value)) ?? review.value.game ?? "";
  /** @param {Partial<Frame>} change */
  const resize = (change) => reread({ aim: { ...review.value.aim, ...change }, isSized: true });
  /** A game may have just one shape, so it is told afresh. @param {string} shape */
  const reshape = (shape) => reread({ aim: { ...aim, shape }, isSized: true, game: undefined });
  const games = { ...(!game && { "": "Choose…" }), ...reading.puzzles };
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
