// A screenshot goes straight to its board if it reads without doubt, and else to be checked.
// The last one is kept in the library's notes, so that a reload loses neither it nor its fixes.
import { computed } from "@preact/signals";
import { openReview } from "../pictures/choices.js";
import { decode } from "../pictures/decode.js";
import { begin, firstReview, past, picture, review } from "../pictures/review.js";
import { ask, askLong, preload } from "../python/workers.js";
import { board, door, isHome, place } from "../state/current.js";
import { boards, discard, notes, recordOf, save } from "../state/library.js";
import { openDocument, recordsShowing, show } from "../state/navigation.js";
import { notify, waitFor } from "../state/notices.js";
import { hasGame, hash, isEdit, movesOf } from "../state/record.js";
import { puzzleOf } from "../state/registry.js";

/**
 * @typedef {import("../types.js").BoardRecord} BoardRecord
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {{ game: BoardRecord, used: PuzzleDocument }} Use A board, and the reading that it was made of.
 */

/** Tells this tab's picture from one that another tab has stored since. */
let stamp = 0;

/** What is stored of this tab's reading, if anything. */
function ownReading() {
  const stored = notes.rows.get("reading");
  return stored?.stamp === stamp ? stored : undefined;
}

/**
 * It is offered again beside the open board.
 * @param {PuzzleDocument} [justUsed] The reading, if that board was made of it.
 */
export function keep(justUsed) {
  const old = ownReading();
  const isInUse = Boolean(justUsed || (old?.isInUse && !past.value.length));
  // Release 0.2 did not keep which reading was used, apart from the corrections since.
  const usedBefore = old?.used ?? (old?.isInUse ? old.review.document : undefined);
  const used = justUsed ?? usedBefore;
  if (notes.rows.get("picture")?.stamp !== stamp) {
    notes.set("picture", { stamp, bytes: picture.bytes });
  }
  notes.set("reading", { stamp, id: place.value.id, isInUse, used, review: review.value });
}

/** The board that was last made of this picture, if there is one. @returns {Use | undefined} */
function lastUse() {
  const { used, id } = ownReading() ?? {};
  const game = recordOf(id);
  return used && game ? { game, used } : undefined;
}

/**
 * @param {unknown[]} moves
 * @param {unknown[]} start
 */
const beginsWith = (moves, start) => hash(moves.slice(0, start.length)) === hash(start);

/** @param {Use} use */
const movesInPicture = ({ game, used }) => puzzleOf(game).resume?.(used).moves ?? [];

/**
 * The moves that were made on from the picture's position, if Python finds that the corrected
 * board allows them.
 * @param {Use} use
 */
async function movesToCarry(use) {
  const inPicture = movesInPicture(use);
  const made = movesOf(use.game);
  const moves = beginsWith(made, inPicture) ? made.slice(inPicture.length) : [];
  if (!moves.length) return [];
  try {
    await ask("play", { document: review.value.document, moves });
    return moves;
  } catch {
    return [];
  }
}

/**
 * Whether a misread board has anything of the user's that its correction lacks.
 * @param {Use} use
 * @param {unknown[]} carried
 */
function hasOwnWork(use, carried) {
  const { name, result, steps } = use.game;
  const isEdited = steps.slice(1).some(isEdit);
  const hasOtherMoves = !beginsWith([...movesInPicture(use), ...carried], movesOf(use.game));
  return Boolean(name || result || isEdited || hasOtherMoves);
}

/**
 * Open the picture's position, and tie the picture to that board.
 * @param {unknown[]} later The moves since.
 */
function openReading(later) {
  const document = { name: "Your screenshot", puzzle: "", ...review.value.document };
  openDocument(document, { mode: "play", touched: true, moves: later });
  keep(review.value.document);
}

function offerOtherGame() {
  const isOtherGame = (/** @type {BoardRecord} */ other) =>
    other.id !== place.value.id && hasGame(other);
  const earlier = recordsShowing(board.value).find(isOtherGame);
  if (!earlier) return;
  const take = () => show(earlier, { mode: "play" });
  notify("remark", "You have played this board before.", { label: "Open that game", take });
}

/**
 * The game goes on from the corrected board, which takes the misread one's place.
 * @param {Use} misread
 */
async function openCorrection(misread) {
  const carried = await movesToCarry(misread);
  openReading(carried);
  // As it is now, since Python has taken a while.
  const game = recordOf(misread.game.id);
  if (!game || game.id === place.value.id) return;
  // Not before the picture is tied to the new board, or it would go with the old.
  if (!hasOwnWork({ ...misread, game }, carried)) discard(game);
  // Saving takes it out of the bin.
  const take = () => show(save(boards.rows.get(game.id) ?? game), { mode: "play" });
  notify("remark", "This is the corrected board.", { label: "Open the old one", take });
}

/** Use the reading as it stands. */
export async function accept() {
  const last = lastUse();
  const { document } = review.value;
  if (last && hash(last.used) === hash(document)) {
    show(last.game, { mode: "play" });
    keep(document);
    return;
  }
  if (last) await openCorrection(last);
  else openReading([]);
  offerOtherGame();
}

/**
 * @param {{ stamp: number, review: import("../pictures/types.js").Review }} kept
 * @param {ArrayBuffer} bytes The picture's file.
 */
function reopen(kept, bytes) {
  waitFor(
    "Opening your screenshot…",
    () => decode(new Blob([bytes])),
    (decoded) => {
      stamp = kept.stamp;
      begin(decoded, kept.review);
      openReview();
    },
  );
}

/** The way back to the stored picture, from the board that it is tied to; or from home, if unused. */
export const fixReading = computed(() => {
  const kept = notes.rows.get("reading");
  const file = notes.rows.get("picture");
  const isHere = kept?.id === place.value.id || (isHome.value && kept && !kept.used);
  if (!isHere || kept.stamp !== file?.stamp) return [];
  const label = kept.isInUse ? "Fix the reading" : "Back to your screenshot";
  return [{ label, take: () => reopen(kept, file.bytes) }];
});

/** Python gets ready while the chooser is open. */
export const expectScreenshot = () => preload(["numpy", "pictures"]);

/** @param {File} file */
async function read(file) {
  expectScreenshot();
  const decoded = await decode(file);
  const { canvas, pixels: bytes } = decoded;
  // On a game's page, that game is the likeliest.
  const likely = isHome.value ? undefined : door.value.name;
  const reading = await askLong("review_picture", { width: canvas.width, likely }, { bytes });
  return { decoded, first: firstReview(reading, canvas) };
}

/** @param {File} file */
export function openScreenshot(file) {
  waitFor(
    "Reading your screenshot…",
    () => read(file),
    ({ decoded, first }) => {
      stamp = Math.random();
      begin(decoded, first);
      if (first.document && !first.doubts.length) accept();
      else openReview();
    },
  );
}
