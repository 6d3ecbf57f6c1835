// A step of a deduction as a scene. Steps list only their own joins, which are strung together here.
import { has, isAcross, linkOf } from "./layout.js";

/** @import { Board, Link, Path, Scene, Step } from "./types.js" */

/** The owner of a pipe that is on no end. */
export const NO_PAIR = -1;

/**
 * A path as its joins.
 * @param {Path} path
 * @returns {Link[]}
 */
export const joinsOf = (path) => path.slice(1).map((cell, at) => [path[at], cell]);

/**
 * The names of a join's two places. A bridge has one for each lane.
 * @param {Board} board
 * @param {Link} join
 */
function placesOf(board, join) {
  const lane = isAcross(join) ? "across" : "down";
  return join.map((cell) => (has(board.bridges, cell) ? `${cell},${lane}` : `${cell}`));
}

/** @param {string} place */
const cellOf = (place) => place.split(",", 2).map(Number);

/**
 * For each place, those that it is joined to.
 * @param {Board} board
 * @param {Link[]} joins
 */
function neighboursOf(board, joins) {
  /** @type {Map<string, string[]>} */
  const neighbours = new Map();
  for (const join of joins) {
    const [a, b] = placesOf(board, join);
    neighbours.set(a, [...(neighbours.get(a) ?? []), b]);
    neighbours.set(b, [...(neighbours.get(b) ?? []), a]);
  }
  return neighbours;
}

/**
 * The pipes that joins make, and the pair of each pipe and place.
 * @param {Board} board
 * @param {Link[]} joins
 */
function strung(board, joins) {
  const neighbours = neighboursOf(board, joins);
  /** @type {Map<string, number>} */
  const ownerAt = new Map();
  /** @type {Path[]} */
  const paths = [];
  /** @type {number[]} */
  const owners = [];

  /**
   * Add the pipe from a place, unless it has been followed from its other end.
   * @param {string} start
   * @param {number} owner
   */
  function follow(start, owner) {
    const path = [];
    let place = ownerAt.has(start) ? undefined : start;
    while (place) {
      ownerAt.set(place, owner);
      path.push(cellOf(place));
      place = neighbours.get(place)?.find((next) => !ownerAt.has(next));
    }
    if (path.length < 2) return;
    paths.push(path);
    owners.push(owner);
  }

  for (const [pair, ends] of board.pairs.entries()) {
    for (const end of ends) follow(`${end}`, pair);
  }
  for (const [place, others] of neighbours) {
    if (others.length === 1) follow(place, NO_PAIR);
  }
  const ends = new Set(board.pairs.flat().map(String));
  /** @param {string} place */
  const isFull = (place) => neighbours.get(place)?.length === (ends.has(place) ? 1 : 2);
  return { paths, owners, ownerAt, isFull };
}

/**
 * The joins that a "what if" supposes, and the loose pipes that they would give a colour.
 * @param {Board} board
 * @param {Link[]} known
 * @param {Link[]} supposed
 * @param {Map<string, number>} ownerBefore
 */
function faintJoins(board, known, supposed, ownerBefore) {
  const { ownerAt } = strung(board, [...known, ...supposed]);
  /**
   * @param {Link} join
   * @param {Map<string, number>} owners
   */
  const ownerOf = (join, owners) => owners.get(placesOf(board, join)[0]);
  const gained = known.filter((join) => ownerOf(join, ownerAt) !== ownerOf(join, ownerBefore));
  return [...supposed, ...gained].map((join) => ({ join, owner: ownerOf(join, ownerAt) }));
}

/**
 * The last of these steps, over what the others have settled.
 * @param {Board} board
 * @param {Step[]} steps
 * @param {Link[]} [drawn] The joins that were there before the first.
 * @returns {Scene & { paths: Path[], owners: number[] }}
 */
export function deducedScene(board, steps, drawn = []) {
  const last = steps[steps.length - 1];
  const { cells, route, shaded, guess, joins = [], shunned = [], chain = [] } = last;
  const earlier = steps.slice(0, -1);
  const known = [...drawn, ...earlier.flatMap((step) => step.joins ?? [])];
  // A guess is played out on the board as it was.
  const { paths, owners, ownerAt, isFull } = strung(board, guess ? known : [...known, ...joins]);
  /** @param {Link} way */
  const stillMatters = (way) => !placesOf(board, way).some(isFull) || has(cells, way[0]);
  const crosses = earlier.flatMap((step) => step.barred ?? []).filter(stillMatters);
  const scene = { paths, owners, cells, route, shaded, wrong: [...crosses, ...shunned] };
  if (!guess) return { ...scene, fresh: joins, isCalm: !last.clash };
  // A way that ends up barred was supposed to be taken; any other was supposed not to be.
  const opening = last.barred ? [guess] : [];
  const faint = faintJoins(board, known, [...opening, ...chain], ownerAt);
  return { ...scene, crosses, guess, faint, chain, beforeChain: opening.length };
}

/**
 * The last of a hint's stages so far. The player's pipes stay as they are, and the rest is hollow.
 * @param {Board} board
 * @param {Step[]} stages
 * @param {{ paths: Path[], owners?: number[] }} position
 * @returns {Scene}
 */
export function hintScene(board, stages, { paths, owners }) {
  const drawn = paths.flatMap(joinsOf);
  const scene = deducedScene(board, stages, drawn);
  const drawnNames = new Set(drawn.map((join) => `${linkOf(join)}`));
  /** @type {Map<number, Link[]>} */
  const hollow = new Map();
  for (const [at, path] of scene.paths.entries()) {
    const deduced = joinsOf(path).filter((join) => !drawnNames.has(`${linkOf(join)}`));
    const owner = scene.owners[at];
    if (deduced.length) hollow.set(owner, [...(hollow.get(owner) ?? []), ...deduced]);
  }
  return { ...scene, paths, owners, hollow };
}

/**
 * A guess's scene with only a share of its chain played out, and so with no clash yet.
 * @param {Scene} scene
 * @param {number} share
 * @returns {Scene}
 */
export function partWay(scene, share) {
  if (!scene.guess || share === 1) return scene;
  const { faint = [], chain = [], crosses, beforeChain = 0 } = scene;
  const moves = Math.floor(share * (chain.length + 1));
  return {
    ...scene,
    faint: faint.slice(0, beforeChain + moves),
    chain: chain.slice(0, moves),
    cells: [],
    route: undefined,
    shaded: undefined,
    wrong: crosses,
  };
}
