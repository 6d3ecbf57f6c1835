// What lies under the dock: the rules and the settings.
import { answer, chosenMethod, method, timeLimit } from "../modes/solving.js";
import { workOf } from "../modes/verdict.js";
import { isVerdict } from "../state/answers.js";
import { board, mode, puzzle, record } from "../state/current.js";
import { save } from "../state/library.js";
import { prefer, preferences } from "../state/preferences.js";
import { Button, CheckField, ChoiceField } from "./controls.jsx";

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

/** @param {{ onSwitchTheme: () => void }} props */
export function Details({ onSwitchTheme }) {
  const { name, title, rules, editor } = puzzle.value;
  const { lesson, reading } = puzzle.value.study;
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
      <div>
        <h2>{title}</h2>
        <p id="rules">
          {rules(board.value)} <a href={reading[0].href}>How the answers are proved</a>
          {lesson && (
            <>
              {" · "}
              <a href={`#${name}/lesson`}>Lesson: {lesson.title}</a>
            </>
          )}
        </p>
      </div>
      <details>
        <summary>Name and looks</summary>
        <label class="field">
          Name, for Your boards
          <input
            key={record.value.id}
            type="text"
            maxLength={100}
            defaultValue={record.value.name}
            placeholder={`${board.value.name ?? ""}`}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </label>
        <div class="row spread">
          <CheckField
            label="Show symbols on the colours"
            value={Boolean(preferences.value.symbols)}
            onChange={(symbols) => prefer({ symbols })}
          />
          <Button onClick={onSwitchTheme}>Light or dark</Button>
        </div>
      </details>
      {mode.value !== "play" && <SearchOptions />}
    </section>
  );
}
