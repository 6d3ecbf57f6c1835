// A booklet to print: choosing its puzzles, and the sheets that Python makes of them.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { stop } from "../modes/solving.js";
import { searcher } from "../python/workers.js";
import {
  addToBooklet,
  changePlan,
  emptyBooklet,
  isInBooklet,
  plan,
  takeOut,
} from "../state/booklet.js";
import { waitOn } from "../state/creating.js";
import { openDialog } from "../state/current.js";
import { gameTitleFor, titleOf } from "../state/doors.js";
import { records } from "../state/library.js";
import { count, task } from "../state/notices.js";
import { documentOf, keyOf } from "../state/record.js";
import { Button, CheckField, ChoiceField, useSome } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";
import { download, fileNameOf } from "./files.js";

const AT_ONCE = 24;
const PAPERS = { a4: "A4", letter: "Letter" };
const PER_PAGE = { 1: "1", 2: "2", 4: "4", 6: "6", 9: "9", 12: "12" };

/** @param {{ record: import("../types.js").BoardRecord }} props */
function Choice({ record }) {
  const document = documentOf(record);
  const name = titleOf(record);
  const isIn = isInBooklet(document);
  function toggle() {
    if (isIn) takeOut(document);
    else addToBooklet([{ ...document, name }]);
  }
  return (
    <Button class="tile" aria-pressed={isIn} onClick={toggle}>
      <Thumbnail document={document} />
      <b>{name}</b>
    </Button>
  );
}

/** A booklet has each puzzle once, so its latest record stands for all of them. */
function onePerPuzzle() {
  const latest = new Map();
  for (const record of records()) {
    const key = keyOf(documentOf(record));
    if (!latest.has(key)) latest.set(key, record);
  }
  return [...latest.values()];
}

function Picker() {
  const { some, more } = useSome(onePerPuzzle(), AT_ONCE);
  return (
    <>
      <div class="tiles">
        {some.map((record) => (
          <Choice key={record.id} record={record} />
        ))}
      </div>
      {more}
    </>
  );
}

const Contents = () => (
  <details>
    <summary>{count(plan.value.documents.length, "puzzle")} in the booklet</summary>
    <ul class="list">
      {plan.value.documents.map((document, at) => {
        const game = gameTitleFor(document);
        const name = `${at + 1}. ${document.name ?? game}`;
        return (
          <li key={keyOf(document)}>
            <span class="grow">{name}</span>
            <span class="muted">{game}</span>
            <IconButton icon="bin" label={`Take out ${name}`} onClick={() => takeOut(document)} />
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

function Settings() {
  const { title, paper, per_page, solutions } = plan.value;
  return (
    <div class="fields">
      <label class="field wide">
        Title
        <input
          type="text"
          maxLength={100}
          value={title}
          onInput={(event) => changePlan({ title: event.currentTarget.value })}
        />
      </label>
      <ChoiceField
        label="Paper"
        options={PAPERS}
        value={paper}
        onChange={(paper) => changePlan({ paper })}
      />
      <ChoiceField
        label="To a page"
        options={PER_PAGE}
        value={`${per_page}`}
        onChange={(number) => changePlan({ per_page: Number(number) })}
      />
      <CheckField
        class="wide"
        label="Solutions at the back"
        value={solutions}
        onChange={(solutions) => changePlan({ solutions })}
      />
    </div>
  );
}

export function Booklet() {
  const html = useSignal("");
  const { documents } = plan.value;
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
          <Settings />
          <Contents />
          <div class="actions">
            <Button disabled={!documents.length} onClick={emptyBooklet}>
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
