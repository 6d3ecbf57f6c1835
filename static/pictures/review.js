// The screenshot that is being checked: its reading, the corrections, and their Undo.
import { batch, computed, signal } from "@preact/signals";
import { Refusal } from "../python/client.js";
import { askLong } from "../python/workers.js";
import { dismiss, report } from "../state/notices.js";
import { hash } from "../state/record.js";
import { carry, settled } from "./fixes.js";

/**
 * @typedef {import("./types.js").Review} Review
 * @typedef {import("./types.js").Frame} Frame
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 */

/** These two are set before the dialog opens. @type {import("./decode.js").Picture} */
export let picture;
export const review = signal(/** @type {Review} */ ({}));
export const past = signal(/** @type {Review[]} */ ([]));
/** What Python is being asked for, if anything: "review_picture" or "recheck_picture". */
export const awaited = signal("");
export const isReading = computed(() => awaited.value === "review_picture");
const draft = signal(/** @type {PuzzleDocument | null} */ (null));
export const shown = computed(() => draft.value ?? review.value.document);
export const frame = computed(() => {
  const found = isReading.value ? undefined : review.value.reading.frame;
  return found ?? review.value.aim;
});
let latest = 0;

// The frame that is offered where no board was found: its share of the picture, and its cells.
const BLIND_SHARE = 0.8;
const BLIND_LATTICE = { rows: 8, cols: 8, shape: "square" };

/**
 * With no board found, the frame starts as a square in the middle.
 * @param {import("./types.js").Reading} reading
 * @param {HTMLCanvasElement} canvas
 * @returns {Review}
 */
export function firstReview(reading, { width, height }) {
  const side = BLIND_SHARE * Math.min(width, height);
  const left = (width - side) / 2;
  const top = (height - side) / 2;
  const box = { left, top, right: left + side, bottom: top + side };
  const { frame: aim = { ...box, ...BLIND_LATTICE }, document, doubts } = reading;
  // A size that is wrong for a moment must not turn a sure board into another game.
  const game = doubts?.length ? undefined : reading.game;
  return { reading, aim, game, document, doubts: doubts ?? [] };
}

/** The name of the game that was read. @param {Review} state */
export const gameOf = ({ reading }) => reading.game ?? reading.document?.puzzle;

/**
 * Go to a state, and drop the replies that are on their way.
 * @param {Review} state
 * @param {Review[]} earlier
 */
function enter(state, earlier) {
  latest++;
  dismiss("remark");
  batch(() => {
    review.value = state;
    past.value = earlier;
    draft.value = null;
    awaited.value = "";
  });
}

/**
 * @param {typeof picture} decoded
 * @param {Review} state
 */
export function begin(decoded, state) {
  picture = decoded;
  enter(state, []);
}

/**
 * @param {string} name
 * @param {object} details
 * @param {(reply: any) => void} use
 */
async function request(name, details, use) {
  const mine = ++latest;
  awaited.value = name;
  const options = name === "review_picture" ? { bytes: picture.pixels } : {};
  try {
    const reply = await askLong(name, details, options).catch((error) => {
      if (!(error instanceof Refusal && options.bytes)) throw error;
      return { puzzles: review.value.reading.puzzles, problem: error.message };
    });
    if (mine === latest) use(reply);
  } catch (error) {
    if (mine === latest) report(error, () => request(name, details, use));
  }
  if (mine === latest) awaited.value = "";
}

async function recheck() {
  const { reading, document, fixes, stated } = review.value;
  if (!document || !(fixes || stated)) return;
  const details = {
    document,
    doubts: reading.doubts,
    settled: fixes ? settled(fixes) : [],
    stated,
  };
  await request("recheck_picture", details, (checked) => {
    review.value = { ...review.value, ...checked };
  });
}

function read() {
  const { aim, game, made, stated } = review.value;
  const details = { width: picture.canvas.width, frame: aim, name: game, stated };
  request("review_picture", details, (reading) => {
    const fixes = made && reading.document ? carry(made, reading) : undefined;
    const document = fixes?.after ?? reading.document;
    const doubts = reading.doubts ?? [];
    // A game of triangles is read from triangles, whatever the frame was.
    const isReshaped = reading.frame && reading.frame.shape !== aim.shape;
    const next = { reading, document, doubts, fixes, aim: isReshaped ? reading.frame : aim };
    review.value = { ...review.value, ...next };
    if (fixes) recheck();
  });
}

/**
 * Settle a question.
 * @param {import("./types.js").Doubt} question
 * @param {import("./types.js").Choice} choice
 */
export async function answer(question, { fields }) {
  const now = review.value;
  /** @param {Review["doubts"]} doubts */
  const others = (doubts) => doubts.filter((doubt) => doubt.text !== question.text);
  const reading = { ...now.reading, doubts: others(now.reading.doubts) };
  const document = /** @type {PuzzleDocument} */ ({ ...now.document, ...fields });
  const stated = { ...now.stated, ...fields };
  enter({ ...now, reading, document, stated, doubts: others(now.doubts) }, [...past.value, now]);
  await recheck();
}

/**
 * Read the picture again, with another frame or as another game.
 * @param {Partial<Review>} changes
 */
export function reread(changes) {
  // One that was never read is no step of Undo.
  const earlier = isReading.value ? [] : [review.value];
  // An answer names cells of its own frame, or the rules of its own game.
  const { aim, game } = { ...review.value, ...changes };
  const { rows, cols } = review.value.aim;
  const isSameBoard = game === review.value.game && aim.rows === rows && aim.cols === cols;
  const stated = isSameBoard ? review.value.stated : undefined;
  enter({ ...review.value, ...changes, stated }, [...past.value, ...earlier]);
  read();
}

export function undo() {
  enter(past.value[past.value.length - 1], past.value.slice(0, -1));
  recheck();
}

/**
 * Finish a correction.
 * @param {PuzzleDocument} [document]
 * @param {number[][]} [cells] Those painted.
 */
function commit(document = shown.value, cells = []) {
  const now = review.value;
  draft.value = null;
  if (!document || (!cells.length && hash(document) === hash(now.document))) return;
  const { frame, document: before } = now.reading;
  const painted = [...(now.fixes?.painted ?? []), ...cells];
  const fixes = { frame, before, after: document, painted };
  enter({ ...now, document, fixes, made: fixes }, [...past.value, now]);
  recheck();
}

/** What the editors' gestures work on, in place of the open board. */
export const sheet = {
  board: /** @type {import("../types.js").Sheet["board"]} */ (shown),
  commit,
  /** @param {PuzzleDocument | null} document */
  preview(document) {
    draft.value = document;
  },
};
