// The open tab and its mode, editing or playing, and what goes on the board for them.
import { listen } from "../board/input.js";
import { BoardView } from "../board/view.js";
import { puzzles } from "../puzzles.js";
import { Desk } from "./desk.js";
import { byId, element, refill } from "./dom.js";
import { dismiss, notify } from "./notice.js";
import { Playing } from "./playing.js";
import { Solving } from "./solving.js";
import { Stepper } from "./stepper.js";
import { load, save } from "./storage.js";

/** @typedef {import("../types.js").Point} Point */

export const view = new BoardView(byId("board"));
const stepper = new Stepper(draw);
export const solving = new Solving(stepper, openDocument);
const playing = new Playing(draw);

const tabs = puzzles.map((puzzle) => {
  const desk = new Desk(puzzle, refresh);
  return {
    puzzle,
    desk,
    editor: puzzle.createEditor(desk),
    player: puzzle.createPlayer(playing.tableFor(desk)),
  };
});
export let tab = tabs[0];
let inPlay = false;

function draw() {
  const { puzzle, desk, editor } = tab;
  const { document } = desk;
  const scene = inPlay ? playing.scene : (!stepper.underWay && editor.scene?.()) || stepper.scene;
  const [size, frame] = [puzzle.size(document, scene), puzzle.size(document, {})];
  view.show(size, frame, (pen) => puzzle.draw(pen, document, scene));
  byId("undo").disabled = !(inPlay ? playing : desk).canGo(-1);
  byId("redo").disabled = !(inPlay ? playing : desk).canGo(1);
}

function refresh() {
  const { puzzle, desk, editor, player } = tab;
  editor.refresh();
  if (inPlay) {
    player.refresh?.();
    playing.open(player, desk.document);
  } else solving.open(puzzle, desk.document);
  byId("board-name").textContent = desk.document.name ?? "";
  byId("rules").textContent = puzzle.rules(desk.document);
  draw();
}

/** @param {boolean} play */
function setMode(play) {
  inPlay = play;
  (play ? solving : playing).close();
  for (const it of tabs) it.desk.pinned = play && it === tab;
  document.body.classList.toggle("playing", play);
  byId("edit-mode").ariaPressed = `${!play}`;
  byId("play-mode").ariaPressed = `${play}`;
  byId("tools").replaceChildren((play ? tab.player : tab.editor).tools);
  byId("help").textContent = tab.player.help;
  refresh();
}

/** @param {boolean} play */
export function chooseMode(play) {
  if (play === inPlay) return;
  save("playing", play);
  setMode(play);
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
  byId("settings").replaceChildren(tab.editor.settings);
  byId("method").replaceChildren(
    ...Object.entries(methods).map(([id, text]) => new Option(text, id)),
  );
  byId("examples").replaceChildren(
    new Option("Examples"),
    ...examples.map((it) => new Option(it.name)),
  );
  setMode(inPlay);
}

/** @param {import("../types.js").PuzzleDocument} document */
export function openDocument(document) {
  const home = tabs.find(({ puzzle }) => puzzle.drawable(document));
  if (!home) return notify("The page cannot draw this kind of board.");
  dismiss();
  save("tab", home.puzzle.name);
  home.desk.replace(document);
  if (home !== tab) openTab(home.puzzle.name);
}

/** Undo or redo: a move in play, an edit otherwise. @param {number} steps */
export const go = (steps) => (inPlay ? playing : tab.desk).go(steps);

/** @param {string} key */
export const playKey = (key) => inPlay && Boolean(tab.player.key?.(key));

/** Free the searcher for something else. */
export function stopSearching() {
  solving.stop();
  playing.stopSearching();
}

export const isFirstVisit = () => !inPlay && tab.desk.document === puzzles[0].examples[0];

export function start() {
  inPlay = load("playing", (it) => typeof it === "boolean") ?? false;
  openTab(load("tab", (name) => typeof name === "string"));
}

listen(view, {
  press(point) {
    if (inPlay) return tab.player.press(point);
    if (!stepper.underWay) return tab.editor.press(point, view.camera.scale / devicePixelRatio);
    // An edit would land on cells that the playback hides, so a tap brings the puzzle back first.
    return { pans: true, end: () => stepper.rewind() };
  },
  key: (key) => (inPlay ? playKey(key) : tab.editor.key(key)),
  visit(cell) {
    const { puzzle, desk, player } = tab;
    const inGame = inPlay && playing.state ? player.describe(playing.state, cell) : "";
    const what = [puzzle.describe(desk.document, cell), inGame].filter(Boolean).join(", ");
    byId("cell-note").textContent = `Row ${cell.y + 1}, column ${cell.x + 1}: ${what}`;
  },
});
