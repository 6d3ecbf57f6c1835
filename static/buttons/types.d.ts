// Buttons & Scissors' own types. Cuts count from 0, and a cell's number counts row by row.
import type * as lessons from "../lessons/types.js";
import type * as shell from "../types.js";
import type { Cell } from "../types.js";

/** See docs/formats.md. */
export interface ButtonsDocument extends shell.PuzzleDocument {
  /** Each button's colour, or 0 for a blank. */
  grid: number[][];
  max_cuts?: number | null;
}

/** Its two ends. */
export type Cut = Cell[];
/** Runs of rows or of columns, each as [first, past the last]. */
export type Spans = number[][];

export interface Answer extends shell.Answer {
  cuts?: Cut[];
}

/** A step of the explanation or of the lesson. */
export interface Step extends shell.Told {
  /** The lines that are left, and those that this step removes. */
  rows?: Spans;
  columns?: Spans;
  removed?: { rows?: Spans; columns?: Spans };
  /** The cuts already made, and those to point out. */
  gone?: number[];
  cuts?: number[];
  /** The buttons that those wait for. Each ends in a row and a column. */
  waits?: number[][];
}

/** It may bring a play of its own. */
export interface LessonStep extends Step {
  ends?: Cut[];
  taken?: number[][];
}

export interface Playback {
  /** For each cut, the numbers of the cells that it takes. */
  taken: number[][];
  /** What each colour is called. */
  names: Record<number, string>;
  steps: Step[];
}

export interface Position extends shell.Position {
  cuts: Cut[];
  taken: number[][];
}

export interface Scene extends shell.Scene {
  /** A play: each cut's ends, the cut that takes each cell, and the moment in it. */
  ends?: Cut[];
  cutOf?: Int32Array;
  at?: number;
  /** One or both ends of a cut that a player is making. */
  aim?: Cell[];
  /** The cut that a hint advises. */
  advised?: Cut;
  /** The cuts already made, and those to point out. */
  gone?: Set<number>;
  shown?: Set<number>;
  /** The cells that the shown cuts had to wait for. */
  blockers?: Set<number>;
  /** The cells that stand out, and the theme's colour for that. */
  marked?: Set<number>;
  ring?: string;
  /** The lines that are left, and those about to go. */
  rows?: number[];
  columns?: number[];
  doomed?: { rows: Set<number>; columns: Set<number> };
}

export interface Types extends shell.Types {
  document: ButtonsDocument;
  answer: Answer;
  playback: Playback;
  move: Cut;
  position: Position;
  scene: Scene;
}

export type Puzzle = shell.Puzzle<Types>;
export type Answers = shell.Answers<Types>;
export type Drawing = shell.Drawing<ButtonsDocument, Scene>;
export type Editor = shell.Editor<Scene>;
export type Player = shell.Player<Types>;
export type Track = shell.Track<Scene>;
export type Lesson = lessons.Lesson<Types, LessonStep>;
