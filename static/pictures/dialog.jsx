// The dialog that shows what was read from a picture, to be corrected and then used.
import { useEffect } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.jsx";
import { accept, keep, openScreenshot } from "../dialogs/screenshot.js";
import { dialog } from "../state/current.js";
import { Button, FileButton } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { Notices } from "../ui/notices.jsx";
import { Cells, CellTip, CellTools } from "./cells.jsx";
import { tool, view } from "./choices.js";
import { FrameFields, FrameTip, Framing } from "./framing.jsx";
import { answer, awaited, gameOf, isReading, past, reread, review, undo } from "./review.js";

const VIEWS = { bare: "Picture", frame: "Frame" };

/** @param {import("./types.js").Doubt} doubt */
const isBlocking = (doubt) => doubt.code === "invalid" || Boolean(doubt.choices);

/** @param {string} name */
function toggle(name) {
  view.value = view.value === name ? "" : name;
  if (name === "frame") tool.value = ""; // the next reading may number its colours otherwise
}

/**
 * With nothing else in doubt, the answer opens the board.
 * @param {{ question: import("./types.js").Doubt }} props
 */
function Question({ question }) {
  /** @param {import("./types.js").Choice} choice */
  async function choose(choice) {
    const mayBeDone = review.value.doubts.length === 1;
    await answer(question, choice);
    const isDone = !awaited.value && !review.value.doubts.length;
    if (mayBeDone && isDone && dialog.value === "screenshot") accept();
  }
  return (
    <fieldset class="review-question">
      <legend>{question.text}</legend>
      {question.choices?.map((choice) => (
        <Button key={choice.label} onClick={() => choose(choice)}>
          {choice.label}
        </Button>
      ))}
    </fieldset>
  );
}

/**
 * What was read and what is wrong with it, with the way to any other board in the picture.
 * @param {{ faults: import("./types.js").Doubt[] }} props
 */
function Findings({ faults }) {
  if (isReading.value) return <b>Reading the picture…</b>;
  const { reading, document } = review.value;
  const { puzzles, frame, problem, others = [] } = reading;
  return (
    <>
      <b>{document && `${puzzles[gameOf(review.value)]}, ${frame.rows} × ${frame.cols}.`}</b>{" "}
      <span class="fault">{problem ?? faults.map((doubt) => doubt.text).join(" ")}</span>{" "}
      {others.map((aim, at) => (
        <Button key={at} class="link" onClick={() => reread({ aim })}>
          {others.length > 1 ? `Board ${at + 2}` : "The other board"}
        </Button>
      ))}
    </>
  );
}

export function Screenshot() {
  const { document, doubts } = review.value;
  const isFraming = view.value === "frame" || !document;
  const question = isFraming ? undefined : doubts.find((doubt) => doubt.choices);
  const Tip = isFraming ? FrameTip : CellTip;
  const Tools = isFraming ? FrameFields : CellTools;
  useEffect(() => {
    if (document && !awaited.value) keep();
  }, [review.value, awaited.value]);
  return (
    <Dialog title="Check the board" wide hasBoard>
      <div class="review">
        {isFraming ? <Framing /> : <Cells isBare={view.value === "bare"} />}
        <div class="review-tools">
          <div class="review-words scrolls">
            <Notices />
            <p aria-live="polite">
              <Findings faults={doubts.filter((doubt) => doubt !== question)} />
            </p>
            {!question && <Tip />}
          </div>
          {question ? <Question question={question} /> : <Tools />}
        </div>
        <div class="actions">
          <IconButton icon="undo" label="Undo" disabled={!past.value.length} onClick={undo} />
          {!document && (
            <FileButton accept="image/*" onFile={openScreenshot}>
              Another picture
            </FileButton>
          )}
          {Object.entries(document ? VIEWS : {}).map(([name, label]) => (
            <Button
              key={name}
              aria-pressed={view.value === name}
              disabled={isReading.value}
              onClick={() => toggle(name)}
            >
              {label}
            </Button>
          ))}
          <Button
            class="primary"
            disabled={!document || Boolean(awaited.value) || doubts.some(isBlocking)}
            onClick={accept}
          >
            Use this board
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
