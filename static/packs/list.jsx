// A pack as a list: its name, its order, its boards' verdicts, and its file.
import { signal } from "@preact/signals";
import { download, fileNameOf } from "../dialogs/files.js";
import { openDialog } from "../state/current.js";
import { levelNameOf } from "../state/doors.js";
import { openLevel, openPack, packOnShow } from "../state/levels.js";
import { notify } from "../state/notices.js";
import { isShipped, packNamed, removePack, storePack } from "../state/packs.js";
import { Button, Fold, NumberField, TextField, useSome } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { change, Picker } from "./adding.jsx";
import { useVerdicts } from "./verdicts.js";

/** @import { Pack, PuzzleDocument } from "../types.js" */

const AT_ONCE = 50;

/** The board that was last moved stands out, since the numbers stay where they are. */
const moved = signal(/** @type {PuzzleDocument | null} */ (null));

/** Its boards, each under the name that it has there. @param {Pack} pack */
export const namedBoardsOf = (pack) =>
  pack.levels.flatMap(({ document }, at) =>
    document ? { version: 1, ...document, swatches: undefined, name: levelNameOf(pack, at) } : [],
  );

/** @param {Pack} pack */
function saveFile(pack) {
  const lines = namedBoardsOf(pack).map((document) => `${JSON.stringify(document)}\n`);
  download(new Blob(lines), `${fileNameOf(pack.title, "pack")}.jsonl`);
}

/** @param {Pack} pack */
function discard(pack) {
  function bringBack() {
    storePack(pack);
    openPack(pack, "list");
  }
  openDialog("levels");
  removePack(pack);
  notify("remark", `“${pack.title}” is deleted.`, { label: "Bring it back", take: bringBack });
}

/**
 * @param {Pack} pack
 * @param {number} from
 * @param {number} to
 */
function move(pack, from, to) {
  moved.value = pack.levels[from].document;
  const others = pack.levels.toSpliced(from, 1);
  change(pack, { levels: others.toSpliced(to, 0, pack.levels[from]) });
}

/**
 * @param {Pack} pack
 * @param {number} at
 */
function takeOut(pack, at) {
  function putBack() {
    const now = packNamed(packOnShow.value.id);
    if (now) change(now, { levels: now.levels.toSpliced(at, 0, pack.levels[at]) });
  }
  const name = levelNameOf(pack, at);
  change(pack, { levels: pack.levels.toSpliced(at, 1) });
  notify("remark", `${name} is out of the pack.`, { label: "Put it back", take: putBack });
}

/** @param {{ pack: Pack, at: number, saidOf: (document: PuzzleDocument) => string | undefined }} props */
function Row({ pack, at, saidOf }) {
  const { document, error } = pack.levels[at];
  const name = levelNameOf(pack, at);
  return (
    <li class={document && document === moved.value ? "moved" : ""}>
      <NumberField
        label={`Place of ${name}`}
        value={at + 1}
        max={pack.levels.length}
        onChange={(place) => move(pack, at, place - 1)}
      />
      <Button class="continue grow" disabled={!document} onClick={() => openLevel(pack, at)}>
        {document ? <Thumbnail document={document} /> : <i />}
        <b>{name}</b>{" "}
        <span class={error ? "fault" : ""}>
          {error ?? (document && (saidOf(document) ?? document.grade?.name))}
        </span>
      </Button>
      <IconButton
        icon="up"
        label={`Move ${name} up`}
        disabled={!at}
        onClick={() => move(pack, at, at - 1)}
      />
      <IconButton icon="bin" label={`Take out ${name}`} onClick={() => takeOut(pack, at)} />
    </li>
  );
}

/** @param {{ pack: Pack }} props */
export function List({ pack }) {
  const { isSolving, solveAllOrStop, saidOf } = useVerdicts(pack);
  const { some, more } = useSome(pack.levels, AT_ONCE);
  const isEmpty = !pack.levels.length;
  const remarks = isShipped(pack) ? ["A change makes a copy of your own."] : (pack.remarks ?? []);
  return (
    <>
      <TextField label="Name" value={pack.title} onChange={(title) => change(pack, { title })} />
      <p class="muted">{remarks.join(" ")}</p>
      <div class="actions">
        <Button disabled={isShipped(pack)} onClick={() => discard(pack)}>
          Delete pack
        </Button>
        <Button disabled={isEmpty} onClick={() => saveFile(pack)}>
          Save file
        </Button>
        <Button disabled={isEmpty} onClick={solveAllOrStop}>
          {isSolving ? "Stop solving" : "Solve all"}
        </Button>
      </div>
      <Fold summary="Add your boards" isOpen={isEmpty}>
        <Picker pack={pack} />
      </Fold>
      <ul class="list" aria-label="Its boards">
        {some.map((_, at) => (
          <Row key={at} pack={pack} at={at} saidOf={saidOf} />
        ))}
      </ul>
      {more}
    </>
  );
}
