"""One puzzle of a book: solved, drawn, and captioned with no more than is proved."""

import re
from functools import cached_property

from solvers.core import engine
from solvers.core.documents import GRADES, Answer, Json
from solvers.core.opening import open_document
from solvers.core.plugin import Rulebook
from solvers.render.colors import for_print
from solvers.render.sheets import text
from solvers.render.svg import Drawing

# Names that the generators give. A book has its own numbers, and may be in another order.
_AUTOMATIC_NAME = re.compile(rf"Level \d+|Seed -?\d+(, ({'|'.join(GRADES)}))?")


class Level:
    def __init__(self, document: Json, *, color: bool) -> None:
        opened = open_document(document)
        position = opened.puzzle.position
        if opened.given.get(position):  # no part of the puzzle
            opened = open_document({**opened.given, position: None})
        self._opened = opened
        self._document = for_print(opened.document(), color=color)
        self._document.pop("par", None)  # until it is proved
        self.answer: Answer = {}

    @cached_property
    def rulebook(self) -> Rulebook:
        puzzle = self._opened.puzzle
        if not puzzle.rulebook:
            return Rulebook(puzzle.title, [], "", {})
        return puzzle.rulebook()(self._opened.board)

    @property
    def should_be_unique(self) -> bool:
        return "unique" in self._opened.puzzle.claims

    def solve(self, time_limit: float) -> None:
        """A level of a pack keeps the grade that it has there."""
        self.answer = engine.solve(
            self._opened.given,
            time_limit=time_limit,
            unique=self.should_be_unique,
            grade="grade" not in self._document,
        )
        if self.answer.get("optimal") and "lower_bound" in self.answer:
            self._document["par"] = self.answer["lower_bound"]

    @property
    def is_solved(self) -> bool:
        return self.answer["status"] == "solved"

    @property
    def par(self) -> int | None:
        return self._document.get("par")

    @property
    def grade(self) -> str | None:
        if not self.is_solved or self.answer.get("unique") is False:
            return None
        grade = self._document.get("grade") or self.answer.get("grade")
        return grade["name"] if grade else None

    def draw(self, *, solved: bool = False) -> Drawing:
        puzzle = self._opened.puzzle
        draw = puzzle.need(puzzle.draw, "drawing")
        return draw(self._opened.board, self._document, self.answer if solved else {})

    def poster(self) -> Drawing:
        """The board at its best: with its paths if it has one solution, and with no boxes."""
        puzzle = self._opened.puzzle
        draw = puzzle.need(puzzle.draw, "drawing")
        answer = self.answer if "unique" in self.answer else {}
        return draw(self._opened.board, self._document | {"par": 0}, answer)

    def _remark(self) -> str:
        answer = self.answer
        if answer["status"] == "unsolvable":
            return "No solution"
        if "outcome" in answer:
            return f"Play to {answer['outcome']}" if answer["outcome"] != "loss" else "A loss"
        if answer.get("unique") is False:
            return "Several solutions"
        return "" if self.par is None else f"Par {self.par}"

    def _caption(self, number: int, *, names_game: bool) -> str:
        name = str(self._document.get("name", ""))
        names = [] if _AUTOMATIC_NAME.fullmatch(name) else [name]
        if names_game:
            names.append(self.rulebook.title)
        facts = [fact for fact in (self._remark(), self.rulebook.condition) if fact]
        if self.grade:
            filled = GRADES.index(self.grade) + 1
            dots = '<i class="on"></i>' * filled + "<i></i>" * (len(GRADES) - filled)
            facts.insert(0, f"{dots} {self.grade.capitalize()}")
        heading = text(" · ".join(filter(None, names)))
        return f"<b>{number}</b>{heading}<span>{' · '.join(facts)}</span>"

    def puzzle_html(self, number: int, drawing: Drawing, *, names_game: bool) -> str:
        caption = self._caption(number, names_game=names_game)
        picture = drawing.finish(f"Puzzle {number}")
        # By this mark the page warns a setter before the book is printed.
        is_flawed = self.answer["status"] == "unsolvable" or self.answer.get("unique") is False
        mark = f' data-flawed="{number}"' if is_flawed else ""
        return f"<figure{mark}><figcaption>{caption}</figcaption>{picture}</figure>"

    def solution_html(self, number: int, drawing: Drawing) -> str:
        """The verdict is spelled out unless the solution is the only one, or makes par."""
        answer = self.answer
        par = "" if self.par is None else f"Par {self.par}"
        parts = [f"<figcaption><b>{number}</b><span>{par}</span></figcaption>"]
        parts.append(drawing.finish(f"Solution {number}"))
        if answer["status"] == "unknown":
            parts.append("<p>Not solved in time.</p>")
        elif not (par or answer.get("unique") or "outcome" in answer):
            parts.append(f"<p>{text(answer['summary'].removesuffix('.'))}.</p>")
        return f"<figure>{''.join(parts)}</figure>"
