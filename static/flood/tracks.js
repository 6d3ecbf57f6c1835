// A Flood-It answer for the stepper: its moves, the greedy ones beside them, and the reason.
import { whyTrack } from "../modes/why.js";
import { swatch } from "./board.js";

/**
 * @import { Answer } from "../types.js"
 * @import { Answers, FloodDocument, Game, Playback, Scene, Step, Track } from "./types.js"
 */

/** @typedef {Game & { name: string }} NamedGame */

/**
 * @param {Step} step
 * @returns {Scene}
 */
export const sceneOf = (step) => ({ ...step, marked: step.marked && new Set(step.marked) });

/**
 * How many cells are flooded after so many moves.
 * @param {Game} game
 * @param {number} step
 */
const owned = ({ joined }, step) => joined.filter((move) => move <= step).length;

/**
 * What the answer's own game is called.
 * @param {Answer} answer
 * @param {Game[]} games
 */
function titleOf({ method, optimal }, games) {
  if (method === "greedy" && games.length === 1) return "Greedy";
  return optimal ? "Shortest" : "Best found";
}

/**
 * @param {FloodDocument} document
 * @param {NamedGame} game
 * @param {NamedGame | undefined} rival
 * @param {Playback["names"]} names
 * @returns {Track}
 */
function gameTrack(document, game, rival, names) {
  const { name, moves, joined } = game;
  const cells = document.grid ? "cells" : "vertices";
  return {
    name: `${name}: ${moves.length}`,
    length: moves.length,
    chips: moves.map((color) => swatch(document, color)),
    scene: (at) => ({ moves, joined, at }),
    caption(step) {
      if (step === 0) return "The board before the first move.";
      const move = `Move ${step} of ${moves.length}, ${names[moves[step - 1]]}`;
      const beside = rival ? ` (${rival.name.toLowerCase()}: ${owned(rival, step)})` : "";
      return `${move}: ${owned(game, step)} of ${joined.length} ${cells}${beside}.`;
    },
  };
}

/** @type {Answers["tracks"]} */
export function tracks(document, answer, { games, steps, names }) {
  const title = titleOf(answer, games);
  const named = games.map((game, at) => ({ ...game, name: at === 0 ? title : "Greedy" }));
  const played = named.map((game) => {
    const rival = named.find((other) => other !== game);
    return gameTrack(document, game, rival, names);
  });
  const [main] = played;
  const why = whyTrack(steps, (step) => (step.flooded ? main.scene(main.length) : sceneOf(step)));
  return [...played, ...why];
}
