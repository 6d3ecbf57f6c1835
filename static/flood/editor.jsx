// Editing a Flood-It grid: painting, missing cells, the starts, the shape and the size.
import { sameCell } from "../board/cells.js";
import { painted } from "../board/painting.js";
import { board } from "../state/current.js";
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

/**
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {object} Starts A rule set's starting cells, each with a tool and a star to drag.
 * @property {string[]} labels
 * @property {(document: PuzzleDocument) => number[][]} read
 * @property {(cells: number[][]) => object} write The document's fields for them.
 */

const MAX_CELLS = 40_000;
export const SHAPES = { label: "Cells", options: { square: "Squares", triangle: "Triangles" } };

/** @param {Starts} starts @returns {import("../types.js").Editor} */
export function gridEditor({ labels, read, write }) {
  /** "paint", "erase", or a start's label. */
  const tool = new ForBoard(() => "paint");

  /**
   * Cells that are new, or whose colour is gone, get a random one.
   * @param {{ rows?: number, cols?: number, swatches?: number[] }} change As on the screen.
   */
  function reshape(change) {
    const [document, old] = [board.value, gridOf(board.value)];
    const [rows = old.rows, cols = old.cols] = old.turned(change.rows, change.cols);
    const { swatches = [...colorsOf(document).keys()] } = change;
    const starts = read(document).map(([r, c]) => [Math.min(r, rows - 1), Math.min(c, cols - 1)]);
    /** @type {(row: number, col: number) => number | null} */
    const colorAt = (row, col) => {
      const color = document.grid[row]?.[col];
      const isStart = starts.some((it) => sameCell(it, [row, col]));
      return color === null && !isStart ? null : keptOrRandom(color, swatches);
    };
    const grid = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => colorAt(row, col)),
    );
    if (grid.flat().every((it) => it === null)) grid[0][0] = swatches[0];
    commit(edited(document, { grid, swatches, ...write(starts) }));
    sayRemoved({ noun: "cell", number: old.spots.length - gridOf(board.value).spots.length });
  }

  /** @param {number[]} cell @param {number} star The start to move there, or -1. */
  function apply(cell, star) {
    const [document, starts] = [board.value, read(board.value)];
    const isStart = starts.some((it) => sameCell(it, cell));
    if (star >= 0) {
      const isFree = !isStart && document.grid[cell[0]][cell[1]] !== null;
      if (isFree) preview(edited(document, write(starts.with(star, cell))));
    } else if (tool.value === "paint" || (!isStart && gridOf(document).spots.length > 1)) {
      const color = /** @type {number} */ (tool.value === "paint" ? brush.value : null);
      const grid = painted(document.grid, [cell], color);
      if (grid) preview(edited(document, { grid, ...write(starts) }));
    }
  }

  /** @type {import("../types.js").Editor["press"]} */
  function press(point) {
    const grid = gridOf(board.value);
    const [first, chosen] = [grid.at(point), labels.indexOf(tool.value)];
    // Dragging a star moves it; a tap on it paints its cell like any other.
    const held = read(board.value).findIndex((it) => sameCell(it, first));
    let [last, dragged] = [point, false];
    if (held < 0) apply(first, chosen);
    return {
      move(to) {
        // A quick drag skips some cells.
        const steps = Math.ceil(4 * Math.hypot(to.x - last.x, to.y - last.y));
        for (let step = 1, { x, y } = last; step <= steps; step++) {
          const share = step / steps;
          const cell = grid.at({ x: x + (to.x - x) * share, y: y + (to.y - y) * share });
          dragged ||= !sameCell(cell, first);
          if (dragged) apply(cell, held < 0 ? chosen : held);
        }
        last = to;
      },
      end() {
        if (held >= 0 && !dragged) apply(first, chosen);
        commit();
      },
      cancel: () => preview(null),
    };
  }

  /** @param {string} shape */
  const setShape = (shape) =>
    commit(
      edited(board.value, { shape: shape === "square" ? undefined : shape, transposed: undefined }),
    );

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
          <SizeFields rows={rows} cols={cols} cells={MAX_CELLS} onChange={reshape} />
          <ColorsField onChange={(swatches) => reshape({ swatches })} />
          <ChoiceField {...SHAPES} value={board.value.shape ?? "square"} onChange={setShape} />
          <RulesField />
        </div>
      );
    },
    tip: () =>
      ({
        paint: labels.length ? "Drag to paint, or move the star." : "Drag to paint.",
        erase: "Drag to take cells away. Painting brings them back.",
      })[tool.value] ?? "Tap where the flood starts.",
    press,
    key(key) {
      const named = { "*": labels[0], Delete: "erase" }[key];
      if (named) tool.value = named;
      return Boolean(named) || takeBrush(tool, keyedColor(key));
    },
  };
}
