// The three ways in: for one who is stuck, one who wants to play, and one who makes or studies.
import { openClipboard, openFile } from "../dialogs/receiving.js";
import { openDialog } from "../state/current.js";
import { puzzles } from "../state/registry.js";
import { streak } from "../state/results.js";
import { Button, FileButton } from "./controls.jsx";
import { Icon } from "./icon.jsx";

export function Ways() {
  const apps = puzzles.flatMap((puzzle) => puzzle.app?.replaceAll(" ", "\u00a0") ?? []);
  const days = streak();
  return (
    <section class="ways" aria-label="Ways in">
      <FileButton class="way stuck" accept="image/*" onFile={openFile}>
        <Icon name="screenshot" />
        <b>Stuck in an app?</b>
        <span>
          Choose a screenshot of {apps.slice(0, -1).join(", ")} or {apps.at(-1)}
        </span>
      </FileButton>
      <Button class="way paste" onClick={openClipboard}>
        <Icon name="paste" />
        <span>Paste</span>
      </Button>
      <Button class="way daily" onClick={() => openDialog("daily")}>
        <Icon name="day" />
        <b>Play</b>
        <span>{days > 1 ? `Today’s three · day ${days}` : "Today’s three puzzles"}</span>
      </Button>
      <Button class="way study" onClick={() => openDialog("study")}>
        <Icon name="pencil" />
        <b>Make and study</b>
        <span>Editors, graphs, papers</span>
      </Button>
    </section>
  );
}
