// The games that people know Flood-It's rule sets as, and what their pages say.
import { games } from "../built.js";

/** @import { Door, PuzzleDocument } from "../types.js" */

/** @param {string} wanted */
const isGridUnder =
  (wanted) =>
  (/** @type {PuzzleDocument} */ { grid, rules = "fixed" }) =>
    Boolean(grid) && rules === wanted;

/** @type {Door} */
export const floodIt = {
  name: "flood",
  title: games.flood.title,
  puzzle: "flood",
  has: isGridUnder("fixed"),
  typing: { help: "A digit or a letter for each cell’s colour.", example: "1 2 3\n2 3 1\n3 1 1" },
  sizes: () => ["6×6", "10×10", "14×14", "18×18"],
  packs: { [games.flood.title]: { puzzle: "flood" } },
  page: {
    path: "flood-it",
    line: "Swallow the board in few moves",
    picture: "A blue patch spreading from the corner of a board",
    summary: "Find the fewest moves for your Flood-It board, from a screenshot or typed in.",
    howTo: [
      "Your patch starts at the star.",
      "Choose a colour. The patch takes it, and swallows its neighbours of that colour.",
      "Make the whole board one colour, in as few moves as you can.",
    ],
    proved:
      "Every solution is replayed before you see it. We say “the fewest” only when no shorter " +
      "one can exist, and Why? draws the reason on the board.",
  },
};

/** @type {Door} */
export const kami = {
  name: "kami",
  title: games.kami.title,
  titleFor: ({ shape }) => (shape === "triangle" ? games.kami2.title : games.kami.title),
  puzzle: "flood",
  has: isGridUnder("free"),
  asksShape: true,
  typing: { help: "A letter for each cell’s colour.", example: "R R R R\nR B B R\nR R R R" },
  sizes: ({ shape }) =>
    shape === "triangle" ? ["17×6", "23×8", "29×10"] : ["10×6", "13×8", "16×10"],
  packs: {
    [games.kami.title]: { puzzle: "kami" },
    [games.kami2.title]: { puzzle: "kami2", shape: "triangle" },
  },
  page: {
    path: "kami",
    line: "Fold the paper into one colour",
    picture: "Nested diamonds of folded paper",
    summary: "Solve your KAMI or KAMI 2 level in the fewest moves, from a screenshot.",
    howTo: [
      "Pick a colour, and tap any patch of paper to paint it.",
      "The patch joins its neighbours of that colour.",
      "Make the whole sheet one colour, in as few taps as you can.",
    ],
    proved:
      "Every solution is replayed before you see it, tap by tap. We say “the fewest” only when " +
      "a complete search has ruled out every shorter one.",
  },
};

/** @type {Door} */
export const filler = {
  name: "filler",
  title: games.filler.title,
  puzzle: "flood",
  has: isGridUnder("duel"),
  typing: {
    help: "Seven rows of eight letters, one for each cell’s colour.",
    example: "R G Y B P K R G\nY B K R G Y B P\n…",
  },
  sizes: () => ["5×6", "7×8", "9×10"],
  page: {
    path: "filler",
    line: "Take more cells than your rival",
    picture: "Two patches growing from opposite corners",
    summary: "Find the best move in a game of Filler, from a screenshot, or play the computer.",
    howTo: [
      "You start in one corner, and your opponent in the other.",
      "In turn, choose a colour that neither of you has, and take its cells next to yours.",
      "Whoever takes more than half of the board wins.",
    ],
    proved:
      "We call a colour a win, a draw or a loss only when a search has covered every reply. " +
      "Until then it is only our advice, and we say so.",
  },
};

/** @type {Door} */
export const graphs = {
  name: "flood-graph",
  title: `${games.flood.title} on graphs`,
  short: "Graphs",
  puzzle: "flood-graph",
  study: "Play on any graph, and see the polynomial algorithm",
  has: () => true,
  typing: {
    help: "Each vertex with its colour, and then the edges.",
    example: "colors\na red\nb blue\nedges\na b",
  },
  sizes: () => ["8", "12", "20"],
};
