// Numberlink, as the page sees it.
import { clamp } from "../board/camera.js";
import { isCell, isListOf } from "../board/cells.js";
import { measures } from "../built.js";
import { DIFFICULTY } from "../state/creating.js";
import { mode, openDialog } from "../state/current.js";
import { openDocument } from "../state/navigation.js";
import { isPaired } from "./colors.js";
import { draw } from "./draw.js";
import { editor, MAX_LONG_SIDE } from "./editor.jsx";
import { colorAt, edited } from "./edits.js";
import { examples, zigZag } from "./examples.js";
import { Catalogue } from "./gallery.jsx";
import { centre, FITTINGS, has, hasLooseEnds, isHex, isHuge, isZigZag, sizeOf } from "./layout.js";
import { mender } from "./mender.js";
import { player, RULES } from "./player.js";
import { showMap } from "./tools.js";
import { tracks } from "./tracks.js";
import { isDesigning, makeUnique, startDesigning } from "./workbench.js";

/**
 * @import { Json } from "../types.js"
 * @import { Answer, Answers, Drawing, NumberlinkDocument, Puzzle } from "./types.js"
 */

const DAILY_SIDE = measures.numberlink.daily_side;
const BRIDGE_RULE = "Two paths cross at a bridge, each going straight on.";
const WARP_RULE = "Each gate is a warp: a path that leaves by it comes back by the gate opposite.";
/**
 * The offer of looser rules.
 * @type {Record<string, string>}
 */
const ALLOW = { fill: "Let a path run beside itself", classic: "Allow empty cells" };
// The sides of the boards that Python makes.
const LEAST_RANDOM = measures.numberlink.min_random_side;
const MOST_RANDOM = measures.numberlink.max_random_side;
const EXTRAS = { walls: "Walls", holes: "Holes", bridges: "Bridges", warps: "Warps" };

/** @param {Json} document */
function drawable(document) {
  const { puzzle, rows, cols, pairs, loose, holes, bridges, walls, warps, drawn, design } =
    document;
  /** @param {Json} side */
  const isSide = (side) => Number.isInteger(side) && side > 0 && side <= MAX_LONG_SIDE;
  /** @param {unknown} cell */
  const isOnBoard = (cell) => isCell(cell, rows, cols);
  /**
   * A design outlasts a change of size.
   * @param {unknown} cell
   */
  const isAnywhere = (cell) => isCell(cell, Infinity, Infinity);
  /** @param {Json} link */
  const isLink = (link) => link?.length === 2 && isListOf(link, isOnBoard);
  /** @param {Json} end */
  const isLooseEnd = (end) => isOnBoard(end) && Number.isInteger(end[2]) && end[2] > 0;
  return (
    puzzle === "numberlink" &&
    [rows, cols].every(isSide) &&
    !(isHex(document) && isHuge(document)) &&
    Array.isArray(pairs) &&
    [pairs, walls, warps].every((links) => isListOf(links, isLink)) &&
    [holes, bridges].every((cells) => isListOf(cells, isOnBoard)) &&
    isListOf(drawn, (path) => Array.isArray(path) && path.every(isOnBoard)) &&
    isListOf(design, (path) => Array.isArray(path) && path.every(isAnywhere)) &&
    isListOf(loose, isLooseEnd)
  );
}

/** @param {NumberlinkDocument} document */
function rulesOf({ rules, bridges, warps }) {
  const sentences = [
    "As in Flow Free: join each pair of matching ends, with paths that never share a cell.",
    RULES[rules ?? "fill"],
  ];
  if (bridges?.length) sentences.push(BRIDGE_RULE);
  if (warps?.length) sentences.push(WARP_RULE);
  return sentences.join(" ");
}

/** @type {Drawing["describe"]} */
function describe(document, { x, y }) {
  const cell = [y, x];
  const color = colorAt(document, cell);
  if (color && isPaired(color)) return `end ${color.label}`;
  if (color) return `end ${color.label}, one of ${color.ends.length}`;
  if (has(document.warps?.flat(), cell)) return "at a warp";
  if (has(document.holes, cell)) return "hole";
  if (has(document.bridges, cell)) return "bridge";
  return "empty";
}

/** @param {Answer} answer */
function headline({ status, unique }) {
  if (status === "unsolvable") return "No solution";
  if (status !== "solved") return undefined;
  if (unique === true) return "Solved, and proved unique";
  if (unique === false) return "Solved, but not unique";
  return "Solved";
}

/** @type {NonNullable<Answers["offers"]>} */
function offers(document, { works_under: looser = [], unique, paths }, playback) {
  const isOnWorkbench = mode.value === "edit" && isDesigning.value;
  if (unique === false && !isHuge(document) && !isOnWorkbench) {
    const take = () => {
      startDesigning();
      makeUnique(paths);
    };
    return [{ label: "Make it unique", take }];
  }
  if (playback?.nudged) {
    const { pairs, steps } = playback.nudged;
    const label = steps > 1 ? "Move two ends, by one cell each" : "Move one end by one cell";
    return [{ label, document: edited(document, { pairs }) }];
  }
  // Only fill rules are solved on a huge board.
  if (isHuge(document)) return [];
  return looser.map((rules) => ({ label: ALLOW[rules], document: { ...document, rules } }));
}

function openBlank() {
  /** @type {NumberlinkDocument} */
  const blank = { puzzle: "numberlink", rows: 7, cols: 7, rules: "fill", pairs: [] };
  openDocument(blank);
  startDesigning();
}

function openMap() {
  openDocument(zigZag, { mode: "edit" });
  showMap();
}

/** @type {Puzzle} */
export const numberlink = {
  name: "numberlink",
  examples,
  measure: ({ rows, cols }) => `${rows}×${cols}`,
  rules: rulesOf,
  drawable,
  resume: ({ drawn, ...document }) => ({ document, moves: drawn?.length ? [{ drawn }] : [] }),
  editor,
  player,
  mender,
  drawing: {
    size: (document, scene) => sizeOf(scene.board ?? document),
    draw,
    focus(document, { advised, cells, paths, drawn = 0, board = document }) {
      const pathInHand = paths?.[Math.ceil(drawn) - 1];
      const cell = advised?.[0] ?? cells?.[0] ?? pathInHand?.[0];
      return cell && centre(board, cell);
    },
    describe,
  },
  answers: {
    solution: "paths",
    methods: { auto: "Fastest", sat: "SAT", zigzag: "Zig-Zag theorem" },
    bundles: (document) => [isZigZag(document, [4]) ? "numpy" : "pysat"],
    // The theorem's paths wind about a roomy board, where there is nothing to deduce.
    isGraded: ({ method }) => method !== "zigzag",
    isLive: (document) => isZigZag(document, [2, 4]) && !hasLooseEnds(document) && !document.design,
    headline,
    sketch: ({ reason, paths, cells }) => reason ?? { paths, cells },
    offers,
    tracks,
  },
  making: {
    dailySize: `${DAILY_SIDE}×${DAILY_SIDE}`,
    cleared({ puzzle, rows, cols, shape, rules }) {
      return {
        puzzle,
        rows,
        cols,
        shape,
        rules: isHuge({ rows, cols }) ? "fill" : rules,
        pairs: [],
      };
    },
    recipe(document) {
      const fittings = FITTINGS.map((fitting) => [fitting, Boolean(document[fitting]?.length)]);
      return {
        rows: clamp(document.rows, LEAST_RANDOM, MOST_RANDOM),
        cols: clamp(document.cols, LEAST_RANDOM, MOST_RANDOM),
        pairs: undefined,
        rules: document.rules,
        shape: document.shape ?? "square",
        ...Object.fromEntries(fittings),
      };
    },
    choices: {
      difficulty: DIFFICULTY,
      style: { label: "Paths", options: { "": "As in the app", book: "Winding" } },
      shape: { label: "Cells", options: { square: "Squares", hex: "Hexagons" } },
    },
    extras: EXTRAS,
    designs: [
      {
        label: "Design a Numberlink",
        text: "Draw the paths, and see if it is unique, and how hard",
        take: openBlank,
      },
    ],
  },
  study: {
    lesson: { title: "Zig-Zag", load: () => import("./lesson.js") },
    reading: [
      { label: "Numberlink: the SAT model", href: "manual/numberlink.html" },
      { label: "Zig-Zag: the two-pair theorem", href: "manual/zigzag.html" },
      { label: "Paper: Two-Colour Zig-Zag Numberlink", href: "https://github.com/zzyzek/R2K2ZZN" },
    ],
    studies: [
      { label: "The map", text: "With three ends placed, where can the fourth go?", take: openMap },
      {
        label: "The catalogue",
        text: "Every pattern that stops two pairs from filling a board",
        take: () => openDialog(Catalogue),
      },
    ],
  },
};
