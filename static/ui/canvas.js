// The board's canvas: keeping it drawn, where its taps and keys go, and its picture for print.
import { effect } from "@preact/signals";
import { listen } from "../board/input.js";
import { isDark } from "../board/motion.js";
import { paintWhole, themeOf } from "../board/picture.js";
import { BoardView } from "../board/view.js";
import { position } from "../modes/moves.js";
import { board, mode, place, puzzle } from "../state/current.js";
import { lineage } from "../state/for-board.js";
import { preferences } from "../state/preferences.js";
import { scene } from "./scene.js";

/** @typedef {import("../types.js").Point} Point */

// In pixels.
const PICTURE_SIDE = 2000;

/** It is in the light theme, and holds the board's picture while the page is printed. */
const printed = () => /** @type {Element} */ (document.getElementById("printed"));

/** The board as it is shown, large and in the light theme. */
export function pictureOfBoard() {
  const canvas = document.createElement("canvas");
  const { size, draw } = puzzle.value.drawing;
  const style = { theme: themeOf(printed()), symbols: Boolean(preferences.value.symbols) };
  paintWhole(canvas, size(board.value, scene.value), PICTURE_SIDE, style, (pen) =>
    draw(pen, board.value, scene.value),
  );
  return canvas;
}

/** @param {BoardView} view */
function showBoard(view) {
  const { size, draw, focus } = puzzle.value.drawing;
  const document = board.value;
  const shown = scene.value;
  isDark.value; // read only to subscribe
  view.show({
    id: lineage.value,
    size: size(document, shown),
    focus: focus(document, shown),
    symbols: Boolean(preferences.value.symbols),
    paint: (pen) => draw(pen, document, shown),
  });
}

/**
 * @param {BoardView} view
 * @param {Point} point
 */
function press(view, point) {
  const { player, editor } = puzzle.value;
  if (mode.value === "play") return player.press(point);
  if (mode.value === "edit") return editor.press(point, view.camera.scale / devicePixelRatio);
  // An answer is only looked at: no tap on it changes anything.
  return null;
}

/** For a screen reader. @param {Point} cell */
function describe(cell) {
  const { drawing, player } = puzzle.value;
  const game = mode.value === "play" ? position.value : undefined;
  const facts = [drawing.describe(board.value, cell), game && player.describe(game, cell)];
  return `Row ${cell.y + 1}, column ${cell.x + 1}: ${facts.filter(Boolean).join(", ")}`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("@preact/signals").Signal<string>} note Gets what is in the keyboard's cell.
 */
export function attach(canvas, note) {
  const view = new BoardView(canvas);
  const stopShowing = effect(() => showBoard(view));
  listen(view, {
    press: (point) => press(view, point),
    subject: () => place.value.id,
    key: (key) => mode.value === "edit" && puzzle.value.editor.key(key),
    visit(cell) {
      note.value = describe(cell);
    },
  });
  const leaving = new AbortController();
  const { signal } = leaving;
  addEventListener("beforeprint", () => printed().replaceChildren(pictureOfBoard()), { signal });
  addEventListener("afterprint", () => printed().replaceChildren(), { signal });
  function detach() {
    stopShowing();
    leaving.abort();
    view.close();
  }
  return { view, detach };
}
