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
        "Greedy loses by 3 moves here. Paint the last cell of the middle row blue, and it loses nothing.",
      topic: "loss",
      board: board("Lesson: where greedy loses", [0, 0], "32222 11131 32222 31111 12122"),
      track: 1,
    },
    {
      title: "The bound",
      text: "In an easier game, a move that cannot finish a colour takes every neighbour at once. It is quick to play, and no real game is shorter.",
      change: "Paint the top right cell yellow, and the bound rises from 6 to 7.",
      board: small,
      topic: "bound",
    },
    {
      title: "The queue",
      text: "A* always goes on from the position whose moves made, plus bound to go, are least. So the first game that it ends is a shortest.",
      change:
        "A* takes 14 positions here. Paint the middle cell red: the bound is then exact, and it takes only 7.",
      board: small,
      topic: "queue",
      rows: 4,
    },
  ],
};
