// Numberlink's own types. A pair is known by its place in `pairs`, from 0.
import type { Swatch } from "../board/colors.js";
import type * as lessons from "../lessons/types.js";
import type * as shell from "../types.js";
import type { Cell } from "../types.js";

/** Two cells: the sides of a wall, the mouths of a warp, or a step of a path. */
export type Link = Cell[];
/** Its cells in order; on a huge board, only those where it turns. */
export type Path = Cell[];

/** That of a document, or of a step in a derivation. See docs/formats.md. */
export interface Board {
  rows: number;
  cols: number;
  pairs: Cell[][];
  /** The ends that are no pair yet, each as [row, column, colour]. */
  loose?: number[][];
  rules?: string;
  shape?: string;
  holes?: Cell[];
  bridges?: Cell[];
  walls?: Link[];
  warps?: Link[];
}

export type Fitting = "holes" | "bridges" | "walls" | "warps";

export interface NumberlinkDocument extends shell.PuzzleDocument, Board {
  /** The pipes of a game in progress. */
  drawn?: Path[];
  /** The paths that its setter drew. */
  design?: Path[];
}

export interface Color extends Swatch {
  ends: Cell[];
}

/** Where a fourth end could go: runs of alike lines, with two rows and columns of codes each. */
export interface Chart {
  rows: number[];
  cols: number[];
  codes: (string | null)[][];
  /** What each code means. */
  why: Record<string, string>;
}

export interface Scene extends shell.Scene {
  /** Paths, the pair of each if they are not in order, and how many to draw. */
  paths?: Path[];
  owners?: number[];
  drawn?: number;
  /** Runs of cells to shade. */
  regions?: Cell[][];
  /** A hint's stroke, and whose it is. */
  advised?: Path;
  advisedPair?: number;
  /** Stretches of a player's pipes that have to go, or ways that are ruled out. */
  wrong?: Path[];
  /** The joins that a deduction has just made, and whether its `cells` are no fault. */
  fresh?: Link[];
  isCalm?: boolean;
  /** For each pair, the joins that a hint has deduced and nobody has drawn. */
  hollow?: Map<number, Link[]>;
  /** A "what if": its first way, all its joins, and those that were forced. */
  guess?: Link;
  faint?: { join: Link; owner?: number }[];
  chain?: Link[];
  /** What was ruled out before that guess, and how many of `faint` come before its chain. */
  crosses?: Link[];
  beforeChain?: number;
  /** One way that a pair might take, and the cells that it is shut in. */
  route?: Path;
  shaded?: Cell[];
  /** A reason's code. One about parity shows the checkerboard. */
  code?: string;
  /** The forced routes of the catalogue's entry R. */
  settled?: Cell[];
  stairs?: Cell[];
  moved?: Link[];
  /** In place of the open one: that of a step of the Zig-Zag construction, or of a proposal. */
  board?: Board;
  /** Of that construction: lines that go or come back, a cut, and the ends that it makes. */
  band?: [axis: number, first: number, lines: number];
  cut?: [axis: number, line: number];
  virtual?: [row: number, col: number, pair: number][];
  /** The map of where an end could go, and that end if it is on the board. */
  chart?: Chart;
  movingEnd?: Cell;
}

/** A deduction has a `technique`, and builds on those before it. Any other step is a scene. */
export interface Step extends shell.Told, Scene {
  technique?: string;
  joins?: Link[];
  /** The ways that it rules out for good, and those that it only speaks of. */
  barred?: Link[];
  shunned?: Link[];
  clash?: string;
}

export interface Answer extends shell.Answer {
  paths?: Path[];
  /** Another solution, and where the two differ. */
  second?: Path[];
  differing?: Cell[];
  /** Where a board that is refused goes wrong. */
  cells?: Cell[];
  /** The looser rules under which it has a solution. */
  works_under?: string[];
}

export interface Playback {
  /** Missing if they are costly, and so asked for later. */
  steps?: Step[];
  /** What each pair is called. */
  names: string[];
  /** The nearest board that has a solution, and how many ends move for it. */
  nudged?: { pairs: Cell[][]; steps: number };
}

export interface Position extends shell.Position {
  paths: Path[];
  owners?: number[];
  cells?: Cell[];
}

/** What Python says of a design. */
export interface Review {
  text: string;
  detail?: string;
  unique?: boolean;
  is_faulty?: boolean;
  is_unsolvable?: boolean;
  paths?: Path[];
  second?: Path[];
  differing?: Cell[];
  /** The paths to draw, and the cells to point at. */
  shown?: Path[];
  cells?: Cell[];
}

/** A change that makes a solution unique. */
export interface Proposal {
  text: string;
  cells: Cell[];
  document: NumberlinkDocument;
  paths: Path[];
}

export interface Types extends shell.Types {
  document: NumberlinkDocument;
  answer: Answer;
  playback: Playback;
  /** A stroke, or all the pipes of a game that was brought in. */
  move: Path | { drawn: Path[] };
  position: Position;
  scene: Scene;
  stage: Step;
}

export type Puzzle = shell.Puzzle<Types>;
export type Answers = shell.Answers<Types>;
export type Drawing = shell.Drawing<NumberlinkDocument, Scene>;
export type Editor = shell.Editor<Scene>;
export type Hint = shell.Hint<Types>;
export type Mender = shell.Mender<NumberlinkDocument, Scene>;
export type Player = shell.Player<Types>;
export type Sheet = shell.Sheet<NumberlinkDocument>;
export type Track = shell.Track<Scene>;
export type Lesson = lessons.Lesson<Types, Step>;
