// A booklet to print: choosing its puzzles, and the sheets that Python makes of them.
import { computed, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { stop } from "../modes/solving.js";
import { searcher } from "../python/workers.js";
import { waitOn } from "../state/creating.js";
import { openDialog } from "../state/current.js";
import { notes, records, titleOf } from "../state/library.js";
import { count, notify, task } from "../state/notices.js";
import { documentOf, keyOf } from "../state/record.js";
import { puzzleFor } from "../state/registry.js";
import { Button, CheckField, ChoiceField, useSome } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";
import { download, fileNameOf } from "./files.js";

/**
 * @typedef {import("../types.js").PuzzleDocument} PuzzleDocument
 * @typedef {{ documents: PuzzleDocument[], title: string, paper: string, per_page: number,
 *   solutions: boolean }} Plan
 */

const AT_ONCE = 24;
const PAPERS = { a4: "A4", letter: "Letter" };
const PER_PAGE = Object.fromEntries([1, 2, 4, 6, 9, 12].map((it) => [it, `${it}`]));
const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

/** It is stored, so a reload or another tab finds it. @type {import("@preact/signals").ReadonlySignal<Plan>} */
const plan = computed(() => ({
  ...{ documents: [], title: "Puzzles", paper, per_page: 6, solutions: true },
  ...notes.rows.get("booklet"),
}));
const keys = computed(() => new Set(plan.value.documents.map(keyOf)));

/** @param {Partial<Plan>} changes */
const change = (changes) => notes.set("booklet", { ...plan.value, ...changes });

/** Each puzzle goes in once. @param {PuzzleDocument[]} more */
export function addToBooklet(more) {
  const all = new Map([...plan.value.documents, ...more].map((it) => [keyOf(it), it]));
  change({ documents: [...all.values()] });
  openDialog("booklet");
}

/** @param {PuzzleDocument} document */
const takeOut = (document) =>
  change({ documents: plan.value.documents.filter((it) => keyOf(it) !== keyOf(document)) });

function empty() {
  const { documents } = plan.value;
  change({ documents: [] });
  const offer = { label: "Bring them back", take: () => addToBooklet(documents) };
  notify("remark", "The booklet is empty.", offer);
}

function Picker() {
  const { some, more } = useSome(records(), AT_ONCE);
  /** @param {import("../types.js").BoardRecord} it */
  const named = (it) => ({ ...documentOf(it), name: titleOf(it) });
  return (
    <>
      <div class="tiles">
        {some.map((it) => {
          const isIn = keys.value.has(keyOf(documentOf(it)));
          const toggle = () => (isIn ? takeOut(named(it)) : addToBooklet([named(it)]));
          return (
            <Button key={it.id} class="tile" aria-pressed={isIn} onClick={toggle}>
              <Thumbnail document={documentOf(it)} />
              <b>{titleOf(it)}</b>
            </Button>
          );
        })}
      </div>
      {more}
    </>
  );
}

const Contents = () => (
  <details>
    <summary>{count(plan.value.documents.length, "puzzle")} in the booklet</summary>
    <ul class="list">
      {plan.value.documents.map((it, at) => {
        const kind = puzzleFor(it);
        const name = `${at + 1}. ${it.name ?? kind?.title}`;
        return (
          <li key={keyOf(it)}>
            <span class="grow">{name}</span>
            <span class="muted">{kind?.tab}</span>
            <IconButton icon="bin" label={`Take out ${name}`} onClick={() => takeOut(it)} />
          </li>
        );
      })}
    </ul>
  </details>
);

/** @param {{ html: string, onBack: () => void }} props */
function Sheets({ html, onBack }) {
  const frame = useRef(/** @type {HTMLIFrameElement | null} */ (null));
  const print = () => frame.current?.contentWindow?.print();
  useEffect(() => {
    // The browser's own Ctrl-P would print the board behind the dialog.
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      print();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const save = () =>
    download(new Blob([html, "\n"]), `${fileNameOf(plan.value.title, "booklet")}.html`);
  return (
    <>
      <div class="actions">
        <Button onClick={onBack}>Change</Button>
        <Button onClick={save}>Save file</Button>
        <Button class="primary" autofocus onClick={print}>
          Print
        </Button>
      </div>
      <iframe
        ref={frame}
        title="The sheets"
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
    </>
  );
}

export function Booklet() {
  const html = useSignal("");
  const { documents, title, paper, per_page, solutions } = plan.value;
  const show = (sheets = "") => {
    html.value = sheets;
  };
  const onProgress = (/** @type {string} */ text) => {
    task.value = `${text}…`;
  };
  function make() {
    stop();
    waitOn(
      "Making the booklet…",
      (signal) => searcher.call("booklet", plan.value, { signal, onProgress }),
      show,
    );
  }
  return (
    <Dialog title="Booklet">
      {html.value ? (
        <Sheets html={html.value} onBack={() => show()} />
      ) : (
        <>
          <div class="fields">
            <label class="field wide">
              Title
              <input
                type="text"
                maxLength={100}
                value={title}
                onInput={(it) => change({ title: it.currentTarget.value })}
              />
            </label>
            <ChoiceField
              label="Paper"
              options={PAPERS}
              value={paper}
              onChange={(paper) => change({ paper })}
            />
            <ChoiceField
              label="To a page"
              options={PER_PAGE}
              value={`${per_page}`}
              onChange={(it) => change({ per_page: Number(it) })}
            />
            <CheckField
              class="wide"
              label="Solutions at the back"
              value={solutions}
              onChange={(solutions) => change({ solutions })}
            />
          </div>
          <Contents />
          <div class="actions">
            <Button disabled={!documents.length} onClick={empty}>
              Empty
            </Button>
            <Button onClick={() => openDialog("new")}>Add new</Button>
            <Button class="primary" disabled={!documents.length} onClick={make}>
              Make booklet
            </Button>
          </div>
          <h3>Tap your boards to put them in</h3>
          <Picker />
        </>
      )}
    </Dialog>
  );
}
