// Free Flood-It's own types.
import type * as shell from "../../types.js";
import type { Board, Step } from "../types.js";

/** A tap on a `cell`, which gave its `patch` a `color`, and so `joined` other patches to it. */
export interface Turn {
  cell: number;
  color: number;
  was: number;
  patch: number;
  joined: number[];
}

export interface FreeGame {
  /** Each cell's patch at the start. */
  patch_of: number[];
  turns: Turn[];
}

export interface FreeTypes extends Board {
  playback: { game: FreeGame; steps: Step[]; names: Record<number, string> };
  move: [address: shell.Cell | number, color: number];
  position: shell.Position & { game: FreeGame };
}

export type FreePuzzle = shell.Puzzle<FreeTypes>;
export type FreeHint = shell.Hint<FreeTypes>;
export type Answers = shell.Answers<FreeTypes>;
export type Player = shell.Player<FreeTypes>;
