// What is said about the board, and the controls of the mode. It stays on screen with the board.
import { useLayoutEffect, useRef } from "preact/hooks";
import { lastList } from "../dialogs/list.jsx";
import { fixReading } from "../dialogs/screenshot.js";
import { AnswerControls, answerNews, EditControls, SolveButton } from "../modes/answer.jsx";
import { grade } from "../modes/grading.js";
import { PlayControls, playNews } from "../modes/play.jsx";
import { position } from "../modes/playing.js";
import { best } from "../modes/solving.js";
import { parOf } from "../modes/verdict.js";
import { mode } from "../state/current.js";
import { Button, Offers } from "./controls.jsx";
import { Loading } from "./notices.jsx";

const CONTROLS = { play: PlayControls, answer: AnswerControls, edit: EditControls };

const showSettings = () => document.getElementById("dock")?.scrollIntoView();

export function Dock() {
  const isPlay = mode.value === "play";
  const { line, detail, tone } = (isPlay ? playNews : answerNews).value;
  const Controls = CONTROLS[mode.value];
  // The button with the focus may have just gone, and the keyboard must not be left nowhere.
  const focused = useRef(/** @type {Element | null} */ (null));
  focused.current = document.activeElement;
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false) {
      document.getElementById("dock")?.focus({ preventScroll: true });
    }
  });
  return (
    <section id="dock" class="dock" aria-label="Verdict and controls" tabIndex={-1}>
      <Loading />
      <div class="headline">
        <p id="verdict" role="status" class={tone}>
          {line}
        </p>
        {isPlay ? (
          <span id="par">{!position.value?.stuck && (parOf(best.value) || grade.value?.name)}</span>
        ) : (
          <SolveButton />
        )}
      </div>
      <div class="words">
        <p id="remark" aria-live="polite">
          {detail}
        </p>
        <Offers class="link" offers={[...fixReading.value, ...lastList.value]} />
        {mode.value === "edit" && (
          <Button class="link narrow" onClick={showSettings}>
            Settings
          </Button>
        )}
      </div>
      <Controls />
    </section>
  );
}
