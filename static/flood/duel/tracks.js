// A duel's answer for the stepper: a game for each colour, the best first, and the reason.
// Each game is told from its opening, and its track starts at the position on the board.
import { whyTrack } from "../../modes/why.js";
import { count } from "../../state/notices.js";
import { swatch } from "../board.js";
import { playerAfter, sceneAt, takenBy } from "./scenes.js";

// With more colours than this, the rest are in "Why?" alone.
const MOST_TRACKS = 4;

/** Whose verdict it is. @type {NonNullable<import("../../types.js").Answers["headline"]>} */
export function headline({ summary, outcome }, { played = [] }) {
  const mover = playerAfter(played.length);
  const [verdict] = summary.split(": ");
  if (outcome && verdict.startsWith("A ")) return verdict.replace(",", ` for ${mover},`);
  return `${mover}: ${verdict}`;
}

/** @type {import("../../types.js").Answers["tracks"]} */
export function tracks(document, _, { games, steps, names }) {
  const made = document.played?.length ?? 0;

  /** @param {import("../../types.js").Scene} game @returns {import("../../types.js").Track} */
  function track(game) {
    /** @type {import("../../board/colors.js").Swatch[]} */
    const calls = game.moves.slice(made).map((/** @type {number} */ it) => swatch(document, it));
    const [first] = calls;
    const verdict = game.outcome
      ? `a proved ${game.outcome} for ${playerAfter(made)}`
      : "not settled";
    return {
      name: `${first.label} ${game.outcome ?? "?"}`,
      look: first.look,
      length: calls.length,
      chips: calls,
      scene: (at) => ({
        ...sceneAt(document, game, made + at),
        gained: at ? [] : takenBy(game, made + 1),
      }),
      caption(step) {
        if (!step)
          return `Calling ${names[game.move]} is ${verdict}. Step on to see how play may go.`;
        const { owners } = sceneAt(document, game, made + step);
        const score = [1, 2].map((side) => owners.filter((it) => it === side).length).join(" to ");
        const call = `${playerAfter(made + step - 1)} calls ${names[game.moves[made + step - 1]]}`;
        const gain = takenBy(game, made + step).length;
        const taken = document.grid ? count(gain, "cell") : gain;
        return `${step} of ${calls.length}. ${call}, and takes ${gain ? taken : "nothing"}: ${score}.`;
      },
    };
  }
  const why = whyTrack(steps, ({ after, marked }) => {
    const game = games.find((/** @type {{ move: number }} */ it) => it.move === after);
    const scene = game ? sceneAt(document, game) : sceneAt(document, games[0], made);
    return { ...scene, marked: marked && new Set(marked) };
  });
  return [...games.slice(0, MOST_TRACKS).map(track), ...why];
}
