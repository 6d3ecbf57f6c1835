// The page, from top to bottom. On a phone, all of `screen` is in view at once.
import { useSignalEffect } from "@preact/signals";
import { DIALOGS } from "../dialogs/all.js";
import { lesson } from "../lessons/opening.js";
import { go } from "../modes/moves.js";
import { openAnswer } from "../modes/stepping.js";
import { dialog, isArriving, mode, openDialog, place, puzzle, record } from "../state/current.js";
import { travel } from "../state/history.js";
import { titleOf } from "../state/library.js";
import { goHome, openLatest, setMode } from "../state/navigation.js";
import { prefer } from "../state/preferences.js";
import { puzzles } from "../state/registry.js";
import { Button } from "./controls.jsx";
import { Details } from "./details.jsx";
import { Dock } from "./dock.jsx";
import { Icon, IconButton } from "./icon.jsx";
import { Notices } from "./notices.jsx";
import { Stage } from "./stage.jsx";
import { Ways } from "./ways.jsx";

const MODES = /** @type {const} */ ([
  ["play", "Play", () => setMode("play")],
  ["answer", "Answer", openAnswer],
  ["edit", "Edit", () => setMode("edit")],
]);

/**
 * A link within the page. A click with a key held is the browser's, to open a new tab.
 * @param {() => void} follow
 */
const within = (follow) => (/** @type {MouseEvent} */ event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow();
};

function switchTheme() {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  prefer({ theme: isDark ? "light" : "dark" });
}

const Header = () => (
  <header>
    <a class="brand" href="./" aria-label="Gridproof, home" onClick={within(goHome)}>
      <i />
      <span>Gridproof</span>
    </a>
    <nav aria-label="Puzzles">
      {puzzles.map(({ name, tab }) => (
        <a
          key={name}
          href={`#${name}`}
          aria-current={name === puzzle.value.name && !place.value.home ? "page" : undefined}
          onClick={within(() => openLatest(name))}
        >
          {tab}
        </a>
      ))}
    </nav>
    <Button class="plain open-boards" aria-label="Your boards" onClick={() => openDialog("boards")}>
      <Icon name="boards" />
      <span>Your boards</span>
    </Button>
    <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
  </header>
);

const Bar = () => (
  <div class="bar">
    <fieldset class="segments" aria-label="Mode">
      {MODES.map(([name, label, open]) => (
        <Button key={name} aria-pressed={mode.value === name} onClick={open}>
          {label}
        </Button>
      ))}
    </fieldset>
    <IconButton icon="undo" label="Undo" disabled={!travel(-1)} onClick={() => go(-1)} />
    <IconButton icon="redo" label="Redo" disabled={!travel(1)} onClick={() => go(1)} />
    <IconButton icon="share" label="Share" onClick={() => openDialog("share")} />
    <Button class="new" aria-label="New board" onClick={() => openDialog("new")}>
      New
    </Button>
  </div>
);

function nameTheTab() {
  const named = `${titleOf(record.value)} · Gridproof`;
  document.title = place.value.home ? "Gridproof: grid puzzles, solved with proof" : named;
}

function classOfPage() {
  if (place.value.home) return "page home";
  return lesson.value ? "page teaching" : "page";
}

export function Page() {
  const { home } = place.value;
  const Dialog = typeof dialog.value === "string" ? DIALOGS[dialog.value] : dialog.value;
  const Card = lesson.value?.Card;
  useSignalEffect(nameTheTab);
  return (
    <div class={classOfPage()} data-mode={mode.value}>
      <Header />
      {isArriving.value && !Dialog && (
        <section class="arriving" aria-label="Progress">
          <Notices />
        </section>
      )}
      <main hidden={isArriving.value}>
        <div class="screen">
          {home && <Ways />}
          {Card && <Card />}
          <Bar />
          <Stage />
          <Dock />
        </div>
        <Details onSwitchTheme={switchTheme} />
        {/* In the panel's column, or the end of the page would push the board up. */}
        <footer class="muted">
          <p>Every answer is checked, and nothing leaves your device.</p>
          <a href="manual/">Manual</a> · <a href="embed.html">Use it in your own page</a> ·{" "}
          <a href="licences/README.txt">Licences</a>
        </footer>
      </main>
      {Dialog && <Dialog />}
    </div>
  );
}
