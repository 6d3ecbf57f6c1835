// Starts the page. Only puzzles.js, and each puzzle's own folder, know a puzzle by name.
import { render } from "preact";
import { offerToBringBoards } from "./boot/installed.js";
import { openLibrary } from "./boot/library.js";
import { keepOffline } from "./boot/offline.js";
import { startPython } from "./boot/python.js";
import { startRouting } from "./boot/routes.js";
import { listenForImports } from "./dialogs/receiving.js";
import { followLessons } from "./lessons/opening.js";
import { startGrading } from "./modes/grading.js";
import { startHinting } from "./modes/hints.js";
import { startJudging } from "./modes/moves.js";
import { startSeekingPar } from "./modes/par.js";
import { startRenewing } from "./modes/renewing.js";
import { answer, search, solve, startSolving } from "./modes/solving.js";
import { startStepping } from "./modes/stepping.js";
import { startExplaining } from "./modes/tracks.js";
import { all } from "./puzzles.js";
import { board, mode, openDialog, place, puzzle } from "./state/current.js";
import { followDailies } from "./state/dailies.js";
import { watchTheClock } from "./state/days.js";
import { task } from "./state/notices.js";
import { preferences } from "./state/preferences.js";
import { puzzles } from "./state/registry.js";
import { keepFocus } from "./ui/focus.js";
import { listenForKeys } from "./ui/keys.js";
import { Page } from "./ui/page.jsx";

/** The example greets a first visit with its verdict, unless the visitor already wants something. */
function greet() {
  const isExample = board.value.name === puzzles[0].examples[0].name;
  const isIdle = !answer.value && !search.value && !task.value;
  if (place.value.home && mode.value === "answer" && isExample && isIdle) solve({ quiet: true });
}

async function start() {
  puzzles.push(...all);
  preferences.subscribe(({ theme = "" }) => {
    document.documentElement.dataset.theme = theme;
  });
  await openLibrary({ label: "See them", take: () => openDialog("boards") });
  offerToBringBoards({ label: "Your boards", take: () => openDialog("boards") });
  await startRouting();
  watchTheClock();
  followDailies();
  startSolving();
  startExplaining();
  startStepping();
  startJudging();
  startHinting();
  startSeekingPar();
  followLessons();
  startRenewing();
  startGrading();
  startPython(greet, keepOffline);
  board.subscribe((document) => puzzle.value.drawing.prepare?.(document));
  listenForImports();
  listenForKeys();
  keepFocus();
  render(<Page />, /** @type {Element} */ (document.getElementById("page")));
}

if (document.documentElement.className !== "too-old") start();
