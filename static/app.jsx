// Starts the page. Only puzzles.js, doors.js and each puzzle's own folder know a puzzle by name.
import { render } from "preact";
import { startWhenSeen } from "./boot/embedded.js";
import { offerToBringBoards } from "./boot/installed.js";
import { openLibrary } from "./boot/library.js";
import { keepOffline } from "./boot/offline.js";
import { startPython, watchPython } from "./boot/python.js";
import { startRouting } from "./boot/routes.js";
import { listenForImports } from "./dialogs/receiving.js";
import { followLessons } from "./lessons/opening.js";
import { startGrading } from "./modes/grading.js";
import { startHinting } from "./modes/hints.js";
import { startJudging } from "./modes/moves.js";
import { startSeekingPar } from "./modes/par.js";
import { startRenewing } from "./modes/renewing.js";
import { startSolving } from "./modes/solving.js";
import { startStepping } from "./modes/stepping.js";
import { startExplaining } from "./modes/tracks.js";
import { startKeepingBests } from "./modes/winning.js";
import { all } from "./puzzles.js";
import { board, openDialog, puzzle } from "./state/current.js";
import { followDailies } from "./state/dailies.js";
import { watchTheClock } from "./state/days.js";
import { isEmbedded } from "./state/embedding.js";
import { followPacks } from "./state/levels.js";
import { puzzles } from "./state/registry.js";
import { Embedded } from "./ui/embedded.jsx";
import { keepFocus } from "./ui/focus.js";
import { listenForKeys } from "./ui/keys.js";
import { Page } from "./ui/page.jsx";
import { followTheme } from "./ui/theme.js";

/** All that follows the open board, and asks Python about it. */
function startModes() {
  startSolving();
  startExplaining();
  startStepping();
  startJudging();
  startHinting();
  startSeekingPar();
  startKeepingBests();
  board.subscribe((document) => puzzle.value.drawing.prepare?.(document));
}

/** It takes the place of the page that the build wrote. @param {import("preact").VNode} screen */
function show(screen) {
  const root = /** @type {Element} */ (document.getElementById("page"));
  root.replaceChildren();
  render(screen, root);
  listenForKeys();
  keepFocus();
}

async function startEmbedded() {
  await startRouting();
  show(<Embedded />);
  startWhenSeen(startModes);
}

async function startPage() {
  await openLibrary({ label: "See them", take: () => openDialog("boards") });
  offerToBringBoards({ label: "Your boards", take: () => openDialog("boards") });
  await startRouting();
  watchTheClock();
  followDailies();
  followPacks();
  startModes();
  followLessons();
  startRenewing();
  startGrading();
  startPython(keepOffline);
  listenForImports();
  show(<Page />);
}

function start() {
  puzzles.push(...all);
  followTheme();
  watchPython();
  if (isEmbedded) startEmbedded();
  else startPage();
}

if (!document.documentElement.classList.contains("too-old")) start();
