// The dialog that shows what was read from a picture, to be corrected and then used.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.jsx";
import { accept, keep } from "../dialogs/screenshot.js";
import { dialog, openDialog } from "../state/current.js";
import { Button } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { Notices } from "../ui/notices.jsx";
import { Cells, CellTip, CellTools, tool } from "./cells.jsx";
import { FrameFields, FrameTip, Framing, isWhole } from "./framing.jsx";
import { answer, awaited, gameOf, isReading, past, reread, review, undo } from "./review.js";

const VIEWS = { bare: "Picture", frame: "Frame" };
/** One of those, in place of the reading. */
const view = signal("");

/** @param {import("./types.js").Doubt} doubt */
const isBlocking = (doubt) => doubt.code === "invalid" || Boolean(doubt.choices);

/** @param {string} name */
function toggle(name) {
  view.value = view.value === name ? "" : name;
  if (name === "frame") tool.value = ""; // the next reading may number its colours otherwise
}

/** With nothing else in doubt, the answer opens the board.
 * @param {{ question: import("./types.js").Doubt }} props */
function Question({ question }) {
  /** @param {import("./types.js").Choice} choice */
  async function choose(choice) {
    const mayBeDone = review.value.doubts.length === 1;
    await answer(question, choice);
    const isDone = !awaited.value && !review.value.doubts.length;
    if (mayBeDone && isDone && dialog.value === Screenshot) accept();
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

function Screenshot() {
  const { reading, document, doubts } = review.value;
  const isFraming = view.value === "frame" || !document;
  const question = !isFraming && doubts.find((doubt) => doubt.choices);
  const Tools = isFraming ? FrameFields : CellTools;
  const faults = doubts.filter((doubt) => doubt !== question).map((doubt) => doubt.text);
  useEffect(() => {
    if (document && !awaited.value) keep();
  }, [review.value, awaited.value]);
  const found =
    document &&
    `${reading.puzzles[gameOf(review.value)]}, ${reading.frame.rows} × ${reading.frame.cols}.`;
  return (
    <Dialog title="Check the board" wide hasBoard>
      <div class="review">
        {isFraming ? <Framing /> : <Cells isBare={view.value === "bare"} />}
        <div class="review-tools">
          <div class="review-words scrolls">
            <Notices />
            <p aria-live="polite">
              <b>{isReading.value ? "Reading the picture…" : found}</b>{" "}
              <span class="fault">{!isReading.value && (reading.problem ?? faults.join(" "))}</span>{" "}
              {!isReading.value &&
                reading.others?.map((aim, at, { length }) => (
                  <Button key={at} class="link" onClick={() => reread({ aim })}>
                    {length > 1 ? `Board ${at + 2}` : "The other board"}
                  </Button>
                ))}
            </p>
            {!question && (isFraming ? <FrameTip /> : <CellTip />)}
          </div>
          {question ? <Question question={question} /> : <Tools />}
        </div>
        <div class="actions">
          <IconButton icon="undo" label="Undo" disabled={!past.value.length} onClick={undo} />
          {Object.entries(VIEWS).map(([name, label]) => (
            <Button
              key={name}
              aria-pressed={view.value === name}
              disabled={!document || isReading.value}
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

export function check() {
  const isLost = !review.value.document;
  [tool.value, isWhole.value, view.value] = ["", isLost, isLost ? "frame" : ""];
  openDialog(Screenshot);
}
