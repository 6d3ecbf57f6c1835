// Playing an answer back: its tracks, and the moment that is on show.
import { computed, effect, signal, untracked } from "@preact/signals";
import { clamp } from "../board/camera.js";
import { glide, isStill } from "../board/motion.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { isFinal } from "../state/answers.js";
import { board, mode, puzzle, record } from "../state/current.js";
import { answers, isVerdict, save } from "../state/library.js";
import { setMode } from "../state/navigation.js";
import { report } from "../state/notices.js";
import { hash } from "../state/record.js";
import { answer, isVeiled, method, playback, posed, posedKey, search, solve } from "./solving.js";

/** @typedef {import("../types.js").Track} Track */

const STEP_MS = 220;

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
const listed = computed(() =>
  explained.value
    ? puzzle.value.answers.tracks(posed.value, explained.value.answer, explained.value.data)
    : [],
);
/** A track that has been fetched, and the one that stood in for it. */
const fetched = signal(/** @type {Track[]} */ ([]));
/** A lesson's tracks stand in for the answer's, and hold only for the board that they name. */
export const lent = signal(/** @type {{ document: object, tracks: Track[] } | null} */ (null));
export const taught = computed(
  () => lent.value && (lent.value.document === board.value ? lent.value.tracks : []),
);
export const tracks = computed(() =>
  taught.value && mode.value === "answer"
    ? taught.value
    : listed.value.map((it) => (it === fetched.value[0] ? fetched.value[1] : it)),
);
/** A search that only raises its bound must not lose the place in the solution. */
const subject = computed(() => {
  const { key, answer: found } = explained.value ?? {};
  if (taught.value || !found) return taught.value;
  return "optimal" in found ? hash([key, found[puzzle.value.answers.solution]]) : found;
});

/** Holds only for the answer that it names, so another answer starts at rest. */
const cursor = signal({ of: /** @type {unknown} */ (null), index: 0, at: 0, playing: false });
const here = computed(() =>
  cursor.value.of === subject.value
    ? cursor.value
    : { of: subject.value, index: 0, at: tracks.value[0]?.rest ?? 0, playing: false },
);
export const trackIndex = computed(() => here.value.index);
/** @type {import("@preact/signals").ReadonlySignal<Track | undefined>} */
export const track = computed(() => tracks.value[trackIndex.value]);
const at = computed(() => Math.min(here.value.at, track.value?.length ?? 0));
export const step = computed(() => Math.ceil(at.value));
export const isPlaying = computed(() => here.value.playing);
export const scene = computed(() => track.value?.scene(isStill.value ? step.value : at.value));

/** Where to go once a puzzle's tracks are there: to a step, or without one, into playback. */
export const cue = signal(
  /** @type {{ key: string, track?: number, step?: number } | null} */ (null),
);

let halt = () => {};

/** @param {number} goal @param {number} from */
function moveTo(goal, from = goal, playing = false, index = trackIndex.value) {
  halt();
  const [of, chosen] = [subject.value, tracks.value[index]];
  if (!chosen) return;
  cue.value = null;
  // A track that is still being fetched keeps the step that was asked for.
  const end = clamp(goal, 0, chosen.load ? Infinity : chosen.length);
  // Long answers hurry, and steps with a sentence to read take their time.
  const usual = chosen.pace ?? clamp(12_000 / chosen.length, 30, 520);
  const pace = playing ? usual : chosen.msFor?.(end) || STEP_MS;
  const start = clamp(from, 0, end);
  halt = glide((end - start) * pace, (share) => {
    const now = share < 1 ? start + (end - start) * share : end;
    cursor.value = { of, index, at: now, playing: playing && share < 1 };
  });
}

/** @param {number} to */
export const jump = (to) => moveTo(to);
/** @param {number} index */
export const choose = (index, to = tracks.value[index]?.rest ?? 0) => moveTo(to, to, false, index);
export const pause = () => moveTo(step.value, at.value);

export function forward() {
  const from = isPlaying.value ? Math.floor(at.value) : step.value;
  moveTo(from + 1, from);
}

export function play() {
  const length = track.value?.length ?? 0;
  moveTo(length, at.value < length ? at.value : 0, true);
}

/** The main action: show the answer, and search unless nothing is left to find. */
export function showAnswer() {
  const peeked = record.value.peeked || isVeiled.value;
  save(record.value, { touched: true, mode: "answer", peeked });
  if (mode.value !== "answer") setMode("answer");
  const isDone = isFinal(answer.value) && method.value === "auto";
  const running = search.value;
  // The same search is already under way, and stopping it would cost a restart.
  if (running?.quiet && !running.brief) search.value = { ...running, quiet: false };
  else if (!isDone) solve();
  cue.value = { key: posedKey.value };
}

let isExplaining = false;

/** One answer at a time, since a search may find them faster than they are explained. */
async function explain() {
  const [found, document, key] = [shown.value, posed.value, posedKey.value];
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

/** Ends the fetching of a track that is no longer on show. */
let fetching = new AbortController();

function fetchTrack() {
  const standIn = track.value;
  fetching.abort();
  fetching = new AbortController();
  standIn?.load?.(fetching.signal).then(
    (loaded) => {
      fetched.value = [standIn, loaded];
    },
    (error) => report(error, fetchTrack),
  );
}

export function startStepping() {
  shown.subscribe(explain);
  track.subscribe(fetchTrack);
  computed(() => mode.value === "answer" && isVerdict(answer.value) && record.value.id).subscribe(
    (id) => {
      if (id && !record.value.peeked && !record.value.deleted) save(record.value, { peeked: true });
    },
  );
  effect(() => {
    const wish = cue.value;
    const isEarly = !tracks.value.length || search.value;
    if (!wish || (wish.key === posedKey.value && isEarly)) return;
    untracked(() => {
      cue.value = null;
      if (wish.key !== posedKey.value) return;
      const { track = 0, step } = wish;
      if (step !== undefined) return choose(track < 0 ? tracks.value.length + track : track, step);
      choose(0, 0);
      // A game of two may go many ways, so its answer stays on the position that it is about.
      if (answer.value?.status === "solved" && !answer.value.options) play();
    });
  });
}
