// The board on the page, under its name and its zoom.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { justWon } from "../modes/moves.js";
import { mode, record } from "../state/current.js";
import { titleOf } from "../state/doors.js";
import { attach } from "./canvas.js";
import { Coach, isFirstGame } from "./coach.jsx";
import { IconButton } from "./icon.jsx";

/** @typedef {import("../board/view.js").BoardView} BoardView */

const ZOOM_STEP = 2;
const PIECES = 28;
// How far the pieces of confetti fly, in turn.
const REACHES = [5, 6, 7, 8, 9, 10];

const Confetti = () => (
  <div class="confetti">
    {Array.from({ length: PIECES }, (_, piece) => (
      <i key={piece} style={{ "--piece": piece, "--reach": REACHES[piece % REACHES.length] }} />
    ))}
  </div>
);

/**
 * The board's name, and the zoom where it is needed. Its line is kept whatever it holds.
 * @param {{ view: BoardView | null, children?: import("preact").ComponentChildren }} props
 */
function Heading({ view, children }) {
  const fit = view?.fit.value;
  return (
    <div class="heading">
      <h2 id="board-name">{titleOf(record.value)}</h2>
      {view && fit && (
        <div class="zoom muted">
          {fit === "part" && "Part of the board"}
          <IconButton icon="minus" label="Zoom out" onClick={() => view.zoom(1 / ZOOM_STEP)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => view.zoom(ZOOM_STEP)} />
        </div>
      )}
      {children}
    </div>
  );
}

/** @param {{ children?: import("preact").ComponentChildren }} props What goes beside the name. */
export function Stage({ children }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const view = useSignal(/** @type {BoardView | null} */ (null));
  const note = useSignal("");
  useLayoutEffect(() => {
    const attached = attach(/** @type {HTMLCanvasElement} */ (canvas.current), note);
    view.value = attached.view;
    return attached.detach;
  }, []);
  return (
    <div class="stage">
      <Heading view={view.value}>{children}</Heading>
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
        {view.value && isFirstGame.value && <Coach key={record.value.id} view={view.value} />}
        {justWon.value && mode.value === "play" && <Confetti />}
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
