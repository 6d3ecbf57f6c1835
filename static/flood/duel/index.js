// Two-player Flood-It, laid over a grid's or a graph's puzzle.
import { cellKeyed, middle } from "../places.js";
import { editorOver, turnTool } from "./editor.jsx";
import { player } from "./player.jsx";
import { startsOf, withStarts } from "./scenes.js";
import { headline, tracks } from "./tracks.js";

/**
 * @import { Puzzle } from "../types.js"
 * @import { DuelPuzzle } from "./types.js"
 */

/**
 * A duel has no grade. Its difficulty is whom the board favours.
 * @param {Puzzle["making"]["choices"]} choices
 */
function withoutExpert(choices) {
  if (!choices.difficulty) return choices;
  const { expert: _, ...options } = choices.difficulty.options;
  return { ...choices, difficulty: { ...choices.difficulty, options } };
}

/**
 * @param {Puzzle} base
 * @returns {DuelPuzzle}
 */
export const over = (base) => ({
  ...base,
  rules: () =>
    "Each player has the patch at their start, and P1 moves first. In turn, call any colour but " +
    "the two that the players have, and take its neighbouring cells. More than half of the board wins.",
  editor: editorOver(base),
  mender: base.mender && { ...base.mender, ...turnTool },
  player,
  drawing: {
    ...base.drawing,
    draw: (pen, document, scene) => base.drawing.draw(pen, document, withStarts(document, scene)),
    focus: (document, scene) => middle(document, scene.gained?.[0] ?? startsOf(document)[0]),
    describe(document, cursor) {
      const plain = base.drawing.describe(document, cursor);
      const side = startsOf(document).indexOf(cellKeyed(document, cursor));
      return side < 0 ? plain : `${plain}, the start of player ${side + 1}`;
    },
  },
  answers: {
    solution: base.answers.solution,
    methods: { auto: "Every colour", first: "One best colour" },
    posed: base.answers.posed,
    headline,
    tracks,
  },
  making: { ...base.making, choices: withoutExpert(base.making.choices) },
  study: {
    ...base.study,
    lesson: undefined,
    reading: [{ label: "Two players: proving a win", href: "manual/duel.html" }],
  },
});
