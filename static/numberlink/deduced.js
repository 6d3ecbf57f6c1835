// A step of a deduction as a scene. Steps list only their own joins, which are strung together here.
import { has, linkOf } from "./layout.js";

/** @typedef {import("./layout.js").Board} Board @typedef {number[][]} Cells */

/** A path as its joins. @param {Cells} path */
export const joinsOf = (path) => path.slice(1).map((cell, at) => [path[at], cell]);

/** The names of a join's two places. A bridge has one for each lane. @param {Board} board @param {Cells} join */
const placesOf = (board, join) =>
  join.map((cell) =>
    has(board.bridges, cell) ? `${cell},${+(join[0][0] === join[1][0])}` : `${cell}`,
  );

/** The pipes that joins make, and the pair of each pipe and place. @param {Board} board @param {Cells[]} joins */
function strung(board, joins) {
  /** @type {Map<string, string[]>} */
  const links = new Map();
  for (const [a, b] of joins.map((it) => placesOf(board, it))) {
    links.set(a, [...(links.get(a) ?? []), b]).set(b, [...(links.get(b) ?? []), a]);
  }
  const ends = board.pairs.flat().map(String);
  const tips = [...links.keys()].filter((it) => links.get(it)?.length === 1);
  /** @type {Map<string, number | undefined>} */
  const ownerAt = new Map();
  const [paths, owners] = [/** @type {Cells[]} */ ([]), /** @type {number[]} */ ([])];
  [...ends, ...tips].forEach((start, at) => {
    const [path, owner] = [/** @type {Cells} */ ([]), at < ends.length ? at >> 1 : -1];
    /** @type {string | undefined} */
    let place = start;
    for (; place && !ownerAt.has(place); place = links.get(place)?.find((it) => !ownerAt.has(it))) {
      ownerAt.set(place, owner);
      path.push(place.split(",", 2).map(Number));
    }
    if (path.length < 2) return;
    paths.push(path);
    owners.push(owner);
  });
  /** @param {string} place */
  const isFull = (place) => links.get(place)?.length === (ends.includes(place) ? 1 : 2);
  return { paths, owners, ownerAt, isFull };
}

/**
 * The last of these steps, over what the others have settled.
 * @param {Board} board @param {any[]} steps
 * @param {Cells[]} [drawn] The joins that were there before the first.
 */
export function deducedScene(board, steps, drawn = []) {
  const {
    cells,
    joins = [],
    shunned = [],
    barred,
    guess,
    chain,
    clash,
    route,
    shaded,
  } = steps.at(-1);
  const earlier = steps.slice(0, -1);
  const known = [...drawn, ...earlier.flatMap((it) => it.joins ?? [])];
  // A guess is played out on the board as it was.
  const {
    paths,
    owners,
    ownerAt: ownerWas,
    isFull,
  } = strung(board, guess ? known : [...known, ...joins]);
  /** @type {Cells[]} */
  const crosses = earlier
    .flatMap((it) => it.barred ?? [])
    .filter((way) => !placesOf(board, way).some(isFull) || has(cells, way[0]));
  const scene = { paths, owners, cells, route, shaded, wrong: [...crosses, ...shunned] };
  if (!guess) return { ...scene, fresh: joins, isCalm: !clash };
  const supposed = [...(barred ? [guess] : []), ...chain];
  const { ownerAt } = strung(board, [...known, ...supposed]);
  /** @param {Cells} join */
  const painted = (join, owners = ownerAt) => ({
    join,
    owner: owners.get(placesOf(board, join)[0]),
  });
  // Loose pipes show the colours that they would get.
  const gained = known.filter((it) => painted(it).owner !== painted(it, ownerWas).owner);
  const faint = [...supposed, ...gained].map((it) => painted(it));
  return { ...scene, crosses, guess, faint, chain, first: supposed.length - chain.length };
}

/**
 * The last of a hint's stages so far. The player's pipes stay as they are, and the rest is hollow.
 * @param {Board} board @param {any[]} stages @param {{ paths: Cells[], owners?: number[] }} position
 */
export function hintScene(board, stages, { paths, owners }) {
  const drawn = paths.flatMap(joinsOf);
  const scene = deducedScene(board, stages, drawn);
  const isDrawn = new Set(drawn.map((join) => `${linkOf(join)}`));
  /** @type {Map<number, Cells[]>} */
  const hollow = new Map();
  scene.paths.forEach((path, at) => {
    const deduced = joinsOf(path).filter((join) => !isDrawn.has(`${linkOf(join)}`));
    const owner = scene.owners[at];
    if (deduced.length) hollow.set(owner, [...(hollow.get(owner) ?? []), ...deduced]);
  });
  return { ...scene, paths, owners, hollow };
}

/** A guess's scene with only a share of its chain played out, and so with no clash yet.
 * @param {import("../types.js").Scene} scene @param {number} share */
export function partWay(scene, share) {
  if (!scene.guess || share === 1) return scene;
  const { faint, chain, crosses, first } = scene;
  const moves = Math.floor(share * (chain.length + 1));
  const shown = faint.slice(0, first + moves);
  return {
    ...scene,
    faint: shown,
    chain: chain.slice(0, moves),
    cells: [],
    route: null,
    shaded: null,
    wrong: crosses,
  };
}
