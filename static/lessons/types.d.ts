// A lesson, as each puzzle's lesson.js gives it.
// biome-ignore-all lint/suspicious/noExplicitAny: steps are each puzzle's own
import type { Swatch } from "../board/colors.js";
import type { Offer, PuzzleDocument, Scene } from "../types.js";

/** One paper, an idea at a time. */
export interface Lesson {
  paper: string;
  /** Python answers it with the steps of a topic, each of which `sceneOf` can draw. */
  question: string;
  sceneOf(step: any, document: PuzzleDocument): Scene;
  /** For the lists of colours in its tables. */
  swatch?(document: PuzzleDocument, color: number): Swatch;
  ideas: {
    title: string;
    text: string;
    /** What to try in the editor. */
    change: string;
    board: PuzzleDocument;
    /** Without one the answer tells the idea, by this `track`, where -1 is the last. */
    topic?: string;
    track?: number;
    pace?: number;
    /** The most rows in its steps' tables. */
    rows?: number;
    offer?: Offer;
  }[];
}
