// A board alone, in a frame of someone else's page.
import { useSignal, useSignalEffect } from "@preact/signals";
import { ROOT } from "../site/urls.js";
import { urlWith } from "../state/addresses.js";
import { board, isHome, mode, moves, record } from "../state/current.js";
import { gameTitleOf } from "../state/doors.js";
import { writeLink } from "../state/links.js";
import { Bar } from "./bar.jsx";
import { Dock } from "./dock.jsx";
import { Arriving } from "./notices.jsx";
import { Stage } from "./stage.jsx";

/** The game goes along, since nothing is stored here. */
function WayToThePage() {
  const url = useSignal(ROOT);
  useSignalEffect(() => {
    const shown = record.value;
    writeLink(board.value, { mode: "play", moves: moves.value }).then(
      (fragment) => {
        url.value = urlWith(shown, fragment);
      },
      () => {}, // too long for a link, so the last one stands
    );
  });
  return (
    <a class="way-out" href={url.value} target="_blank" rel="noopener">
      Open in Gridproof
    </a>
  );
}

export function Embedded() {
  if (isHome.value) return <Arriving />;
  return (
    <main class="page embedded" data-mode={mode.value}>
      <h1 class="unseen">{gameTitleOf(record.value)}</h1>
      <div class="screen">
        <Bar />
        <Stage>
          <WayToThePage />
        </Stage>
        <Dock />
      </div>
    </main>
  );
}
