// The booklet's plan: its puzzles, and how they are to be printed.
import { computed } from "@preact/signals";
import { openDialog } from "./current.js";
import { notes } from "./library.js";
import { notify } from "./notices.js";
import { keyOf } from "./record.js";

/**
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {{ documents: PuzzleDocument[], title: string, paper: string, per_page: number,
 *   solutions: boolean }} Plan
 */

const USES_LETTER = /-(US|CA|MX)$/.test(navigator.language);
/** @type {Plan} */
const USUAL_PLAN = {
  documents: [],
  title: "Puzzles",
  paper: USES_LETTER ? "letter" : "a4",
  per_page: 6,
  solutions: true,
};

/**
 * It is stored, so a reload or another tab finds it.
 * @type {import("@preact/signals").ReadonlySignal<Plan>}
 */
export const plan = computed(() => ({ ...USUAL_PLAN, ...notes.rows.get("booklet") }));
const keys = computed(() => new Set(plan.value.documents.map(keyOf)));

/** @param {PuzzleDocument} document */
export const isInBooklet = (document) => keys.value.has(keyOf(document));

/** @param {Partial<Plan>} changes */
export const changePlan = (changes) => notes.set("booklet", { ...plan.value, ...changes });

/** Each puzzle goes in once. @param {PuzzleDocument[]} more */
export function addToBooklet(more) {
  const all = [...plan.value.documents, ...more];
  const byKey = new Map(all.map((document) => [keyOf(document), document]));
  changePlan({ documents: [...byKey.values()] });
  openDialog("booklet");
}

/** @param {PuzzleDocument} document */
export function takeOut(document) {
  const documents = plan.value.documents.filter((other) => keyOf(other) !== keyOf(document));
  changePlan({ documents });
}

export function emptyBooklet() {
  const { documents } = plan.value;
  changePlan({ documents: [] });
  const offer = { label: "Bring them back", take: () => addToBooklet(documents) };
  notify("remark", "The booklet is empty.", offer);
}
