// For those who study puzzles: the boards of the papers, the lessons, and what to read.
import { doors } from "../doors.js";
import { openLesson } from "../lessons/opening.js";
import { urlOf } from "../site/urls.js";
import { examplesOf } from "../state/doors.js";
import { openDoor } from "../state/navigation.js";
import { puzzles } from "../state/registry.js";
import { Button, Entries } from "../ui/controls.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";

const Lessons = () => (
  <div class="tiles halves">
    {puzzles.map(
      (puzzle) =>
        puzzle.study.lesson && (
          <Button key={puzzle.name} onClick={() => openLesson(puzzle)}>
            {puzzle.study.lesson.title}
          </Button>
        ),
    )}
  </div>
);

export function Study() {
  const reading = [
    { label: "The manual", href: "manual/" },
    ...puzzles.flatMap((puzzle) => puzzle.study.reading),
  ];
  return (
    <Dialog title="Study">
      {doors
        .filter((door) => door.study)
        .map((door) => (
          <Button key={door.name} class="continue" onClick={() => openDoor(door)}>
            <Thumbnail document={examplesOf(door)[0]} />
            <b>{door.short ?? door.title}</b> <span>{door.study}</span>
          </Button>
        ))}
      <h3>Lessons: each paper on a live board</h3>
      <Lessons />
      <h3>Two pairs, in depth</h3>
      <Entries entries={puzzles.flatMap((puzzle) => puzzle.study.studies ?? [])} />
      <h3>The manual and the papers</h3>
      <ul class="reading">
        {reading.map(({ label, href }) => (
          <li key={href}>
            <a href={urlOf(href)} rel="noreferrer">
              {label}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
