// The lesson on Zig-Zag. Its own steps come from solvers/numberlink/zigzag/lesson.py.
import { openDialog } from "../state/current.js";
import { board } from "./examples.js";
import { Catalogue } from "./gallery.jsx";

/** @import { Lesson } from "./types.js" */

/** @type {Lesson} */
export const lesson = {
  paper: "https://github.com/zzyzek/R2K2ZZN",
  question: "lesson",
  sceneOf: (step) => step,
  ideas: [
    {
      title: "Parity",
      text: "A path alternates between plain and shaded cells, so its ends settle how many of each it covers. Together the two paths must cover the board.",
      change: "Drag the 2 in the bottom row one cell to the right, and the cells add up.",
      board: board("Lesson: parity", "1132 1343", { rows: 5, cols: 5 }),
      topic: "parity",
    },
    {
      title: "The catalogue",
      text: "With both sides 11 or more, only parity and a short list of patterns can stop two pairs from filling a plain rectangle.",
      change: "Drag the 1 in the top row two cells to the right, and the pattern is gone.",
      topic: "catalogue",
      track: 0,
      board: board("Lesson: the catalogue", "0211 1056", { rows: 11, cols: 12 }),
      offer: { label: "See them all", take: () => openDialog(Catalogue) },
    },
    {
      title: "The plug DP",
      text: "A thin board is swept cell by cell, keeping only the ways in which paths can cross the frontier. A piece is grey until it meets an end.",
      change:
        "In the settings below, set Columns to 7, and the most ways that the sweep keeps rise from 57 to 381.",
      board: board("Lesson: the plug DP", "1132 1344", { rows: 5, cols: 5 }),
      topic: "frontier",
      pace: 700,
    },
    {
      title: "Reductions and cuts",
      text: "A large board loses its spare lines, and is cut until every piece is thin. Then the pieces are glued, and the lines put back.",
      change:
        "Drag the upper 2 along its row to the right edge. No gap is left at that edge, so strip reduction has no use.",
      topic: "reductions",
      board: board("Lesson: reductions and cuts", "21ae 923f", { rows: 13, cols: 22 }),
      track: -1,
    },
  ],
};
