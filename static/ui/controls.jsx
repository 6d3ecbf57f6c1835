// Buttons and fields that every part of the page uses.
import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";

// So many colours fit across a phone at their full size.
const ONE_ROW = 8;
// So many letters of a colour's label fit on its button.
export const LABEL_LETTERS = 3;
const MAX_NAME = 100;
// A choice with a longer option than this takes a wide field.
const NARROW_LETTERS = 9;
const LARGEST_SEED = 1e12;

/** @param {import("preact").ButtonHTMLAttributes<HTMLButtonElement>} props */
export const Button = (props) => <button type="button" {...props} />;

/** @param {{ offers: import("../types.js").Offer[], class?: string }} props */
export const Offers = ({ offers, ...rest }) =>
  offers.map(({ label, take }) => (
    <Button key={label} onClick={take} {...rest}>
      {label}
    </Button>
  ));

/** Things to do, each with a line about it. @param {{ entries: (import("../types.js").Offer & { text: string })[] }} props */
export const Entries = ({ entries }) =>
  entries.map(({ label, text, take }) => (
    <Button key={label} class="entry" onClick={take}>
      <b>{label}</b> <span class="muted">{text}</span>
    </Button>
  ));

/**
 * What is wrong with a number that was typed, or "".
 * @param {number} number
 * @param {number} least
 * @param {number} most
 * @param {string} [limit]
 */
function faultOf(number, least, most, limit) {
  if (!Number.isInteger(number) || number < least) return `Type a whole number from ${least}.`;
  if (number <= most) return "";
  const reason = limit ? `: ${limit}` : "";
  return `At most ${most.toLocaleString("en")}${reason}.`;
}

/**
 * A whole number. `limit` is the reason for `max`, and with `blank` the field may be left empty.
 * @param {{ label: string, value: number | undefined, min?: number, max: number, limit?: string,
 *   blank?: string, onChange: (value: any) => void }} props
 */
export function NumberField({ label, value, min = 1, max, limit, blank, onChange }) {
  const typed = useSignal(/** @type {string | null} */ (null));
  const fault = useSignal("");
  const id = useId();
  function reset() {
    typed.value = null;
    fault.value = "";
  }
  useLayoutEffect(reset, [value, max]);

  /** @param {number | undefined} number */
  function accept(number) {
    reset();
    if (number !== value) onChange(number);
  }

  function finish() {
    if (typed.value === null) return;
    if (typed.value === "" && blank) return accept(undefined);
    const number = typed.value === "" ? Number.NaN : Number(typed.value);
    // A board that is already past the limit can always be made smaller.
    fault.value = faultOf(number, min, Math.max(max, value ?? 0), limit);
    if (!fault.value) accept(number);
  }

  return (
    <>
      <label class="field">
        {label}
        <input
          type="number"
          inputMode="numeric"
          min={min}
          placeholder={blank}
          value={typed.value ?? value ?? ""}
          aria-invalid={Boolean(fault.value)}
          aria-describedby={fault.value ? id : undefined}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
          onChange={finish}
        />
      </label>
      {fault.value && (
        <p id={id} class="fault field-fault" role="alert">
          {fault.value}
        </p>
      )}
    </>
  );
}

/** @param {Pick<Parameters<typeof NumberField>[0], "value" | "onChange">} props */
export const SeedField = (props) => (
  <NumberField label="Seed" blank="Any" min={0} max={LARGEST_SEED} {...props} />
);

/** @param {{ label: string, value: string, onChange: (value: string) => void }} props */
export const TextField = ({ label, value, onChange }) => (
  <label class="field">
    {label}
    <input
      type="text"
      maxLength={MAX_NAME}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </label>
);

/** A drop-down's options, by their values. @param {{ texts: Record<string, string> }} props */
export const Options = ({ texts }) =>
  Object.entries(texts).map(([id, text]) => (
    <option key={id} value={id}>
      {text}
    </option>
  ));

/** @param {{ label: string, value: string, options: Record<string, string>, onChange: (value: string) => void }} props */
export function ChoiceField({ label, value, options, onChange }) {
  const isWide = Object.values(options).some((text) => text.length > NARROW_LETTERS);
  return (
    <label class={isWide ? "field wide" : "field"}>
      {label}
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        <Options texts={options} />
      </select>
    </label>
  );
}

/** A choice among a few, all in sight. @type {typeof ChoiceField} */
export const Segments = ({ label, value, options, onChange }) => (
  <fieldset class="field">
    <legend>{label}</legend>
    <div class="segments">
      {Object.entries(options).map(([option, text]) => (
        <Button key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </Button>
      ))}
    </div>
  </fieldset>
);

/** @param {{ label: string, value: boolean, class?: string, onChange: (value: boolean) => void }} props */
export const CheckField = ({ label, value, onChange, ...rest }) => (
  <label {...rest}>
    <input
      type="checkbox"
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />{" "}
    {label}
  </label>
);

/**
 * A row of colours. Without `chosen` they act, and do not stay down. A note goes under a
 * colour, and a null one says that it cannot be chosen now.
 * @param {{ label: string, swatches: Map<number, import("../board/colors.js").Swatch>,
 *   chosen?: number | null, advised?: number, noteOf?: (color: number) => string | null,
 *   onChoose: (color: number) => void }} props
 */
export const Palette = ({ label, swatches, chosen, advised, noteOf, onChoose }) => (
  <fieldset class={swatches.size > ONE_ROW ? "palette many scrolls" : "palette"} aria-label={label}>
    {[...swatches].map(([color, { look, ink, label }]) => (
      <Button
        key={color}
        class={color === advised ? "swatch advised" : "swatch"}
        style={{ "--look": look, "--on-look": ink }}
        aria-label={`Colour ${label}`}
        aria-pressed={chosen === undefined ? undefined : color === chosen}
        aria-disabled={noteOf?.(color) === null || undefined}
        aria-description={noteOf?.(color) ?? undefined}
        onClick={() => onChoose(color)}
      >
        {label.slice(0, LABEL_LETTERS)}
        {noteOf && <small>{noteOf(color) ?? "–"}</small>}
      </Button>
    ))}
  </fieldset>
);

/**
 * A button for one of an editor's tools.
 * @template T
 * @param {{ tool: { value: T }, name: T, children: string }} props
 */
export const ToolButton = ({ tool, name, children }) => (
  <Button
    aria-pressed={tool.value === name}
    onClick={() => {
      tool.value = name;
    }}
  >
    {children}
  </Button>
);

/**
 * A part that is folded away, and does no work until it is opened.
 * @param {{ summary: string, isOpen?: boolean, children: import("preact").ComponentChildren }} props
 */
export function Fold({ summary, isOpen: isOpenAtFirst = false, children }) {
  const isOpen = useSignal(isOpenAtFirst);
  return (
    <details
      open={isOpen.value}
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{summary}</summary>
      {isOpen.value && <div class="unfolded">{children}</div>}
    </details>
  );
}

/**
 * The start of a long list, and the button that doubles what is shown of it.
 * @template T
 * @param {T[]} all
 * @param {number} atOnce
 */
export function useSome(all, atOnce) {
  const shown = useSignal(atOnce);
  const double = () => {
    shown.value *= 2;
  };
  const more = all.length > shown.value && <Button onClick={double}>Show more</Button>;
  return { some: all.slice(0, shown.value), more };
}

/**
 * @param {Event} change Of a field for a file.
 * @param {(file: File) => void} onFile
 */
export function takeFile(change, onFile) {
  const field = /** @type {HTMLInputElement} */ (change.currentTarget);
  const file = field.files?.[0];
  if (file) onFile(file);
  field.value = ""; // so that the same file can be chosen again
}

/**
 * A button that has the user choose a file.
 * @param {{ accept?: string, onOpen?: () => void, onFile: (file: File) => void } & import("preact").ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export function FileButton({ accept, onOpen, onFile, ...rest }) {
  const id = useId();
  return (
    <>
      <Button onClick={() => document.getElementById(id)?.click()} {...rest} />
      <input
        id={id}
        type="file"
        accept={accept}
        hidden
        onClick={onOpen}
        onChange={(event) => takeFile(event, onFile)}
      />
    </>
  );
}
