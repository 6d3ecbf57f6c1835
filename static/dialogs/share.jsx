// The way out: a link to what is on show, other tools' formats, a picture and print.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { standing } from "../modes/moves.js";
import { answer, posed } from "../modes/solving.js";
import { step, track, trackIndex } from "../modes/stepping.js";
import { Refusal } from "../python/client.js";
import { ask } from "../python/workers.js";
import { addToBooklet } from "../state/booklet.js";
import { board, mode, moves, openDialog, puzzle, record } from "../state/current.js";
import { isVerdict, titleOf } from "../state/library.js";
import { addressOf, writeLink } from "../state/links.js";
import { Button, CheckField, ChoiceField } from "../ui/controls.jsx";
import { pictureOfBoard } from "../ui/stage.jsx";
import { Dialog } from "./dialog.jsx";
import { copy, download, fileNameOf } from "./files.js";

/** @type {Record<string, string>} */
const ENDINGS = { json: "json", svg: "svg", cnf: "cnf", graphml: "graphml", "node-link": "json" };

/**
 * What some work gives, or why it gives nothing. It is never a result for earlier inputs.
 * @template T @param {() => Promise<T>} work @param {unknown[]} inputs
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
  return inputs.every((it, at) => it === known.value.inputs[at]) ? known.value.outcome : {};
}

/** The board under its name, without what only the editor needs. */
function named() {
  const { swatches: _, ...document } = board.value;
  // A daily is known by its own name wherever it arrives.
  const name = (!record.value.daily && record.value.name) || document.name;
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
  const solution =
    "optimal" in (answer.value ?? {}) ? answer.value?.[puzzle.value.answers.solution] : [];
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
    () => write().then(addressOf),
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
        onChange={(it) => {
          asSeen.value = it;
        }}
      />
    </>
  );
}

function Formats() {
  const chosen = useSignal("json");
  const [form, ofAnswer] = chosen.value.split(" ");
  const kind = board.value.puzzle;
  const { result: names } = useResult(() => ask("formats", { puzzle: kind }), [kind]);
  /** @type {string[]} */
  const forms = [
    ...(names?.puzzle ?? ["json"]).filter((/** @type {string} */ it) => it !== "link"),
    ...((isVerdict(answer.value) && names?.answer) || []).map(
      (/** @type {string} */ it) => `${it} of the answer`,
    ),
  ];
  const isHeld = standing.value?.fields && names?.games.includes(form);
  const isGameLeftOut = mode.value === "play" && moves.value.length > 0 && names && !isHeld;
  const { result: text = "", fault } = useResult(async () => {
    const document = { ...bare(), ...(mode.value !== "edit" && standing.value?.fields) };
    return ask("write", { document, form, answer: ofAnswer && answer.value }).catch((error) => {
      // JSON holds any board, also one that is not yet a puzzle.
      if (error instanceof Refusal && form === "json") return JSON.stringify(document);
      throw error;
    });
  }, [record.value, chosen.value, answer.value, standing.value]);
  return (
    <>
      <ChoiceField
        label="Format"
        value={chosen.value}
        options={Object.fromEntries(forms.map((it) => [it, it]))}
        onChange={(it) => {
          chosen.value = it;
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

const savePicture = () =>
  pictureOfBoard().toBlob((blob) => blob && download(blob, fileName("png")));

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
      <Button onClick={() => addToBooklet([named()])}>Add to booklet</Button>
    </div>
    <h3>For other tools</h3>
    <Formats />
  </Dialog>
);
