// What lies under the dock: the rules and the settings.
import { answer, chosenMethod, method, timeLimit } from "../modes/solving.js";
import { workOf } from "../modes/verdict.js";
import { About } from "../site/about.jsx";
import { urlOf } from "../site/urls.js";
import { isVerdict } from "../state/answers.js";
import { board, door, mode, puzzle, record } from "../state/current.js";
import { seedOf, titleOf } from "../state/doors.js";
import { save } from "../state/library.js";
import { prefer, preferences } from "../state/preferences.js";
import { Button, CheckField, ChoiceField } from "./controls.jsx";
import { switchTheme } from "./theme.js";

const TIME_LIMITS = { 2: "2 seconds", 10: "10 seconds", 60: "1 minute", 600: "10 minutes" };

/** @param {string} name */
const rename = (name) =>
  save(record.value, { name: name.trim(), named: Date.now(), touched: true });

const SearchOptions = () => (
  <details>
    <summary>Search options</summary>
    <div class="fields">
      <ChoiceField
        label="Method"
        options={puzzle.value.answers.methods}
        value={method.value}
        onChange={(name) => {
          chosenMethod.value = name;
        }}
      />
      <ChoiceField
        label="Time limit"
        options={TIME_LIMITS}
        value={`${timeLimit.value}`}
        onChange={(seconds) => {
          timeLimit.value = Number(seconds);
        }}
      />
    </div>
    {answer.value && isVerdict(answer.value) && (
      <p id="work" class="muted">
        Last search: {workOf(puzzle.value, answer.value)}
      </p>
    )}
  </details>
);

/** The way to the manual, and to the lesson. */
function Reading() {
  const { name, study } = puzzle.value;
  return (
    <>
      <a href={urlOf(study.reading[0].href)}>How the answers are proved</a>
      {study.lesson && (
        <>
          {" · "}
          <a href={urlOf(`#${name}/lesson`)}>Lesson: {study.lesson.title}</a>
        </>
      )}
    </>
  );
}

/** A game with a page is told in its own words, and the board's exact rules are folded away. */
function Rules() {
  const { page } = door.value;
  const rules = puzzle.value.rules(board.value);
  const seed = seedOf(board.value);
  if (!page) {
    return (
      <p id="rules">
        {rules} <Reading />
      </p>
    );
  }
  return (
    <>
      <About page={page}>
        <Reading />
      </About>
      <p class="on-paper">{rules}</p>
      <details>
        <summary>This board’s rules</summary>
        <p id="rules">
          {rules} {seed && `It was made from the seed ${seed}.`}
        </p>
      </details>
    </>
  );
}

export function Details() {
  const { editor } = puzzle.value;
  return (
    <section class="details" aria-label="About this board">
      {mode.value === "edit" && (
        <>
          <editor.Settings key={record.value.id} />
          <Button class="narrow" onClick={() => scrollTo(0, 0)}>
            Back to the board
          </Button>
        </>
      )}
      <Rules />
      <details>
        <summary>Name and looks</summary>
        <label class="field">
          Name, for Your boards
          <input
            key={record.value.id}
            type="text"
            maxLength={100}
            defaultValue={record.value.name}
            placeholder={titleOf({ ...record.value, name: undefined })}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </label>
        <div class="row spread">
          <CheckField
            label="Show symbols on the colours"
            value={Boolean(preferences.value.symbols)}
            onChange={(symbols) => prefer({ symbols })}
          />
          <Button onClick={switchTheme}>Light or dark</Button>
        </div>
      </details>
      {mode.value !== "play" && <SearchOptions />}
    </section>
  );
}
