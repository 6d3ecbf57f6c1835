// A screenshot goes straight to its board if it reads without doubt, and else to be checked.
// The last one is kept in the library's notes, so that a reload loses neither it nor its fixes.
import { computed } from "@preact/signals";
import { decode } from "../pictures/decode.js";
import { check } from "../pictures/dialog.jsx";
import { begin, firstReview, past, picture, review } from "../pictures/review.js";
import { download } from "../python/download.js";
import { spare } from "../python/workers.js";
import { place } from "../state/current.js";
import { notes } from "../state/library.js";
import { openDocument } from "../state/navigation.js";
import { waitFor } from "../state/notices.js";

/** Tells this tab's picture from one that another tab has stored since. */
let stamp = 0;

/** It is offered again beside the open board. @param {boolean} isUsed Whether that was made of it. */
export function keep(isUsed = false) {
  const [{ id }, old] = [place.value, notes.rows.get("reading")];
  const isInUse = isUsed || (old?.stamp === stamp && old.isInUse && !past.value.length);
  if (notes.rows.get("picture")?.stamp !== stamp)
    notes.set("picture", { stamp, bytes: picture.bytes });
  notes.set("reading", { stamp, id, isInUse, review: review.value });
}

export function accept() {
  const document = { name: "Your screenshot", puzzle: "", ...review.value.document };
  openDocument(document, { mode: "play", touched: true });
  keep(true);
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
      if (first.document && !first.doubts.length) accept();
      else check();
    },
  );
}
