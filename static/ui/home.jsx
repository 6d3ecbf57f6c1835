// The home page. Nothing on it waits for Python.
import { openClipboard, openFile } from "../dialogs/receiving.js";
import { expectScreenshot, fixReading } from "../dialogs/screenshot.js";
import { storedPosition } from "../modes/moves.js";
import { Face, Games, Stuck } from "../site/front.jsx";
import { dialog, openDialog } from "../state/current.js";
import { dailyPuzzles, isGivenUp, openDaily, stateOf } from "../state/dailies.js";
import { dayName, today } from "../state/days.js";
import { artOf, gameTitleOf, shortTitleOf, titleOf } from "../state/doors.js";
import { openNextLevel } from "../state/levels.js";
import { dropPicture, records } from "../state/library.js";
import { show } from "../state/navigation.js";
import { placeInPack } from "../state/packs.js";
import { streak } from "../state/results.js";
import { Button, takeFile } from "./controls.jsx";
import { Icon, IconButton } from "./icon.jsx";
import { Notices } from "./notices.jsx";
import { GameThumbnail, progressOf } from "./thumbnail.jsx";

/** @import { BoardRecord, Puzzle } from "../types.js" */

/** @param {BoardRecord} record */
function isUnfinished(record) {
  const { won = Boolean(record.result), stuck = false } = storedPosition(record) ?? {};
  return Boolean(record.touched) && !won && !stuck && !isGivenUp(record);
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
  const [latest, ...earlier] = records();
  const isLatestDue = latest && (isUnfinished(latest) || placeInPack(latest));
  const record = isLatestDue ? latest : earlier.find(isUnfinished);
  if (!record) return null;
  const won = record.result && !isUnfinished(record) ? placeInPack(record) : undefined;
  const line = won ? [`After ${titleOf(record)}`] : [titleOf(record), progressOf(record)];
  return (
    <Button class="continue" onClick={() => (won ? openNextLevel(won) : show(record))}>
      <GameThumbnail record={record} />
      <b>Continue {gameTitleOf(record)}</b>
      <span>{line.filter(Boolean).join(" · ")}</span>
      <Icon name="forward" />
    </Button>
  );
}

/** @param {{ puzzle: Puzzle }} props */
function Daily({ puzzle }) {
  const state = stateOf(puzzle, today());
  const title = shortTitleOf(puzzle.name);
  return (
    <Button
      class={state}
      aria-label={[`Today’s ${title}`, state].filter(Boolean).join(", ")}
      onClick={() => openDaily(puzzle, today())}
    >
      {state !== "won" && <img src={artOf(puzzle.name)} alt="" />}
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
        <Face art="levels" title="Levels" line="From easy to expert" />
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
