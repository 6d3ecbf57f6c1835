// The row over the board: its modes, Undo and Redo, Share and New.
import { go } from "../modes/moves.js";
import { openAnswer } from "../modes/stepping.js";
import { isVeiled, mode, openDialog } from "../state/current.js";
import { isEmbedded } from "../state/embedding.js";
import { travel } from "../state/history.js";
import { setMode } from "../state/navigation.js";
import { Button } from "./controls.jsx";
import { Icon, IconButton } from "./icon.jsx";

const MODES = [
  { name: "play", label: "Play", open: () => setMode("play") },
  { name: "answer", label: "Answer", open: openAnswer },
  ...(isEmbedded ? [] : [{ name: "edit", label: "Edit", open: () => setMode("edit") }]),
];

const Modes = () => (
  <fieldset class="segments" aria-label="Mode">
    {MODES.map(({ name, label, open }) => (
      <Button key={name} aria-pressed={mode.value === name} onClick={open}>
        {label}
      </Button>
    ))}
  </fieldset>
);

/** A daily that is still to be won has this in place of its modes. */
const OtherDays = () => (
  <Button class="plain days-link" onClick={() => openDialog("daily")}>
    <Icon name="day" />
    Daily puzzles
  </Button>
);

export const Bar = () => (
  <div class="bar">
    {!isVeiled.value && <Modes />}
    {isVeiled.value && !isEmbedded && <OtherDays />}
    <span class="grow" />
    <IconButton icon="undo" label="Undo" disabled={!travel(-1)} onClick={() => go(-1)} />
    <IconButton icon="redo" label="Redo" disabled={!travel(1)} onClick={() => go(1)} />
    {!isEmbedded && (
      <>
        <IconButton icon="share" label="Share" onClick={() => openDialog("share")} />
        <Button class="new" aria-label="New board" onClick={() => openDialog("new")}>
          New
        </Button>
      </>
    )}
  </div>
);
