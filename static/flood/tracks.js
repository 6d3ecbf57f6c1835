// A Flood-It answer for the stepper: its moves, the greedy ones beside them, and the reason.
import { whyTrack } from "../page/why.js";
import { swatch } from "./board.js";

/** @type {import("../types.js").Puzzle["tracks"]} */
export async function tracks(document, answer, ask) {
  if (!answer.witness && !answer.moves.length) return [];
  const played = answer.witness ? [] : await gameTracks(document, answer, ask);
  const why = whyTrack(await ask("explain", { document, answer }), (step) =>
    step.flooded
      ? played[0].scene(played[0].length)
      : { ...step, marked: step.marked && new Set(step.marked) },
  );
  return [...played, ...why];
}

/** @type {import("../types.js").Puzzle["tracks"]} */
async function gameTracks(document, answer, ask) {
  const cells = document.grid ? "cells" : "vertices";
  /** @param {string} name @param {number[]} moves */
  const replay = async (name, moves) => {
    /** @type {number[]} */
    const joined = await ask("ask", { document, question: "replay", moves });
    return { name, moves, joined };
  };
  const isGreedy = answer.method === "greedy";
  const title = isGreedy ? "Greedy" : answer.optimal ? "Shortest" : "Best found";
  const games = [await replay(title, answer.moves)];
  if (!isGreedy) {
    const greedy = await ask("solve", { document, method: "greedy" });
    games.push(await replay("Greedy", greedy.moves));
  }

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
        const move = `Move ${step} of ${moves.length}, colour ${swatch(document, moves[step - 1]).label}`;
        const beside = rival ? ` (${rival.name.toLowerCase()}: ${owned(rival, step)})` : "";
        return `${move}: ${owned(game, step)} of ${joined.length} ${cells}${beside}.`;
      },
    };
  });
}
