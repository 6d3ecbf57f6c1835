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

/** An answer to a doubt that is a question, and what it sets in the document. */
export interface Choice {
  label: string;
  fields: Partial<PuzzleDocument>;
}

export interface Doubt {
  code: string;
  text: string;
  cells: number[][];
  choices?: Choice[];
}

/** What solvers/pictures/reader.py says of a picture. With a `problem`, it has only `puzzles`. */
export interface Reading {
  /** The title of each game, by name. */
  puzzles: Record<string, string>;
  /** One that was stored by an earlier release names only its document's puzzle. */
  game?: string;
  problem?: string;
  frame: Frame;
  /** Those of other boards in the picture. */
  others?: Frame[];
  document: PuzzleDocument;
  doubts: Doubt[];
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
  /** The game and the size, once they are sure or the user's word. */
  game?: string;
  isSized?: boolean;
  /** The answers to its questions. */
  stated?: Choice["fields"];
  /** As they were made, since a later reading may fit more of them; and as they fit this one. */
  made?: Fixes;
  fixes?: Fixes;
  /** The reading with the fixes, and what is still in doubt. */
  document?: PuzzleDocument;
  doubts: Reading["doubts"];
}
