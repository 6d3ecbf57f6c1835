"""Puzzles to print: one HTML file of sheets in black and white, with the solutions at the back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from solvers.core import engine
from solvers.core.documents import MAX_NAME, Answer, Json
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice
from solvers.core.opening import Opened, open_document
from solvers.core.wording import count, printable
from solvers.render.colors import in_grey
from solvers.render.svg import Drawing

MAX_PUZZLES = 500
SECONDS = 10.0
# Millimetres for boards on a sheet, across and down.
PAPERS = {"a4": (186, 248), "letter": (192, 231)}
# The boards across and down a sheet, by their number.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
# Millimetres to a cell: for a pencil, for reading a solution, and the least that is printed at all.
_TO_PLAY = 4.5
_TO_READ = 3.2
_LEAST = 2.0
# A sheet may hold so many times as many solutions as puzzles.
_SOLUTIONS_DENSER = 4
# Millimetres round each board, for gaps and words.
_AROUND = (6, 18)


class Html(str):
    """Text that shows itself as a page in a notebook."""

    def _repr_html_(self) -> str:
        return f'<iframe srcdoc="{escape(self)}" width="100%" height="600"></iframe>'


class _Figure(NamedTuple):
    html: str
    # The most boards that a sheet with this one can hold.
    most: int


def _cell_size(drawing: Drawing, paper: str, boards: int) -> float:
    """In millimetres, on a sheet of so many boards."""
    sheet_width, sheet_height = PAPERS[paper]
    across, down = LAYOUTS[boards]
    around_x, around_y = _AROUND
    width = sheet_width / across - around_x
    height = sheet_height / down - around_y
    return min(width / drawing.width, height / drawing.height)


def _text(text: object) -> str:
    return escape(printable(text, " "))


def _rating(answer: Answer) -> str:
    """Only what is proved."""
    if answer["status"] != "solved":
        return "No solution" if answer["status"] == "unsolvable" else ""
    if "outcome" in answer:
        return f"A {answer['outcome']}"
    if answer.get("optimal"):
        return f"Par {answer['lower_bound']}"
    if answer.get("unique") is False:
        return "Several solutions"
    return answer["grade"]["name"].capitalize() if "grade" in answer else ""


def _draw(opened: Opened, answer: Answer) -> Drawing:
    draw = opened.puzzle.need(opened.puzzle.draw, "drawing")
    return draw(opened.board, in_grey(opened.document()), answer)


def _note_on_solution(answer: Answer, drawing: Drawing) -> str:
    is_known = answer["status"] != "unknown"
    verdict = answer["summary"].removesuffix(".") if is_known else "Not solved in time"
    key = drawing.note if answer["status"] == "solved" else ""
    return f"{verdict}. {key}"


def _figure(number: int, opened: Opened, drawing: Drawing, rating: str, note: str) -> str:
    name = str(opened.given.get("name") or opened.puzzle.title)
    caption = f"<b>{number}</b> <bdi>{_text(name)}</bdi> <span>{_text(rating)}</span>"
    parts = f"<figcaption>{caption}</figcaption>{drawing.finish(name)}<p>{_text(note)}</p>"
    return f"<figure>{parts}</figure>"


def _most(drawing: Drawing, paper: str, wanted: int, cell: float) -> int:
    """The most boards to a sheet, up to those `wanted`, that leave cells of this size."""
    allowed = [boards for boards in LAYOUTS if boards <= wanted]
    fitting = [boards for boards in allowed if _cell_size(drawing, paper, boards) >= cell]
    return max(fitting, default=1)


def _can_share(figures: Sequence[_Figure], boards: int) -> bool:
    """Whether the first of these figures can fill a sheet of so many boards."""
    return all(figure.most >= boards for figure in figures[:boards])


def _sheets(figures: Sequence[_Figure]) -> Iterator[str]:
    """The figures in their order. A large one thins out its own sheet alone."""
    while figures:
        boards = max(number for number in LAYOUTS if _can_share(figures, number))
        across, down = LAYOUTS[boards]
        inside = "\n".join(figure.html for figure in figures[:boards])
        yield f'<div class="boards across-{across} down-{down}">\n{inside}\n</div>'
        figures = figures[boards:]


def _page(title: str, paper: str, front: Sequence[_Figure], back: Sequence[_Figure]) -> Html:
    sheets = [("", sheet) for sheet in _sheets(front)]
    sheets += [("Solutions · ", sheet) for sheet in _sheets(back)]
    sections = (
        f"<section><div><header><h1><bdi>{_text(title)}</bdi></h1>"
        f"<span>{part}Page {number} of {len(sheets)}</span></header>\n{boards}</div></section>"
        for number, (part, boards) in enumerate(sheets, 1)
    )
    # The site's policy admits this style by its hash, so it goes in exactly as it is.
    style = Path(__file__).with_name("booklet.css").read_text("utf-8")
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{_text(title)}</title><style>{style}</style>"
    )
    start = f'<!doctype html>\n<html lang="en"><head>{head}</head><body class="{paper}">'
    return Html("\n".join([start, *sections, "</body></html>"]))


def _open(number: int, document: Json, paper: str) -> tuple[Opened, Drawing]:
    try:
        opened = open_document(document)
        position = opened.puzzle.position
        if opened.given.get(position):  # no part of the puzzle
            opened = open_document({**opened.given, position: None})
        drawing = _draw(opened, {})
        if _cell_size(drawing, paper, 1) < _LEAST:
            raise InputError(f"It is too large to print: a cell would be under {_LEAST:g} mm.")
    except InputError as fault:
        raise InputError(f"Puzzle {number}: {fault}") from fault
    return opened, drawing


def booklet(
    documents: Iterable[Json],
    *,
    title: str = "Puzzles",
    paper: str = "a4",
    per_page: int = 6,
    solutions: bool = True,
    time_limit: float = SECONDS,
    on_progress: Callable[[str], None] = lambda _: None,
) -> Html:
    """The puzzles as HTML to print. Each is solved within `time_limit`, for its par or grade.

    >>> "Par 2" in booklet([{"puzzle": "flood", "grid": [[1, 2], [2, 3]]}])
    True
    """
    listed = [documents] if isinstance(documents, dict) else list(documents)
    paper = choice(paper, "paper", tuple(PAPERS))
    if not 0 < len(listed) <= MAX_PUZZLES:
        raise InputError(f"A booklet holds from 1 to {MAX_PUZZLES} puzzles, not {len(listed):,}.")
    if type(per_page) is not int or per_page not in LAYOUTS:
        choices = ", ".join(map(str, LAYOUTS))
        raise InputError(f"A page holds {choices} puzzles, not {quote(per_page)}.")
    if not isinstance(title, str) or len(title) > MAX_NAME:
        raise InputError(f"The title must be text of at most {MAX_NAME} characters.")
    # All are looked over first, so that a bad one is refused before any long search.
    boards = [_open(number, document, paper) for number, document in enumerate(listed, 1)]
    front = []
    back = []
    for number, (opened, drawing) in enumerate(boards, 1):
        on_progress(f"Solving {number:,} of {count(len(boards), 'puzzle')}")
        is_asked = "unique" in opened.puzzle.claims
        answer = engine.solve(opened.given, time_limit=time_limit, unique=is_asked, grade=True)
        html = _figure(number, opened, drawing, _rating(answer), drawing.note)
        front.append(_Figure(html, _most(drawing, paper, per_page, _TO_PLAY)))
        if solutions:
            solved = _draw(opened, answer)
            html = _figure(number, opened, solved, "", _note_on_solution(answer, solved))
            back.append(_Figure(html, _most(solved, paper, _SOLUTIONS_DENSER * per_page, _TO_READ)))
    return _page(title, paper, front, back)
