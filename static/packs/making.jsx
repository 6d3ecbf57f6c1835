// The form for a new pack of levels, which Python makes.
import { useSignal } from "@preact/signals";
import { Dialog } from "../dialogs/dialog.jsx";
import { doors } from "../doors.js";
import { askLong } from "../python/workers.js";
import { DIFFICULTY, waitOn } from "../state/creating.js";
import { openPack } from "../state/levels.js";
import { job, task } from "../state/notices.js";
import { addPack } from "../state/packs.js";
import { Button, ChoiceField, Fold, NumberField, SeedField } from "../ui/controls.jsx";

/** @import { PuzzleDocument } from "../types.js" */

const USUAL_COUNT = 30;
// Python's limits are wider, and it says what they are.
const MOST_LEVELS = 200;

const KINDS = doors.flatMap((door) =>
  Object.entries(door.packs ?? {}).map(([title, options]) => ({ door, title, options })),
);

/**
 * @typedef {object} Wishes An empty one is left to Python.
 * @property {number} kind
 * @property {number} count
 * @property {string[]} size From, and to.
 * @property {string[]} difficulty
 * @property {number} [seed]
 */

/**
 * One end alone stands for a range that runs to the end of the choices.
 * @param {string[]} ends
 * @param {string[]} choices In rising order.
 */
function rangeOf([from, to], choices) {
  if (!from && !to) return undefined;
  const ends = [from || choices[0], to || choices[choices.length - 1]];
  return ends.sort((a, b) => choices.indexOf(a) - choices.indexOf(b)).join("-");
}

/** @param {Wishes} wishes */
function sizesOf({ kind }) {
  const { door, options } = KINDS[kind];
  return door.sizes?.({ rows: 0, ...options }) ?? [];
}

const { "": _, ...GRADES } = DIFFICULTY.options;

/** @param {Wishes} wishes */
function make(wishes) {
  const { title, options } = KINDS[wishes.kind];
  const size = rangeOf(wishes.size, sizesOf(wishes));
  const difficulty = rangeOf(wishes.difficulty, Object.keys(GRADES));
  const details = { ...options, count: wishes.count, seed: wishes.seed, size, difficulty };
  /** @param {{ made: number, count: number }} progress */
  function onProgress({ made, count }) {
    task.value = `Making levels: ${made} of ${count}…`;
    job.value = { done: made / count };
  }
  waitOn(
    "Making levels…",
    (signal) => askLong("pack", details, { signal, onProgress }),
    (/** @type {PuzzleDocument[]} */ made) =>
      openPack(addPack({ title: `My ${title}`, levels: made.map((document) => ({ document })) })),
  );
}

/** @param {{ what: string, ends: string[], options: Record<string, string>, onChange: (ends: string[]) => void }} props */
const Range = ({ what, ends, options, onChange }) =>
  [`First ${what}`, `Last ${what}`].map((label, at) => (
    <ChoiceField
      key={label}
      label={label}
      options={{ "": "Automatic", ...options }}
      value={ends[at]}
      onChange={(end) => onChange(ends.with(at, end))}
    />
  ));

export function NewPack() {
  const wishes = useSignal(
    /** @type {Wishes} */ ({ kind: 0, count: USUAL_COUNT, size: ["", ""], difficulty: ["", ""] }),
  );
  /** @param {Partial<Wishes>} changes */
  function wish(changes) {
    wishes.value = { ...wishes.value, ...changes };
  }
  const { kind, count, size, difficulty, seed } = wishes.value;
  const sizes = Object.fromEntries(sizesOf(wishes.value).map((one) => [one, one]));
  return (
    <Dialog title="Make a pack">
      <p class="muted">Levels that get steadily harder, all different, and each one proved.</p>
      <div class="fields">
        <ChoiceField
          label="Game"
          options={Object.fromEntries(KINDS.map(({ title }, at) => [at, title]))}
          value={`${kind}`}
          onChange={(at) => wish({ kind: Number(at), size: ["", ""] })}
        />
        <NumberField
          label="How many"
          value={count}
          max={MOST_LEVELS}
          onChange={(count) => wish({ count })}
        />
      </div>
      <div class="fields pairs">
        <Range what="size" ends={size} options={sizes} onChange={(size) => wish({ size })} />
        <Range
          what="grade"
          ends={difficulty}
          options={GRADES}
          onChange={(difficulty) => wish({ difficulty })}
        />
      </div>
      <Button class="primary" onClick={() => make(wishes.value)}>
        Make the levels
      </Button>
      <Fold summary="More options">
        <SeedField value={seed} onChange={(seed) => wish({ seed })} />
      </Fold>
    </Dialog>
  );
}
