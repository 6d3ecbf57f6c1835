// Numberlink, as the page sees it.
import { clamp } from "../board/camera.js";
import { isCell, isListOf } from "../board/cells.js";
import { DIFFICULTY } from "../state/creating.js";
import { mode, openDialog } from "../state/current.js";
import { openDocument } from "../state/navigation.js";
import { draw } from "./draw.js";
import { editor, MAX_LONG_SIDE } from "./editor.jsx";
import { colorAt } from "./edits.js";
import { examples, zigZag } from "./examples.js";
import { Catalogue } from "./gallery.jsx";
import { centre, has, isHex, isHuge, isZigZag, sizeOf } from "./layout.js";
import { mender } from "./mender.js";
import { player } from "./player.js";
import { showMap } from "./tools.js";
import { tracks } from "./tracks.js";
import { isDesigning, makeUnique, startDesigning } from "./workbench.js";

/** @type {Record<string, string>} */
const RULES = {
  fill: "Every cell must be used.",
  strict: "Every cell must be used, and no path may run alongside itself.",
  classic: "Cells may stay empty.",
};
const FITTINGS = {
  bridges: "Two paths cross at a bridge, each going straight on.",
  warps: "Each gate is a warp: a path that leaves by it comes back by the gate opposite.",
};
/** @type {Record<string, string>} */
const SOLVED = { true: "Solved, and proved unique", false: "Solved, but not unique" };
/** The offer of looser rules. @type {Record<string, string>} */
const ALLOW = { fill: "Let a path run beside itself", classic: "Allow empty cells" };
// The sides of the boards that Python makes.
const [LEAST_RANDOM, MOST_RANDOM] = [5, 18];
const EXTRAS = { walls: "Walls", holes: "Holes", bridges: "Bridges", warps: "Warps" };

/** @param {any} document */
function drawable(document) {
  const { puzzle, rows, cols, pairs, loose, holes, bridges, walls, warps } = document;
  const isPlace = (/** @type {any} */ it) => isCell(it, rows, cols);
  const isLink = (/** @type {any} */ it) => it?.length === 2 && isListOf(it, isPlace);
  return (
    puzzle === "numberlink" &&
    [rows, cols].every((it) => Number.isInteger(it) && it > 0 && it <= MAX_LONG_SIDE) &&
    !(isHex(document) && isHuge(document)) &&
    [pairs ?? null, walls, warps].every((it) => isListOf(it, isLink)) &&
    [holes, bridges].every((it) => isListOf(it, isPlace)) &&
    isListOf(document.drawn, (it) => isListOf(it ?? null, isPlace)) &&
    isListOf(document.design, (it) =>
      isListOf(it ?? null, (cell) => isCell(cell, Infinity, Infinity)),
    ) &&
    isListOf(loose, (it) => isPlace(it) && it[2] > 0 && Number.isInteger(it[2]))
  );
}

/** @type {NonNullable<import("../types.js").Answers["offers"]>} */
function offers(document, { works_under: looser = [], unique, paths }, playback) {
  if (unique === false && !isHuge(document) && !(mode.value === "edit" && isDesigning.value)) {
    const take = () => {
      startDesigning();
      makeUnique(paths);
    };
    return [{ label: "Make it unique", take }];
  }
  if (playback?.nudged) {
    const { pairs, steps } = playback.nudged;
    const label = steps > 1 ? "Move two ends, by one cell each" : "Move one end by one cell";
    return [{ label, document: { ...document, name: undefined, pairs } }];
  }
  // Only fill rules are solved on a huge board.
  return (isHuge(document) ? [] : looser).map((/** @type {string} */ rules) => ({
    label: ALLOW[rules],
    document: { ...document, rules },
  }));
}

function openBlank() {
  openDocument({ puzzle: "numberlink", rows: 7, cols: 7, rules: "fill", pairs: [] });
  startDesigning();
}

function openMap() {
  openDocument(zigZag, { mode: "edit" });
  showMap();
}

/** @type {import("../types.js").Puzzle} */
export const numberlink = {
  name: "numberlink",
  title: "Numberlink",
  tab: "Numberlink",
  app: "Flow Free",
  examples,
  measure: ({ rows, cols }) => `${rows}×${cols}`,
  rules: (document) =>
    [
      "As in Flow Free: join each pair of matching ends, with paths that never share a cell.",
      RULES[document.rules ?? "fill"],
      ...Object.entries(FITTINGS).flatMap(([field, text]) => (document[field]?.length ? text : [])),
    ].join(" "),
  drawable,
  resume: ({ drawn, ...document }) => ({ document, moves: drawn?.length ? [{ drawn }] : [] }),
  editor,
  player,
  mender,
  drawing: {
    size: (document, scene) => sizeOf(scene.board ?? document),
    draw,
    focus(document, { advised, cells, paths, drawn, board = document }) {
      const cell = advised?.[0] ?? cells?.[0] ?? paths?.[Math.ceil(drawn) - 1]?.[0];
      return cell && centre(board, cell);
    },
    describe(document, { x, y }) {
      const color = colorAt(document, [y, x]);
      if (color) {
        return `end ${color.label}${color.ends.length === 2 ? "" : `, one of ${color.ends.length}`}`;
      }
      if (has(document.warps?.flat(), [y, x])) return "at a warp";
      return has(document.holes, [y, x])
        ? "hole"
        : has(document.bridges, [y, x])
          ? "bridge"
          : "empty";
    },
  },
  answers: {
    solution: "paths",
    methods: { auto: "Fastest", sat: "SAT", zigzag: "Zig-Zag theorem" },
    packs: (document) => [isZigZag(document, [4]) ? "numpy" : "pysat"],
    // The theorem's paths wind about a roomy board, where there is nothing to deduce.
    isGraded: ({ method }) => method !== "zigzag",
    isLive: (document) => isZigZag(document, [2, 4]) && !document.loose?.length && !document.design,
    headline({ status, unique }) {
      if (status === "unsolvable") return "No solution";
      return status === "solved" ? (SOLVED[unique] ?? "Solved") : undefined;
    },
    sketch: ({ reason, paths, cells }) => reason ?? { paths, cells },
    offers,
    tracks,
  },
  making: {
    dailySize: "7×7",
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
    recipe: ({ rows, cols, rules, shape, ...rest }) => ({
      rows: clamp(rows, LEAST_RANDOM, MOST_RANDOM),
      cols: clamp(cols, LEAST_RANDOM, MOST_RANDOM),
      pairs: undefined,
      rules,
      shape: shape ?? "square",
      ...Object.fromEntries(Object.keys(EXTRAS).map((it) => [it, rest[it]?.length > 0])),
    }),
    choices: {
      difficulty: { ...DIFFICULTY, options: { ...DIFFICULTY.options, expert: "Expert" } },
      shape: { label: "Cells", options: { square: "Squares", hex: "Hexagons" } },
    },
    extras: EXTRAS,
  },
  study: {
    lesson: { title: "Zig-Zag", load: () => import("./lesson.js") },
    reading: [
      { label: "Numberlink: the SAT model", href: "manual/numberlink.html" },
      { label: "Zig-Zag: the two-pair theorem", href: "manual/zigzag.html" },
      { label: "Paper: Two-Colour Zig-Zag Numberlink", href: "https://github.com/zzyzek/R2K2ZZN" },
    ],
    studies: [
      {
        label: "Design a Numberlink",
        text: "Draw the paths, and see if it is unique, and how hard",
        take: openBlank,
      },
      { label: "The map", text: "With three ends placed, where can the fourth go?", take: openMap },
      {
        label: "The catalogue",
        text: "Every pattern that stops two pairs from filling a board",
        take: () => openDialog(Catalogue),
      },
    ],
  },
};
