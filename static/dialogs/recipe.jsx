// The form for a random board of the open game: a size and a difficulty, with the rest folded away.
import { useSignal } from "@preact/signals";
import { choices, usualRecipe } from "../state/creating.js";
import { board, door, puzzle } from "../state/current.js";
import { CheckField, ChoiceField, NumberField, SeedField, Segments } from "../ui/controls.jsx";

/**
 * @import { Recipe } from "../types.js"
 * @typedef {{ latest(): Recipe, change(fields: Partial<Recipe>): void }} Form
 */

// Python knows each puzzle's own limits, and says why.
const MOST = 40_000;

/** It starts from the open board. @returns {Form} */
export function useRecipe() {
  const changed = useSignal({});
  return {
    // Not a value, since a field that has just lost the focus has changed since it was drawn.
    latest: () => ({ ...usualRecipe(), ...changed.value }),
    change(fields) {
      changed.value = { ...changed.value, ...fields };
    },
  };
}

/**
 * What the open board shows is not remembered beyond it; any other choice is.
 * @param {Form} form
 * @param {string} field
 * @param {string} option
 */
function choose(form, field, option) {
  const { name } = door.value;
  if (field in puzzle.value.making.recipe(board.value)) return form.change({ [field]: option });
  choices.value = { ...choices.value, [name]: { ...choices.value[name], [field]: option } };
}

/** @param {{ form: Form }} props */
export function SizeAndDifficulty({ form }) {
  const recipe = form.latest();
  const sizes = door.value.sizes?.(recipe) ?? [];
  const { difficulty, shape } = puzzle.value.making.choices;
  /** KAMI's two shapes have sizes of their own, and the largest is the app's. @param {string} chosen */
  function reshape(chosen) {
    const theirs = door.value.sizes?.({ ...recipe, shape: chosen }) ?? [];
    form.change({ shape: chosen });
    resize(theirs[theirs.length - 1]);
  }
  /** @param {string} size */
  function resize(size) {
    const [rows, cols] = size.split("×").map(Number);
    form.change({ rows, ...(cols && { cols }) });
  }
  return (
    <>
      {door.value.asksShape && <Segments {...shape} value={`${recipe.shape}`} onChange={reshape} />}
      <Segments
        label="Size"
        options={Object.fromEntries(sizes.map((size) => [size, size]))}
        value={[recipe.rows, recipe.cols].filter(Boolean).join("×")}
        onChange={resize}
      />
      {difficulty && (
        <Segments
          {...difficulty}
          value={String(recipe.difficulty ?? "")}
          onChange={(option) => choose(form, "difficulty", option)}
        />
      )}
    </>
  );
}

/** @param {{ form: Form }} props */
export function MoreOptions({ form }) {
  const recipe = form.latest();
  const { choices: own, extras = {} } = puzzle.value.making;
  const inSight = ["difficulty", door.value.asksShape && "shape"];
  const others = Object.entries(own).filter(([field]) => !inSight.includes(field));
  const numbers = /** @type {const} */ ([
    ["rows", recipe.cols ? "Rows" : "Vertices"],
    ["cols", "Columns"],
    ["colors", "Colours"],
    ["pairs", "Pairs"],
  ]);
  /** @param {string} field */
  const set = (field) => (/** @type {number | boolean} */ value) => form.change({ [field]: value });
  return (
    <details>
      <summary>More options</summary>
      <div class="fields">
        {numbers
          .filter(([field]) => field in recipe)
          .map(([field, label]) => (
            <NumberField
              key={field}
              label={label}
              value={recipe[field]}
              blank={["pairs", "colors"].includes(field) ? "Any" : undefined}
              max={MOST}
              onChange={set(field)}
            />
          ))}
        {others.map(([field, choice]) => (
          <ChoiceField
            key={field}
            {...choice}
            value={String(recipe[field] ?? "")}
            onChange={(option) => choose(form, field, option)}
          />
        ))}
        <SeedField value={recipe.seed} onChange={set("seed")} />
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
      </div>
    </details>
  );
}
