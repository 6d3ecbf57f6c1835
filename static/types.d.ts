// What the page and its puzzles say to each other. Board coordinates are in cells, x to the right.
// The base types hold the fields that shared code reads. Each puzzle's types.d.ts adds its own.
import type { FunctionComponent } from "preact";
import type { Swatch } from "./board/colors.js";
import type { Lesson } from "./lessons/types.js";

/** From a link, a file, storage or Python: of unknown shape, until it is checked or named. */
// biome-ignore lint/suspicious/noExplicitAny: what JSON.parse gives
export type Json = any;

/** [row, column] */
export type Cell = number[];

/** See docs/formats.md. The page never changes a document: each edit makes a new one. */
export interface PuzzleDocument {
  puzzle: string;
  version?: number;
  name?: string;
  rules?: string;
  shape?: string;
  /** Each cell's colour, on a board that is given cell by cell. */
  grid?: (number | null)[][];
  /** By a colour's number: what it is called, and how it looks. */
  labels?: Record<string, string>;
  palette?: Record<string, string>;
  /** The colours that the editor keeps on offer, whether or not the board has them. */
  swatches?: number[];
  par?: number;
  /** A level's, in its pack. */
  grade?: { name: string; score: number };
  /** In a game of two: where each player starts, and the moves that lead to the position. */
  starts?: (Cell | number)[];
  played?: number[];
  /** The solution that its setter drew. */
  design?: Cell[][];
}

/** One step of a derivation. Each puzzle adds what it needs to draw the step. */
export interface Told {
  text: string;
  cells?: Cell[];
  /** Where it happens, in words, for a reader who sees no marks. */
  where?: string;
}

/** Why something is proved. */
export interface Reason extends Told {
  code: string;
}

/** See docs/formats.md. Each puzzle adds the field for its solution. */
export interface Answer {
  status: string;
  summary?: string;
  message?: string;
  method?: string;
  seconds?: number;
  expanded?: number;
  stopped?: string;
  optimal?: boolean;
  lower_bound?: number;
  unique?: boolean | null;
  /** In a game of two: how it ends, and each first move with how play may go from it. */
  outcome?: string;
  options?: { move: number; moves: number[]; outcome?: string }[];
  reason?: Reason;
  evidence?: Reason;
  /** Why a method does not apply. */
  witness?: object;
  seal?: string;
  /** Sent beside an answer, and not stored with it. */
  playback?: unknown;
  /** Stored with it: the hash of the design that it knew, and whether a proof is still owed. */
  design?: string;
  owed?: boolean;
}

/** What to draw over a board. Each puzzle adds marks that only its own drawing reads. */
export interface Scene {
  /** The cells that a reason is about. */
  cells?: Cell[];
}

/** A game after some moves, as the puzzle's `play` in Python describes it. */
export interface Position {
  text: string;
  won: boolean;
  /** Whether no move is left. */
  stuck?: boolean;
  note?: string;
  score?: number;
  /** What to add to the document, for it to hold this game. */
  fields?: Partial<PuzzleDocument>;
}

/** One puzzle's own types, in which `Puzzle` and its parts are generic. Shared code sees these. */
export interface Types {
  document: PuzzleDocument;
  answer: Answer;
  /** What Python sends beside an answer, for the stepper. */
  playback: unknown;
  move: unknown;
  position: Position;
  scene: Scene;
  /** One of a hint's stages. */
  stage: Told & { marked?: number[] };
}

/** On the home page, no board is played, solved or edited. */
export type Mode = "play" | "answer" | "edit" | "home";

export type DialogName =
  | "boards"
  | "levels"
  | "daily"
  | "new-pack"
  | "pack"
  | "make"
  | "new"
  | "paste"
  | "screenshot"
  | "share"
  | "study";
/** A shared one by its name, or a puzzle's own. */
export type Dialog = DialogName | FunctionComponent;

/** One of three: the board after an edit, a move, or how many moves are kept in going back. */
export interface Step {
  document?: PuzzleDocument;
  move?: unknown;
  keep?: number;
}

/** A game's first win, with the help that it took. */
export interface Win {
  day: string;
  score?: number;
  hints: number;
  peeked: boolean;
}

/** One try at a board; see modes/attempt.js. */
export interface Attempt {
  /** The step at which it began. */
  from: number;
  millis?: number;
  hints: number;
  peeked: boolean;
}

/** One of a pack's boards. One that could not be read has an `error`, and perhaps no document. */
export interface Level {
  document: PuzzleDocument | null;
  error?: string | null;
  /** The record whose edits it follows. */
  board?: string;
}

/** The options of Python's `booklet`. */
export interface Printing {
  title: string;
  subtitle: string;
  author: string;
  paper: string;
  per_page: number;
  color: boolean;
  cover: boolean;
  solutions: boolean;
}

export interface Pack {
  id: string;
  title: string;
  levels: Level[];
  updated: number;
  /** A shipped one's door, and a line about it. */
  game?: string;
  text?: string;
  /** What was said of the file that it came from. */
  remarks?: string[];
  printing?: Partial<Printing>;
}

/** A board in the library. docs/architecture.md describes the fields. */
export interface BoardRecord {
  version: 2;
  id: string;
  stamp: string;
  updated: number;
  puzzle: string;
  steps: Step[];
  at: number;
  touched?: boolean;
  name?: string;
  /** When it got that name, and when it went into the bin. */
  named?: number;
  deleted?: number;
  mode?: Mode;
  daily?: string;
  hints?: number;
  peeked?: boolean;
  result?: Win;
  attempt?: Attempt;
  /** The game on whose page it was brought in. */
  door?: string;
  /** The pack that it was last opened from, and its place there, from 0. */
  level?: { pack: string; at: number };
  source?: string;
  /** In a game of two: who plays the other side, and which side that is. */
  opponent?: { name: string; side: number };
}

/** Where a browser tab is. */
export interface Place {
  id: string;
  mode: Mode;
  /** Which idea of the puzzle's lesson is on show, if any. */
  idea?: number;
  /** The record that Undo leads back to. */
  from?: string;
}

export interface Offer {
  label: string;
  take(): void;
}

/** What is said of a board: a short line, more below it, and "good", "bad" or "" for its tone. */
export interface News {
  line: string;
  detail: string;
  tone: string;
}

/** Put a question about the position to Python. */
export type Ask = (question: object) => Promise<Json>;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
  /** CSS pixels to keep round the board, for drawing and dragging past its edge. */
  margin?: number;
  /** For the keyboard, where the cells are not the unit squares. */
  cells?: { rows: number; cols: number; centre(row: number, col: number): Point };
}

/** A canvas context scaled to board coordinates, with what a drawing needs to know. */
export interface Pen {
  ctx: CanvasRenderingContext2D;
  /** CSS pixels to a cell. */
  unit: number;
  /** The whole cells in view: from `left` and `top`, up to but not including the others. */
  view: { left: number; top: number; right: number; bottom: number };
  /** A colour of the page's theme, by its CSS variable's name. */
  theme(name: string): string;
  symbols: boolean;
  /** CSS pixels round the board that may be drawn on. */
  margin: number;
}

/** A drag under way. `end` follows the last `move`. */
export interface Gesture {
  /** Only a tap means something here, so a drag may pan the board instead. */
  pans?: boolean;
  move?(point: Point): void;
  end?(): void;
  cancel?(): void;
}

/** One sequence for the stepper. `at` runs from 0 to `length`, through fractions as it animates. */
export interface Track<OwnScene extends Scene = Scene> {
  name: string;
  /** A colour to show before the name. */
  swatch?: Swatch;
  length: number;
  scene(at: number): OwnScene;
  caption(step: number): string;
  /** The step shown until the track is played; 0 by default. */
  rest?: number;
  /** For one that is copied into an app as it goes: the step at which Solve leaves it, unplayed. */
  waitsAt?: number;
  /** For a track that is costly to make: this one stands in until it is chosen. */
  load?(signal?: AbortSignal): Promise<Track<OwnScene>>;
  /** Milliseconds to a step in playback, if not the usual. */
  pace?: number;
  /** Milliseconds to go forward to a step by hand, if not the usual. */
  msFor?(step: number): number;
  /** One for each step after 0. */
  chips?: { label: string; look: string }[];
}

/** It changes the board through state/history.js. */
export interface Editor<OwnScene extends Scene = Scene> {
  /** Goes under the board. */
  Tools: FunctionComponent;
  /** Goes with the board's other settings. */
  Settings: FunctionComponent;
  /** What the tool in hand does, in a sentence. */
  tip(): string;
  /** What the editor draws instead of an answer, if anything. */
  scene?(): OwnScene | null;
  /** What it says in place of the verdict, if anything, and what it offers to do. */
  news?(): News | undefined;
  offers?(): Offer[];
  /** Whether the board is still being entered, so that a verdict would come too soon. */
  isEntering?(): boolean;
  /** `unit` is the CSS pixels to a cell. */
  press(point: Point, unit: number): Gesture | null;
  /** Whether the key meant something. */
  key(key: string): boolean;
}

/** What a gesture edits: the open board, or one that was read from a picture. */
export interface Sheet<OwnDocument extends PuzzleDocument = PuzzleDocument> {
  board: { readonly value: OwnDocument };
  preview(document: OwnDocument | null): void;
  commit(document?: OwnDocument): void;
}

/** It corrects a board that was read from a picture. A colour is known by its label. */
export interface Mender<
  OwnDocument extends PuzzleDocument = PuzzleDocument,
  OwnScene extends Scene = Scene,
> {
  colors(document: OwnDocument): Map<number, Swatch>;
  hasEmpty: boolean;
  colorAt(document: OwnDocument, cell: number[]): Swatch | undefined;
  /** With no colour, the cell is emptied. */
  paint(document: OwnDocument, cell: number[], color?: Omit<Swatch, "ink">): OwnDocument;
  /** Given where colours are set a cell at a time, and not by dragging over squares. */
  cellAt?(document: OwnDocument, point: Point): number[];
  /** Its other tools, each with a label and a tip; and the fields of cells that they change. */
  tools?(document: OwnDocument): Record<string, string[]>;
  press?(tool: string, point: Point, sheet: Sheet<OwnDocument>): Gesture;
  lists?: string[];
  /** `asked` are the fields that an open question may still change. */
  scene?(document: OwnDocument, asked: string[]): OwnScene;
}

export interface Hint<T extends Types = Types> {
  text: string;
  move?: T["move"];
  /** What to call that move, if it is no ordinary one. */
  action?: string;
  /** The position after that move. */
  after?: T["position"];
  /** How many moves to keep in going back. */
  back?: number;
  /** What to show, for a hint that is no single move. */
  scene?: T["scene"];
  /** What comes before the move, one at a time: where to look, and then why. */
  stages?: T["stage"][];
  /** Set while one of a hint's stages stands in for it, with how many are `left` after that. */
  stage?: { of: Hint<T>; at: number; left: number };
  /** The cells that such a stage makes stand out. */
  marked?: number[];
  /** A larger hint to offer beside this one. */
  instead?: Hint<T> & { label: string };
  /** The colour that the move is for, where the move does not show it. */
  pair?: number;
}

/** It makes its moves through modes/moves.js. */
export interface Player<T extends Types = Types> {
  /** Goes under the board. */
  Tools?: FunctionComponent;
  /** In a game of two, which has no par: how it stands, and whether the computer is to move. */
  rival?: {
    news(position: T["position"]): News;
    isToMove(): boolean;
    /** Goes where par would. */
    Opponent: FunctionComponent;
    /** What else can be done now, beside the words; and what follows a game that is over. */
    offers(): Offer[];
    again(): void;
  };
  /** What wins, in a short sentence. It is on show whenever there is nothing else to say. */
  goal(document: T["document"]): string;
  /** How to make a move, in a sentence. */
  help(document: T["document"]): string;
  /** For a first game: its goal and gesture in one short line, and the points that a finger passes through. */
  gesture: {
    text: string;
    points(document: T["document"], solution: Json[] | undefined): Point[] | undefined;
  };
  /** `progress` runs from 0 to 1 after a move, and `aim` is a move half made. */
  scene(
    document: T["document"],
    position: T["position"],
    extras: { hint?: Hint<T>; progress: number; aim?: number[][] },
  ): T["scene"];
  press(point: Point): Gesture | null;
  key?(key: string): boolean;
  describe(position: T["position"], cell: Point): string;
  /** How a game stands, if it is one that is judged without being asked. `ask` is as for `reveal`. */
  check?(moves: T["move"][], ask: Ask): Promise<Hint<T>> | undefined;
  /** The colours of which a stuck player may ask to see one. */
  colors?(document: T["document"]): Map<number, Swatch>;
  /** A hint about one colour, or null if the game is lost. `ask` puts a question about the position. */
  reveal?(document: T["document"], color: number, ask: Ask): Promise<Hint<T> | null>;
}

/** How a board looks. */
export interface Drawing<
  OwnDocument extends PuzzleDocument = PuzzleDocument,
  OwnScene extends Scene = Scene,
> {
  /** Fetch what else the drawing needs. */
  prepare?(document: OwnDocument): void;
  size(document: OwnDocument, scene: OwnScene): Size;
  draw(pen: Pen, document: OwnDocument, scene: OwnScene): void;
  /** The point to keep in view, on a board that scrolls. */
  focus(document: OwnDocument, scene: OwnScene): Point | undefined;
  describe(document: OwnDocument, cell: Point): string;
}

/** How its answers are sought and shown. */
export interface Answers<T extends Types = Types> {
  /** The answer's field for a solution. */
  solution: string;
  methods: Record<string, string>;
  /** Where an answer is about the position and not the start: the document that holds it. */
  posed?(document: T["document"], moves: T["move"][]): T["document"] | undefined;
  /** The bundles of Python that solving is likely to need, which are then fetched early. */
  bundles?(document: T["document"]): string[];
  /** Whether the board is quick enough to solve after every edit. */
  isLive?(document: T["document"]): boolean;
  /** Whether to ask Python's question "grade" about a board that is solved so. */
  isGraded?(answer: T["answer"]): boolean;
  /** The verdict's line, if not the start of the answer's summary. */
  headline?(answer: T["answer"], document: T["document"]): string | undefined;
  /** What to draw of an answer before its tracks, or in the editor. */
  sketch?(answer: T["answer"]): T["scene"];
  /** Other boards, or other things to do, that an answer suggests. */
  offers?(
    document: T["document"],
    answer: T["answer"],
    playback: T["playback"],
  ): (Offer | { label: string; document: T["document"] })[];
  /** The answer as sequences to play, the main one first. */
  tracks(
    document: T["document"],
    answer: T["answer"],
    playback: T["playback"],
  ): Track<T["scene"]>[];
}

/** For a random board: its size, and the options of Python's `generate`. */
export interface Recipe {
  rows: number;
  cols?: number;
  colors?: number;
  pairs?: number;
  seed?: number;
  /** The fields that `choices` and `extras` name. */
  [option: string]: string | number | boolean | undefined;
}

/** Where new boards come from. */
export interface Making<OwnDocument extends PuzzleDocument = PuzzleDocument> {
  /** If it has daily boards, what `measure` says of them. */
  dailySize?: string;
  /** A board like this one, with nothing on it. */
  cleared(document: OwnDocument): OwnDocument;
  /** For a random board like this one. */
  recipe(document: OwnDocument): Recipe;
  /** The recipe's fields that are a choice of words. */
  choices: Record<string, { label: string; options: Record<string, string> }>;
  /** The recipe's fields that are on or off, and their labels. */
  extras?: Record<string, string>;
  /** The game to ask Python for, if the puzzle's name would not do. */
  gameFor?(recipe: Recipe): string | undefined;
  /** Its own ways to make a board. */
  designs?: (Offer & { text: string })[];
  /** A random board as the page holds it, given the number of colours asked for. */
  dress?(made: OwnDocument, colors: number): OwnDocument;
}

/** What there is to read and to study. */
export interface Study {
  /** Its page of the manual, and the papers behind it. */
  reading: { label: string; href: string }[];
  lesson?: { title: string; load(): Promise<{ lesson: Lesson }> };
  /** Its own ways to study it. */
  studies?: (Offer & { text: string })[];
}

/** What a game's page says, with or without a script. */
export interface DoorPage {
  /** Its folder in the site, and the name of its pictures in static/art/. */
  path: string;
  /** What that picture shows. */
  picture: string;
  /** The game in a few words, and the page in a sentence. */
  line: string;
  summary: string;
  howTo: string[];
  proved: string;
}

/** The way in to one game: a name that people know, for some of a puzzle's boards. */
export interface Door {
  /** Its name in the table of games, if it is there. */
  name: string;
  title: string;
  /** The title, where there is little room. */
  short?: string;
  /** For a board that is known by another title. */
  titleFor?(document: PuzzleDocument): string;
  puzzle: string;
  /** Whether a board of that puzzle suits it. */
  has(document: PuzzleDocument): boolean;
  /** If it is listed under Study, and has no tile on the home page: what is said of it there. */
  study?: string;
  /** How to type one of its boards. */
  typing: { help: string; example: string };
  /** The sizes that New offers, as "7×8". Without them it makes no random boards. */
  sizes?(recipe: Recipe): string[];
  /** Whether New has the cells' shape in sight, and not folded away. */
  asksShape?: boolean;
  /** The kinds of pack that can be made, by title: the options of Python's `pack`. */
  packs?: Record<string, Record<string, string | boolean>>;
  page?: DoorPage;
}

export interface Puzzle<T extends Types = Types> {
  /** Its address, and its name in storage. Two may be kinds of board of one Python puzzle. */
  name: string;
  /** Each of its doors opens on the first that is its own. */
  examples: T["document"][];
  /** The rule sets that are fetched when a board has them. Each is laid over this puzzle. */
  variants?: Record<string, () => Promise<{ over(puzzle: Puzzle): Puzzle }>>;
  /** Its size in words, to tell boards without names apart. */
  measure(document: T["document"]): string;
  rules(document: T["document"]): string;
  /** Whether a value is this puzzle's, with the shape that `draw` needs. Python judges the rest. */
  drawable(document: Json): boolean;
  /** A document that holds a game in progress, as its bare board and the moves that lead there. */
  resume?(document: T["document"]): { document: T["document"]; moves: unknown[] };
  editor: Editor<T["scene"]>;
  player: Player<T>;
  /** Needed by a puzzle that Python reads from pictures. */
  mender?: Mender<T["document"], T["scene"]>;
  drawing: Drawing<T["document"], T["scene"]>;
  answers: Answers<T>;
  making: Making<T["document"]>;
  study: Study;
}
