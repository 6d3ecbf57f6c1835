// What solvers/pictures/reader.py says of a picture. Positions are in the picture's pixels.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Frame extends Box {
  rows: number;
  cols: number;
}

export interface Reading {
  frame: Frame;
  puzzle: string;
  has_empty: boolean;
  /** Colour numbers from 1, and 0 for empty. */
  grid: number[][];
  palette: Record<string, string>;
  doubtful: number[][];
  doubts: string[];
}
