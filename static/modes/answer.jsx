// The dock outside Play: the verdict, and under it the stepper or the editor's tools.
import { computed } from "@preact/signals";
import { isFinal } from "../state/answers.js";
import { board, mode, puzzle } from "../state/current.js";
import { isEmbedded } from "../state/embedding.js";
import { commit, startOver } from "../state/history.js";
import { setMode } from "../state/navigation.js";
import { loading } from "../state/notices.js";
import { Button, LABEL_LETTERS, Offers } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { Chips } from "./chips.jsx";
import { grade } from "./grading.js";
import { isGameShown, standing } from "./moves.js";
import { answer, isSolving, posed, search, stop } from "./solving.js";
import * as stepping from "./stepping.js";
import { explanation, tracks } from "./tracks.js";
import { verdictOf } from "./verdict.js";

/** @typedef {ReturnType<typeof verdictOf>} News */

const { isPlaying, showAnswer, step, track, trackIndex } = stepping;

function awaitsPython() {
  const isWanted = isSolving.value || (mode.value === "answer" && !answer.value);
  return isWanted && loading.value !== null;
}

/** @param {News} verdict */
function newsOfGameOver(verdict) {
  if (answer.value) return { ...verdict, detail: "The game is over. This is its last position." };
  return { line: "The game is over", detail: "Undo leads to earlier positions.", tone: "" };
}

/** @param {News} verdict */
function newsInEditor(verdict) {
  const { tip, scene, news } = puzzle.value.editor;
  const own = search.value ? undefined : news?.();
  if (own) return { ...own, detail: own.detail || tip() };
  const isVerdictDrawn = !scene?.();
  return { ...verdict, detail: isVerdictDrawn && verdict.detail ? verdict.detail : tip() };
}

export const answerNews = computed(() => {
  const verdict = verdictOf(puzzle.value, posed.value, answer.value, isSolving.value);
  if (awaitsPython()) {
    return { ...verdict, detail: "The solver is loading. It runs on your own device." };
  }
  const isGameOver = mode.value === "answer" && isGameShown.value && standing.value?.stuck;
  if (isGameOver) return newsOfGameOver(verdict);
  if (mode.value === "edit") return newsInEditor(verdict);
  if (grade.value && verdict.tone === "good") {
    // It makes room for a step's sentence.
    const { name, text } = grade.value;
    return { ...verdict, detail: trackIndex.value ? "" : `${name}. ${text}` };
  }
  // A step's caption takes the place of a reason that it spells out.
  return verdict.tone !== "" && track.value ? { ...verdict, detail: "" } : verdict;
});

/** The label changes, and the button keeps the keyboard's focus. */
export function SolveButton() {
  const isAskedFor = search.value && !search.value.quiet;
  return (
    <Button class={isFinal(answer.value) ? "" : "primary"} onClick={isAskedFor ? stop : showAnswer}>
      {isAskedFor ? "Stop" : "Solve"}
    </Button>
  );
}

/** Other boards that the answer suggests. */
function Suggestions() {
  if (isEmbedded) return null;
  const suggested =
    answer.value && puzzle.value.answers.offers?.(board.value, answer.value, explanation.value);
  const offers = (suggested ?? []).map((suggestion) => ({
    take() {
      if ("document" in suggestion) commit(suggestion.document);
      showAnswer();
    },
    ...suggestion,
  }));
  if (mode.value === "edit") offers.push(...(puzzle.value.editor.offers?.() ?? []));
  if (answer.value?.status === "error" && mode.value !== "edit") {
    offers.push({ label: "Edit the board", take: () => setMode("edit") });
  }
  return (
    <div class="row offers">
      <Offers offers={offers} />
    </div>
  );
}

function Stepper() {
  const length = track.value?.length ?? 0;
  return (
    <div class="transport">
      <IconButton icon="first" label="First step" onClick={() => stepping.jump(0)} />
      <IconButton icon="back" label="Previous step" onClick={() => stepping.jump(step.value - 1)} />
      <IconButton
        icon={isPlaying.value ? "pause" : "play"}
        label={isPlaying.value ? "Pause" : "Run the steps"}
        onClick={isPlaying.value ? stepping.pause : stepping.play}
      />
      <IconButton icon="forward" label="Next step" onClick={stepping.forward} />
      <IconButton icon="last" label="Last step" onClick={() => stepping.jump(length)} />
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={step.value}
        onInput={(event) => stepping.jump(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** A screen reader should read the steps that are asked for, not chase the playback. */
export const Caption = () => (
  <p id="caption" aria-live={isPlaying.value ? "off" : "polite"}>
    {track.value?.caption(step.value)}
  </p>
);

export const AnswerControls = () => (
  <>
    <Chips />
    <Suggestions />
    {tracks.value.some(({ length }) => length > 0) && <Stepper />}
    {tracks.value.length > 1 && (
      <fieldset class="segments tracks" aria-label="What to step through">
        {tracks.value.map(({ name, swatch }, index) => (
          <Button
            key={index}
            aria-pressed={index === trackIndex.value}
            onClick={() => stepping.choose(index)}
          >
            {swatch && (
              <b class="token" style={{ background: swatch.look, color: swatch.ink }}>
                {swatch.label.slice(0, LABEL_LETTERS)}
              </b>
            )}{" "}
            {name}
          </Button>
        ))}
      </fieldset>
    )}
  </>
);

export function EditControls() {
  const { editor, making } = puzzle.value;
  return (
    <>
      <Suggestions />
      <div class="row tools">
        <editor.Tools />
        <Button onClick={() => startOver(making.cleared(board.value))}>Clear</Button>
      </div>
    </>
  );
}
