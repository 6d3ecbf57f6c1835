// A pack as a booklet: how it is to be printed, and the sheets that Python makes of it.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { download, fileNameOf } from "../dialogs/files.js";
import { stop } from "../modes/solving.js";
import { searcher } from "../python/workers.js";
import { waitOn } from "../state/creating.js";
import { fullTitleOf } from "../state/doors.js";
import { task } from "../state/notices.js";
import { changePack, isShipped } from "../state/packs.js";
import { Button, CheckField, ChoiceField, TextField } from "../ui/controls.jsx";
import { namedBoardsOf } from "./list.jsx";

/** @import { Pack, Printing as Plan } from "../types.js" */

const PAPERS = { a4: "A4", letter: "Letter" };
const PER_PAGE = { 1: "1", 2: "2", 4: "4", 6: "6", 9: "9", 12: "12" };
const CHECKS = /** @type {const} */ ([
  ["color", "In colour"],
  ["cover", "Cover"],
  ["solutions", "Solutions"],
]);
const USES_LETTER = /-(US|CA|MX)$/.test(navigator.language);

/**
 * @param {Pack} pack
 * @returns {Plan}
 */
const planOf = (pack) => ({
  title: fullTitleOf(pack),
  subtitle: "",
  author: "",
  paper: USES_LETTER ? "letter" : "a4",
  per_page: 6,
  color: true,
  cover: true,
  solutions: true,
  ...pack.printing,
});

/** Python marks the puzzles that no solver of the book should meet. @param {string} html */
function warningOf(html) {
  const numbers = [...html.matchAll(/<figure data-flawed="(\d+)"/g)].map(([, number]) => number);
  if (!numbers.length) return "";
  const listed = new Intl.ListFormat("en-GB").format(numbers);
  return `Before you print, look at number ${listed}: no solution, or more than one.`;
}

/** @param {{ html: string, title: string, onBack: () => void }} props */
function Sheets({ html, title, onBack }) {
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
  const save = () => download(new Blob([html, "\n"]), `${fileNameOf(title, "booklet")}.html`);
  return (
    <>
      <div class="actions">
        <Button onClick={onBack}>Change</Button>
        <Button onClick={save}>Save as HTML</Button>
        <Button class="primary" autofocus onClick={print}>
          Print
        </Button>
      </div>
      <p class="fault">{warningOf(html)}</p>
      <iframe
        ref={frame}
        title="The sheets"
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
    </>
  );
}

/** @param {{ plan: Plan, change: (changes: Partial<Plan>) => void }} props */
const Settings = ({ plan, change }) => (
  <>
    <TextField label="Title" value={plan.title} onChange={(title) => change({ title })} />
    <div class="fields pairs">
      <TextField
        label="Subtitle"
        value={plan.subtitle}
        onChange={(subtitle) => change({ subtitle })}
      />
      <TextField label="Author" value={plan.author} onChange={(author) => change({ author })} />
      <ChoiceField
        label="Paper"
        options={PAPERS}
        value={plan.paper}
        onChange={(paper) => change({ paper })}
      />
      <ChoiceField
        label="To a page"
        options={PER_PAGE}
        value={`${plan.per_page}`}
        onChange={(number) => change({ per_page: Number(number) })}
      />
    </div>
    <div class="checks">
      {CHECKS.map(([field, label]) => (
        <CheckField
          key={field}
          label={label}
          value={plan[field]}
          onChange={(isOn) => change({ [field]: isOn })}
        />
      ))}
    </div>
  </>
);

/** @param {{ pack: Pack }} props */
export function Printing({ pack }) {
  const html = useSignal("");
  const chosen = useSignal(/** @type {Partial<Plan>} */ ({}));
  const plan = { ...planOf(pack), ...chosen.value };
  const documents = namedBoardsOf(pack);
  const show = (sheets = "") => {
    html.value = sheets;
  };
  /** Printing a shipped pack is no reason to copy it. @param {Partial<Plan>} changes */
  function change(changes) {
    chosen.value = { ...chosen.value, ...changes };
    if (!isShipped(pack)) changePack(pack, { printing: { ...pack.printing, ...changes } });
  }
  const onProgress = (/** @type {string} */ text) => {
    task.value = `${text}…`;
  };
  function make() {
    stop();
    waitOn(
      "Making the booklet…",
      (signal) => searcher.call("booklet", { ...plan, documents }, { signal, onProgress }),
      show,
    );
  }
  if (html.value) return <Sheets html={html.value} title={plan.title} onBack={() => show()} />;
  return (
    <>
      <Settings plan={plan} change={change} />
      <Button class="primary" disabled={!documents.length} onClick={make}>
        Make booklet
      </Button>
    </>
  );
}
