// The board on the page: what the mode draws on it, and where its taps and keys go.
import { computed, effect, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listen } from "../board/input.js";
import { isDark } from "../board/motion.js";
import { paintWhole, themeOf } from "../board/picture.js";
import { BoardView } from "../board/view.js";
import * as playing from "../modes/moves.js";
import { answer, isLive } from "../modes/solving.js";
import * as stepping from "../modes/stepping.js";
import { board, mode, place, puzzle, record } from "../state/current.js";
import { lineage } from "../state/for-board.js";
import { titleOf } from "../state/library.js";
import { preferences } from "../state/preferences.js";
import { IconButton } from "./icon.jsx";

/** @type {import("@preact/signals").ReadonlySignal<import("../types.js").Scene>} */
const scene = computed(() => {
  const { player, editor } = puzzle.value;
  const { sketch } = puzzle.value.answers;
  if (mode.value === "play") {
    const { position, hint, progress, aim, problem } = playing;
    const extras = { hint: hint.value, progress: progress.value, aim: aim.value };
    if (!position.value) return { cells: problem.value?.cells };
    return player.scene(board.value, position.value, extras);
  }
  const own =
    mode.value === "edit"
      ? (editor.scene?.() ?? stepping.taught.value?.[0]?.scene(0))
      : stepping.scene.value;
  const game = playing.isGameShown.value && playing.position.value;
  if (!own && game) return player.scene(board.value, game, { progress: 1 });
  // The editor shows what is wrong with a board, but no solution that would be in the way.
  const hides = mode.value === "edit" && answer.value?.status === "solved" && !isLive.value;
  return own ?? ((answer.value && !hides && sketch?.(answer.value)) || {});
});

/** The board as it is shown, large and in the light theme. */
export function pictureOfBoard(canvas = document.createElement("canvas")) {
  const theme = themeOf(/** @type {Element} */ (document.getElementById("printed")));
  const [{ size, draw }, symbols] = [puzzle.value.drawing, Boolean(preferences.value.symbols)];
  paintWhole(canvas, size(board.value, scene.value), 2000, { theme, symbols }, (pen) =>
    draw(pen, board.value, scene.value),
  );
  return canvas;
}

/** @param {HTMLCanvasElement} canvas @param {import("@preact/signals").Signal<string>} note */
function attach(canvas, note) {
  const view = new BoardView(canvas);
  effect(() => {
    const [{ size, draw, focus }, document, shown] = [
      puzzle.value.drawing,
      board.value,
      scene.value,
    ];
    void isDark.value;
    view.show({
      id: lineage.value,
      size: size(document, shown),
      focus: focus(document, shown),
      symbols: Boolean(preferences.value.symbols),
      paint: (pen) => draw(pen, document, shown),
    });
  });
  listen(view, {
    press(point) {
      const { player, editor } = puzzle.value;
      if (mode.value === "play") return player.press(point);
      // An answer is only looked at: no tap on it changes anything.
      return mode.value === "edit"
        ? editor.press(point, view.camera.scale / devicePixelRatio)
        : null;
    },
    subject: () => place.value.id,
    key: (key) => mode.value === "edit" && puzzle.value.editor.key(key),
    visit(cell) {
      const [{ drawing, player }, position] = [puzzle.value, playing.position.value];
      const inGame = mode.value === "play" && position && player.describe(position, cell);
      const what = [drawing.describe(board.value, cell), inGame].filter(Boolean).join(", ");
      note.value = `Row ${cell.y + 1}, column ${cell.x + 1}: ${what}`;
    },
  });
  addEventListener("beforeprint", () =>
    document.getElementById("printed")?.replaceChildren(pictureOfBoard()),
  );
  addEventListener("afterprint", () => document.getElementById("printed")?.replaceChildren());
  return view;
}

const PIECES = Array.from({ length: 28 }, (_, at) => at);

/** The board's name, and the zoom where it is needed. Its line is kept whatever it holds.
 * @param {{ view: BoardView | null }} props */
function Heading({ view }) {
  const fit = view?.fit.value;
  return (
    <div class="heading">
      <h1 id="board-name">{titleOf(record.value)}</h1>
      {view && fit && (
        <div class="zoom muted">
          {fit === "part" && "Part of the board"}
          <IconButton icon="minus" label="Zoom out" onClick={() => view.zoom(0.5)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => view.zoom(2)} />
        </div>
      )}
    </div>
  );
}

export function Stage() {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const view = useSignal(/** @type {BoardView | null} */ (null));
  const note = useSignal("");
  useLayoutEffect(() => {
    view.value = canvas.current && attach(canvas.current, note);
  }, []);
  return (
    <div class="stage">
      <Heading view={view.value} />
      <div class="frame">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes all keys itself */}
        <canvas
          id="board"
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Board"
          aria-describedby="board-keys"
        />
        {playing.justWon.value && mode.value === "play" && (
          <div class="confetti">
            {PIECES.map((at) => (
              <i key={at} style={{ "--piece": at, "--reach": 5 + ((at * 7) % 6) }} />
            ))}
          </div>
        )}
      </div>
      <p id="board-keys" class="unseen">
        Arrow keys move, Space taps, Shift with an arrow drags, and plus and minus zoom.
      </p>
      <p id="cell-note" class="unseen" aria-live="polite">
        {note}
      </p>
      <div id="printed" class="light" />
    </div>
  );
}
