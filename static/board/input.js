// Mouse, touch and keys on the board. Panning and zooming end here; the rest goes to a tool.

import { clamp } from "./camera.js";

/**
 * @typedef {import("../types.js").Point} Point
 * @typedef {import("../types.js").Gesture} Gesture
 * @typedef {import("./view.js").BoardView} BoardView
 *
 * @typedef {object} Tool
 * @property {(point: Point) => Gesture | null} press Null leaves the drag to pan the board.
 * @property {() => unknown} subject What is being worked on. A drag ends when that changes.
 * @property {(key: string) => boolean} key
 * @property {(cell: Point) => void} visit The keyboard has come to, or changed, this cell.
 */

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_STEP = 1.5;
/** @type {Record<string, number>} */
const ZOOMS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
// How far a tap may wander, in CSS pixels.
const SLOP = 6;
const MIDDLE_BUTTON = 1;
// One event of the wheel counts for at most the first of these. The second would zoom by e.
const MOST_WHEEL = 40;
const WHEEL_SCALE = 100;

/** The middle of one or two fingers, and how far apart they are. @param {Point[]} points */
function grip([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/**
 * Whether a point is on the board or in its margin.
 * @param {BoardView["camera"]} camera
 * @param {Point} point
 */
function isInside({ board, scale, margin }, { x, y }) {
  const pastTheEdge = Math.max(-x, -y, x - board.width, y - board.height);
  return pastTheEdge * scale < margin;
}

/**
 * @param {BoardView} view
 * @param {Tool} tool
 */
function listenToPointers(view, tool) {
  const { canvas, camera } = view;
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {Gesture | null} */
  let gesture = null;
  /** @type {unknown} */
  let subject;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > MIDDLE_BUTTON) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, view.pixel(event));
    // A second finger means a pinch, and what the first one did was not meant.
    gesture?.cancel?.();
    const point = camera.toBoard(view.pixel(event));
    const asksToPan = down.size > 1 || event.button === MIDDLE_BUTTON || event.shiftKey;
    const pans = asksToPan || !isInside(camera, point);
    subject = tool.subject();
    gesture = pans ? null : tool.press(point);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    if (tool.subject() !== subject) gesture = null;
    const before = grip([...down.values()]);
    const now = view.pixel(event);
    if (gesture?.pans && camera.zoomed) {
      if (Math.hypot(now.x - before.x, now.y - before.y) < SLOP * devicePixelRatio) return;
      gesture.cancel?.();
      gesture = null;
    }
    down.set(event.pointerId, now);
    if (gesture) return gesture.move?.(camera.toBoard(now));
    const after = grip([...down.values()]);
    camera.move(after.span / before.span, before, after);
    view.redraw();
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    down.delete(event.pointerId);
    const ended = tool.subject() === subject ? gesture : null;
    gesture = null;
    if (event.type === "pointerup") ended?.end?.();
    else ended?.cancel?.();
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
}

/** @param {BoardView} view */
function listenToWheel(view) {
  const { canvas, camera } = view;
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    const at = view.pixel(event);
    // A trackpad's pinch arrives as Ctrl and the wheel. A plain wheel scrolls the page, unless
    // the board is zoomed in.
    if (event.ctrlKey || event.metaKey) {
      const turn = clamp(event.deltaY, -MOST_WHEEL, MOST_WHEEL);
      camera.move(Math.exp(-turn / WHEEL_SCALE), at);
    } else if (camera.zoomed) {
      const ratio = devicePixelRatio;
      camera.move(1, at, { x: at.x - event.deltaX * ratio, y: at.y - event.deltaY * ratio });
    } else return;
    event.preventDefault();
    view.redraw();
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}

/**
 * Space taps the cursor's cell, and Shift with an arrow drags.
 * @param {BoardView} view
 * @param {Tool} tool
 */
function listenToKeys(view, tool) {
  const middle = () => view.cursorPoint;
  /** @type {Gesture | null} */
  let drag = null;
  const drop = () => {
    const ended = drag;
    drag = null;
    ended?.end?.();
  };

  view.canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      if (event.shiftKey) drag ??= tool.press(middle());
      view.moveCursor(...ARROWS[event.key]);
      drag?.move?.(middle());
    } else if (event.key === " " || event.key === "Enter") {
      if (!drag) tool.press(middle())?.end?.();
    } else if (event.key in ZOOMS) {
      view.zoom(ZOOMS[event.key]);
      view.moveCursor(0, 0);
    } else if (!tool.key(event.key)) return;
    event.preventDefault();
    tool.visit(view.cursor);
  });
  view.canvas.addEventListener("keyup", (event) => {
    if (event.key === "Shift") drop();
  });
  view.canvas.addEventListener("blur", drop);
}

/**
 * @param {BoardView} view
 * @param {Tool} tool
 */
export function listen(view, tool) {
  listenToPointers(view, tool);
  listenToWheel(view);
  listenToKeys(view, tool);
}
