// A screenshot under review. Positions are in the picture's pixels.
import type { PuzzleDocument } from "../types.js";

export interface Frame {
  left: number;
  top: number;
  right: number;
  bottom: number;
  rows: number;
  cols: number;
  shape: string;
}

/** What solvers/pictures/reader.py says of a picture. With a `problem`, it has only `puzzles`. */
export interface Reading {
  puzzles: Record<string, string>;
  problem?: string;
  frame: Frame;
  /** Those of other boards in the picture. */
  others?: Frame[];
  document: PuzzleDocument;
  doubts: { code: string; text: string; cells: number[][] }[];
}

/** A board as it was read and as it was corrected, and the cells that were painted on the way. */
export interface Fixes {
  frame: Frame;
  before: PuzzleDocument;
  after: PuzzleDocument;
  painted: number[][];
}

export interface Review {
  reading: Reading;
  /** The frame as it was asked for, before it snapped. */
  aim: Frame;
  /** The puzzle and the size, once they are sure or the user's word. */
  puzzle?: string;
  isSized?: boolean;
  /** As they were made, since a later reading may fit more of them; and as they fit this one. */
  made?: Fixes;
  fixes?: Fixes;
  /** The reading with the fixes, and what is still in doubt. */
  document?: PuzzleDocument;
  doubts: Reading["doubts"];
}
