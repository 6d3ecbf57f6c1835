// The way out: a link to what is on show, a picture and print; and folded away, a frame for another
// page and other tools' formats.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { standing } from "../modes/moves.js";
import { answer, posed } from "../modes/solving.js";
import { step, track, trackIndex } from "../modes/stepping.js";
import { PackChoice } from "../packs/adding.jsx";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { urlWith } from "../state/addresses.js";
import { isVerdict, solutionOf } from "../state/answers.js";
import { board, mode, moves, openDialog, puzzle, record } from "../state/current.js";
import { gameTitleOf, titleOf } from "../state/doors.js";
import { embeddingOf } from "../state/embedding.js";
import { writeLink } from "../state/links.js";
import { pictureOfBoard } from "../ui/canvas.js";
import { Button, CheckField, ChoiceField, Fold } from "../ui/controls.jsx";
import { Dialog } from "./dialog.jsx";
import { copy, download, fileNameOf } from "./files.js";

/** @type {Record<string, string>} */
const ENDINGS = { json: "json", svg: "svg", cnf: "cnf", graphml: "graphml", "node-link": "json" };

// In CSS pixels. It fits a phone, and shrinks to a narrower column.
const FRAME_SIZE = { width: 380, height: 600 };

/**
 * What some work gives, or why it gives nothing. It is never a result for earlier inputs.
 * @template T
 * @param {() => Promise<T>} work
 * @param {unknown[]} inputs
 * @returns {{ result?: T, fault?: string }}
 */
function useResult(work, inputs) {
  const known = useSignal({ inputs: /** @type {unknown[]} */ ([]), outcome: {} });
  useEffect(() => {
    let isLatest = true;
    work()
      .then(
        (result) => ({ result }),
        (error) => ({ fault: error.message }),
      )
      .then((outcome) => {
        if (isLatest) known.value = { inputs, outcome };
      });
    return () => {
      isLatest = false;
    };
  }, inputs);
  const isCurrent = inputs.every((input, at) => input === known.value.inputs[at]);
  return isCurrent ? known.value.outcome : {};
}

/** The board under its name, without what only the editor needs. */
function named() {
  const { swatches: _, ...document } = board.value;
  // A daily is known by its own name wherever it arrives.
  const given = record.value.daily ? "" : record.value.name;
  const name = given || document.name;
  return { version: 1, ...document, name };
}

/** A setter's design is the solution, so it leaves only when that is asked for. */
const bare = () => ({ ...named(), design: undefined });

/** @returns {import("../state/links.js").View} */
function viewNow() {
  if (mode.value === "play") return { mode: "play", moves: moves.value };
  const { played } = posed.value;
  if (!track.value) return { mode: mode.value, played };
  // A search may end on another of several shortest answers, so this one goes along.
  const found = answer.value;
  const solution = found && "optimal" in found ? solutionOf(puzzle.value, found) : [];
  return { mode: "answer", moves: solution, played, track: trackIndex.value, step: step.value };
}

/** @param {string} ending */
const fileName = (ending) => `${fileNameOf(titleOf(record.value), puzzle.value.name)}.${ending}`;

function Link() {
  const isDesign = Boolean(board.value.design?.length);
  // Whoever gets a design or a daily is meant to solve it.
  const asSeen = useSignal(!isDesign && !record.value.daily);
  const write = () =>
    asSeen.value ? writeLink(named(), viewNow()) : writeLink(bare(), { mode: "play" });
  const { result: link = "", fault } = useResult(
    () => write().then((fragment) => urlWith(record.value, fragment)),
    [record.value, asSeen.value, track.value],
  );
  return (
    <>
      <div class="row">
        <input class="grow" type="text" aria-label="Link" readOnly value={link} />
        <Button class="primary" disabled={!link} onClick={() => copy(link)}>
          Copy link
        </Button>
      </div>
      {fault && <p class="fault">{fault}</p>}
      <CheckField
        label={isDesign ? "As I see it, with my solution" : "As I see it: my moves, or this step"}
        value={asSeen.value}
        onChange={(isChecked) => {
          asSeen.value = isChecked;
        }}
      />
    </>
  );
}

/** The browser escapes what the user wrote. @param {string} url */
function snippetFor(url) {
  const frame = document.createElement("iframe");
  const title = `${gameTitleOf(record.value)}: ${titleOf(record.value)}`;
  const attributes = { src: url, title, ...FRAME_SIZE, loading: "lazy" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, `${value}`);
  frame.style.cssText = "max-width: 100%; border: 0";
  return frame.outerHTML;
}

function Embed() {
  const helps = useSignal({ hints: true, answer: true });
  const { result: fragment, fault } = useResult(
    () => writeLink(bare(), { mode: "play" }),
    [record.value],
  );
  const url = fragment && urlWith(record.value, fragment + embeddingOf(helps.value));
  const snippet = url ? snippetFor(url) : "";
  /** @param {string} help */
  const allow = (help) => (/** @type {boolean} */ isGiven) => {
    helps.value = { ...helps.value, [help]: isGiven };
  };
  return (
    <>
      <p class="muted">
        Paste this into any web page, and people can play the board there. It links to the full
        page, which has hints and the answer.
      </p>
      <div class="checks">
        <CheckField label="With hints" value={helps.value.hints} onChange={allow("hints")} />
        <CheckField label="With the answer" value={helps.value.answer} onChange={allow("answer")} />
      </div>
      <textarea class="wraps" rows={3} aria-label="The HTML to copy" readOnly value={snippet} />
      {fault && <p class="fault">{fault}</p>}
      <div class="row spread">
        <a href={url} target="_blank" rel="noopener">
          Try it
        </a>
        <Button disabled={!snippet} onClick={() => copy(snippet)}>
          Copy the HTML
        </Button>
      </div>
    </>
  );
}

/**
 * The formats to choose from.
 * @param {{ puzzle: string[], answer?: string[] } | undefined} names Python's, once they have come.
 */
function formsOf(names) {
  if (!names) return ["json"];
  const ofPuzzle = names.puzzle.filter((form) => form !== "link");
  const ofAnswer = isVerdict(answer.value) ? (names.answer ?? []) : [];
  return [...ofPuzzle, ...ofAnswer.map((form) => `${form} of the answer`)];
}

/**
 * The open board, or its answer, as text.
 * @param {string} form
 * @param {boolean} isOfAnswer
 */
async function writeAs(form, isOfAnswer) {
  const game = mode.value === "edit" ? undefined : standing.value?.fields;
  const document = { ...bare(), ...game };
  try {
    return await ask("write", { document, form, answer: isOfAnswer ? answer.value : undefined });
  } catch (error) {
    // JSON holds any board, also one that is not yet a puzzle.
    if (error instanceof Refusal && form === "json") return JSON.stringify(document);
    throw error;
  }
}

function Formats() {
  const chosen = useSignal("json");
  const [form, ofAnswer] = chosen.value.split(" ");
  const kind = board.value.puzzle;
  const { result: names } = useResult(() => ask("formats", { puzzle: kind }), [kind]);
  const isHeld = standing.value?.fields && names?.games.includes(form);
  const isGameLeftOut = mode.value === "play" && moves.value.length > 0 && names && !isHeld;
  const { result: text = "", fault } = useResult(
    () => writeAs(form, Boolean(ofAnswer)),
    [record.value, chosen.value, answer.value, standing.value],
  );
  return (
    <>
      <ChoiceField
        label="Format"
        value={chosen.value}
        options={Object.fromEntries(formsOf(names).map((name) => [name, name]))}
        onChange={(name) => {
          chosen.value = name;
        }}
      />
      <textarea rows={4} aria-label="The text to copy" readOnly value={text} />
      <p class="fault" role="alert">
        {fault ?? (isGameLeftOut && "This format holds the puzzle alone, without your moves.")}
      </p>
      <div class="actions">
        <Button disabled={!text} onClick={() => copy(text)}>
          Copy
        </Button>
        <Button
          disabled={!text}
          onClick={() => download(new Blob([text, "\n"]), fileName(ENDINGS[form] ?? "txt"))}
        >
          Save file
        </Button>
      </div>
    </>
  );
}

function savePicture() {
  pictureOfBoard().toBlob((blob) => {
    if (blob) download(blob, fileName("png"));
  });
}

function printBoard() {
  openDialog(null);
  setTimeout(print); // once the dialog has gone
}

export const Share = () => (
  <Dialog title="Share">
    <Link />
    <div class="actions">
      <Button onClick={savePicture}>Save as PNG</Button>
      <Button onClick={printBoard}>Print</Button>
    </div>
    <Fold summary="Put it on your own page">
      <Embed />
    </Fold>
    <Fold summary="Add to a pack or booklet">
      <PackChoice />
    </Fold>
    <Fold summary="For other tools">
      <Formats />
    </Fold>
  </Dialog>
);
