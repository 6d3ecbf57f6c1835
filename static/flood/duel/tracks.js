// A duel's answer for the stepper: a game for each colour, the best first, and the reason.
import { whyTrack } from "../../modes/why.js";
import { count } from "../../state/notices.js";
import { swatch } from "../board.js";
import { sceneAt, takenBy } from "./scenes.js";

// With more colours than this, the rest are in "Why?" alone.
const MOST_TRACKS = 4;

/** @type {import("../../types.js").Puzzle["tracks"]} */
export function tracks(document, _, { games, steps }) {
  /** @param {import("../../types.js").Scene} game @returns {import("../../types.js").Track} */
  function track(game) {
    /** @type {number[]} */
    const moves = game.moves;
    const [first] = moves.map((color) => swatch(document, color).label);
    const verdict = game.outcome ? `a proved ${game.outcome} for P1` : "not settled";
    return {
      name: `${first} ${game.outcome ?? "?"}`,
      look: swatch(document, game.move).look,
      length: moves.length,
      chips: moves.map((color) => swatch(document, color)),
      scene: (at) => ({ ...sceneAt(document, game, at), gained: at ? [] : takenBy(game, 1) }),
      caption(step) {
        if (!step) return `Colour ${first} is ${verdict}. Step on to see how play may go.`;
        const { owners } = sceneAt(document, game, step);
        const score = [1, 2].map((side) => owners.filter((it) => it === side).length).join(" to ");
        const call = `P${2 - (step % 2)} calls colour ${swatch(document, moves[step - 1]).label}`;
        const gain = takenBy(game, step).length;
        const taken = document.grid ? count(gain, "cell") : gain;
        return `${step} of ${moves.length}. ${call}, and takes ${gain ? taken : "nothing"}: ${score}.`;
      },
    };
  }
  const why = whyTrack(steps, ({ after, marked }) => {
    const game = games.find((/** @type {{ move: number }} */ it) => it.move === after);
    const scene = game ? sceneAt(document, game) : sceneAt(document, games[0], 0);
    return { ...scene, marked: marked && new Set(marked) };
  });
  return [...games.slice(0, MOST_TRACKS).map(track), ...why];
}
