// Boards to start from. Its page opens on the first.
import { BLANK } from "./board.js";

/** @import { ButtonsDocument } from "./types.js" */

/**
 * A row to a word, with a dot for a blank.
 * @param {string} name
 * @param {string} text
 * @returns {ButtonsDocument}
 */
export function board(name, text, rules = "game") {
  const grid = text
    .split(" ")
    .map((row) => [...row].map((cell) => (cell === "." ? BLANK : Number(cell))));
  return { puzzle: "buttons", name, grid, rules };
}

/**
 * So many rows, repeating a few.
 * @param {number} count
 * @param {string[]} rows
 */
const repeated = (count, ...rows) =>
  Array.from({ length: count }, (_, at) => rows[at % rows.length]).join(" ");

export const examples = [
  board("A sewing box: 6×6", "332324 321333 244423 144332 334332 355115"),
  board("Small: 5×5", "33111 31311 33431 21411 12411"),
  board("Tangled: 7×7", "5251316 5214436 5131663 6224222 6266466 1363541 5336356"),
  board(
    "Large: 10×10",
    "1245165555 1221562222 1622556536 3624546363 1265443632 " +
      "2622422226 1522244346 1122465366 4614636546 6621266654",
  ),
  board("No way through: 5×5", "13344 41254 42531 31414 53153"),
  board("General: 5×5", "13344 41254 42531 31414 53153", "general"),
  board("Orthogonal: 6×6", "444114 234444 241132 241232 441444 111112", "orthogonal"),
  board("The paper’s n×2 board", repeated(200, "1.", ".2"), "orthogonal"),
  board(
    "Orthogonal weave: 60×7",
    [
      repeated(19, "1..2..3", "1.....3", "...2..3"),
      "4442444",
      repeated(20, "1..2...", ".......", "1..2..3"),
      "155.553",
      repeated(19, "1.....3", "...2..3"),
    ].join(" "),
    "orthogonal",
  ),
];
