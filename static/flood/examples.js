// Boards to start from, a row to a word. Each game opens on the first that is its own.

/**
 * @import { Cell } from "../types.js"
 * @import { GridDocument } from "./types.js"
 */

/**
 * @param {string} name
 * @param {Cell | undefined} start
 * @param {string} text Each character is a colour, in base 36.
 * @returns {GridDocument}
 */
export function board(name, start, text) {
  const rows = text.trim().split(/\s+/);
  const grid = rows.map((row) => [...row].map((digit) => Number.parseInt(digit, 36)));
  return { puzzle: "flood", name, grid, start };
}

const PAPERS = { 1: "#2a9d9a", 2: "#f6e7c8", 3: "#e8743b", 4: "#5a3d3a" };

/** @type {GridDocument[]} */
export const examples = [
  board(
    "The classic 14×14",
    [0, 0],
    `
    16523345116351 35266114632312 33222321644266 12556355246644 12532455334543
    31156432465462 46432461556554 43164243334443 12246555265111 52143114225323
    13321642451115 15542654243424 12662626532161 56426654332532`,
  ),
  board(
    "Small: 6×6",
    [0, 0],
    `
    223132 212113 232122 121223 321213 313112`,
  ),
  board(
    "From the centre: 19×19",
    [9, 9],
    `
    6532435234642542665 6256531346636254153 5513622624265312461 4545464434342224431
    5666664352566464346 6514346251252511514 6451444336116212561 3122432411623566256
    1563243233442362415 3122632364453341232 4364335341321434563 2356526415635225154
    1146261631235614436 2115466615545643424 1135534116234232124 1323163663353256643
    6411511343345336253 3165635132162123416 6135636233524236651`,
  ),
  board(
    "Many colours: 10×10",
    [0, 0],
    `
    dc7487c589 e85ca4efde 5beb827aef 8d4d91b6db 18e45e394f d7258e29b9 d9fa979695
    33aa82ceed ee96b5dde9 f97afec2a8`,
  ),
  {
    ...board(
      "A first game: 7×8",
      undefined,
      "43513245 65424524 51613615 36534541 52316365 24265134 41343645",
    ),
    rules: "duel",
  },
  {
    ...board(
      "Lanterns",
      undefined,
      `
      1111111111 1222112221 1232112321 1222112221 1111111111 4444444444 4411111144 4413333144
      4413333144 4411111144 4444444444 1111111111 1222112221 1232112321 1222112221 1111111111`,
    ),
    rules: "free",
    palette: PAPERS,
  },
  {
    ...board(
      "Shards",
      undefined,
      `
      4443333444113 4444333343143 3424111444444 3321111423444 3333122433341 4444112233333
      4411414244433 4112444433443`,
    ),
    rules: "free",
    shape: "triangle",
    palette: PAPERS,
  },
];
