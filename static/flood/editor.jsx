// Editing a Flood-It grid: painting, missing cells, the starts, the shape and the size.
import { between, distance, sameCell } from "../board/cells.js";
import { painted } from "../board/painting.js";
import { measures } from "../built.js";
import { ForBoard } from "../state/for-board.js";
import { commit, preview, sayRemoved } from "../state/history.js";
import { ChoiceField, ToolButton } from "../ui/controls.jsx";
import { SizeFields } from "../ui/size-fields.jsx";
import { colorsOf, edited } from "./board.js";
import {
  brush,
  ColorsField,
  keptOrRandom,
  keyedColor,
  Paints,
  RulesField,
  takeBrush,
} from "./editing.jsx";
import { gridOf } from "./grid.js";
import { gridBoard as board } from "./state.js";

/**
 * @import { Cell, Gesture, Point } from "../types.js"
 * @import { Editor, GridDocument } from "./types.js"
 */

/**
 * @typedef {object} Starts A rule set's starting cells, each with a tool and a star to drag.
 * @property {string[]} labels
 * @property {(document: GridDocument) => Cell[]} read
 * @property {(cells: Cell[]) => Partial<GridDocument>} write The document's fields for them.
 */

const MAX_CELLS = measures.flood.max_cells;
export const SHAPES = { label: "Cells", options: { square: "Squares", triangle: "Triangles" } };

// A quick drag skips some cells, so it is followed in steps smaller than any of them.
const SAMPLES_PER_UNIT = 4;
const NO_STAR = -1;

/**
 * The points after `from`, on the straight way to `to`.
 * @param {Point} from
 * @param {Point} to
 */
function pointsBetween(from, to) {
  const steps = Math.ceil(SAMPLES_PER_UNIT * distance(from, to));
  return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
const indexOfCell = (cells, cell) => cells.findIndex((other) => sameCell(other, cell));

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
const hasCell = (cells, cell) => cells.some((other) => sameCell(other, cell));

/**
 * Cells that are new, or whose colour is gone, get a random one.
 * @param {Starts} starts
 * @param {{ rows?: number, cols?: number, swatches?: number[] }} change As on the screen.
 */
function reshape({ read, write }, change) {
  const document = board.value;
  const old = gridOf(document);
  const [rows = old.rows, cols = old.cols] = old.turned(change.rows, change.cols);
  const { swatches = [...colorsOf(document).keys()] } = change;
  const cells = read(document).map(([row, col]) => [
    Math.min(row, rows - 1),
    Math.min(col, cols - 1),
  ]);

  /**
   * @param {number} row
   * @param {number} col
   */
  function colorAt(row, col) {
    const color = document.grid[row]?.[col];
    const staysMissing = color === null && !hasCell(cells, [row, col]);
    return staysMissing ? null : keptOrRandom(color, swatches);
  }

  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => colorAt(row, col)),
  );
  if (grid.flat().every((color) => color === null)) grid[0][0] = swatches[0];
  commit(edited(document, { grid, swatches, ...write(cells) }));
  sayRemoved({ noun: "cell", number: old.spots.length - gridOf(board.value).spots.length });
}

/** @param {string} shape */
function setShape(shape) {
  const changes = { shape: shape === "square" ? undefined : shape, transposed: undefined };
  commit(edited(board.value, changes));
}

/**
 * @param {Starts} starts
 * @param {number} star
 * @param {Cell} cell
 */
function moveStar({ read, write }, star, cell) {
  const document = board.value;
  const cells = read(document);
  const [row, col] = cell;
  const isFree = !hasCell(cells, cell) && document.grid[row][col] !== null;
  if (isFree) preview(edited(document, write(cells.with(star, cell))));
}

/**
 * @param {Starts} starts
 * @param {Cell} cell
 * @param {number | null} color
 */
function paint({ read, write }, cell, color) {
  const document = board.value;
  const grid = painted(document.grid, [cell], color);
  if (grid) preview(edited(document, { grid, ...write(read(document)) }));
}

/**
 * A start stays, and so does the last cell.
 * @param {Starts} starts
 * @param {Cell} cell
 */
function erase(starts, cell) {
  const isLast = gridOf(board.value).spots.length === 1;
  if (!isLast && !hasCell(starts.read(board.value), cell)) paint(starts, cell, null);
}

/**
 * @param {Starts} starts
 * @param {string} tool
 * @param {Point} point
 * @returns {Gesture}
 */
function press(starts, tool, point) {
  const grid = gridOf(board.value);
  const first = grid.at(point);
  // Dragging a star moves it; a tap on it paints its cell like any other.
  const heldStar = indexOfCell(starts.read(board.value), first);
  let last = point;
  let dragged = false;

  /** @param {Cell} cell */
  function applyTool(cell) {
    if (tool === "paint") paint(starts, cell, brush.value);
    else if (tool === "erase") erase(starts, cell);
    else moveStar(starts, starts.labels.indexOf(tool), cell);
  }

  if (heldStar === NO_STAR) applyTool(first);
  return {
    move(to) {
      for (const passed of pointsBetween(last, to)) {
        const cell = grid.at(passed);
        if (!sameCell(cell, first)) dragged = true;
        if (!dragged) continue;
        if (heldStar === NO_STAR) applyTool(cell);
        else moveStar(starts, heldStar, cell);
      }
      last = to;
    },
    end() {
      if (heldStar !== NO_STAR && !dragged) applyTool(first);
      commit();
    },
    cancel: () => preview(null),
  };
}

/**
 * @param {Starts} starts
 * @returns {Editor}
 */
export function gridEditor(starts) {
  const { labels } = starts;
  /** "paint", "erase", or a start's label. */
  const tool = new ForBoard(() => "paint");
  return {
    Tools: () => (
      <>
        <Paints tool={tool} />
        {["erase", ...labels].map((name) => (
          <ToolButton key={name} tool={tool} name={name}>
            {name === "erase" ? "No cell" : name}
          </ToolButton>
        ))}
      </>
    ),
    Settings() {
      const grid = gridOf(board.value);
      const [rows, cols] = grid.turned(grid.rows, grid.cols);
      return (
        <div class="fields">
          <SizeFields
            rows={rows}
            cols={cols}
            cells={MAX_CELLS}
            onChange={(size) => reshape(starts, size)}
          />
          <ColorsField onChange={(swatches) => reshape(starts, { swatches })} />
          <ChoiceField {...SHAPES} value={board.value.shape ?? "square"} onChange={setShape} />
          <RulesField />
        </div>
      );
    },
    tip() {
      if (tool.value === "erase") return "Drag to take cells away. Painting brings them back.";
      if (tool.value !== "paint") return "Tap where the flood starts.";
      return labels.length ? "Drag to paint, or move the star." : "Drag to paint.";
    },
    press: (point) => press(starts, tool.value, point),
    key(key) {
      const named = { "*": labels[0], Delete: "erase" }[key];
      if (!named) return takeBrush(tool, keyedColor(key));
      tool.value = named;
      return true;
    },
  };
}
