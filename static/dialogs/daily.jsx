// Each day's puzzles, which are the same for everyone, and the streak.
import { useSignal } from "@preact/signals";
import { dailyPuzzles, dailyRecord, openDaily, stateOf } from "../state/dailies.js";
import { dayAfter, dayName, today } from "../state/days.js";
import { artOf, shortTitleOf } from "../state/doors.js";
import { streak } from "../state/results.js";
import { Button } from "../ui/controls.jsx";
import { GameThumbnail, progressOf } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";

/** @typedef {import("../types.js").Puzzle} Puzzle */

const DAYS_AT_FIRST = 4;
const MORE_DAYS = 14;
/** @type {Record<string, string>} */
const ENDINGS = { won: "✓ Won", "given up": "Given up" };

/**
 * The day is read at the tap, since the sheet may have been open all night.
 * @param {{ puzzle: Puzzle }} props
 */
function Today({ puzzle }) {
  const record = dailyRecord(puzzle, today());
  const state = stateOf(puzzle, today());
  const progress = record ? progressOf(record) : "";
  return (
    <Button class="tile" onClick={() => openDaily(puzzle, today())}>
      {record ? (
        <GameThumbnail record={record} />
      ) : (
        <img class="thumbnail" src={artOf(puzzle.name)} alt="" />
      )}
      <b>{shortTitleOf(puzzle.name)}</b>
      <span>{ENDINGS[state] ?? (progress || "Not begun")}</span>
    </Button>
  );
}

/** @param {{ puzzle: Puzzle, day: string }} props */
function Earlier({ puzzle, day }) {
  const state = stateOf(puzzle, day);
  return (
    <Button
      class={state}
      aria-label={[shortTitleOf(puzzle.name), dayName(day), state].filter(Boolean).join(", ")}
      onClick={() => openDaily(puzzle, day)}
    >
      {shortTitleOf(puzzle.name)}
    </Button>
  );
}

export function Daily() {
  const shown = useSignal(DAYS_AT_FIRST);
  const earlier = Array.from({ length: shown.value }, (_, at) => dayAfter(today(), -1 - at));
  const days = streak();
  const showMore = () => {
    shown.value += MORE_DAYS;
  };
  return (
    <Dialog title="Today’s puzzles">
      <p class="muted">
        {dayName(today())}.{" "}
        {days ? `You are on a ${days}-day streak.` : "Win one to start a streak."}
      </p>
      <div class="tiles three">
        {dailyPuzzles().map((puzzle) => (
          <Today key={puzzle.name} puzzle={puzzle} />
        ))}
      </div>
      <h3>Earlier days</h3>
      <ul class="days">
        {earlier.map((day) => (
          <li key={day}>
            <span>{dayName(day)}</span>
            {dailyPuzzles().map((puzzle) => (
              <Earlier key={puzzle.name} puzzle={puzzle} day={day} />
            ))}
          </li>
        ))}
      </ul>
      <Button onClick={showMore}>More days</Button>
    </Dialog>
  );
}
