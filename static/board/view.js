// The canvas that shows a board, crisp at any size and pixel ratio.
import { Camera, clamp } from "./camera.js";

/** @typedef {import("../types.js").Pen} Pen @typedef {import("../types.js").Point} Point */

export class BoardView {
  camera = new Camera();
  symbols = false;
  /** The keyboard's cell. @type {Point} */
  cursor = { x: 0, y: 0 };
  /** Called after each drawing. */
  onDrawn = () => {};
  /** @type {(pen: Pen) => void} */
  #paint = () => {};
  #due = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.#draw()).observe(canvas);
    addEventListener("resize", () => this.redraw()); // browser zoom changes the pixel ratio
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw());
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => this.redraw());
  }

  /** The middle of the keyboard's cell. */
  get cursorPoint() {
    const { x, y } = this.cursor;
    return this.camera.board.cells?.centre(y, x) ?? { x: x + 0.5, y: y + 0.5 };
  }

  /**
   * @param {import("../types.js").Size} size
   * @param {import("../types.js").Size} frame The canvas keeps this shape, whatever is shown in it.
   * @param {(pen: Pen) => void} paint
   */
  show(size, frame, paint) {
    const { camera } = this;
    const before = camera.board;
    camera.board = size;
    if (size.width !== before.width || size.height !== before.height) {
      camera.reset();
      this.moveCursor(0, 0);
    }
    this.canvas.style.setProperty("--shape", `${clamp(frame.width / frame.height, 0.75, 2.2)}`);
    this.#paint = paint;
    this.redraw();
  }

  /** @param {number} dx @param {number} dy */
  moveCursor(dx, dy) {
    const { width, height, cells } = this.camera.board;
    this.cursor = {
      x: clamp(this.cursor.x + dx, 0, (cells?.cols ?? Math.ceil(width)) - 1),
      y: clamp(this.cursor.y + dy, 0, (cells?.rows ?? Math.ceil(height)) - 1),
    };
    this.camera.reveal(this.cursorPoint);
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

  redraw() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => this.#due && this.#draw());
  }

  /** The whole board as it is shown, large and in the light theme. */
  picture() {
    const { board } = this.camera;
    const unit =
      Math.min(Math.floor(2000 / Math.max(board.width, board.height)), 120) ||
      2000 / Math.max(board.width, board.height);
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [Math.ceil(board.width * unit), Math.ceil(board.height * unit)];
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const style = getComputedStyle(/** @type {Element} */ (document.querySelector(".light")));
    const theme = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    ctx.fillStyle = theme("card");
    ctx.fillRect(0, 0, canvas.width, canvas.height);
    ctx.scale(unit, unit);
    const view = {
      left: 0,
      top: 0,
      right: Math.ceil(board.width),
      bottom: Math.ceil(board.height),
    };
    this.#paint({ ctx, unit: unit / devicePixelRatio, view, theme, symbols: this.symbols });
    return canvas;
  }

  #draw() {
    this.#due = false;
    const { canvas, camera } = this;
    const box = canvas.getBoundingClientRect();
    // Setting the size also clears the canvas.
    canvas.width = Math.round(box.width * devicePixelRatio);
    canvas.height = Math.round(box.height * devicePixelRatio);
    const ctx = canvas.getContext("2d");
    if (!ctx || !canvas.width) return;
    camera.screen = { width: canvas.width, height: canvas.height };
    camera.largest = 120 * devicePixelRatio;
    const { scale, origin, board } = camera;
    ctx.setTransform(scale, 0, 0, scale, origin.x, origin.y);

    const first = camera.toBoard({ x: 0, y: 0 });
    const last = camera.toBoard({ x: canvas.width, y: canvas.height });
    const style = getComputedStyle(canvas);
    /** @type {Pen} */
    const pen = {
      ctx,
      unit: scale / devicePixelRatio,
      view: {
        left: Math.max(Math.floor(first.x), 0),
        top: Math.max(Math.floor(first.y), 0),
        right: Math.ceil(Math.min(last.x, board.width)),
        bottom: Math.ceil(Math.min(last.y, board.height)),
      },
      theme: (name) => style.getPropertyValue(`--${name}`),
      symbols: this.symbols,
    };
    ctx.save();
    ctx.beginPath();
    ctx.roundRect(0, 0, board.width, board.height, Math.min(8 / pen.unit, 0.25));
    ctx.clip();
    this.#paint(pen);
    ctx.restore();
    if (canvas.matches(":focus-visible")) this.#drawCursor(pen);
    this.onDrawn();
  }

  /** @param {Pen} pen */
  #drawCursor({ ctx, unit }) {
    for (const [look, width] of Object.entries({ "#000": 5, "#fff": 2 })) {
      ctx.strokeStyle = look;
      ctx.lineWidth = width / unit;
      ctx.strokeRect(this.cursorPoint.x - 0.44, this.cursorPoint.y - 0.44, 0.88, 0.88);
    }
  }
}
