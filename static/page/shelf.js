// Saved boards. Each has its own key, so that two tabs never overwrite each other's.
import { byId, element } from "./dom.js";
import { forget, keysUnder, load, save } from "./storage.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

/**
 * @param {() => { puzzle: import("../types.js").Puzzle, desk: import("../types.js").Desk }} current
 * @param {(document: PuzzleDocument) => void} onOpen
 */
export function setUpShelf(current, onOpen) {
  /** @param {string} key @param {PuzzleDocument} document */
  function entry(key, document) {
    const name = `${document.name ?? "Unnamed board"}`;
    const onclick = () => {
      byId("shelf").close();
      onOpen(document);
    };
    const open = element("button", { className: "grow", onclick }, name);
    // The row stays until the dialog closes, so that a slip can be taken back.
    const remove = element("button", { "aria-label": `Delete ${name}` }, "Delete");
    remove.onclick = () => {
      open.disabled = !open.disabled;
      if (open.disabled) forget(key);
      else save(key, document);
      remove.textContent = open.disabled ? "Restore" : "Delete";
      remove.ariaLabel = `${remove.textContent} ${name}`;
    };
    return element("div", { className: "row" }, open, remove);
  }

  function list() {
    const { puzzle } = current();
    const entries = keysUnder(`saved:${puzzle.name}:`)
      .toReversed()
      .flatMap((key) => {
        const document = load(key, (it) => it?.version === 1 && puzzle.drawable(it));
        return document ? [entry(key, document)] : [];
      });
    byId("shelf-list").replaceChildren(
      ...(entries.length ? entries : ["Nothing is saved for this puzzle yet."]),
    );
  }

  byId("shelf-button").onclick = () => {
    byId("shelf-name").value = current().desk.document.name ?? "";
    list();
    byId("shelf").showModal();
  };
  byId("shelf-form").onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const { puzzle, desk } = current();
    const name = byId("shelf-name").value.trim() || new Date().toLocaleString();
    const key = `saved:${puzzle.name}:${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
    if (!save(key, { version: 1, ...desk.document, name })) byId("shelf").close();
    list();
  };
}
