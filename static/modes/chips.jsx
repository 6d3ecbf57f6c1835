// An answer's moves as a row of colours, to copy or to jump to. The stepper serves the keyboard.
import { useLayoutEffect, useRef } from "preact/hooks";
import { inkOn } from "../board/colors.js";
import { Button, LABEL_LETTERS } from "../ui/controls.jsx";
import { jump, step, track } from "./stepping.js";

const AT_ONCE = 120;

/**
 * Scroll the row alone, since `scrollIntoView` may take the page along.
 * @param {HTMLElement} row
 */
function showCurrent(row) {
  const chip = /** @type {HTMLElement | null} */ (row.querySelector('[aria-current="true"]'));
  row.scrollTop = chip ? chip.offsetTop - (row.clientHeight - chip.offsetHeight) / 2 : 0;
}

export function Chips() {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (row.current) showCurrent(row.current);
  }, [step.value]);
  const chips = track.value?.chips;
  if (!chips?.length) return null;
  // A long answer is shown a part at a time, the part with this step.
  const current = Math.max(Math.min(step.value, chips.length) - 1, 0);
  const first = current - (current % AT_ONCE);
  const left = chips.length - first - AT_ONCE;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's background cannot show that it scrolls
    <div ref={row} role="group" class="chips scrolls" aria-label="Moves">
      {chips.slice(first, first + AT_ONCE).map(({ label, look }, at) => (
        <Button
          key={at}
          class="chip"
          tabIndex={-1}
          style={{ "--look": look, "--on-look": inkOn(look) }}
          aria-current={first + at + 1 === step.value}
          onClick={() => jump(first + at + 1)}
        >
          {label.slice(0, LABEL_LETTERS)}
        </Button>
      ))}
      {left > 0 && ` and ${left} more`}
    </div>
  );
}
