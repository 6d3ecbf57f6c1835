// What the editor says of a design as it changes, and the offer to make its solution unique.
import { computed, signal } from "@preact/signals";
import { stop } from "../modes/solving.js";
import { following } from "../python/following.js";
import { searcher } from "../python/workers.js";
import { waitOn } from "../state/creating.js";
import { draft } from "../state/current.js";
import { commit } from "../state/history.js";
import { setMode } from "../state/navigation.js";
import { notify } from "../state/notices.js";
import { hash } from "../state/record.js";
import { sceneOf, withPaths } from "./design.js";
import { enteringNews, isEntering } from "./entering.js";
import { hasLooseEnds, isHuge } from "./layout.js";
import { board, storedBoard } from "./state.js";
import { isDesignBegun, tool } from "./tools.js";

/**
 * @import { ReadonlySignal } from "@preact/signals"
 * @import { News, Offer } from "../types.js"
 * @import { NumberlinkDocument, Path, Proposal, Review, Scene } from "./types.js"
 */

/**
 * @typedef {object} Aside Another solution or, if it has proposals, one of those.
 * @property {string} of The hash of the board that it belongs to.
 * @property {Proposal[]} [proposals]
 * @property {number} [at] The proposal on show.
 */

const MENDING_SECONDS = 5;

/** Open the editor on the solution. */
export function startDesigning() {
  tool.value = "paths";
  setMode("edit");
}

const document = computed(() => storedBoard());
/** Otherwise the editor shows no solution, since whoever types a board in may mean to play it. */
export const isDesigning = computed(() => {
  const hasDesign = isDesignBegun.value || Boolean(board.value.design?.length);
  return hasDesign && !isHuge(board.value);
});

/**
 * @param {string} question
 * @param {Path[] | undefined} paths
 */
const asking = (question, paths) =>
  JSON.stringify({ document: { ...document.value, design: undefined }, question, paths });

/**
 * Always on the searcher, since strokes must not wait.
 * @param {() => string} question
 */
const follow = (question) =>
  following(computed(question), (...request) => searcher.call(...request));

const review = follow(() => {
  const { pairs, design = [] } = document.value;
  return isDesigning.value && pairs?.length ? asking("review", design) : "";
});
/** @type {ReadonlySignal<Review | undefined>} */
const verdict = computed(() => review.known.value?.result);
const grade = follow(() => (verdict.value?.unique ? asking("grade", verdict.value.paths) : ""));

export function startReviewing() {
  const stops = [review.start(), grade.start()];
  return () => {
    for (const stop of stops) stop();
  };
}

/** What is on show in place of the design, for as long as the board stays as it is. */
const aside = signal(/** @type {Aside | null} */ (null));
const shown = computed(() => {
  const isCurrent = !draft.value && aside.value?.of === hash(document.value);
  return isCurrent ? aside.value : null;
});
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

/** The paths to draw. While a stroke is under way, Python's review is of the board before it. */
export const paths = computed(() => {
  const reviewed = draft.value ? undefined : verdict.value?.shown;
  return reviewed ?? board.value.design ?? [];
});

/** @param {Path[]} [solution] The one to keep. */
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

/** @type {ReadonlySignal<Scene | null>} */
export const scene = computed(() => {
  if (!isDesigning.value) return null;
  if (proposal.value) {
    const { board, cells } = proposal.value;
    return { ...sceneOf(board, board.design ?? []), board, cells, isCalm: true };
  }
  if (shown.value && verdict.value?.second) {
    return { paths: verdict.value.second, cells: verdict.value.differing };
  }
  const cells = draft.value ? [] : (verdict.value?.cells ?? review.known.value?.fault?.cells);
  return { ...sceneOf(board.value, paths.value), cells };
});

/**
 * @param {Review} review
 * @returns {News}
 */
function reviewNews({ text, detail = "", unique, is_faulty, is_unsolvable }) {
  /** @type {{ name: string, text: string } | undefined} */
  const graded = grade.known.value?.result;
  if (graded) return { line: `${text} · ${graded.name}`, detail: graded.text, tone: "good" };
  if (unique) return { line: text, detail, tone: "good" };
  return { line: text, detail, tone: is_faulty || is_unsolvable ? "bad" : "" };
}

/** @type {ReadonlySignal<News>} */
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
  const isHalfDone = fault ? hasLooseEnds(board.value) : verdict.value?.is_unsolvable;
  if (isHalfDone && isEntering.value) return enteringNews.value;
  if (fault) return { line: "Not ready to solve", detail: fault.message, tone: "bad" };
  if (verdict.value) return reviewNews(verdict.value);
  const line = document.value.pairs.length ? "Checking…" : "Draw the solution";
  return { line, detail: "", tone: "" };
});

/**
 * @param {Aside} now
 * @param {NumberlinkDocument} proposed
 * @returns {Offer[]}
 */
function proposalOffers(now, proposed) {
  const { proposals = [], at = 0 } = now;
  const apply = () => {
    commit(proposed);
    putAway();
  };
  const showNext = () => {
    aside.value = { ...now, at: (at + 1) % proposals.length };
  };
  const others = proposals.length > 1 ? [{ label: "Another way", take: showNext }] : [];
  return [{ label: "Apply", take: apply }, ...others, { label: "Leave it", take: putAway }];
}

export const offers = computed(() => {
  if (!isDesigning.value) return [];
  const now = shown.value;
  if (now && proposal.value) return proposalOffers(now, proposal.value.board);
  if (verdict.value?.unique !== false) return [];
  const toggle = () => {
    aside.value = now ? null : { of: hash(document.value) };
  };
  return [
    { label: "Make it unique", take: () => makeUnique() },
    { label: now ? "Show mine" : "Show another", take: toggle },
  ];
});
