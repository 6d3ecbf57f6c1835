// The canvas that shows a board, crisp at any size and pixel ratio.
import { signal } from "@preact/signals";
import { Camera, clamp } from "./camera.js";
import { themeOf } from "./picture.js";

/**
 * @typedef {import("../types.js").Pen} Pen
 * @typedef {import("../types.js").Point} Point
 *
 * @typedef {object} Showing
 * @property {string} id Another id, or another size, opens the board afresh.
 * @property {import("../types.js").Size} size
 * @property {Point | undefined} focus The view follows it when it moves.
 * @property {boolean} symbols
 * @property {(pen: Pen) => void} paint
 */

// In CSS pixels: a cell that a finger would miss, and a scroll bar's thickness and least length.
const SMALL_CELL = 14;
const BAR_THICKNESS = 6;
const SHORTEST_BAR = 24;
// The keyboard's cursor is a square of this side, in cells. White on black shows on any colour.
const CURSOR_SIDE = 0.88;
const CURSOR_LINES = [
  { look: "#000", width: 5 },
  { look: "#fff", width: 2 },
];

export class BoardView {
  camera = new Camera();
  /** How the board fits: "part" if some is out of view, "small" if a finger would miss a cell. */
  fit = signal("");
  /** Where the board was last drawn: its corner, and a cell's size, in CSS pixels. */
  #left = signal(0);
  #top = signal(0);
  #unit = signal(0);
  /** The keyboard's cell. @type {Point} */
  cursor = { x: 0, y: 0 };
  /** @type {Showing | undefined} */
  #showing;
  /** @type {Point | undefined} */
  #toReveal;
  #due = false;
  #resizes = new ResizeObserver(() => this.#draw());
  // Browser zoom changes the pixel ratio.
  #onZoom = () => this.redraw();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.#resizes.observe(canvas);
    addEventListener("resize", this.#onZoom);
    document.fonts.ready.then(() => this.redraw());
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => this.redraw());
  }

  close() {
    this.#resizes.disconnect();
    removeEventListener("resize", this.#onZoom);
  }

  /** The middle of the keyboard's cell. */
  get cursorPoint() {
    const { x, y } = this.cursor;
    return this.camera.board.cells?.centre(y, x) ?? { x: x + 0.5, y: y + 0.5 };
  }

  /** @param {Showing} showing */
  show(showing) {
    const before = this.#showing;
    const { id, size, focus } = showing;
    const isNew =
      id !== before?.id || size.width !== before.size.width || size.height !== before.size.height;
    this.#showing = showing;
    // An edit may call for another margin, but the board must not move under the finger.
    this.camera.board = isNew ? size : { ...size, margin: this.camera.board.margin };
    this.canvas.dataset.size = `${size.width}×${size.height}`;
    if (isNew) {
      this.camera.reset();
      this.moveCursor(0, 0);
    }
    const hasFocusMoved = focus?.x !== before?.focus?.x || focus?.y !== before?.focus?.y;
    if (isNew || hasFocusMoved) this.#toReveal = focus;
    this.redraw();
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  moveCursor(dx, dy) {
    const { width, height, cells } = this.camera.board;
    this.cursor = {
      x: clamp(this.cursor.x + dx, 0, (cells?.cols ?? Math.ceil(width)) - 1),
      y: clamp(this.cursor.y + dy, 0, (cells?.rows ?? Math.ceil(height)) - 1),
    };
    this.#toReveal = this.cursorPoint;
    this.redraw();
  }

  /** Zoom about the middle. @param {number} factor */
  zoom(factor) {
    this.camera.move(factor, { x: this.canvas.width / 2, y: this.canvas.height / 2 });
    this.redraw();
  }

  /** The canvas pixel under a pointer. @param {MouseEvent} event */
  pixel(event) {
    const box = this.canvas.getBoundingClientRect();
    const ratio = this.canvas.width / box.width;
    return { x: (event.clientX - box.left) * ratio, y: (event.clientY - box.top) * ratio };
  }

  /** A point of the board, in CSS pixels from the canvas's corner. Reading subscribes. @param {Point} point */
  onScreen({ x, y }) {
    const unit = this.#unit.value;
    return { x: this.#left.value + x * unit, y: this.#top.value + y * unit };
  }

  redraw() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      if (this.#due) this.#draw();
    });
  }

  #draw() {
    this.#due = false;
    const { canvas, camera } = this;
    this.#fitCanvas();
    const ctx = canvas.getContext("2d");
    if (!ctx || !canvas.width || !canvas.height || !this.#showing) return;
    this.#aimCamera(ctx);
    const pen = this.#penFor(ctx, this.#showing.symbols);
    this.#drawBoard(pen, this.#showing.paint);
    if (canvas.matches(":focus-visible")) this.#drawCursor(pen);
    if (camera.zoomed) {
      this.#drawScrollBars(pen);
      this.fit.value = "part";
    } else {
      this.fit.value = pen.unit < SMALL_CELL ? "small" : "";
    }
  }

  /** Give it a pixel for each of the screen's. That also clears it. */
  #fitCanvas() {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    // A phone that is turned shows another part of the board.
    if (canvas.width !== width) this.#toReveal ??= this.#showing?.focus;
    canvas.width = width;
    canvas.height = Math.round(box.height * devicePixelRatio);
  }

  /** After this, lengths are in cells. @param {CanvasRenderingContext2D} ctx */
  #aimCamera(ctx) {
    const { canvas, camera } = this;
    camera.screen = { width: canvas.width, height: canvas.height };
    camera.ratio = devicePixelRatio;
    if (this.#toReveal) camera.reveal(this.#toReveal);
    this.#toReveal = undefined;
    const { scale, origin } = camera;
    ctx.setTransform(scale, 0, 0, scale, origin.x, origin.y);
    this.#left.value = origin.x / camera.ratio;
    this.#top.value = origin.y / camera.ratio;
    this.#unit.value = scale / camera.ratio;
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {boolean} symbols
   * @returns {Pen}
   */
  #penFor(ctx, symbols) {
    const { scale, board } = this.camera;
    const [first, last] = this.camera.corners;
    return {
      ctx,
      unit: scale / devicePixelRatio,
      view: {
        left: Math.max(Math.floor(first.x), 0),
        top: Math.max(Math.floor(first.y), 0),
        right: Math.ceil(Math.min(last.x, board.width)),
        bottom: Math.ceil(Math.min(last.y, board.height)),
      },
      theme: themeOf(this.canvas),
      symbols,
      margin: board.margin ?? 0,
    };
  }

  /**
   * Nothing is drawn past its margin.
   * @param {Pen} pen
   * @param {Showing["paint"]} paint
   */
  #drawBoard(pen, paint) {
    const { ctx } = pen;
    const { board, margin, scale } = this.camera;
    const edge = margin / scale;
    ctx.save();
    ctx.beginPath();
    ctx.rect(-edge, -edge, board.width + 2 * edge, board.height + 2 * edge);
    ctx.clip();
    paint(pen);
    ctx.restore();
  }

  /** @param {Pen} pen */
  #drawCursor({ ctx, unit }) {
    const { x, y } = this.cursorPoint;
    for (const { look, width } of CURSOR_LINES) {
      ctx.strokeStyle = look;
      ctx.lineWidth = width / unit;
      ctx.strokeRect(x - CURSOR_SIDE / 2, y - CURSOR_SIDE / 2, CURSOR_SIDE, CURSOR_SIDE);
    }
  }

  /** A bar along each side that the board runs past. @param {Pen} pen */
  #drawScrollBars({ ctx, theme }) {
    const { board, screen, corners, ratio } = this.camera;
    const [first, last] = corners;
    const thick = BAR_THICKNESS * ratio;
    /**
     * @param {number} from
     * @param {number} to
     * @param {number} whole
     * @param {number} room
     */
    const thumb = (from, to, whole, room) => {
      const seen = to - from;
      const length = Math.max((room * seen) / whole, SHORTEST_BAR * ratio);
      const scrolled = clamp(from / (whole - seen), 0, 1);
      return { start: scrolled * (room - length), length };
    };
    ctx.save();
    ctx.resetTransform();
    ctx.beginPath();
    if (last.x - first.x < board.width) {
      const { start, length } = thumb(first.x, last.x, board.width, screen.width);
      ctx.roundRect(start, screen.height - thick - ratio, length, thick, thick);
    }
    if (last.y - first.y < board.height) {
      const { start, length } = thumb(first.y, last.y, board.height, screen.height);
      ctx.roundRect(screen.width - thick - ratio, start, thick, length, thick);
    }
    ctx.fillStyle = theme("ink");
    ctx.strokeStyle = theme("paper");
    ctx.lineWidth = 2 * ratio;
    ctx.stroke();
    ctx.fill();
    ctx.restore();
  }
}
