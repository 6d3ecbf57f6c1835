// The reading with its picture showing through, and the tools that correct its cells.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellAt, cellsBetween, middleOf, sameCell } from "../board/cells.js";
import { inkOn } from "../board/colors.js";
import { listen } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { menderOf, puzzleFor } from "../state/registry.js";
import { Button, Palette } from "../ui/controls.jsx";
import { tool } from "./choices.js";
import { lookAt } from "./decode.js";
import { freshColor } from "./fixes.js";
import { isReading, picture, review, sheet } from "./review.js";

/**
 * @typedef {import("../types.js").Point} Point
 * @typedef {import("./choices.js").Color} Color
 */

// How much of the picture shows through.
const GHOST = 0.45;
// The CSS pixels of it that show round the board.
const MARGIN = 10;
// Whether it is dark is judged at the ends of so many steps along the board's diagonal.
const DIAGONAL_STEPS = 40;
// In cells. A new colour is taken this far off the middle, where a letter or a hole would be.
const OFF_MIDDLE = 0.23;
// The mark on a doubtful cell: its side and corner in cells, and its lines in CSS pixels.
const MARK = { side: 0.92, corner: 0.2, under: 4, over: 2.5, dash: 5, gap: 3 };

const { board } = sheet;
const puzzle = computed(() => /** @type {import("../types.js").Puzzle} */ (puzzleFor(board.value)));
const size = computed(() => puzzle.value.drawing.size(board.value, {}));
const doubted = computed(() => {
  const cells = review.value.doubts.flatMap((doubt) => doubt.cells);
  return [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];
});
const askedFields = computed(() => {
  const choices = review.value.doubts.flatMap((doubt) => doubt.choices ?? []);
  return choices.flatMap(({ fields }) => Object.keys(fields));
});

/** @type {BoardView} */
let view;
/** What a screen reader says of the keyboard's cell. */
const note = signal("");

/** @param {Point} cell */
function visit({ x, y }) {
  const doubt = doubted.value.some((cell) => sameCell(cell, [y, x])) ? ", doubtful" : "";
  const what = puzzle.value.drawing.describe(board.value, { x, y });
  note.value = `Row ${y + 1}, column ${x + 1}: ${what}${doubt}`;
}

/** @param {number[]} cell */
const centre = (cell) => size.value.cells?.centre(cell[0], cell[1]) ?? middleOf(cell);

/** From the board's coordinates to the picture's. */
function toPicture() {
  const { left, top, right, bottom } = review.value.reading.frame;
  const { width, height } = size.value;
  return new DOMMatrix([(right - left) / width, 0, 0, (bottom - top) / height, left, top]);
}

/** The reading is drawn in the theme that is nearer the picture's, so that the two blend well. */
function isDark() {
  const { width, height } = size.value;
  const looks = Array.from({ length: DIAGONAL_STEPS + 1 }, (_, step) => {
    const point = { x: (step * width) / DIAGONAL_STEPS, y: (step * height) / DIAGONAL_STEPS };
    return lookAt(picture, toPicture().transformPoint(point));
  });
  const darkLooks = looks.filter((look) => inkOn(look) === "#ffffff");
  return darkLooks.length > looks.length / 2;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} opacity
 */
function drawPicture(ctx, opacity) {
  ctx.save();
  ctx.setTransform(ctx.getTransform().multiply(toPicture().inverse()));
  ctx.globalAlpha = opacity;
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(picture.canvas, 0, 0);
  ctx.restore();
}

/** Yellow dashes on a black line. @param {import("../types.js").Pen} pen */
function markDoubts({ ctx, unit }) {
  const { side, corner } = MARK;
  ctx.beginPath();
  for (const { x, y } of doubted.value.map(centre)) {
    ctx.roundRect(x - side / 2, y - side / 2, side, side, corner);
  }
  ctx.strokeStyle = "#000000";
  ctx.lineWidth = MARK.under / unit;
  ctx.stroke();
  ctx.setLineDash([MARK.dash / unit, MARK.gap / unit]);
  ctx.strokeStyle = "#ffd400";
  ctx.lineWidth = MARK.over / unit;
  ctx.lineCap = "butt";
  ctx.stroke();
}

/**
 * @param {import("../types.js").Pen} pen
 * @param {boolean} isBare
 */
function paint(pen, isBare) {
  if (!board.value) return;
  if (!isBare) {
    const scene = menderOf(board.value).scene?.(board.value, askedFields.value) ?? {};
    puzzle.value.drawing.draw(pen, board.value, scene);
  }
  drawPicture(pen.ctx, isBare ? 1 : GHOST);
  markDoubts(pen);
}

/** @param {boolean} isBare */
function showReading(isBare) {
  if (!board.value) return;
  doubted.value; // read only to subscribe
  view.show({
    id: "",
    size: { ...size.value, margin: Math.max(size.value.margin ?? 0, MARGIN) },
    focus: undefined,
    symbols: false,
    paint: (pen) => paint(pen, isBare),
  });
}

/**
 * A colour that the board lacks, with the look that a cell has in the picture.
 * @param {number[]} cell
 */
function newColorAt(cell) {
  const { x, y } = centre(cell);
  const point = toPicture().transformPoint({ x: x + OFF_MIDDLE, y });
  return freshColor(board.value, lookAt(picture, point));
}

/**
 * @param {Point} point
 * @returns {import("../types.js").Gesture | null}
 */
function press(point) {
  if (isReading.value) return null;
  const mender = menderOf(board.value);
  const held = tool.value;
  const cell = mender.cellAt?.(board.value, point) ?? cellAt(point, size.value);
  if (typeof held !== "string") return startPainting(cell, held);
  if (held === "new") return startPainting(cell, newColorAt(cell));
  if (held === "empty") return startPainting(cell, undefined);
  if (!mender.tools?.(board.value)[held]) return null;
  return mender.press?.(held, point, sheet) ?? null;
}

/**
 * @param {number[]} first
 * @param {Color | undefined} color None empties the cells.
 * @returns {import("../types.js").Gesture}
 */
function startPainting(first, color) {
  const mender = menderOf(board.value);
  const cells = [first];
  sheet.preview(mender.paint(board.value, first, color));
  return {
    pans: true,
    move(to) {
      // A puzzle that finds its own cells has them set one at a time.
      if (mender.cellAt) return;
      const last = cells[cells.length - 1];
      for (const cell of cellsBetween(last, cellAt(to, size.value))) {
        cells.push(cell);
        sheet.preview(mender.paint(board.value, cell, color));
      }
    },
    end() {
      sheet.commit(board.value, cells);
      if (color) tool.value = color;
    },
    cancel: () => sheet.preview(null),
  };
}

/** @param {{ isBare: boolean }} props */
export function Cells({ isBare }) {
  const canvas = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    view = new BoardView(canvas.current);
    listen(view, { press, subject: () => review.value.reading, key: () => false, visit });
    return () => view.close();
  }, []);
  useLayoutEffect(() => effect(() => showReading(isBare)), [isBare]);
  return (
    <div class="review-stage">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes all keys itself */}
      <canvas
        ref={canvas}
        class={isDark() ? "dark" : "light"}
        tabIndex={0}
        role="application"
        aria-label="The board as it was read"
        aria-describedby="board-keys"
      />
      <p class="unseen" aria-live="polite">
        {note}
      </p>
    </div>
  );
}

/** The keyboard's cursor goes there, and a zoomed view with it. */
function visitDoubt() {
  const { x, y } = view.cursor;
  const at = doubted.value.findIndex((cell) => sameCell(cell, [y, x]));
  const [row, col] = doubted.value[(at + 1) % doubted.value.length];
  view.moveCursor(col - x, row - y);
  visit(view.cursor);
  view.canvas.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
}

/**
 * The tools that are no colour, each with its label and its tip.
 * @returns {Record<string, string[]>}
 */
function otherTools() {
  const { hasEmpty, tools } = menderOf(board.value);
  return {
    ...(hasEmpty && { empty: ["Empty", "Tap a cell to empty it."] }),
    new: ["New", "Tap a cell to give it a new colour."],
    ...tools?.(board.value),
  };
}

export function CellTip() {
  const held = tool.value;
  const tip =
    typeof held === "string" ? otherTools()[held]?.[1] : "Tap the cells that have this colour.";
  return (
    <p class="muted">
      {tip ?? "To correct it, choose below and tap the board."}{" "}
      {doubted.value.length > 0 && (
        <Button class="link" onClick={visitDoubt}>
          Next marked cell
        </Button>
      )}
    </p>
  );
}

export function CellTools() {
  const swatches = menderOf(board.value).colors(board.value);
  const held = tool.value;
  const chosen = [...swatches].find(
    ([, swatch]) => typeof held !== "string" && swatch.label === held.label,
  );
  /** @param {Color | string} [next] */
  const take = (next = "") => {
    tool.value = next;
  };
  return (
    <>
      <Palette
        label="Colour to give"
        swatches={swatches}
        chosen={chosen?.[0] ?? null}
        onChoose={(color) => take(swatches.get(color))}
      />
      <div class="row tools">
        {Object.entries(otherTools()).map(([name, [label]]) => (
          <Button key={name} aria-pressed={held === name} onClick={() => take(name)}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
