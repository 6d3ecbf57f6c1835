// A lesson, as each puzzle's lesson.js gives it.
import type { Swatch } from "../board/colors.js";
import type { Offer, Told, Types } from "../types.js";

/** Each puzzle adds what it needs to draw it. */
export interface LessonStep extends Told {
  /** Its rows, the head first. A list of numbers in it stands for those colours. */
  table?: (string | number | number[])[][];
}

/** One paper, an idea at a time. */
export interface Lesson<T extends Types = Types, Step = LessonStep> {
  paper: string;
  /** Python answers it with the steps of a topic, each of which `sceneOf` can draw. */
  question: string;
  sceneOf(step: Step, document: T["document"]): T["scene"];
  /** For the lists of colours in its tables. */
  swatch?(document: T["document"], color: number): Swatch;
  ideas: Idea<T>[];
}

export interface Idea<T extends Types = Types> {
  title: string;
  /** True beside any board. */
  text: string;
  board: T["document"];
  /** What to do to that board in the editor, and what comes of it. It stays on show throughout. */
  change: string;
  topic: string;
  /** The step of the topic that the editor tells of a changed board; by default -1, the last. */
  outcome?: number;
  /** The answer's track to step through in place of the topic's steps, where -1 is the last. */
  track?: number;
  pace?: number;
  /** The most rows in its steps' tables. */
  rows?: number;
  offer?: Offer;
}
