// Stepping through an answer: which track is on show, and which moment of it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { clamp } from "../board/camera.js";
import { glide, isStill } from "../board/motion.js";
import { isFinal, isVerdict } from "../state/answers.js";
import { isVeiled, mode, puzzle, record } from "../state/current.js";
import { save } from "../state/library.js";
import { setMode } from "../state/navigation.js";
import { report } from "../state/notices.js";
import { countPeek } from "./attempt.js";
import { standing } from "./moves.js";
import { answer, method, posedKey, search, solve } from "./solving.js";
import { fetchTrack, subject, tracks } from "./tracks.js";

/**
 * @typedef {import("../types.js").Track} Track
 * @typedef {{ key: string, track?: number, step?: number }} Cue A track below 0 counts from the last.
 */

// For one step that is asked for.
const STEP_MS = 220;
// For playback: the time to aim at for a whole track, and the least and most for each step.
const PLAYBACK_MS = 12_000;
const QUICKEST_STEP_MS = 30;
const SLOWEST_STEP_MS = 520;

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
export const cue = signal(/** @type {Cue | null} */ (null));

/** Long answers hurry, and steps with a sentence to read take their time. @param {Track} played */
const paceOf = (played) =>
  played.pace ?? clamp(PLAYBACK_MS / played.length, QUICKEST_STEP_MS, SLOWEST_STEP_MS);

let halt = () => {};

/**
 * @param {number} goal
 * @param {number} from
 */
function moveTo(goal, from = goal, playing = false, index = trackIndex.value) {
  halt();
  const of = subject.value;
  const chosen = tracks.value[index];
  if (!chosen) return;
  cue.value = null;
  // A track that is still being fetched keeps the step that was asked for.
  const end = clamp(goal, 0, chosen.load ? Infinity : chosen.length);
  const pace = playing ? paceOf(chosen) : chosen.msFor?.(end) || STEP_MS;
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

/** Other boards are solved for par while they are played. A game of two has none, so it is now. */
export function openAnswer() {
  const isOpenDuel = puzzle.value.player.rival && !standing.value?.stuck;
  if (isOpenDuel && mode.value !== "answer") showAnswer();
  else setMode("answer");
}

/** Ends the fetching of a track that is no longer on show. */
let fetching = new AbortController();

function fetchShownTrack() {
  fetching.abort();
  fetching = new AbortController();
  fetchTrack(track.value, fetching.signal)?.catch((error) => report(error, fetchShownTrack));
}

/** The id of the open record while its verdict is on show, or "". */
const seen = computed(() =>
  mode.value === "answer" && isVerdict(answer.value) ? record.value.id : "",
);

/** @param {string} id */
function markAsPeeked(id) {
  if (id && !record.value.deleted) countPeek();
}

/** @param {Cue} wish */
function takeCue({ key, track: index = 0, step: goal }) {
  cue.value = null;
  if (key !== posedKey.value) return;
  if (goal !== undefined) {
    choose(index < 0 ? tracks.value.length + index : index, goal);
    return;
  }
  const waitsAt = tracks.value[0]?.waitsAt;
  choose(0, waitsAt ?? 0);
  if (waitsAt) return;
  // A game of two may go many ways, so its answer stays on the position that it is about.
  if (answer.value?.status === "solved" && !answer.value.options) play();
}

function takeCueWhenDue() {
  const wish = cue.value;
  const isEarly = !tracks.value.length || search.value;
  if (!wish || (wish.key === posedKey.value && isEarly)) return;
  untracked(() => takeCue(wish));
}

export function startStepping() {
  track.subscribe(fetchShownTrack);
  seen.subscribe(markAsPeeked);
  effect(takeCueWhenDue);
}
