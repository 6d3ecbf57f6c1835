// A Flood-It answer for the stepper: its moves, the greedy ones beside them, and the reason.
import { whyTrack } from "../modes/why.js";
import { swatch } from "./board.js";

/** @param {any} step One of Python's. */
export const sceneOf = (step) => ({ ...step, marked: step.marked && new Set(step.marked) });

/** @type {import("../types.js").Answers["tracks"]} */
export function tracks(document, answer, { games, steps, names }) {
  const played = gameTracks(document, answer, games, names);
  const why = whyTrack(steps, (step) =>
    step.flooded ? played[0].scene(played[0].length) : sceneOf(step),
  );
  return [...played, ...why];
}

/**
 * @param {import("../types.js").PuzzleDocument} document
 * @param {import("../types.js").Answer} answer
 * @param {{ moves: number[], joined: number[] }[]} replayed Ours, and then perhaps the greedy one.
 * @param {Record<number, string>} names The colours', as Python gives them.
 * @returns {import("../types.js").Track[]}
 */
function gameTracks(document, answer, replayed, names) {
  const cells = document.grid ? "cells" : "vertices";
  const isGreedy = answer.method === "greedy" && replayed.length === 1;
  const title = isGreedy ? "Greedy" : answer.optimal ? "Shortest" : "Best found";
  const games = replayed.map((game, at) => ({ ...game, name: at ? "Greedy" : title }));

  /** @param {{ joined: number[] }} game @param {number} step */
  const owned = ({ joined }, step) => joined.filter((move) => move <= step).length;
  return games.map((game) => {
    const { name, moves, joined } = game;
    const rival = games.find((other) => other !== game);
    return {
      name: `${name}: ${moves.length}`,
      length: moves.length,
      chips: moves.map((color) => swatch(document, color)),
      scene: (/** @type {number} */ at) => ({ moves, joined, at }),
      caption(/** @type {number} */ step) {
        if (!step) return "The board before the first move.";
        const move = `Move ${step} of ${moves.length}, ${names[moves[step - 1]]}`;
        const beside = rival ? ` (${rival.name.toLowerCase()}: ${owned(rival, step)})` : "";
        return `${move}: ${owned(game, step)} of ${joined.length} ${cells}${beside}.`;
      },
    };
  });
}
