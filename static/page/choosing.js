// A file of many puzzles, as a list to pick from or to solve in one go.
import { solve } from "../gridproof.js";
import { byId, element } from "./dom.js";

/** @typedef {{ document: import("../types.js").PuzzleDocument | null, error: string | null }} Entry */

let solving = new AbortController();

export function clearList() {
  solving.abort();
  byId("import-list").replaceChildren();
  byId("import-all").hidden = true;
}

/** @param {Entry[]} entries @param {(document: import("../types.js").PuzzleDocument) => void} onChoose */
export function showList(entries, onChoose) {
  const rows = entries.map(({ document, error }, at) => {
    const verdict = element("span", { className: error ? "fault" : "muted" }, error ?? "");
    const properties = { disabled: !document, onclick: () => document && onChoose(document) };
    const name = `${document?.name ?? `Puzzle ${at + 1}`}`;
    byId("import-list").append(
      element("li", {}, element("button", properties, name), " ", verdict),
    );
    return { document: error ? null : document, verdict };
  });
  const button = byId("import-all");
  const rest = () =>
    Object.assign(button, { hidden: false, textContent: "Solve all", onclick: solveAll });

  async function solveAll() {
    solving = new AbortController();
    const { signal } = solving;
    Object.assign(button, { textContent: "Stop solving", onclick: () => solving.abort() });
    const timeLimit = Number(byId("time-limit").value);
    try {
      for (const { document, verdict } of rows) {
        if (!document || verdict.dataset.done) continue;
        const onProgress = (/** @type {any} */ answer) => verdict.replaceChildren(answer.summary);
        const answer = await solve(document, { timeLimit, signal, onProgress });
        verdict.textContent = verdict.dataset.done = answer.summary ?? answer.message;
      }
    } catch (error) {
      if (!signal.aborted) byId("import-note").textContent = /** @type {Error} */ (error).message;
    }
    if (rows[0].verdict.isConnected) rest();
  }
  rest();
}
