// What is said about the board, and the controls of the mode. Its size is fixed, so that nothing
// in it can move the board.
import { useLayoutEffect, useRef } from "preact/hooks";
import { fixReading } from "../dialogs/screenshot.js";
import { lesson } from "../lessons/opening.js";
import {
  AnswerControls,
  answerNews,
  Caption,
  EditControls,
  SolveButton,
} from "../modes/answer.jsx";
import { PlayBadge, PlayControls, playNews, playOffers } from "../modes/play.jsx";
import { levelOffers } from "../packs/offers.js";
import { dialog, mode } from "../state/current.js";
import { notices } from "../state/notices.js";
import { Button, Offers } from "./controls.jsx";
import { Loading, Notices } from "./notices.jsx";

/** @type {Record<string, import("preact").FunctionComponent>} */
const CONTROLS = { play: PlayControls, answer: AnswerControls, edit: EditControls };

const showSettings = () => document.getElementById("dock")?.scrollIntoView();

/** The space that is kept for words. More than fits scrolls. @param {{ remark: string }} props */
function Said({ remark }) {
  const space = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => space.current?.scrollTo(0, 0), [remark, notices.value]);
  const Outcome = lesson.value?.Outcome;
  const ofTheGame = mode.value === "play" ? playOffers() : [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={space} class="said scrolls" aria-label="Messages" tabIndex={0}>
      {!dialog.value && <Notices />}
      {Outcome && <Outcome />}
      <div class="words">
        <p id="remark" aria-live="polite">
          {remark}
        </p>
        {mode.value === "answer" && <Caption />}
        <Offers class="link" offers={[...ofTheGame, ...fixReading.value, ...levelOffers.value]} />
        {mode.value === "edit" && (
          <Button class="link narrow" onClick={showSettings}>
            Settings
          </Button>
        )}
      </div>
    </section>
  );
}

export function Dock() {
  const isPlay = mode.value === "play";
  const { line, detail, tone } = (isPlay ? playNews : answerNews).value;
  const Controls = CONTROLS[mode.value];
  return (
    <section id="dock" class="dock" aria-label="Verdict and controls" tabIndex={-1}>
      <Loading />
      <div class="headline">
        <p id="verdict" role="status" class={tone}>
          {line}
        </p>
        {isPlay ? <PlayBadge /> : <SolveButton />}
      </div>
      <Said remark={detail} />
      <Controls />
    </section>
  );
}
