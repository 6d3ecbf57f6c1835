// The lesson on AT-free graphs. Its steps come from solvers/flood/atfree/lesson.py.
import { sceneOf } from "../tracks.js";
import { examples, graph } from "./examples.js";

const [twoFronts, oneFront] = examples;

/** @type {import("../../lessons/types.js").Lesson} */
export const lesson = {
  paper: "https://arxiv.org/abs/1511.01806",
  question: "at_free_lesson",
  sceneOf,
  ideas: [
    {
      title: "A triple and its paths",
      text: "A flood that can spread three separate ways is hard to plan. Graphs where it never can are called AT-free.",
      change: "Join the tip of one arm to the centre, and the triple is gone.",
      board: graph("Lesson: three ways", 0, {
        colors: "1234342",
        cells: "56 36 16 64 72 68 7a",
        edges: "01 12 03 34 05 56",
      }),
      topic: "triple",
    },
    {
      title: "Blocks",
      text: "Take away a vertex and its neighbours, and each piece that is left is a block at that vertex.",
      change: "Add an edge round a vertex, and two of its blocks become one.",
      board: oneFront,
      topic: "blocks",
    },
    {
      title: "Intervals",
      text: "A vertex is between two others if it shares a block with each, seen from the other. The flood touches all of that interval on its way.",
      change: "Move the star, which is one end of every interval here.",
      board: oneFront,
      topic: "intervals",
    },
    {
      title: "Extremes",
      text: "The vertex with the largest block is an extreme: an end of the graph, with nearly everything on one side of it.",
      change: "Move the star to the middle, and the flood gets a second front.",
      board: oneFront,
      topic: "extremes",
    },
    {
      title: "The table",
      text: "Each colour's last call is free, and the others are paid. Only two fronts matter, so a small table of them fills, from the end back to the start.",
      change: "Fewer colours leave fewer free calls.",
      board: twoFronts,
      topic: "table",
      rows: 4,
    },
    {
      title: "Where the paper fails",
      text: "The paper lets one last vertex of each colour be free, and miscounts when several tie; no smaller graph shows it. Our repair frees them all.",
      change: "Take away any vertex, and the choice no longer matters.",
      board: graph("Lesson: a tie", 1, {
        colors: "122211",
        cells: "44 22 62 47 29 69",
        edges: "01 02 03 34 35",
      }),
      topic: "ties",
    },
  ],
};
