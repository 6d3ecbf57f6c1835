// Your boards: the library, its bin, and its backup.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { verdictOf } from "../modes/verdict.js";
import { OwnPacks } from "../packs/shelf.jsx";
import { answerTo } from "../state/answers.js";
import { place } from "../state/current.js";
import { gameTitleOf, titleOf } from "../state/doors.js";
import * as library from "../state/library.js";
import { show } from "../state/navigation.js";
import { count, notify } from "../state/notices.js";
import { documentOf } from "../state/record.js";
import { puzzleOf } from "../state/registry.js";
import { Button, FileButton, useSome } from "../ui/controls.jsx";
import { IconButton } from "../ui/icon.jsx";
import { GameThumbnail, progressOf } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";
import { downloadBackup } from "./files.js";
import { restoreFile } from "./receiving.js";

/** @typedef {import("../types.js").BoardRecord} BoardRecord */

const AT_ONCE = 36;

/** @param {BoardRecord} record */
function summaryOf(record) {
  const puzzle = puzzleOf(record);
  const document = documentOf(record);
  const answer = record.peeked ? answerTo(document) : undefined;
  const verdict = answer ? verdictOf(puzzle, document, answer, false).line : "";
  const game = gameTitleOf(record);
  const state = progressOf(record) || verdict;
  // Many boards are called "Your screenshot".
  return titleOf(record).includes(game) && state
    ? state
    : [game, state].filter(Boolean).join(" · ");
}

/** Its tile may move to a group that is out of sight. @param {BoardRecord} record */
function bringBack(record) {
  library.bringBack(record);
  const offer = { label: "Open it", take: () => show(record) };
  notify("remark", `${titleOf(record)} is back.`, offer);
}

/**
 * A deleted board's tile keeps its place, so that a second tap on the bin finds nothing there.
 * @param {{ record: BoardRecord }} props
 */
function Tile({ record }) {
  const title = titleOf(record);
  const item = useRef(/** @type {HTMLLIElement | null} */ (null));
  const handOnFocus = () => item.current?.querySelector("button")?.focus({ preventScroll: true });
  const isChanged = useRef(false);
  useLayoutEffect(() => {
    if (isChanged.current) handOnFocus();
  }, [record.deleted]);
  /** @param {(record: BoardRecord) => void} change */
  const make = (change) => () => {
    isChanged.current = true;
    change(record);
  };
  return (
    <li ref={item} data-id={record.id}>
      {record.deleted && (
        <Button class="bring-back" aria-description={title} onClick={make(bringBack)}>
          Bring it back
        </Button>
      )}
      <Button
        class="tile"
        disabled={Boolean(record.deleted)}
        aria-current={record.id === place.value.id}
        onClick={() => show(record)}
      >
        <GameThumbnail record={record} />
        <b>{title}</b>
        <span>{summaryOf(record)}</span>
      </Button>
      {!record.deleted && (
        <IconButton icon="bin" label={`Delete ${title}`} onClick={make(library.discard)} />
      )}
    </li>
  );
}

/** @param {{ title: string, among: BoardRecord[] }} props */
function Tiles({ title, among }) {
  const { some, more } = useSome(among, AT_ONCE);
  return (
    <>
      <ul class="tiles" aria-label={title}>
        {some.map((record) => (
          <Tile key={record.id} record={record} />
        ))}
      </ul>
      {more}
    </>
  );
}

/** @param {{ title: string, among: BoardRecord[] }} props */
const Group = (props) =>
  props.among.length > 0 && (
    <>
      <h3>{props.title}</h3>
      <Tiles {...props} />
    </>
  );

/** @param {{ among: BoardRecord[] }} props */
function Bin({ among }) {
  const isAsking = useSignal(false);
  const toggle = () => {
    isAsking.value = !isAsking.value;
  };
  function empty() {
    for (const { id } of among) library.remove(id);
    isAsking.value = false;
  }
  return (
    <>
      <Group title="Deleted" among={among} />
      {among.length > 0 && (
        <div class="actions halves">
          {isAsking.value ? (
            <Button onClick={empty}>Delete {count(among.length, "board")} for good</Button>
          ) : (
            <span />
          )}
          <Button onClick={toggle}>{isAsking.value ? "Keep them" : "Empty the bin"}</Button>
        </div>
      )}
    </>
  );
}

export function YourBoards() {
  const all = library.recordsWithDeleted();
  // A board that is deleted now stays in its group until the sheet is next opened.
  const seenKept = useRef(new Set()).current;
  for (const { id, deleted } of all) if (!deleted) seenKept.add(id);
  const kept = all.filter((record) => seenKept.has(record.id));
  return (
    <Dialog title="Your boards" wide>
      <Group title="Named" among={kept.filter((record) => record.name)} />
      <Group title="Recent" among={kept.filter((record) => record.touched && !record.name)} />
      <OwnPacks />
      <Group title="Only looked at" among={kept.filter((record) => !record.touched)} />
      <p class="muted">
        Every board that you play, edit, solve, name or bring in stays in this browser until you
        delete it, and can be brought back for {library.DAYS_IN_THE_BIN} days after that. Of those
        that you only look at, the last {library.MAX_UNTOUCHED} stay.
      </p>
      <div class="actions">
        <Button onClick={downloadBackup}>Back up</Button>
        <FileButton onFile={restoreFile}>Restore</FileButton>
      </div>
      <Bin among={all.filter((record) => !seenKept.has(record.id))} />
    </Dialog>
  );
}
