// The tracks that an answer can be played back on, from what Python sends to explain it.
import { computed, signal } from "@preact/signals";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { isVerdict, solutionOf } from "../state/answers.js";
import { board, mode, puzzle } from "../state/current.js";
import { answers } from "../state/library.js";
import { report } from "../state/notices.js";
import { hash } from "../state/record.js";
import { answer, playback, posed, posedKey, search } from "./solving.js";

/** @typedef {import("../types.js").Track} Track */

/** The answer that is ready to be played back. */
const shown = computed(() => {
  const found = answer.value;
  const isSettled = !search.value || (search.value.isLong && found?.status === "solved");
  const hasSteps = isVerdict(found) || found?.witness;
  return mode.value === "answer" && isSettled && hasSteps ? found : undefined;
});
/** What Python sent to explain the answer, once it has. */
export const explanation = computed(() =>
  answer.value && playback.value?.answer === answer.value ? playback.value.data : undefined,
);
/** While a search goes on, its last find stays on show until the next has been explained. */
const explained = computed(() => {
  const last = playback.value;
  const isStandIn = search.value && last?.key === posedKey.value;
  return shown.value && (explanation.value || isStandIn) ? last : null;
});
/** The answer's own tracks, as its puzzle lists them. */
const listed = computed(() => {
  if (!explained.value) return [];
  const { answer: found, data } = explained.value;
  return puzzle.value.answers.tracks(posed.value, found, data);
});
/** A track that has been fetched, and the one that stood in for it. */
const fetched = signal(/** @type {{ standIn?: Track, loaded?: Track }} */ ({}));
/** @param {Track} track */
function orFetched(track) {
  const { standIn, loaded } = fetched.value;
  return loaded && track === standIn ? loaded : track;
}
/** A lesson's tracks stand in for the answer's, and hold only for the board that they name. */
export const lent = signal(/** @type {{ document: object, tracks: Track[] } | null} */ (null));
/** The lesson's tracks for the open board, or null where none are lent. */
export const taught = computed(() => {
  if (!lent.value) return null;
  return lent.value.document === board.value ? lent.value.tracks : [];
});
export const tracks = computed(() =>
  taught.value && mode.value === "answer" ? taught.value : listed.value.map(orFetched),
);
/** What the tracks are of. A search that only raises its bound must not lose the place in them. */
export const subject = computed(() => {
  const { key, answer: found } = explained.value ?? {};
  if (taught.value || !found) return taught.value;
  return "optimal" in found ? hash([key, solutionOf(puzzle.value, found)]) : found;
});

let isExplaining = false;

/** One answer at a time, since a search may find them faster than they are explained. */
async function explain() {
  const found = shown.value;
  const document = posed.value;
  const key = posedKey.value;
  if (!found || explanation.value || isExplaining) return;
  isExplaining = true;
  try {
    const data = await ask("playback", { document, answer: found });
    const isWanted = found === shown.value || (search.value && key === posedKey.value);
    if (isWanted) playback.value = { key, answer: found, data };
  } catch (error) {
    // A stored answer that fails its check is no answer.
    if (error instanceof Refusal) answers.set(key, undefined);
    report(error, explain);
  }
  isExplaining = false;
  if (found !== shown.value) explain();
}

/**
 * Fetch the real track, if this one is only its stand-in. It then takes that place in `tracks`.
 * @param {Track | undefined} standIn
 * @param {AbortSignal} signal
 */
export const fetchTrack = (standIn, signal) =>
  standIn?.load?.(signal).then((loaded) => {
    fetched.value = { standIn, loaded };
  });

export function startExplaining() {
  shown.subscribe(explain);
}
