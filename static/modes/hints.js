// Hints: asking Python for one, and showing it a stage at a time.
import { computed } from "@preact/signals";
import { ask, searcher } from "../python/workers.js";
import { earlierAnswerTo } from "../state/answers.js";
import { board, key, mode, moves, puzzle, turn } from "../state/current.js";
import { ForTurn } from "../state/for-turn.js";
import { report } from "../state/notices.js";
import { countHint } from "./attempt.js";
import { afterMoves, clearTurn, hint, judgedTurn, standing } from "./moves.js";
import { search, stop } from "./solving.js";

/** @typedef {import("../types.js").Hint} Hint */

/** @type {ForTurn<boolean>} */
export const isThinking = new ForTurn();

/** Ends the hints for this puzzle. */
let hinting = new AbortController();

/**
 * @param {string} name
 * @param {object} [more]
 */
const askAboutGame = (name, more) =>
  searcher.call(
    name,
    { document: board.value, moves: moves.value, ...more },
    { signal: hinting.signal },
  );
/** @param {object} question */
const enquire = (question) => askAboutGame("ask", question);

/** The stages that have been read on this board. Later hints often rest on the same ones. */
const read = new Set();

/**
 * The first stage from `from` on that is news, with the move kept back; past the last, the hint.
 * @param {Hint} advice
 */
export function showHint(advice, from = 0) {
  const { stages = [] } = advice;
  /** @param {number} at */
  function isNews(at) {
    const isFirstOrLast = at === 0 || at === stages.length - 1;
    return isFirstOrLast || !read.has(JSON.stringify(stages[at]));
  }
  const [at, ...later] = [...stages.keys()].slice(from).filter(isNews);
  if (at === undefined) {
    hint.value = advice;
    return;
  }
  read.add(JSON.stringify(stages[at]));
  const { text, marked } = stages[at];
  hint.value = { text, marked, stage: { of: advice, at, left: later.length } };
}

/**
 * Show advice when it comes, and say whether it was any help.
 * @param {Promise<Hint>} coming
 * @param {() => void} retry
 */
async function advise(coming, retry) {
  const asked = turn.value;
  const document = board.value;
  const played = moves.value;
  isThinking.value = true;
  try {
    const advice = await coming;
    const move = advice.move;
    if (move !== undefined) {
      advice.after = await ask("play", { document, moves: [...played, move] });
    }
    if (asked !== turn.value) return false;
    showHint(advice);
    return Boolean(move !== undefined || advice.back !== undefined || advice.scene);
  } catch (error) {
    report(error, retry);
    return false;
  } finally {
    // Unless a later turn has its own hint on the way.
    if (asked === turn.value || !isThinking.value) isThinking.value = false;
  }
}

/**
 * @param {number} [color]
 * @returns {Promise<Hint>}
 */
async function findHint(color) {
  if (color !== undefined) {
    const revealed = await puzzle.value.player.reveal?.(board.value, color, enquire);
    if (revealed) return revealed;
  }
  const position = puzzle.value.answers.posed?.(board.value, moves.value) ?? board.value;
  return askAboutGame("hint", { earlier: earlierAnswerTo(position) });
}

/** The next move, or what there is to say about one colour. @param {number} [color] */
export async function askForHint(color) {
  await afterMoves();
  if (isThinking.value) return;
  if (!search.value?.quiet || search.value.givesWay) stop();
  clearTurn();
  const wasHelp = await advise(findHint(color), () => askForHint(color));
  if (wasHelp) countHint();
}

/** A game that was begun elsewhere is judged as it opens. That counts as no hint. */
function checkUnasked() {
  if (standing.value?.won || hint.value || isThinking.value) return;
  const coming = puzzle.value.player.check?.(moves.value, enquire);
  if (coming) advise(coming, checkUnasked);
}

function forgetHints() {
  hinting.abort();
  hinting = new AbortController();
  read.clear();
}

/** The turn that is being played, once Python has judged it; else "". */
const turnInPlay = computed(() =>
  mode.value === "play" && judgedTurn.value === turn.value ? turn.value : "",
);

export function startHinting() {
  key.subscribe(forgetHints);
  turnInPlay.subscribe((judged) => {
    if (judged) checkUnasked();
  });
}
