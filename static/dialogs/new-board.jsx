// Another board: a random one, an example, or one from elsewhere. The open board stays as it is.
import { useSignal } from "@preact/signals";
import { addToBooklet } from "../state/booklet.js";
import { choices, makeRandom, openRandom, usualRecipe } from "../state/creating.js";
import { board, openDialog, puzzle } from "../state/current.js";
import { openDocument } from "../state/navigation.js";
import { Button, CheckField, ChoiceField, FileButton, NumberField } from "../ui/controls.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";
import { openFile } from "./receiving.js";

// Python knows each puzzle's own limits, and says why.
const MOST = 40_000;
const MOST_AT_ONCE = 200;
const USUAL_AT_ONCE = 12;
const LARGEST_SEED = 1e12;

function RandomForm() {
  const { name } = puzzle.value;
  const { choices: own, extras } = puzzle.value.making;
  const changed = useSignal({});
  const copies = useSignal(USUAL_AT_ONCE);
  // A field that has just lost the focus has changed since this was drawn.
  const latest = () => ({ ...usualRecipe(), ...changed.value });
  /** @type {import("../types.js").Recipe} */
  const recipe = latest();
  const labels = /** @type {const} */ ([
    ["rows", recipe.cols ? "Rows" : "Size"],
    ["cols", "Columns"],
    ["colors", "Colours"],
    ["pairs", "Pairs"],
  ]);
  /** @param {string} field */
  const set = (field) => (/** @type {unknown} */ value) => {
    changed.value = { ...changed.value, [field]: value };
  };
  /**
   * What the open board shows is not remembered beyond it; any other choice is.
   * @param {string} field
   * @param {string} option
   */
  function choose(field, option) {
    if (field in puzzle.value.making.recipe(board.value)) return set(field)(option);
    choices.value = { ...choices.value, [name]: { ...choices.value[name], [field]: option } };
  }
  return (
    <div class="fields">
      {labels
        .filter(([field]) => field in recipe)
        .map(([field, label]) => (
          <NumberField
            key={field}
            label={label}
            value={recipe[field]}
            blank={field === "pairs" ? "Any" : undefined}
            max={MOST}
            onChange={set(field)}
          />
        ))}
      {Object.entries(own).map(([field, { label, options }]) => (
        <ChoiceField
          key={field}
          label={label}
          options={options}
          value={String(recipe[field] ?? "")}
          onChange={(option) => choose(field, option)}
        />
      ))}
      <NumberField
        label="Seed"
        blank="Any"
        min={0}
        max={LARGEST_SEED}
        value={recipe.seed}
        onChange={set("seed")}
      />
      {extras && (
        <div class="checks">
          {Object.entries(extras).map(([field, label]) => (
            <CheckField
              key={field}
              label={label}
              value={Boolean(recipe[field])}
              onChange={set(field)}
            />
          ))}
        </div>
      )}
      <Button class="primary whole" onClick={() => openRandom(latest())}>
        Random
      </Button>
      <div class="fields whole">
        <NumberField
          label="How many"
          value={copies.value}
          max={MOST_AT_ONCE}
          onChange={(number) => {
            copies.value = number;
          }}
        />
        <Button class="wide" onClick={() => makeRandom(latest(), copies.value, addToBooklet)}>
          Make for a booklet
        </Button>
      </div>
    </div>
  );
}

export function NewBoard() {
  const { title, app, making, examples } = puzzle.value;
  return (
    <Dialog title={`New: ${title}`}>
      <div class="actions">
        {app && (
          <FileButton accept="image/*" onFile={openFile}>
            Screenshot
          </FileButton>
        )}
        <Button onClick={() => openDialog("paste")}>Paste or open</Button>
        {making.dailySize && <Button onClick={() => openDialog("daily")}>Daily</Button>}
      </div>
      <RandomForm />
      <h3>Examples</h3>
      <div class="tiles">
        {examples.map((example) => (
          <Button key={example.name} class="tile" onClick={() => openDocument(example)}>
            <Thumbnail document={example} />
            <b>{example.name}</b>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
