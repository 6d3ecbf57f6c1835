// A duel's own types. The players' sides are 0 and 1.
import type * as shell from "../../types.js";
import type { Board, Step } from "../types.js";

export interface DuelGame {
  /** The colours called, from the opening on. */
  moves: number[];
  /** For each cell: the side that has it in the end, and the call that took it. */
  owners: (number | null)[];
  joined: (number | null)[];
  scores: number[];
}

/** How play may go after one call, and that call's outcome if it is proved. */
export interface Line extends DuelGame {
  move: number;
  outcome?: string;
}

export interface DuelPosition extends shell.Position, DuelGame {
  stuck: boolean;
  /** Whether every cell is taken. */
  full: boolean;
  mover: number;
  winner: number | null;
  gains: [color: number, cells: number][];
}

export interface DuelTypes extends Board {
  playback: {
    games: Line[];
    /** A step that is `after` a colour shows the end of that colour's line. */
    steps: (Step & { after?: number })[];
    names: Record<number, string>;
  };
  move: number;
  position: DuelPosition;
}

export type DuelPuzzle = shell.Puzzle<DuelTypes>;
export type DuelHint = shell.Hint<DuelTypes>;
export type Answers = shell.Answers<DuelTypes>;
export type Player = shell.Player<DuelTypes>;
