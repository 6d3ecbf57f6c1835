// What each mode draws on the board, beside the puzzle itself.
import { computed } from "@preact/signals";
import { aim, hint, isGameShown, position, problem, progress } from "../modes/moves.js";
import { answer, isLive } from "../modes/solving.js";
import { scene as sceneOfStep } from "../modes/stepping.js";
import { taught } from "../modes/tracks.js";
import { board, mode, puzzle } from "../state/current.js";

function sceneInPlay() {
  const extras = { hint: hint.value, progress: progress.value, aim: aim.value };
  if (!position.value) return { cells: problem.value?.cells };
  return puzzle.value.player.scene(board.value, position.value, extras);
}

/** What the editor's tool shows, or else a lesson's first step. */
const sceneInEditor = () => puzzle.value.editor.scene?.() ?? taught.value?.[0]?.scene(0);

/** An answer that is not being stepped through. */
function sketchOfAnswer() {
  if (!answer.value) return undefined;
  // The editor shows what is wrong with a board, but no solution that would be in the way.
  const isInTheWay = mode.value === "edit" && answer.value.status === "solved" && !isLive.value;
  return isInTheWay ? undefined : puzzle.value.answers.sketch?.(answer.value);
}

/** @type {import("@preact/signals").ReadonlySignal<import("../types.js").Scene>} */
export const scene = computed(() => {
  if (mode.value === "play") return sceneInPlay();
  const own = mode.value === "edit" ? sceneInEditor() : sceneOfStep.value;
  if (own) return own;
  if (isGameShown.value && position.value) {
    return puzzle.value.player.scene(board.value, position.value, { progress: 1 });
  }
  return sketchOfAnswer() || {};
});
