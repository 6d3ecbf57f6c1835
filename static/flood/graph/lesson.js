// The lesson on AT-free graphs. Its steps come from solvers/flood/fixed/atfree/lesson.py.
import { sceneOf } from "../tracks.js";
import { examples, graph } from "./examples.js";

/** @import { Lesson } from "../types.js" */

const [twoFronts, oneFront] = examples;

/** @type {Lesson} */
export const lesson = {
  paper: "https://arxiv.org/abs/1511.01806",
  question: "at_free_lesson",
  sceneOf,
  ideas: [
    {
      title: "A triple and its paths",
      text: "A flood that can spread three separate ways is hard to plan. Graphs where it never can are called AT-free.",
      change:
        "Choose Join and drag from c to a. That arm is then beside the centre, and the triple is gone.",
      outcome: 0,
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
      change: "Choose Join and drag from d to e, and the two blocks at a become one.",
      outcome: 0,
      board: graph("Lesson: blocks", 0, {
        colors: "123414",
        cells: "15 32 38 63 67 35",
        edges: "01 02 13 24 05 15 25",
      }),
      topic: "blocks",
    },
    {
      title: "Intervals",
      text: "A vertex is between two others if it shares a block with each, seen from the other. The flood touches all of that interval on its way.",
      change:
        "Every interval here begins at the star. Choose Start and tap d, and the largest shrinks to 2 vertices.",
      outcome: 0,
      board: oneFront,
      topic: "intervals",
    },
    {
      title: "Extremes",
      text: "The vertex with the largest block is an extreme: an end of the graph, with nearly everything on one side of it.",
      change: "Choose Start and tap f, in the middle, and the flood gets a second front.",
      board: oneFront,
      topic: "extremes",
    },
    {
      title: "The table",
      text: "Each colour's last call is free, and the others are paid. Only two fronts matter, so a small table of them fills, from the end back to the start.",
      change: "Choose yellow and tap j. No red is then left to call, so only 3 calls are free.",
      board: twoFronts,
      topic: "table",
      rows: 4,
    },
    {
      title: "Where the paper fails",
      text: "The paper frees one last vertex of each colour. When several tie it can miscount, from six vertices up. Our repair frees them all.",
      change: "Choose Delete and tap c, which ties with d, and the paper's count is right.",
      board: graph("Lesson: a tie", 1, {
        colors: "122211",
        cells: "44 22 62 47 29 69",
        edges: "01 02 03 34 35",
      }),
      topic: "ties",
    },
  ],
};
