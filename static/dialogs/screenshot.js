// A screenshot goes straight to its board if it reads without doubt, and else to be checked.
// The last one is kept in the library's notes, so that a reload loses neither it nor its fixes.
import { computed } from "@preact/signals";
import { decode } from "../pictures/decode.js";
import { check } from "../pictures/dialog.jsx";
import { begin, firstReview, past, picture, review } from "../pictures/review.js";
import { download } from "../python/download.js";
import { ask, spare } from "../python/workers.js";
import { board, place } from "../state/current.js";
import { notes, recordOf } from "../state/library.js";
import { openDocument, recordsShowing, show } from "../state/navigation.js";
import { notify, waitFor } from "../state/notices.js";
import { hasGame, hash, movesOf } from "../state/record.js";
import { puzzleOf } from "../state/registry.js";

/** Tells this tab's picture from one that another tab has stored since. */
let stamp = 0;

/** It is offered again beside the open board.
 * @param {import("../types.js").PuzzleDocument} [justUsed] The reading, if that board was made of it. */
export function keep(justUsed) {
  const [{ id }, old] = [place.value, notes.rows.get("reading")];
  const isSame = old?.stamp === stamp;
  const isInUse = Boolean(justUsed) || (isSame && old.isInUse && !past.value.length);
  // Release 0.2 did not keep which reading was used, apart from the corrections since.
  const usedBefore = old?.used ?? (old?.isInUse ? old.review.document : undefined);
  const used = justUsed ?? (isSame ? usedBefore : undefined);
  if (notes.rows.get("picture")?.stamp !== stamp)
    notes.set("picture", { stamp, bytes: picture.bytes });
  notes.set("reading", { stamp, id, isInUse, used, review: review.value });
}

/** The moves that were made on the last reading's board, beyond those in the picture. */
function movesSince() {
  const { stamp: itsStamp, used, id } = notes.rows.get("reading") ?? {};
  const game = itsStamp === stamp && used && recordOf(id);
  if (!game) return [];
  const inPicture = puzzleOf(game).resume?.(used).moves ?? [];
  const moves = movesOf(game);
  const isGoneOn = hash(moves.slice(0, inPicture.length)) === hash(inPicture);
  return isGoneOn ? moves.slice(inPicture.length) : [];
}

/** Open the picture's position, and offer any other game of that board. @param {unknown[]} later */
function open(later) {
  const document = { name: "Your screenshot", puzzle: "", ...review.value.document };
  openDocument(document, { mode: "play", touched: true, moves: later });
  keep(review.value.document);
  const isOtherGame = (/** @type {import("../types.js").BoardRecord} */ other) =>
    other.id !== place.value.id && hasGame(other);
  const earlier = recordsShowing(board.value).find(isOtherGame);
  if (!earlier) return;
  const take = () => show(earlier, { mode: "play" });
  notify("remark", "You have played this board before.", { label: "Open that game", take });
}

export async function accept() {
  const { stamp: itsStamp, used, id } = notes.rows.get("reading") ?? {};
  const { document } = review.value;
  const game = itsStamp === stamp && hash(used ?? 0) === hash(document) && recordOf(id);
  if (game) {
    show(game, { mode: "play" });
    return keep(document);
  }
  // The game goes on from the corrected board, as far as Python finds that it can.
  const moves = movesSince();
  const isLegal = () => ask("play", { document, moves }).then(Boolean, () => false);
  open(moves.length && (await isLegal()) ? moves : []);
}

export const fixReading = computed(() => {
  const [kept, file] = [notes.rows.get("reading"), notes.rows.get("picture")];
  if (kept?.id !== place.value.id || kept.stamp !== file?.stamp) return [];
  const take = () =>
    waitFor(
      "Opening your screenshot…",
      () => decode(new Blob([file.bytes])),
      (decoded) => {
        stamp = kept.stamp;
        begin(decoded, kept.review);
        check();
      },
    );
  return [{ label: kept.isInUse ? "Fix the reading" : "Back to your screenshot", take }];
});

/** @param {File} file */
async function read(file) {
  // All at once, where Python would ask for one after another. A failure shows when it does ask.
  for (const pack of ["numpy", "pictures", "pysat"]) download(pack).catch(() => {});
  const decoded = await decode(file);
  const { canvas, pixels: bytes } = decoded;
  const reading = await spare().call("review_picture", { width: canvas.width }, { bytes });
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
      if (first.document && !first.doubts.length) open([]);
      else check();
    },
  );
}
