// Flood-It's own types. A cell of a grid and a vertex of a graph are both known by a number.
import type * as lessons from "../lessons/types.js";
import type * as shell from "../types.js";
import type { Cell, Point } from "../types.js";

/** See docs/formats.md. `Address` is how the document names a cell. */
interface Common<Address> extends shell.PuzzleDocument {
  start?: Address;
  /** Between two players: their starts, colours that may also be called, and the calls so far. */
  starts?: Address[];
  spare_colors?: number[];
  played?: number[];
}

export interface GridDocument extends Common<Cell> {
  /** Each cell's colour, or null where there is none. */
  grid: (number | null)[][];
  /** Whether the rows of triangles run down the screen. */
  transposed?: boolean;
}

export interface GraphDocument extends Common<number> {
  grid?: undefined;
  colors: number[];
  edges: number[][];
  names?: string[];
  positions?: Cell[];
  /** Only during a drag in the editor: the size at which the board is held, and a join's line. */
  extent?: shell.Size;
  thread?: Point[];
}

export type FloodDocument = GridDocument | GraphDocument;

/** Its colours, and the move that floods each cell. */
export interface Game {
  moves: number[];
  joined: number[];
}

/** A disc of a colour on a cell, with a word on it. */
export interface Tag {
  cell: number;
  color: number;
  text: string;
}

/** What a step and a scene both may hold. */
interface Marks {
  /** A number to write on each cell. */
  numbers?: (number | null)[];
  /** Lists of cells to join with a line, and cells to ring. */
  paths?: number[][];
  ringed?: number[];
  /** Whether to colour a graph's edges inside each patch. */
  patches?: boolean;
}

/** A step of the explanation or of a lesson. */
export interface Step extends shell.Told, Marks {
  marked?: number[];
  /** Whether it shows the end of the game. */
  flooded?: boolean;
}

export interface Scene extends shell.Scene, Marks, Partial<Game> {
  /** The moment in the game. */
  at?: number;
  /** In place of a game: each cell's colour now, and its outlined territory, from 1, or 0. */
  colors?: number[];
  owners?: number[];
  /** The cells that stand out, by their numbers or else by their places. */
  marked?: Set<number>;
  apart?: Cell[];
  /** The cells that a hint's move would take. */
  gained?: number[];
  /** The cells with a star, if not the start. */
  stars?: number[];
  tags?: Tag[];
  /** From a duel's hint: what each colour leads to. */
  outcomes?: [color: number, outcome: string][];
}

/** A cell's territory, from 1, or 0. */
export type Owner = (row: number, col: number) => number;
export type LookAt = (row: number, col: number) => string;

/** How cells of one shape are drawn. */
export interface Tiling {
  /** Begin the path of a cell. */
  trace(pen: shell.Pen, row: number, col: number, owner: Owner, lookAt: LookAt): void;
  /** Add the sides of a cell that bound its territory to the path. */
  border(pen: shell.Pen, row: number, col: number, owner: Owner): void;
}

export interface Playback {
  /** Ours, and then perhaps the greedy one. */
  games: Game[];
  steps: Step[];
  /** What each colour is called. */
  names: Record<number, string>;
}

export interface Position extends shell.Position, Game {}

/** What every rule set shares, on one kind of board or on both. */
export interface Board<Document = FloodDocument> extends shell.Types {
  document: Document & FloodDocument;
  scene: Scene;
}

/** The game with one start, in which a move is a colour. */
export interface Types<Document = FloodDocument> extends Board<Document> {
  playback: Playback;
  move: number;
  position: Position;
}

export type Puzzle<Document = FloodDocument> = shell.Puzzle<Types<Document>>;
export type Answers = shell.Answers<Types>;
export type Editor = shell.Editor<Scene>;
export type GridMender = shell.Mender<GridDocument, Scene>;
export type Hint = shell.Hint<Types>;
export type Player = shell.Player<Types>;
export type Track = shell.Track<Scene>;
export type Lesson = lessons.Lesson<Board, Step>;
