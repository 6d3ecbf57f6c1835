// The catalogue of forbidden patterns, drawn from Python's data. A click opens the example.
import { element } from "../page/dom.js";
import { report } from "../page/notice.js";
import { ask } from "../python/workers.js";
import { draw } from "./draw.js";
import { examples } from "./examples.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

const CELL = 22;

/** @param {PuzzleDocument} board @param {import("../types.js").Scene} reason */
function thumbnail(board, reason) {
  const { rows, cols } = board;
  const canvas = element("canvas", { width: 12 * CELL, height: 11 * CELL });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.scale(CELL, CELL);
  const style = getComputedStyle(document.body);
  const theme = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const view = { left: 0, top: 0, right: cols, bottom: rows };
  draw({ ctx, unit: CELL / 2, view, theme, symbols: false }, board, reason);
  return canvas;
}

/** @param {(document: PuzzleDocument) => void} onChoose */
export async function openGallery(onChoose) {
  const body = element("div", { className: "shelves" }, "Loading…");
  const close = element("button", { onclick: () => dialog.close() }, "Close");
  const dialog = element(
    "dialog",
    { className: "wide", "aria-label": "The catalogue", onclose: () => dialog.remove() },
    element("div", { className: "row spread" }, element("h2", {}, "The catalogue"), close),
    element(
      "p",
      {},
      "Two pairs can fill a rectangle with sides of 11 or more exactly when none of these occurs, in any corner or mirror image.",
    ),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  try {
    /** @type {Map<string, HTMLElement>} */
    const shelves = new Map();
    const entries = await ask("ask", { document: examples[0], question: "gallery" });
    body.replaceChildren();
    for (const { document, reason } of entries) {
      let shelf = shelves.get(reason.code);
      if (!shelf) {
        shelf = element("div", { className: "gallery" });
        shelves.set(reason.code, shelf);
        const heading = element("p", {}, element("b", {}, reason.code), ` ${reason.text}`);
        body.append(element("div", {}, heading, shelf));
      }
      const onclick = () => {
        dialog.close();
        onChoose(document);
      };
      const label = `${reason.code}, example ${shelf.children.length + 1}`;
      shelf.append(
        element("button", { onclick, "aria-label": label }, thumbnail(document, reason)),
      );
    }
  } catch (error) {
    dialog.close();
    report(error, () => openGallery(onChoose));
  }
}
