// The page, from top to bottom: the home page, or a game.
import { useSignalEffect } from "@preact/signals";
import { DIALOGS } from "../dialogs/all.js";
import { openFile } from "../dialogs/receiving.js";
import { expectScreenshot } from "../dialogs/screenshot.js";
import { lesson } from "../lessons/opening.js";
import { Footer, GameHeader, HomeHeader } from "../site/frame.jsx";
import { HOME_TITLE, pageTitleOf } from "../site/titles.js";
import {
  dialog,
  door,
  isArriving,
  isHome,
  mode,
  openDialog,
  puzzle,
  record,
} from "../state/current.js";
import { gameTitleOf, titleOf } from "../state/doors.js";
import { Bar } from "./bar.jsx";
import { Button, FileButton } from "./controls.jsx";
import { Details } from "./details.jsx";
import { Dock } from "./dock.jsx";
import { Home } from "./home.jsx";
import { Icon } from "./icon.jsx";
import { Arriving } from "./notices.jsx";
import { Stage } from "./stage.jsx";
import { switchTheme } from "./theme.js";

const openBoards = () => openDialog("boards");

function nameTheTab() {
  const { touched, daily } = record.value;
  if (isHome.value) document.title = HOME_TITLE;
  else if (touched || daily) document.title = `${titleOf(record.value)} · Gridproof`;
  else document.title = pageTitleOf(door.value);
}

/** The ways to bring a board are always at hand, since a stuck player comes back for each level. */
const Game = () => (
  <div class={lesson.value ? "page teaching" : "page"} data-mode={mode.value}>
    <GameHeader title={gameTitleOf(record.value)}>
      {puzzle.value.mender && (
        <FileButton class="plain tab" accept="image/*" onOpen={expectScreenshot} onFile={openFile}>
          <Icon name="screenshot" />
          Screenshot
        </FileButton>
      )}
      <Button class="plain tab" onClick={() => openDialog("paste")}>
        <Icon name="keys" />
        Type in
      </Button>
      <Button class="plain tab" aria-label="Your boards" onClick={openBoards}>
        <Icon name="boards" />
        Boards
      </Button>
    </GameHeader>
    <main class="playing">
      <div class="screen">
        {lesson.value && <lesson.value.Card />}
        <Bar />
        <Stage />
        <Dock />
      </div>
      <Details />
      {/* In the panel's column, or the end of the page would push the board up. */}
      <Footer />
    </main>
  </div>
);

const Front = () => (
  <div class="page home">
    <HomeHeader onBoards={openBoards} onTheme={switchTheme} />
    <main>
      {isArriving.value ? <Arriving /> : <Home />}
      <Footer />
    </main>
  </div>
);

export function Page() {
  const Dialog = typeof dialog.value === "string" ? DIALOGS[dialog.value] : dialog.value;
  useSignalEffect(nameTheTab);
  return (
    <>
      {isHome.value || isArriving.value ? <Front /> : <Game />}
      {Dialog && <Dialog />}
    </>
  );
}
