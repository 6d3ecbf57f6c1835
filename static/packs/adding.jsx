// Putting the user's boards into packs.
import { useState } from "preact/hooks";
import { record } from "../state/current.js";
import { titleOf } from "../state/doors.js";
import { openPack, packOnShow } from "../state/levels.js";
import { recordOf, records, save } from "../state/library.js";
import { addPack, changePack, isLevel, ownPacks } from "../state/packs.js";
import { documentOf, keyOf } from "../state/record.js";
import { Button, useSome } from "../ui/controls.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";

/** @import { BoardRecord, Pack } from "../types.js" */

const AT_ONCE = 24;

/**
 * The dialog goes on with the changed pack, which may be a copy.
 * @param {Pack} pack
 * @param {Partial<Pack>} changes
 */
export function change(pack, changes) {
  packOnShow.value = { ...packOnShow.value, id: changePack(pack, changes).id };
}

/**
 * A pack has each puzzle once.
 * @param {Pack} pack
 * @param {BoardRecord} added
 */
function levelsWith({ levels }, added) {
  const document = documentOf(added);
  if (levels.some((level) => isLevel(level, document))) return levels;
  if (!added.touched) save(added, { touched: true });
  return [...levels, { document, board: added.id }];
}

/** @param {{ pack: Pack, board: BoardRecord }} props */
function Choice({ pack, board }) {
  const document = documentOf(board);
  const others = pack.levels.filter((level) => !isLevel(level, document));
  const isIn = others.length < pack.levels.length;
  const toggle = () => change(pack, { levels: isIn ? others : levelsWith(pack, board) });
  return (
    <Button class="tile" aria-pressed={isIn} onClick={toggle}>
      <Thumbnail document={document} />
      <b>{titleOf(board)}</b>
    </Button>
  );
}

/** Each puzzle's latest record stands for all of them. */
function onePerPuzzle() {
  const latest = new Map();
  for (const board of records()) {
    const key = keyOf(documentOf(board));
    if (!latest.has(key)) latest.set(key, board);
  }
  // Those that were only looked at come last.
  return [...latest.values()].sort((a, b) => Number(!a.touched) - Number(!b.touched));
}

/** The user's boards, to tap in or out of a pack. @param {{ pack: Pack }} props */
export function Picker({ pack }) {
  // In the order in which they first came, though a tap makes its board the latest.
  const [boards] = useState(onePerPuzzle);
  const { some, more } = useSome(boards, AT_ONCE);
  if (!boards.length) return <p class="muted">Boards that you open or make will be here.</p>;
  return (
    <>
      <div class="tiles">
        {some.map((board) => (
          <Choice key={board.id} pack={pack} board={recordOf(board.id) ?? board} />
        ))}
      </div>
      {more}
    </>
  );
}

/** One that is still empty will do, so that looking round leaves no row of them. */
export const emptyPack = () =>
  ownPacks().find((pack) => !pack.levels.length) ?? addPack({ title: "My puzzles", levels: [] });

/** @param {Pack} pack */
const addOpenBoard = (pack) =>
  openPack(changePack(pack, { levels: levelsWith(pack, record.value) }), "list");

/** The packs that the open board can go into. */
export const PackChoice = () => (
  <div class="row">
    {ownPacks().map((pack) => (
      <Button key={pack.id} onClick={() => addOpenBoard(pack)}>
        {pack.title || "A pack"}
      </Button>
    ))}
    <Button onClick={() => addOpenBoard(emptyPack())}>A new pack</Button>
  </div>
);
