// The reading with its picture showing through, and the tools that correct its cells.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellAt, cellsBetween, middleOf, sameCell } from "../board/cells.js";
import { inkOn } from "../board/colors.js";
import { listen } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { menderOf, puzzleFor } from "../state/registry.js";
import { Button, Palette } from "../ui/controls.jsx";
import { lookAt } from "./decode.js";
import { freshColor } from "./fixes.js";
import { isReading, picture, review, sheet } from "./review.js";

/** @typedef {import("../types.js").Point} Point @typedef {{ label: string, look: string }} Color */

// How much of the picture shows through, and the CSS pixels of it that show round the board.
const [GHOST, MARGIN] = [0.45, 10];
const { board } = sheet;
const puzzle = computed(() => /** @type {import("../types.js").Puzzle} */ (puzzleFor(board.value)));
const size = computed(() => puzzle.value.drawing.size(board.value, {}));
const doubted = computed(() => {
  const cells = review.value.doubts.flatMap((it) => it.cells);
  return [...new Map(cells.map((it) => [`${it}`, it])).values()];
});

/** A colour, "empty", "new", or one of the puzzle's own tools. With none, a tap changes nothing. */
export const tool = signal(/** @type {Color | string} */ (""));
/** @type {BoardView} */
let view;
/** What a screen reader says of the keyboard's cell. */
const note = signal("");

/** @param {Point} cell */
function visit({ x, y }) {
  const doubt = doubted.value.some((it) => sameCell(it, [y, x])) ? ", doubtful" : "";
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
  const along = Array.from({ length: 41 }, (_, at) => ({
    x: (at * width) / 40,
    y: (at * height) / 40,
  }));
  const looks = along.map((it) => lookAt(picture, toPicture().transformPoint(it)));
  return looks.filter((it) => inkOn(it) === "#ffffff").length > looks.length / 2;
}

/** @param {import("../types.js").Pen} pen @param {boolean} isBare */
function paint(pen, isBare) {
  const { ctx, unit } = pen;
  if (!board.value) return;
  if (!isBare)
    puzzle.value.drawing.draw(pen, board.value, menderOf(board.value).scene?.(board.value) ?? {});
  ctx.save();
  ctx.setTransform(ctx.getTransform().multiply(toPicture().inverse()));
  Object.assign(ctx, { globalAlpha: isBare ? 1 : GHOST, imageSmoothingQuality: "high" });
  ctx.drawImage(picture.canvas, 0, 0);
  ctx.restore();
  ctx.beginPath();
  for (const { x, y } of doubted.value.map(centre))
    ctx.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.2);
  Object.assign(ctx, { strokeStyle: "#000000", lineWidth: 4 / unit }).stroke();
  ctx.setLineDash([5 / unit, 3 / unit]);
  Object.assign(ctx, { strokeStyle: "#ffd400", lineWidth: 2.5 / unit, lineCap: "butt" }).stroke();
}

/** @param {Point} point @returns {import("../types.js").Gesture | null} */
function press(point) {
  if (isReading.value) return null;
  const [mender, held] = [menderOf(board.value), tool.value];
  if (typeof held === "string" && held !== "new" && held !== "empty") {
    return (mender.tools?.(board.value)[held] && mender.press?.(held, point, sheet)) || null;
  }
  const cells = [mender.cellAt?.(board.value, point) ?? cellAt(point, size.value)];
  const { x, y } = centre(cells[0]);
  // Off the middle, where a letter or a hole would be.
  const look = lookAt(picture, toPicture().transformPoint({ x: x + 0.23, y }));
  const color =
    held === "new" ? freshColor(board.value, look) : held === "empty" ? undefined : held;
  sheet.preview(mender.paint(board.value, cells[0], color));
  return {
    pans: true,
    move(to) {
      const last = cells[cells.length - 1];
      for (const cell of mender.cellAt ? [] : cellsBetween(last, cellAt(to, size.value))) {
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
  useLayoutEffect(
    () =>
      effect(() => {
        if (!board.value) return;
        void doubted.value;
        const sized = { ...size.value, margin: Math.max(size.value.margin ?? 0, MARGIN) };
        view.show({
          id: "",
          size: sized,
          focus: undefined,
          symbols: false,
          paint: (pen) => paint(pen, isBare),
        });
      }),
    [isBare],
  );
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
  const at = doubted.value.findIndex((it) => sameCell(it, [y, x]));
  const [row, col] = doubted.value[(at + 1) % doubted.value.length];
  view.moveCursor(col - x, row - y);
  visit(view.cursor);
  view.canvas.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
}

/** The tools that are no colour, each with its label and its tip. @returns {Record<string, string[]>} */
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
  const [swatches, held] = [menderOf(board.value).colors(board.value), tool.value];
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
