// The lesson on greedy and A*. Its steps come from solvers/flood/fixed/lesson.py.
import { swatch } from "./board.js";
import { board } from "./examples.js";
import { sceneOf } from "./tracks.js";

/** @import { Lesson } from "./types.js" */

const small = board("Lesson: greedy and A*", [0, 0], "21414 23243 44313 41441 21334");

/** @type {Lesson} */
export const lesson = {
  paper: "https://doi.org/10.1007/s00224-011-9339-2",
  question: "search_lesson",
  sceneOf,
  swatch,
  ideas: [
    {
      title: "Each colour's gain",
      text: "A colour's gain is the number of cells that calling it would add, and greedy always takes the largest.",
      change: "Paint the top row red, all but the star, and red's gain becomes the best.",
      outcome: 0,
      board: small,
      topic: "gains",
      rows: 2,
    },
    {
      title: "Where greedy loses",
      text: "A small gain can open the way to many patches at once, so greedy can need far more moves than the shortest game.",
      change:
        "Paint the last cell of the middle row blue, and greedy's loss falls from 3 moves to none.",
      topic: "loss",
      board: board("Lesson: where greedy loses", [0, 0], "32222 11131 32222 31111 12122"),
      track: 1,
    },
    {
      title: "The bound",
      text: "In an easier game, one move takes all patches that touch yours, unless you can wipe out a colour. No real game is shorter: that is the bound.",
      change: "Paint the top right cell yellow, and the bound rises from 6 to 7.",
      board: small,
      topic: "bound",
    },
    {
      title: "The queue",
      text: "A* always tries the position with the lowest total: moves made plus bound. So no game is shorter than the first one it completes.",
      change:
        "Paint the middle cell red. The bound is then exact, and A* takes 7 positions in place of 14.",
      board: small,
      topic: "queue",
      rows: 4,
    },
  ],
};
