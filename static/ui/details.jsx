// What lies under the dock: an answer's moves, the rules, and the settings.
import { inkOn } from "../board/colors.js";
import { answer, method, methods, timeLimit } from "../modes/solving.js";
import { choose, step, trackIndex, tracks } from "../modes/stepping.js";
import { workOf } from "../modes/verdict.js";
import { board, mode, puzzle, record } from "../state/current.js";
import { isVerdict, save } from "../state/library.js";
import { prefer, preferences } from "../state/preferences.js";
import { Button, CheckField, ChoiceField } from "./controls.jsx";

const MAX_CHIPS = 120;
const TIME_LIMITS = { 2: "2 seconds", 10: "10 seconds", 60: "1 minute", 600: "10 minutes" };

/** Each track's moves, as a way to jump to one. The stepper does the same for the keyboard. */
const Chips = () =>
  tracks.value.map(
    ({ name, chips }, index) =>
      chips && (
        <div key={name} class="chips">
          <b>{name}</b>
          {chips.slice(0, MAX_CHIPS).map(({ label, look }, at) => (
            <Button
              key={at}
              class="chip"
              tabIndex={-1}
              style={{ "--look": look, "--on-look": inkOn(look) }}
              aria-current={index === trackIndex.value && at + 1 === step.value}
              onClick={() => choose(index, at + 1)}
            >
              {label.slice(0, 3)}
            </Button>
          ))}
          {chips.length > MAX_CHIPS && ` and ${chips.length - MAX_CHIPS} more`}
        </div>
      ),
  );

const SearchOptions = () => (
  <details>
    <summary>Search options</summary>
    <div class="fields">
      <ChoiceField
        label="Method"
        options={puzzle.value.methods}
        value={method.value}
        onChange={(it) => {
          methods.value = { ...methods.value, [puzzle.value.name]: it };
        }}
      />
      <ChoiceField
        label="Time limit"
        options={TIME_LIMITS}
        value={`${timeLimit.value}`}
        onChange={(it) => {
          timeLimit.value = Number(it);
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
  const { name, title, lesson, rules, reading, editor } = puzzle.value;
  return (
    <section class="details" aria-label="About this board">
      <Chips />
      {mode.value === "edit" && <editor.Settings key={record.value.id} />}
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
            onInput={(it) =>
              save(record.value, { name: it.currentTarget.value.trim(), touched: true })
            }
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
