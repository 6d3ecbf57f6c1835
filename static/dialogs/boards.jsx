// Your boards: the library, and its backup.
import { openDialog, place } from "../state/current.js";
import { adopt, answers, MAX_UNTOUCHED, records, remove, titleOf } from "../state/library.js";
import { show } from "../state/navigation.js";
import { notify } from "../state/notices.js";
import { documentOf, keyOf } from "../state/record.js";
import { puzzleOf } from "../state/registry.js";
import { Button, FileButton, useSome } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { GameThumbnail, progressOf } from "../ui/thumbnail.jsx";
import { Booklet } from "./booklet.jsx";
import { Dialog } from "./dialog.jsx";
import { downloadBackup } from "./files.js";
import { openFile } from "./importing.js";
import { List, list } from "./list.jsx";

/** @typedef {import("../types.js").BoardRecord} BoardRecord */

const AT_ONCE = 36;

/** @param {{ record: BoardRecord }} props */
function Tile({ record }) {
  const title = titleOf(record);
  const answer = record.peeked && answers.rows.get(keyOf(documentOf(record)));
  const progress = progressOf(record) || (answer ? answer.summary.split(": ")[0] : "");
  const discard = () => {
    remove(record.id);
    notify("remark", `Deleted “${title}”.`, { label: "Bring it back", take: () => adopt(record) });
  };
  return (
    <li data-id={record.id}>
      <Button class="tile" aria-current={record.id === place.value.id} onClick={() => show(record)}>
        <GameThumbnail record={record} />
        <b>{title}</b>
        <span>{progress || puzzleOf(record).tab}</span>
      </Button>
      <IconButton icon="bin" label={`Delete ${title}`} onClick={discard} />
    </li>
  );
}

/** @param {{ title: string, among: BoardRecord[] }} props */
function Group({ title, among }) {
  const { some, more } = useSome(among, AT_ONCE);
  if (!among.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="tiles" aria-label={title}>
        {some.map((it) => (
          <Tile key={it.id} record={it} />
        ))}
      </ul>
      {more}
    </>
  );
}

export function YourBoards() {
  const all = records();
  return (
    <Dialog title="Your boards" wide>
      <Group title="Named" among={all.filter((it) => it.name)} />
      <Group title="Recent" among={all.filter((it) => it.touched && !it.name)} />
      <Group title="Only looked at" among={all.filter((it) => !it.touched)} />
      <p class="muted">
        Every board that you play, edit, solve, name or bring in stays in this browser until you
        delete it. Of those that you only look at, the last {MAX_UNTOUCHED} stay.
      </p>
      <div class="actions">
        <Button onClick={downloadBackup}>Back up</Button>
        <FileButton onFile={openFile}>Restore</FileButton>
        <Button onClick={() => openDialog(Booklet)}>Booklet</Button>
        {list.value && <Button onClick={() => openDialog(List)}>Last list</Button>}
      </div>
    </Dialog>
  );
}
