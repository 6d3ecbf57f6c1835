// The way in: pasted text, a dropped file or a chosen one. Python works out what it is.
import { ask } from "../python/workers.js";
import { byId, element } from "./dom.js";

/** @typedef {import("../types.js").PuzzleDocument} PuzzleDocument */

const MAX_BYTES = 5_000_000;
const TOO_LARGE = `That is over the page's limit of ${MAX_BYTES / 1e6} MB of text.`;

/** @param {(document: PuzzleDocument) => void} onOpen */
export function setUpImport(onOpen) {
  /** @type {HTMLDialogElement} */
  const dialog = byId("import");
  let attempt = 0;

  /** @param {string} text */
  const say = (text, isFault = false) => {
    byId("import-note").textContent = text;
    byId("import-note").classList.toggle("fault", isFault);
    byId("import-list").replaceChildren();
    if (!dialog.open) dialog.showModal();
  };

  /** @param {PuzzleDocument} document */
  const choose = (document) => {
    dialog.close();
    onOpen(document);
  };

  /** @param {string} text */
  const read = async (text) => {
    if (text.length > MAX_BYTES) return say(TOO_LARGE, true);
    const mine = ++attempt;
    say("Reading…");
    try {
      /** @type {PuzzleDocument[]} */
      const documents = await ask("read", { text });
      if (mine !== attempt || !dialog.open) return;
      if (documents.length === 1) return choose(documents[0]);
      say(`There are ${documents.length} puzzles. Choose one:`);
      for (const [at, document] of documents.entries()) {
        const name = `${document.name ?? `Puzzle ${at + 1}`}`;
        byId("import-list").append(element("button", { onclick: () => choose(document) }, name));
      }
    } catch (error) {
      if (mine === attempt && dialog.open) say(/** @type {Error} */ (error).message, true);
    }
  };

  /** @param {string} text */
  const take = (text) => {
    byId("import-text").value = text.length > MAX_BYTES ? "" : text;
    return read(text);
  };

  /** @param {File} file */
  const open = async (file) =>
    file.size > MAX_BYTES ? say(TOO_LARGE, true) : take(await file.text());

  byId("import-button").onclick = () => say("");
  byId("import-read").onclick = () => read(byId("import-text").value);
  byId("import-cancel").onclick = () => dialog.close();
  byId("import-choose").onclick = () => byId("import-file").click();
  byId("import-file").onchange = async () => {
    const [file] = byId("import-file").files;
    if (file) await open(file);
    byId("import-file").value = "";
  };

  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    const text = data?.getData("text");
    const typing = /** @type {Element} */ (event.target).matches?.("input, textarea");
    if (text ? typing : !data?.files.length) return;
    event.preventDefault();
    // A spreadsheet puts a picture of the cells beside their text, so text goes first.
    if (text && event.type === "paste") take(text);
    else if (data?.files.length) open(data.files[0]);
    else if (text) take(text);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
