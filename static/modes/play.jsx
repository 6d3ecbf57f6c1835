// The dock in Play: how the game stands, and a hint, one colour or everything.
import { computed } from "@preact/signals";
import { fixReading } from "../dialogs/screenshot.js";
import { board, isVeiled, moves, puzzle, record } from "../state/current.js";
import { isGivenUp } from "../state/dailies.js";
import { hasAnswer, hasHints, isEmbedded } from "../state/embedding.js";
import { setMode } from "../state/navigation.js";
import { notify } from "../state/notices.js";
import { Button, Offers, Palette } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { grade } from "./grading.js";
import { askForHint, isThinking, showHint } from "./hints.js";
import { goBack, hint, isChoosing, objection, play, position, problem, standing } from "./moves.js";
import { best } from "./solving.js";
import { showAnswer } from "./stepping.js";
import { parOf } from "./verdict.js";
import { Win } from "./win.jsx";
import { isOwnWin, remarkOnWin } from "./winning.js";

const STUCK = "Undo, restart, or take a hint to see where it went wrong.";
const NO_SOLUTION = "This board has no solution. Hint shows why.";

const advice = () => (isThinking.value ? "Thinking…" : (objection.value ?? hint.value?.text));

function remark() {
  const { goal, help, colors } = puzzle.value.player;
  if (isChoosing.value) return "Which colour would you like help with?";
  const news = advice() || position.value?.note;
  if (news) return news;
  if (position.value?.stuck) return hasHints ? STUCK : "Undo, or restart.";
  if (hasHints && best.value?.status === "unsolvable") return NO_SOLUTION;
  if (isGivenUp(record.value))
    return `${goal(board.value)} You have seen the answer, so a win will not count for your streak.`;
  if (moves.value.length) return goal(board.value);
  const opening = `${goal(board.value)} ${help(board.value)}`;
  const mayOfferOneColor = colors && fixReading.value.length > 0;
  if (!mayOfferOneColor) return opening;
  return `${goal(board.value)} Take a hint, see one colour, or solve it all.`;
}

/** @param {import("../types.js").Position} finished */
function newsOfFinish({ text }) {
  if (!moves.value.length) {
    return { line: "Nothing to play", detail: "This board is finished as it stands.", tone: "" };
  }
  if (isOwnWin()) return { line: text, detail: remarkOnWin(), tone: "good" };
  const detail = "This game was finished when it came. Restart to play it yourself.";
  return { line: "Already finished", detail, tone: "" };
}

export const playNews = computed(() => {
  if (problem.value) return { line: "Not playable", detail: problem.value.message, tone: "bad" };
  const own = position.value && puzzle.value.player.rival?.news(position.value);
  if (own) return { ...own, detail: advice() ?? own.detail };
  if (standing.value?.won && position.value?.won) return newsOfFinish(position.value);
  const { text = "Getting ready…", stuck } = position.value ?? {};
  return { line: text, detail: remark(), tone: stuck ? "bad" : "" };
});

/** Beside the words, and not among the buttons, where a second tap on Hint would find it. */
function wayBack() {
  const back = hint.value?.back;
  if (back === undefined) return [];
  return [{ label: back ? `Back to move ${back}` : "Start again", take: () => goBack(back) }];
}

export const playOffers = () => [...wayBack(), ...(puzzle.value.player.rival?.offers() ?? [])];

/** Beside how the game stands: its par or its grade, or who plays the other side. */
export function PlayBadge() {
  const { rival } = puzzle.value.player;
  if (rival) return <rival.Opponent />;
  const hasNoGoal = position.value?.stuck || (standing.value?.won && !moves.value.length);
  const isSecret = !hasAnswer && best.value?.status === "unsolvable";
  return (
    <span id="par">{!hasNoGoal && !isSecret && (parOf(best.value) || grade.value?.name)}</span>
  );
}

/** What the main button does next: ask, read on, or make the move. */
function nextStep() {
  const { move, stage, action = "Make this move" } = hint.value ?? {};
  if (!stage) {
    if (move === undefined) return { label: "Hint", take: () => askForHint() };
    return { label: action, take: () => play(move) };
  }
  const onward = stage.at ? `Go on (${stage.left})` : "Why?";
  const label = stage.left ? onward : "Show the move";
  return { label, take: () => showHint(stage.of, stage.at + 1) };
}

/** A way past the stages that are left, or from one move to all of its colour. */
function shortcut() {
  const { stage } = hint.value ?? {};
  const { instead, stages = [] } = stage?.of ?? hint.value ?? {};
  if (instead) return [{ label: instead.label, take: () => showHint(instead) }];
  if (!stage?.left) return [];
  return [{ label: "Show the move", take: () => showHint(stage.of, stages.length) }];
}

const EditButton = () =>
  !isEmbedded && <Button onClick={() => setMode("edit")}>Edit the board</Button>;

/** A daily's answer takes a second, deliberate step, so that a slip cannot spoil it. */
function offerToGiveUp() {
  const offer = { label: "Show the answer", take: showAnswer };
  notify("remark", "If you give up, this puzzle no longer counts for your streak.", offer);
}

const SolveButton = () =>
  hasAnswer && (
    <Button class="solve" onClick={isVeiled.value ? offerToGiveUp : showAnswer}>
      {isVeiled.value ? "Give up" : "Solve"}
    </Button>
  );

/** @param {{ again?: () => void }} props */
const Finished = ({ again }) => (
  <div class="actions">
    {moves.value.length ? <Button onClick={() => goBack(0)}>Restart</Button> : <EditButton />}
    {again && !isEmbedded && (
      <Button class="primary" onClick={again}>
        New game
      </Button>
    )}
  </div>
);

const Unplayable = () => (
  <div class="actions">
    {moves.value.length > 0 && <Button onClick={() => goBack(0)}>Start again</Button>}
    <EditButton />
    <SolveButton />
  </div>
);

function toggleChoosing() {
  isChoosing.value = !isChoosing.value;
}

function HintButtons() {
  const { move, back, stage } = hint.value ?? {};
  const hasHintToFollow = move !== undefined || back !== undefined || stage;
  const next = nextStep();
  return (
    <>
      <Button class="primary" aria-busy={Boolean(isThinking.value)} onClick={next.take}>
        {next.label}
      </Button>
      <Offers offers={shortcut()} />
      {puzzle.value.player.colors && !hasHintToFollow && (
        <Button aria-expanded={Boolean(isChoosing.value)} onClick={toggleChoosing}>
          One colour
        </Button>
      )}
    </>
  );
}

export function PlayControls() {
  const { Tools, colors, rival } = puzzle.value.player;
  if (problem.value) return <Unplayable />;
  if (standing.value?.won) return moves.value.length && isOwnWin() ? <Win /> : <Finished />;
  if (rival && standing.value?.stuck) return <Finished again={rival.again} />;
  return (
    <>
      {Tools && <Tools />}
      {colors && isChoosing.value && (
        <Palette label="Colour to see" swatches={colors(board.value)} onChoose={askForHint} />
      )}
      <div class="actions helps">
        {hasHints ? (
          <IconButton icon="restart" label="Restart" onClick={() => goBack(0)} />
        ) : (
          <Button onClick={() => goBack(0)}>Restart</Button>
        )}
        {hasHints && <HintButtons />}
        <SolveButton />
      </div>
    </>
  );
}
