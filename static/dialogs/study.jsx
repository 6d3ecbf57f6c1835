// For those who set or study puzzles: the editors, each puzzle's own studies, and what to read.
import { openLesson } from "../lessons/opening.js";
import { openDialog } from "../state/current.js";
import { openLatest } from "../state/navigation.js";
import { puzzles } from "../state/registry.js";
import { Button } from "../ui/controls.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";

export function Study() {
  const studies = [
    ...puzzles.flatMap((puzzle) => puzzle.study.studies ?? []),
    {
      label: "A booklet",
      text: "Any puzzles to print, with solutions",
      take: () => openDialog("booklet"),
    },
    { label: "Paste or open", text: "A grid, a link or a file", take: () => openDialog("paste") },
  ];
  const reading = [
    { label: "The manual", href: "manual/" },
    ...puzzles.flatMap((puzzle) => puzzle.study.reading),
  ];
  return (
    <Dialog title="Make and study">
      <div class="tiles four">
        {puzzles.map((puzzle) => (
          <Button
            key={puzzle.name}
            class="tile"
            onClick={() => openLatest(puzzle.name, { mode: "edit" })}
          >
            <Thumbnail document={puzzle.examples[1]} />
            <b>{puzzle.tab}</b>
            <span>Editor</span>
          </Button>
        ))}
      </div>
      {studies.map(({ label, text, take }) => (
        <Button key={label} class="entry" onClick={take}>
          <b>{label}</b> <span class="muted">{text}</span>
        </Button>
      ))}
      <h3>Lessons: each paper on a live board</h3>
      <div class="row">
        {puzzles.map(
          (puzzle) =>
            puzzle.study.lesson && (
              <Button key={puzzle.name} onClick={() => openLesson(puzzle)}>
                {puzzle.study.lesson.title}
              </Button>
            ),
        )}
      </div>
      <h3>The manual and the papers</h3>
      <ul class="reading">
        {reading.map(({ label, href }) => (
          <li key={href}>
            <a href={href} rel="noreferrer">
              {label}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
