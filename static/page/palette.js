// A row of colour buttons, one of them chosen.
import { element, refill } from "./dom.js";

/**
 * @param {HTMLElement} row
 * @param {Map<number, import("../board/colors.js").Swatch>} swatches
 * @param {number | null | undefined} chosen Undefined if the buttons act, and do not stay down.
 * @param {(color: number) => void} onChoose
 */
export function fillPalette(row, swatches, chosen, onChoose) {
  const buttons = [...swatches].map(([color, { look, ink, label }]) => {
    const properties = {
      className: "swatch",
      "aria-label": `Colour ${label}`,
      ...(chosen === undefined ? {} : { "aria-pressed": color === chosen }),
      "--look": look,
      "--on-look": ink,
      onclick: () => onChoose(color),
    };
    return element("button", properties, label.slice(0, 3));
  });
  refill(row, buttons);
}
