// The way out: a link, other tools' formats, pictures and print. Python writes all the text.
import { ask } from "../python/workers.js";
import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const ENDINGS = { json: "json", svg: "svg", graphml: "graphml", "node-link": "json" };

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copying needs a secure page, so the text is also left selected. @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  byId("share-note").textContent = copied ? "Copied." : "Selected: press Ctrl-C to copy.";
}

/**
 * @param {object} page
 * @param {() => import("../types.js").PuzzleDocument} page.board
 * @param {() => import("../types.js").Answer | undefined} page.answer
 * @param {() => Promise<Blob>} page.picture The board as it is shown.
 */
export function setUpSharing(page) {
  const fileName = (/** @type {string} */ ending) =>
    `${`${page.board().name ?? page.board().puzzle}`.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60)}.${ending}`;

  /** @param {() => Promise<void>} task */
  const attempt = (task) => async () => {
    byId("share-note").textContent = "";
    try {
      await task();
    } catch (error) {
      byId("share-note").textContent = /** @type {Error} */ (error).message;
    }
  };
  /** @param {string} form @param {object} [answer] @returns {Promise<string>} */
  const write = (form, answer) => ask("write", { document: page.board(), form, answer });

  const showFormat = attempt(async () => {
    const [form, solved] = byId("share-format").value.split(" ");
    byId("share-text").value = "";
    byId("share-copy").disabled = byId("share-save").disabled = true;
    byId("share-text").value = await write(form, solved ? page.answer() : undefined);
    byId("share-copy").disabled = byId("share-save").disabled = false;
  });

  byId("share-button").onclick = attempt(async () => {
    byId("share-link").value = byId("share-text").value = "";
    byId("share").showModal();
    /** @type {{ puzzle: string[], answer: string[] }} */
    const names = await ask("formats", { puzzle: page.board().puzzle });
    const solved = page.answer() ? names.answer : [];
    byId("share-format").replaceChildren(
      ...names.puzzle.filter((it) => it !== "link").map((it) => new Option(it)),
      ...solved.map((it) => new Option(`${it} of the answer`)),
    );
    await showFormat();
    byId("share-link").value = location.href.split("#")[0] + (await write("link"));
  });
  byId("share-format").onchange = showFormat;
  byId("share-copy-link").onclick = () => copy(byId("share-link"));
  byId("share-copy").onclick = () => copy(byId("share-text"));
  byId("share-save").onclick = () => {
    const [form] = byId("share-format").value.split(" ");
    download(new Blob([byId("share-text").value, "\n"]), fileName(ENDINGS[form] ?? "txt"));
  };
  byId("share-png").onclick = attempt(async () => download(await page.picture(), fileName("png")));
  byId("share-print").onclick = () => {
    byId("share").close();
    print();
  };
}
