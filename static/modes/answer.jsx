// The dock outside Play: the verdict, and under it the stepper or the editor's tools.
import { computed } from "@preact/signals";
import { board, mode, puzzle } from "../state/current.js";
import { commit, startOver } from "../state/history.js";
import { setMode } from "../state/navigation.js";
import { loading } from "../state/notices.js";
import { Button, Offers } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { Chips } from "./chips.jsx";
import { grade } from "./grading.js";
import { isGameShown, standing } from "./moves.js";
import { answer, isSolving, isVeiled, posed, search, stop } from "./solving.js";
import * as stepping from "./stepping.js";
import { verdictOf } from "./verdict.js";

const { explanation, isPlaying, showAnswer, step, track, trackIndex, tracks } = stepping;

export const answerNews = computed(() => {
  if (isVeiled.value) {
    const detail = "Solve shows it. A win on this board then no longer counts for your streak.";
    return { line: "The answer is hidden", detail, tone: "" };
  }
  const news = verdictOf(puzzle.value, posed.value, answer.value, isSolving.value);
  if ((isSolving.value || (mode.value === "answer" && !answer.value)) && loading.value !== null) {
    return { ...news, detail: "The solver is loading. It runs on your own device." };
  }
  if (mode.value === "answer" && isGameShown.value && standing.value?.stuck) {
    if (answer.value) return { ...news, detail: "The game is over. This is its last position." };
    return { line: "The game is over", detail: "Undo leads to earlier positions.", tone: "" };
  }
  if (mode.value === "edit") {
    const { tip, scene, news: ownNews } = puzzle.value.editor;
    const own = search.value ? undefined : ownNews?.();
    if (own) return { ...own, detail: own.detail || tip() };
    return { ...news, detail: (!scene?.() && news.detail) || tip() };
  }
  if (grade.value && news.tone === "good") {
    // It makes room for a step's sentence.
    const { name, text } = grade.value;
    return { ...news, detail: trackIndex.value ? "" : `${name}. ${text}` };
  }
  // A step's caption takes the place of a reason that it spells out.
  return news.tone !== "" && track.value ? { ...news, detail: "" } : news;
});

/** The label changes, and the button keeps the keyboard's focus. */
export const SolveButton = () => (
  <Button class="primary" onClick={search.value?.quiet === false ? stop : showAnswer}>
    {search.value?.quiet === false ? "Stop" : "Solve"}
  </Button>
);

/** Other boards that the answer suggests. */
function Suggestions() {
  const suggested =
    answer.value && puzzle.value.answers.offers?.(board.value, answer.value, explanation.value);
  const offers = (suggested ?? []).map((it) => ({
    take() {
      if ("document" in it) commit(it.document);
      showAnswer();
    },
    ...it,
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

export const StepWords = () => (
  <>
    {/* A screen reader should read the steps that are asked for, not chase the playback. */}
    <p id="caption" aria-live={isPlaying.value ? "off" : "polite"}>
      {track.value?.caption(step.value)}
    </p>
    <Chips />
  </>
);

export const AnswerControls = () => (
  <>
    <Suggestions />
    {tracks.value.some((it) => it.length) && <Stepper />}
    {tracks.value.length > 1 && (
      <fieldset class="segments tracks" aria-label="What to step through">
        {tracks.value.map(({ name, look }, index) => (
          <Button
            key={name}
            aria-pressed={index === trackIndex.value}
            onClick={() => stepping.choose(index)}
          >
            {look && <i class="dot" style={{ background: look }} />}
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
