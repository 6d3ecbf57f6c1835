// Wires the page's controls to its parts. Nothing here, or in page/, knows a puzzle by name.
import { setUpCreating } from "./page/creating.js";
import { byId } from "./page/dom.js";
import { setUpImport } from "./page/importing.js";
import { startPython } from "./page/loading.js";
import { keepOffline } from "./page/offline.js";
import { setUpPreferences } from "./page/preferences.js";
import { setUpSharing } from "./page/sharing.js";
import { setUpShelf } from "./page/shelf.js";
import * as workspace from "./page/workspace.js";

const { view, solving, openDocument } = workspace;
const board = () => workspace.tab.desk.document;

byId("solve").onclick = () => {
  workspace.chooseMode(false);
  solving.solve({ play: true });
};
byId("edit-mode").onclick = () => workspace.chooseMode(false);
byId("play-mode").onclick = () => workspace.chooseMode(true);
byId("undo").onclick = () => workspace.go(-1);
byId("redo").onclick = () => workspace.go(1);
byId("zoom-in").onclick = () => view.zoom(2);
byId("zoom-out").onclick = () => view.zoom(0.5);
view.onDrawn = () => {
  const { scale, zoomed } = view.camera;
  byId("zoom").hidden = !zoomed && scale / devicePixelRatio >= 22;
};
byId("examples").onchange = () => {
  const example = workspace.tab.puzzle.examples[byId("examples").selectedIndex - 1];
  if (example) openDocument(example);
};
// Not at once, or the arrow keys could never get past the first example.
byId("examples").onblur = () => {
  byId("examples").selectedIndex = 0;
};
for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

addEventListener("keydown", (event) => {
  const typing = /** @type {Element} */ (event.target).matches("dialog *, select, [type=number]");
  if (typing || event.defaultPrevented || event.altKey || !event.key) return;
  if (event.ctrlKey || event.metaKey) {
    const steps = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
    if (!steps) return;
    event.preventDefault();
    workspace.go(steps);
  } else if (workspace.playKey(event.key)) event.preventDefault();
});
addEventListener("beforeprint", () => byId("printed").replaceChildren(view.picture()));

setUpPreferences(view);
setUpShelf(() => workspace.tab, openDocument);
setUpCreating({
  board,
  recipe: () => workspace.tab.editor.recipe(),
  stop: workspace.stopSearching,
  open: openDocument,
});
setUpSharing({
  board,
  answer: () => solving.answer,
  picture: () => new Promise((resolve) => view.picture().toBlob((blob) => blob && resolve(blob))),
});
const followLink = setUpImport(() => board().puzzle, openDocument);
workspace.start();

// Python starts once the board is on the screen, so that it cannot delay the first drawing.
requestAnimationFrame(() =>
  setTimeout(() => {
    performance.mark("board-drawn");
    startPython(keepOffline);
    if (!followLink() && workspace.isFirstVisit()) solving.solve();
  }),
);
