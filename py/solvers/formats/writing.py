"""Puzzles and answers as text: JSON, links, SVG and each puzzle's own formats."""

import json

from solvers.core import claims, registry
from solvers.core.documents import Answer, Json
from solvers.core.errors import InputError
from solvers.core.opening import Opened, open_document
from solvers.formats import links

# The formats that every puzzle has. They alone keep a game in progress; the rest hold its board.
GAME_FORMATS = ("json", "link", "svg")


class Svg(str):
    """Text that shows itself as a picture in a notebook."""

    def _repr_svg_(self) -> str:
        return str(self)


def formats(puzzle: str | None = None, *, answers: bool = False) -> list[str]:
    """The names of the formats in which puzzles, or else their `answers`, can be written."""
    own = [form for plugin in registry.among(puzzle) for form in plugin.formats()]
    if answers:
        names = ["svg", *(form.name for form in own if form.write_answer)]
    else:
        names = [*GAME_FORMATS, *(form.name for form in own if form.write)]
    return list(dict.fromkeys(names))


def write(document: Json, form: str, answer: Json | None = None) -> str:
    """The puzzle, or with an answer its solution. Raises InputError if something would be lost.

    >>> write({"puzzle": "flood", "grid": [[1, 2], [2, 3]]}, "tatham")
    '2x2:0112,2'
    """
    opened = open_document(document)
    checked = claims.replay(opened, answer) if answer else None
    return write_opened(opened, form, checked)


def draw(document: Json, answer: Json | None = None) -> Svg:
    """The board, with its answer if one is given, as SVG text that a notebook displays.

    >>> draw({"puzzle": "flood", "grid": [[1, 2]]}, {"moves": [2]})[:4]
    '<svg'
    """
    return Svg(write(document, "svg", answer))


def write_opened(opened: Opened, form: str, answer: Answer | None) -> str:
    """As `write`, for an answer that is already checked."""
    puzzle = opened.puzzle
    document = opened.document()
    if form == "svg":
        draw_board = puzzle.need(puzzle.draw, "drawing")
        drawing = draw_board(opened.board, document, answer or {})
        return drawing.finish(str(document.get("name", puzzle.name)))
    if answer and answer["status"] not in ("solved", "unsolvable"):
        raise InputError("There is no answer to write.")
    if form == "json" and not answer:
        return json.dumps(document, separators=(",", ":"))
    if form == "link" and not answer:
        return links.write(document)
    for own in puzzle.formats():
        if own.name != form:
            continue
        if answer and own.write_answer:
            return own.write_answer(document, answer).rstrip("\n")
        if not answer and own.write:
            return own.write(document).rstrip("\n")
    choices = ", ".join(formats(puzzle.name, answers=bool(answer)))
    what = "answer" if answer else "puzzle"
    raise InputError(f"The format {form} cannot hold a {puzzle.name} {what}; these can: {choices}.")
