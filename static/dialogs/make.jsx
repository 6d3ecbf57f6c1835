// For those who set puzzles: designing, the editors, and printing.
import { doors } from "../doors.js";
import { Face } from "../site/front.jsx";
import { urlOf } from "../site/urls.js";
import { openDialog } from "../state/current.js";
import { examplesOf } from "../state/doors.js";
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
      label: "A booklet",
      text: "Any puzzles to print, with solutions",
      take: () => openDialog("booklet"),
    },
    { label: "Type or open", text: "A grid, a link or a file", take: () => openDialog("paste") },
  ];
  return (
    <Dialog title="Make">
      <Entries entries={entries} />
      <h3>Edit a board</h3>
      <Editors />
      <p class="muted">
        <b>Share</b> puts any board on your own page.{" "}
        <a href={urlOf("embed.html")}>See an example</a>
      </p>
    </Dialog>
  );
}
