// The home page. Nothing on it waits for Python.
import { openClipboard, openFile } from "../dialogs/receiving.js";
import { expectScreenshot, fixReading } from "../dialogs/screenshot.js";
import { storedPosition } from "../modes/moves.js";
import { Face, Games, Stuck } from "../site/front.jsx";
import { dialog, openDialog } from "../state/current.js";
import { dailyPuzzles, dailyRecord, openDaily } from "../state/dailies.js";
import { dayName, today } from "../state/days.js";
import { gameTitleOf, shortTitleOf, titleOf } from "../state/doors.js";
import { openNextLevel } from "../state/levels.js";
import { dropPicture, records } from "../state/library.js";
import { show } from "../state/navigation.js";
import { placeInPack } from "../state/packs.js";
import { resultOf, streak } from "../state/results.js";
import { Button, takeFile } from "./controls.jsx";
import { Icon, IconButton } from "./icon.jsx";
import { Notices } from "./notices.jsx";
import { GameThumbnail, progressOf } from "./thumbnail.jsx";

/** @import { BoardRecord, Puzzle } from "../types.js" */

/** @param {BoardRecord} record */
function isUnfinished(record) {
  const { won = Boolean(record.result), stuck = false } = storedPosition(record) ?? {};
  return Boolean(record.touched) && !won && !stuck;
}

/** A screenshot that was left unchecked, or else the last board that was left unfinished, or the level after the last that was won. */
function Continue() {
  const [toPicture] = fixReading.value;
  if (toPicture) {
    return (
      <div class="row">
        <Button class="continue grow" onClick={toPicture.take}>
          <Icon name="screenshot" />
          <b>{toPicture.label}</b>
          <span>It is waiting to be checked</span>
        </Button>
        <IconButton icon="bin" label="Forget the screenshot" onClick={dropPicture} />
      </div>
    );
  }
  const record = records().find((one) => isUnfinished(one) || (one.result && placeInPack(one)));
  if (!record) return null;
  const won = isUnfinished(record) ? undefined : placeInPack(record);
  const progress = won ? "Won" : progressOf(record);
  return (
    <Button class="continue" onClick={() => (won ? openNextLevel(won) : show(record))}>
      <GameThumbnail record={record} />
      <b>Continue {gameTitleOf(record)}</b>
      <span>{[titleOf(record), progress].filter(Boolean).join(" · ")}</span>
      <Icon name="forward" />
    </Button>
  );
}

/** @param {{ puzzle: Puzzle }} props */
function Daily({ puzzle }) {
  const begun = dailyRecord(puzzle, today())?.touched ? "begun" : "";
  const state = resultOf(puzzle.name, today())?.win ? "won" : begun;
  const title = shortTitleOf(puzzle.name);
  return (
    <Button
      class={state}
      aria-label={[`Today’s ${title}`, state].filter(Boolean).join(", ")}
      onClick={() => openDaily(puzzle, today())}
    >
      {title}
    </Button>
  );
}

function Today() {
  const days = streak();
  return (
    <section class="today days" aria-labelledby="today">
      <div class="row spread">
        <h2 id="today">Today’s puzzles</h2>
        <Button class="link" aria-description="All days" onClick={() => openDialog("daily")}>
          {days ? `${days}-day streak` : dayName(today())}
        </Button>
      </div>
      <div class="actions halves">
        {dailyPuzzles().map((puzzle) => (
          <Daily key={puzzle.name} puzzle={puzzle} />
        ))}
      </div>
    </section>
  );
}

export const Home = () => (
  <div class="front">
    <Stuck
      onOpen={expectScreenshot}
      onChoose={(event) => takeFile(event, openFile)}
      onPaste={openClipboard}
    />
    <Continue />
    <Games>
      <Button class="game all-levels" onClick={() => openDialog("levels")}>
        <Face art="levels" title="Levels" />
      </Button>
    </Games>
    <Today />
    <div class="more">
      <Button class="plain" onClick={() => openDialog("make")}>
        <Icon name="pencil" />
        <b>Make</b> <span>design and print</span>
      </Button>
      <Button class="plain" onClick={() => openDialog("study")}>
        <Icon name="book" />
        <b>Study</b> <span>lessons and proofs</span>
      </Button>
    </div>
    <div class="toast">{!dialog.value && <Notices />}</div>
  </div>
);
