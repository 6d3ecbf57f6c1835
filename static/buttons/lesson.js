// The lesson on the paper's rules. Its steps come from solvers/buttons/lesson.py.
import { board } from "./examples.js";
import { playScene, sceneOf } from "./tracks.js";

/** @import { Lesson } from "./types.js" */

/**
 * @param {string} name
 * @param {number} cuts
 * @param {string} text
 */
const within = (name, cuts, text, rules = "orthogonal") => ({
  ...board(`Lesson: ${name}`, text, rules),
  max_cuts: cuts,
});

/** @type {Lesson} */
export const lesson = {
  paper: "https://arxiv.org/abs/1907.10230",
  question: "lesson",
  sceneOf(step, document) {
    const play = step.ends && step.taken ? playScene(document, step.ends, step.taken) : {};
    return sceneOf(document, step, { ring: "accent", ...play });
  },
  ideas: [
    {
      title: "Heavy and light",
      text: "With k cuts allowed, a line of more than k buttons is heavy, and needs a cut along it. No cut takes more than k of the other, light buttons.",
      change: "Tap a gap in the second row to add a button, and that row turns heavy too.",
      outcome: 0,
      board: within("heavy and light", 3, ".11111 2..3.3 2..... 2..... 2....."),
      topic: "heavy",
    },
    {
      title: "Rule 3: empty lines",
      text: "No cut along a row or a column depends on an empty line, so every such line can go.",
      change:
        "Choose Blank and tap the button in the middle row. That row is then empty, and goes too.",
      board: within("empty lines", 2, "1..2. ..... 1.... ..... ...2."),
      topic: "rules",
    },
    {
      title: "Rule 4: middle rows",
      text: "A button with k like buttons above and k below will be swept up by a cut down its column. A row of such buttons can go.",
      change: "Make the yellow button in the fourth row red, and no row can go.",
      board: within("middle rows", 2, "1. 12 12 12 12 12 12 .2"),
      topic: "rules",
    },
    {
      title: "Rules 5 to 7: columns",
      text: "Rule 6 does the same for columns. What is left then depends on k alone, so Rules 5 and 7 refuse a board that is still too tall or wide.",
      change: "In the settings below, set Most cuts to 3, and no column can go.",
      board: within("middle columns", 2, "1111111. .2222222"),
      topic: "rules",
    },
    {
      title: "Rule 8: too many buttons",
      text: "No cut is longer than the board, so k cuts take only so many buttons. A board that passes every rule is small, and is searched.",
      change: "Choose Blank and tap a yellow button. With 6 left, Rule 8 lets the board pass.",
      board: within("too many buttons", 2, "121 121 1.."),
      topic: "rules",
    },
    {
      title: "Diagonals break them",
      text: "Deleting a line moves buttons onto new diagonals, and off old ones. That can make a cut, or spoil one, so the rules hold only without diagonals.",
      change: "Tap the middle cell to add a button. No line is then empty, so none is deleted.",
      board: within("diagonals", 2, "1.2 ... .1.", "general"),
      topic: "diagonals",
    },
  ],
};
