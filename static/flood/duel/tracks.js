// A duel's answer for the stepper: a game for each colour, the best first, and the reason.
// Each game is told from its opening, and its track starts at the position on the board.
import { whyTrack } from "../../modes/why.js";
import { count } from "../../state/notices.js";
import { swatch } from "../board.js";
import { playerAfter, playerWithCorner, SIDES, sceneAt, takenBy } from "./scenes.js";

/**
 * @import { FloodDocument, Playback, Scene, Track } from "../types.js"
 * @import { Answers, Line } from "./types.js"
 */

// With more colours than this, the rest are in "Why?" alone.
const MOST_TRACKS = 4;
/** @type {Record<string, string>} */
const VERBS = { win: "wins", draw: "draws", loss: "loses" };

/**
 * Whose verdict it is.
 * @type {NonNullable<Answers["headline"]>}
 */
export function headline({ summary = "", outcome }, { played = [] }) {
  const mover = playerAfter(played.length);
  const [verdict] = summary.split(": ");
  if (outcome && verdict.startsWith("A ")) return verdict.replace(",", ` for ${mover},`);
  return `${mover}: ${verdict}`;
}

/**
 * What one call does.
 * @param {FloodDocument} document
 * @param {Line} line
 * @param {number} call From 1, at the game's opening.
 * @param {Playback["names"]} names
 */
function describeCall(document, line, call, names) {
  const { owners } = sceneAt(document, line, call);
  const scores = SIDES.map((side) => owners.filter((owner) => owner === side + 1).length);
  const gain = takenBy(line, call).length;
  const taken = document.grid ? count(gain, "cell") : gain;
  const calling = `${playerAfter(call - 1)} calls ${names[line.moves[call - 1]]}`;
  return `${calling}, and takes ${gain ? taken : "nothing"}: ${scores.join(" to ")}.`;
}

/**
 * @param {FloodDocument} document
 * @param {Line} line
 * @param {Playback["names"]} names
 * @returns {Track}
 */
function lineTrack(document, line, names) {
  const made = document.played?.length ?? 0;
  const calls = line.moves.slice(made).map((color) => swatch(document, color));
  const [first] = calls;
  const verdict = line.outcome
    ? `a proved ${line.outcome} for ${playerWithCorner(document, made % 2)}`
    : "not settled";
  return {
    name: line.outcome ? VERBS[line.outcome] : "?",
    swatch: first,
    length: calls.length,
    chips: calls,
    scene: (at) => ({
      ...sceneAt(document, line, made + at),
      gained: at === 0 ? takenBy(line, made + 1) : [],
    }),
    caption(step) {
      if (step === 0) {
        return `Calling ${names[line.move]} is ${verdict}. Step on for a sample game.`;
      }
      return `${step} of ${calls.length}. ${describeCall(document, line, made + step, names)}`;
    },
  };
}

/** @type {Answers["tracks"]} */
export function tracks(document, _, { games, steps, names }) {
  const made = document.played?.length ?? 0;
  const lines = games.slice(0, MOST_TRACKS).map((line) => lineTrack(document, line, names));
  const why = whyTrack(steps, ({ after, marked }) => {
    const line = games.find(({ move }) => move === after);
    /** @type {Scene} */
    const scene = line ? sceneAt(document, line) : sceneAt(document, games[0], made);
    return { ...scene, marked: marked && new Set(marked) };
  });
  return [...lines, ...why];
}
