// A lesson's card: one idea in a sentence, whose steps Python works out on the open board.
import { batch, computed, effect, untracked } from "@preact/signals";
import { clamp } from "../board/camera.js";
import { answer, isLive, search, solve } from "../modes/solving.js";
import { cue, lent, step, taught } from "../modes/stepping.js";
import { whyTrack } from "../modes/why.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { board, draft, key, mode, place, puzzle } from "../state/current.js";
import { isFinal } from "../state/library.js";
import { goTo, openDocument, setMode } from "../state/navigation.js";
import { report } from "../state/notices.js";
import { Button, Offers } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { lesson } from "./opening.js";

const idea = computed(() => lesson.value?.ideas[place.value.idea ?? 0]);
/** Python's steps for the idea, or one that says why this board does not suit it. @type {any[]} */
let steps = [];

/** @param {import("./types.js").Lesson} of @param {number} at */
export function openIdea({ ideas }, at, replace = false) {
  const idea = clamp(at, 0, ideas.length - 1);
  openDocument(ideas[idea].board, { mode: "answer", idea, replace });
}

async function teach() {
  const [asked, document, { question, sceneOf } = {}] = [idea.value, board.value, lesson.value];
  if (!asked?.topic || !sceneOf) {
    lent.value = null;
    return;
  }
  lent.value = { document, tracks: [] };
  if (draft.value) return;
  try {
    const found = await ask("ask", { document, question, idea: asked.topic }).catch((error) => {
      if (error instanceof Refusal) return [{ text: error.message }];
      throw error;
    });
    if (asked !== idea.value || document !== board.value) return;
    steps = found;
    const [track] = whyTrack(found, (it) => sceneOf(it, document));
    lent.value = { document, tracks: [{ ...track, pace: asked.pace ?? track.pace }] };
  } catch (error) {
    report(error, teach);
  }
}
effect(() => void teach());

// The verdict stands beside every idea, and some are told by the answer's own steps.
effect(() => {
  const [asked, itsKey] = [idea.value, key.value];
  if (!asked || draft.value || mode.value === "play") return;
  untracked(() =>
    batch(() => {
      if (!isFinal(answer.value) && !search.value && !isLive.value) solve({ quiet: true });
      if (asked.track !== undefined) cue.value = { key: itsKey, track: asked.track, step: 0 };
    }),
  );
});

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
        {head.map((it, at) => (
          <th key={at}>{written(it)}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row, line) => (
        <tr key={line}>
          {row.map((it, at) => (
            <td key={at}>{written(it)}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export function Card() {
  const [of, it, at = 0] = [lesson.value, idea.value, place.value.idea];
  if (!of || !it) return null;
  const isEditing = mode.value === "edit";
  const now = taught.value?.length ? steps[step.value] : undefined;
  const [{ length }, title] = [of.ideas, puzzle.value.lesson?.title];
  return (
    <section class="lesson" aria-label={`Lesson: ${title}`}>
      <div class="row">
        <h2>
          <small class="muted">
            {title} · {at + 1} of {length} ·{" "}
            <a href={of.paper} rel="noreferrer">
              paper
            </a>
          </small>
          {it.title}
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
          disabled={at === length - 1}
          onClick={() => openIdea(of, at + 1)}
        />
        <IconButton
          icon="close"
          label="Leave the lesson"
          onClick={() => goTo({ ...place.value, idea: undefined })}
        />
      </div>
      <p id="idea" aria-live="polite">
        {isEditing ? `${it.change} ${now?.text ?? ""}` : it.text}{" "}
        <Button class="link" onClick={() => setMode(isEditing ? "answer" : "edit")}>
          {isEditing ? "See the steps" : "Change the board"}
        </Button>{" "}
        {it.offer && <Offers class="link" offers={[it.offer]} />}
      </p>
      {it.rows && mode.value === "answer" && (
        <div class="figures" style={{ "--rows": it.rows }}>
          {now?.table && <Table rows={now.table} />}
        </div>
      )}
    </section>
  );
}
