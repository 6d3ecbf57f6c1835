// A lesson's card: one idea in a sentence, whose steps Python works out on the open board.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../board/camera.js";
import { answer, isLive, search, solve } from "../modes/solving.js";
import { cue, step } from "../modes/stepping.js";
import { lent } from "../modes/tracks.js";
import { whyTrack } from "../modes/why.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { isFinal } from "../state/answers.js";
import { board, draft, key, mode, place, puzzle, record } from "../state/current.js";
import { commit } from "../state/history.js";
import { save } from "../state/library.js";
import { goTo, openDocument, setMode } from "../state/navigation.js";
import { report } from "../state/notices.js";
import { areAlike, documentOf, keyOf } from "../state/record.js";
import { Offers } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { lesson } from "./opening.js";

/** @import { Idea, LessonStep } from "./types.js" */

const idea = computed(() => lesson.value?.ideas[place.value.idea ?? 0]);
/** Python's last reply, which holds only for the idea and the board that it names. */
const reply = signal(
  /** @type {{ idea: Idea, document: object, steps: LessonStep[] } | null} */ (null),
);
/** The idea's steps on this board, or one that says why the board does not suit it. */
const steps = computed(() => {
  const last = reply.value;
  return last && last.idea === idea.value && last.document === board.value ? last.steps : [];
});

/**
 * @param {import("./types.js").Lesson} of
 * @param {number} at
 */
export function openIdea({ ideas }, at, replace = false) {
  const idea = clamp(at, 0, ideas.length - 1);
  openDocument(ideas[idea].board, { mode: "answer", idea, replace });
}

/** A board that is refused gets one step, which says why. @param {object} question */
const askForSteps = (question) =>
  ask("ask", question).catch((error) => {
    if (error instanceof Refusal) return [{ text: error.message }];
    throw error;
  });

async function teach() {
  const asked = idea.value;
  const document = board.value;
  const { question, sceneOf } = lesson.value ?? {};
  const hasOwnTrack = asked && asked.track === undefined;
  lent.value = hasOwnTrack ? { document, tracks: [] } : null;
  if (!asked || !sceneOf || draft.value) return;
  try {
    const found = await askForSteps({ document, question, idea: asked.topic });
    if (asked !== idea.value || document !== board.value) return;
    reply.value = { idea: asked, document, steps: found };
    if (!hasOwnTrack) return;
    const [track] = whyTrack(found, (told) => sceneOf(told, document));
    lent.value = { document, tracks: [{ ...track, pace: asked.pace ?? track.pace }] };
  } catch (error) {
    report(error, teach);
  }
}

/** The verdict stands beside every idea, and some are told by the answer's own steps. */
function seekVerdict() {
  const asked = idea.value;
  const itsKey = key.value;
  if (!asked || draft.value || mode.value === "play") return;
  untracked(() =>
    batch(() => {
      if (!isFinal(answer.value) && !search.value && !isLive.value) solve({ quiet: true });
      if (asked.track !== undefined) cue.value = { key: itsKey, track: asked.track, step: 0 };
    }),
  );
}

/** An edit takes a board's name away, and those of a lesson would then all be called alike. */
function nameChangedBoard() {
  const now = record.value;
  const isNameless = now.name === undefined && !documentOf(now).name;
  if (idea.value && isNameless) save(now, { name: `Lesson: ${idea.value.title}` });
}

effect(() => {
  teach();
});
effect(seekVerdict);
effect(nameChangedBoard);

/** @param {string | number | number[]} entry */
function written(entry) {
  if (!Array.isArray(entry)) return entry;
  return entry.map((color, at) => {
    const { look, ink, label } = lesson.value?.swatch?.(board.value, color) ?? {};
    return (
      <b key={at} style={{ background: look, color: ink }}>
        {label}
      </b>
    );
  });
}

/** @param {{ rows: (string | number | number[])[][] }} props */
const Table = ({ rows: [head, ...rows] }) => (
  <table>
    <thead>
      <tr>
        {head.map((entry, at) => (
          <th key={at}>{written(entry)}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row, line) => (
        <tr key={line}>
          {row.map((entry, at) => (
            <td key={at}>{written(entry)}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** The step that the editor tells of the board as it stands. */
const outcome = computed(() => steps.value.at(idea.value?.outcome ?? -1));

/** The sentence and the table on show. @param {Idea} shown */
function contentOf({ text, change }) {
  if (mode.value === "play") return { text };
  if (mode.value === "answer") return { text, table: steps.value[step.value]?.table };
  return { text: change, table: outcome.value?.table };
}

/** What came of a change. It is said in the dock, so that the card can keep its instruction. */
export function Outcome() {
  if (!idea.value || mode.value !== "edit") return null;
  const isChanged = keyOf(documentOf(record.value)) !== keyOf(idea.value.board);
  return (
    <p id="outcome" aria-live="polite">
      {isChanged && (outcome.value?.text ?? "Working it out…")}
    </p>
  );
}

/** @param {Idea} shown */
function offersOf({ board: own, offer }) {
  const offers = [
    mode.value === "edit"
      ? { label: "See the steps", take: () => setMode("answer") }
      : { label: "Change the board", take: () => setMode("edit") },
  ];
  if (offer) offers.push(offer);
  if (!areAlike(documentOf(record.value), own)) {
    offers.push({ label: "Reset the board", take: () => commit(own) });
  }
  return offers;
}

/** @param {{ of: import("./types.js").Lesson, at: number }} props */
const Heading = ({ of, at }) => (
  <div class="row">
    <h2>
      <small class="muted">
        {puzzle.value.study.lesson?.title} · {at + 1} of {of.ideas.length} ·{" "}
        <a href={of.paper} rel="noreferrer">
          paper
        </a>
      </small>
      {of.ideas[at].title}
    </h2>
    <IconButton
      icon="back"
      label="Earlier idea"
      disabled={!at}
      onClick={() => openIdea(of, at - 1)}
    />
    <IconButton
      icon="forward"
      label="Later idea"
      disabled={at === of.ideas.length - 1}
      onClick={() => openIdea(of, at + 1)}
    />
    <IconButton
      icon="close"
      label="Leave the lesson"
      onClick={() => goTo({ ...place.value, idea: undefined })}
    />
  </div>
);

export function Card() {
  const of = lesson.value;
  const shown = idea.value;
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [shown, mode.value]);
  if (!of || !shown) return null;
  const { text, table } = contentOf(shown);
  return (
    <section
      class="lesson"
      aria-label={`Lesson: ${puzzle.value.study.lesson?.title}`}
      style={{ "--rows": Math.max(...of.ideas.map(({ rows = 0 }) => rows)) }}
    >
      <Heading of={of} at={place.value.idea ?? 0} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="told scrolls" ref={body} tabIndex={0}>
        <p id="idea" aria-live="polite">
          {text}
        </p>
        {table && <Table rows={table} />}
      </div>
      <div class="row links">
        <Offers class="link" offers={offersOf(shown)} />
      </div>
    </section>
  );
}
