// What the editor says of a design as it changes, and the offer to make its solution unique.
import { computed, signal } from "@preact/signals";
import { isVeiled, stop } from "../modes/solving.js";
import { following } from "../python/following.js";
import { searcher } from "../python/workers.js";
import { waitOn } from "../state/creating.js";
import { board, draft, record } from "../state/current.js";
import { commit } from "../state/history.js";
import { setMode } from "../state/navigation.js";
import { notify } from "../state/notices.js";
import { documentOf, hash } from "../state/record.js";
import { sceneOf, withPaths } from "./design.js";
import { enteringNews, isEntering } from "./entering.js";
import { isHuge } from "./layout.js";
import { isDesignBegun, tool } from "./tools.js";

const MENDING_SECONDS = 5;

/** Open the editor on the solution. */
export function startDesigning() {
  tool.value = "paths";
  setMode("edit");
}

const document = computed(() => documentOf(record.value));
/** Otherwise the editor shows no solution, since whoever types a board in may mean to play it. */
export const isDesigning = computed(
  () =>
    (isDesignBegun.value || board.value.design?.length > 0) &&
    !isHuge(board.value) &&
    !isVeiled.value,
);

/** @param {string} question @param {unknown} paths */
const asking = (question, paths) =>
  JSON.stringify({ document: { ...document.value, design: undefined }, question, paths });

/** Always on the searcher, since strokes must not wait. @param {() => string} question */
const follow = (question) => following(computed(question), () => searcher);

const review = follow(() => {
  const { pairs, design = [] } = document.value;
  return isDesigning.value && pairs?.length ? asking("review", design) : "";
});
const verdict = computed(() => review.known.value?.result);
const grade = follow(() => (verdict.value?.unique ? asking("grade", verdict.value.paths) : ""));

export function startReviewing() {
  const stops = [review.start(), grade.start()];
  return () => {
    for (const stop of stops) stop();
  };
}

/** What is on show in place of the design, for as long as the board stays as it is. */
const aside = signal(/** @type {{ of: string, proposals?: any[], at?: number } | null} */ (null));
const shown = computed(() =>
  !draft.value && aside.value?.of === hash(document.value) ? aside.value : null,
);
const putAway = () => {
  aside.value = null;
};

/** Whether there was anything to put away. */
export function returnToDesign() {
  const was = Boolean(shown.value);
  putAway();
  return was;
}

const proposal = computed(() => {
  const { proposals, at = 0 } = shown.value ?? {};
  if (!proposals) return null;
  const { document: changed, paths } = proposals[at];
  const board = withPaths({ ...document.value, walls: changed.walls }, paths);
  return { ...proposals[at], board };
});

/** @type {import("@preact/signals").ReadonlySignal<number[][][]>} */
export const paths = computed(
  () => (!draft.value && verdict.value?.shown) || (board.value.design ?? []),
);

/** @param {unknown} [solution] The one to keep. */
export function makeUnique(solution = verdict.value?.paths) {
  const details = { document: document.value, paths: solution, time_limit: MENDING_SECONDS };
  stop();
  waitOn(
    "Looking for the smallest change…",
    (signal) => searcher.call("make_unique", details, { signal }),
    ({ text, proposals }) => {
      if (proposals.length) aside.value = { of: hash(details.document), proposals, at: 0 };
      else notify("remark", text);
    },
  );
}

export const scene = computed(() => {
  if (!isDesigning.value) return null;
  if (proposal.value) {
    const { board, cells } = proposal.value;
    return { ...sceneOf(board, board.design), board, cells, isCalm: true };
  }
  if (shown.value && verdict.value?.second) {
    return { paths: verdict.value.second, cells: verdict.value.differing };
  }
  const cells = draft.value ? [] : (verdict.value?.cells ?? review.known.value?.fault?.cells);
  return { ...sceneOf(board.value, paths.value), cells };
});

export const news = computed(() => {
  if (proposal.value) {
    return {
      line: "This makes it unique",
      detail: `${proposal.value.text}. The board stays as it was until you apply this.`,
      tone: "good",
    };
  }
  if (shown.value) {
    return { line: "Another solution", detail: "It differs at the marked cells.", tone: "bad" };
  }
  const fault = review.known.value?.fault;
  const isHalfDone = fault ? board.value.loose?.length : verdict.value?.is_unsolvable;
  if (isHalfDone && isEntering.value) return enteringNews.value;
  if (fault) return { line: "Not ready to solve", detail: fault.message, tone: "bad" };
  if (!verdict.value) {
    return {
      line: document.value.pairs.length ? "Checking…" : "Draw the solution",
      detail: "",
      tone: "",
    };
  }
  const { text, detail = "", unique } = verdict.value;
  const isFaulty = verdict.value.is_faulty || verdict.value.is_unsolvable;
  const graded = grade.known.value?.result;
  if (graded) return { line: `${text} · ${graded.name}`, detail: graded.text, tone: "good" };
  return { line: text, detail, tone: unique ? "good" : isFaulty ? "bad" : "" };
});

export const offers = computed(() => {
  const [now, of] = [shown.value, hash(document.value)];
  if (!isDesigning.value) return [];
  if (now?.proposals) {
    const { proposals, at = 0 } = now;
    const next = () => {
      aside.value = { ...now, at: (at + 1) % proposals.length };
    };
    const apply = () => {
      commit(proposal.value.board);
      putAway();
    };
    return [
      { label: "Apply", take: apply },
      ...(proposals.length > 1 ? [{ label: "Another way", take: next }] : []),
      { label: "Leave it", take: putAway },
    ];
  }
  if (verdict.value?.unique !== false) return [];
  const toggle = () => {
    aside.value = now ? null : { of };
  };
  return [
    { label: "Make it unique", take: () => makeUnique() },
    { label: now ? "Show mine" : "Show another", take: toggle },
  ];
});
