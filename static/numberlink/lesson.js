// The lesson on Zig-Zag. Its own steps come from solvers/numberlink/zigzag/lesson.py.
import { openDialog } from "../state/current.js";
import { board } from "./examples.js";
import { Catalogue } from "./gallery.jsx";

/** @type {import("../lessons/types.js").Lesson} */
export const lesson = {
  paper: "https://github.com/zzyzek/R2K2ZZN",
  question: "lesson",
  sceneOf: (step) => step,
  ideas: [
    {
      title: "Parity",
      text: "A path alternates between plain and shaded cells, so its ends settle how many of each it covers. Together the two paths must cover the board.",
      change: "Drag any end by one cell, and the sums change.",
      board: board("Lesson: parity", "1132 1343", { rows: 5, cols: 5 }),
      topic: "parity",
    },
    {
      title: "The catalogue",
      text: "With both sides 11 or more, only parity and a short list of patterns can stop two pairs. This is one of them.",
      change: "Drag an end two cells away from the corner, and the pattern is gone.",
      board: board("Lesson: the catalogue", "0211 1056", { rows: 11, cols: 12 }),
      offer: { label: "See them all", take: () => openDialog(Catalogue) },
    },
    {
      title: "The plug DP",
      text: "A thin board is swept cell by cell, keeping only the ways in which paths can cross the frontier. A piece is grey until it meets an end.",
      change: "A wider board has many more ways; a longer one does not.",
      board: board("Lesson: the plug DP", "1132 1344", { rows: 5, cols: 5 }),
      topic: "frontier",
      pace: 700,
    },
    {
      title: "Reductions and cuts",
      text: "A large board loses its spare lines, and is cut until every piece is thin. Then the pieces are glued, and the lines put back.",
      change: "Spread the ends apart, or gather them, and other moves are needed.",
      board: board("Lesson: reductions and cuts", "12ea 29f3", { rows: 22, cols: 13 }),
      track: -1,
    },
  ],
};
