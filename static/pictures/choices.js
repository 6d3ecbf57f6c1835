// What is chosen in the dialog that checks a screenshot. It starts afresh whenever that opens.
import { signal } from "@preact/signals";
import { openDialog } from "../state/current.js";
import { review } from "./review.js";

/** @typedef {{ label: string, look: string }} Color */

/** What is shown in place of the reading: "bare" for the picture alone, "frame", or "". */
export const view = signal("");
/** A colour, "empty", "new", or one of the puzzle's own tools. With none, a tap changes nothing. */
export const tool = signal(/** @type {Color | string} */ (""));
/** Whether the frame is shown on the whole picture, and not close up. */
export const isWhole = signal(false);

/** If no board was found, it opens where one can be framed by hand. */
export function openReview() {
  const isLost = !review.value.document;
  tool.value = "";
  isWhole.value = isLost;
  view.value = isLost ? "frame" : "";
  openDialog("screenshot");
}
