// Wires the page together. Nothing here knows a puzzle by name.
import { listen } from "./board/input.js";
import { BoardView } from "./board/view.js";
import { Desk } from "./page/desk.js";
import { byId, element, refill } from "./page/dom.js";
import { setUpImport } from "./page/importing.js";
import { startPython } from "./page/loading.js";
import { notify, report } from "./page/notice.js";
import { setUpPreferences } from "./page/preferences.js";
import { Solving } from "./page/solving.js";
import { Stepper } from "./page/stepper.js";
import { load, save } from "./page/storage.js";
import { puzzles } from "./puzzles.js";
import { ask } from "./python/workers.js";

const view = new BoardView(byId("board"));
const stepper = new Stepper(draw);
const solving = new Solving(stepper, openDocument);
const tabs = puzzles.map((puzzle) => {
  const desk = new Desk(puzzle, refresh);
  return { puzzle, desk, editor: puzzle.createEditor(desk) };
});
let tab = tabs[0];

function draw() {
  const { puzzle, desk, editor } = tab;
  const { document } = desk;
  const scene = (!stepper.underWay && editor.scene?.()) || stepper.scene;
  const [size, frame] = [puzzle.size(document, scene), puzzle.size(document, {})];
  view.show(size, frame, (pen) => puzzle.draw(pen, document, scene));
}

function refresh() {
  const { puzzle, desk, editor } = tab;
  editor.refresh();
  solving.open(puzzle, desk.document);
  byId("board-name").textContent = desk.document.name ?? "";
  byId("rules").textContent = puzzle.rules(desk.document);
  byId("undo").disabled = !desk.canGo(-1);
  byId("redo").disabled = !desk.canGo(1);
  draw();
}

/** @param {string} name */
function openTab(name) {
  tab = tabs.find(({ puzzle }) => puzzle.name === name) ?? tabs[0];
  const links = puzzles.map((puzzle) => {
    const onclick = () => {
      save("tab", puzzle.name);
      openTab(puzzle.name);
    };
    return element("button", { onclick, "aria-current": puzzle === tab.puzzle }, puzzle.tab);
  });
  refill(byId("puzzles"), links);
  const { title, methods, examples } = tab.puzzle;
  byId("title").textContent = title;
  byId("tools").replaceChildren(tab.editor.tools);
  byId("settings").replaceChildren(tab.editor.settings);
  byId("method").replaceChildren(
    ...Object.entries(methods).map(([id, text]) => new Option(text, id)),
  );
  byId("examples").replaceChildren(
    new Option("Examples"),
    ...examples.map((it) => new Option(it.name)),
  );
  refresh();
}

/** @param {import("./types.js").PuzzleDocument} document */
function openDocument(document) {
  const puzzle = puzzles.find((it) => it.drawable(document));
  if (!puzzle) return notify("The page cannot draw this kind of board.");
  save("tab", puzzle.name);
  if (puzzle !== tab.puzzle) openTab(puzzle.name);
  tab.desk.commit(document);
}

async function randomise() {
  const { desk, editor } = tab;
  const before = desk.document;
  byId("random").ariaBusy = "true";
  try {
    const document = await ask("generate", editor.recipe());
    if (desk.document === before) desk.commit(document);
  } catch (error) {
    report(error, randomise);
  }
  byId("random").ariaBusy = null;
}

listen(view, {
  press(point) {
    if (!stepper.underWay) return tab.editor.press(point, view.camera.scale / devicePixelRatio);
    // An edit would land on cells that the playback hides, so bring the puzzle back first.
    if (!view.camera.zoomed) stepper.rewind();
    return null;
  },
  key: (key) => tab.editor.key(key),
  visit(cell) {
    const place = `Row ${cell.y + 1}, column ${cell.x + 1}`;
    byId("cell-note").textContent = `${place}: ${tab.puzzle.describe(tab.desk.document, cell)}`;
  },
});

view.onDrawn = () => {
  const { scale, zoomed } = view.camera;
  byId("zoom").hidden = !zoomed && scale / devicePixelRatio >= 22;
};
byId("zoom-in").onclick = () => view.zoom(2);
byId("zoom-out").onclick = () => view.zoom(0.5);
byId("solve").onclick = () => solving.solve({ play: true });
byId("undo").onclick = () => tab.desk.go(-1);
byId("redo").onclick = () => tab.desk.go(1);
byId("random").onclick = randomise;
byId("examples").onchange = () => {
  const example = tab.puzzle.examples[byId("examples").selectedIndex - 1];
  byId("examples").selectedIndex = 0;
  if (example) openDocument(example);
};
addEventListener("keydown", (event) => {
  const steps = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key?.toLowerCase()];
  const typing = /** @type {Element} */ (event.target).matches("dialog *, [type=number]");
  if (!steps || typing || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  tab.desk.go(steps);
});

setUpPreferences(view);
setUpImport(openDocument);
openTab(load("tab", (name) => typeof name === "string"));

// Python starts once the board is on the screen, so that it cannot delay the first drawing.
requestAnimationFrame(() =>
  setTimeout(() => {
    performance.mark("board-drawn");
    startPython();
    if (tab.desk.document === puzzles[0].examples[0]) solving.solve();
  }),
);
