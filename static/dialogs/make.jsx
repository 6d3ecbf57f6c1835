// For those who set puzzles: designing, the editors, and printing.
import { doors } from "../doors.js";
import { emptyPack } from "../packs/adding.jsx";
import { OwnPacks } from "../packs/shelf.jsx";
import { Face } from "../site/front.jsx";
import { urlOf } from "../site/urls.js";
import { openDialog } from "../state/current.js";
import { examplesOf } from "../state/doors.js";
import { openPack } from "../state/levels.js";
import { openDocument } from "../state/navigation.js";
import { puzzles } from "../state/registry.js";
import { Button, Entries } from "../ui/controls.jsx";
import { Dialog } from "./dialog.jsx";

const Editors = () => (
  <div class="editors">
    {doors.map(
      (door) =>
        door.page &&
        !door.study && (
          <Button
            key={door.name}
            class="plain"
            aria-label={`Edit a ${door.title} board`}
            onClick={() => openDocument(examplesOf(door)[0], { mode: "edit" })}
          >
            <Face art={door.page.path} title={door.short ?? door.title} />
          </Button>
        ),
    )}
  </div>
);

export function Make() {
  const entries = [
    ...puzzles.flatMap((puzzle) => puzzle.making.designs ?? []),
    {
      label: "A pack of levels",
      text: "Thirty that get steadily harder, to play or to print",
      take: () => openDialog("new-pack"),
    },
    {
      label: "A booklet",
      text: "Choose among your boards, and print them with solutions",
      take: () => openPack(emptyPack(), "list"),
    },
    { label: "Type or open", text: "A grid, a link or a file", take: () => openDialog("paste") },
  ];
  return (
    <Dialog title="Make">
      <Entries entries={entries} />
      <OwnPacks />
      <h3>Edit a board</h3>
      <Editors />
      <p class="muted">
        <b>Share</b> puts any board on your own page.{" "}
        <a href={urlOf("embed.html")}>See an example</a>
      </p>
    </Dialog>
  );
}
