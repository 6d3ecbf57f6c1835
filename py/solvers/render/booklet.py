"""Puzzles as a book to print: a cover, the rules, the levels, and the solutions at the back.

`levels` solves and draws each puzzle, `front` makes the first pages, and `sheets` lays all out.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from solvers.core.documents import MAX_NAME, Json
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice
from solvers.core.wording import count
from solvers.render import front, sheets
from solvers.render.levels import Level
from solvers.render.sheets import LAYOUTS, PAPERS, Figure, Html

MAX_PUZZLES = 500
SECONDS = 10.0
# Millimetres to a cell: for a pencil, for reading a solution, and the least that is printed at all.
_TO_PLAY = 5.0
_TO_READ = 3.2
_LEAST = 2.0
# A sheet may hold so many times as many solutions as puzzles.
_SOLUTIONS_DENSER = 4


def _level(number: int, document: Json, paper: str, *, color: bool) -> Level:
    try:
        level = Level(document, color=color)
        if sheets.cell_size(level.draw(), paper, 1) < _LEAST:
            raise InputError(f"It is too large to print: a cell would be under {_LEAST:g} mm.")
    except InputError as fault:
        raise InputError(f"Puzzle {number}: {fault}") from fault
    return level


def _puzzles(levels: Sequence[Level], paper: str, per_page: int) -> Iterator[Figure]:
    is_mixed = len({level.rulebook.title for level in levels}) > 1
    for number, level in enumerate(levels, 1):
        drawing = level.draw()
        html = level.puzzle_html(number, drawing, names_game=is_mixed)
        yield Figure(html, sheets.most_boards(drawing, paper, per_page, _TO_PLAY))


def _solutions(levels: Sequence[Level], paper: str, per_page: int) -> Iterator[Figure]:
    for number, level in enumerate(levels, 1):
        drawing = level.draw(solved=True)
        most = sheets.most_boards(drawing, paper, _SOLUTIONS_DENSER * per_page, _TO_READ)
        yield Figure(level.solution_html(number, drawing), most)


def _require_options(puzzles: int, per_page: object, titles: front.Titles) -> None:
    if not 0 < puzzles <= MAX_PUZZLES:
        raise InputError(f"A booklet holds from 1 to {MAX_PUZZLES} puzzles, not {puzzles:,}.")
    if type(per_page) is not int or per_page not in LAYOUTS:
        choices = ", ".join(map(str, LAYOUTS))
        raise InputError(f"A page holds {choices} puzzles, not {quote(per_page)}.")
    for name, words in titles._asdict().items():
        if not isinstance(words, str) or len(words) > MAX_NAME:
            raise InputError(f"The {name} must be text of at most {MAX_NAME} characters.")


def booklet(
    documents: Iterable[Json],
    *,
    title: str = "Puzzles",
    subtitle: str = "",
    author: str = "",
    cover: bool = True,
    color: bool = True,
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
    titles = front.Titles(title, subtitle, author)
    _require_options(len(listed), per_page, titles)
    # All are looked over first, so that a bad one is refused before any long search.
    levels = [_level(number, own, paper, color=color) for number, own in enumerate(listed, 1)]
    for number, level in enumerate(levels, 1):
        on_progress(f"Solving {number:,} of {count(len(levels), 'puzzle')}")
        level.solve(time_limit)
    pages = list(front.rules(levels, color=color))
    pages += sheets.fill("Puzzle", list(_puzzles(levels, paper, per_page)))
    if solutions:
        pages += sheets.fill("Solution", list(_solutions(levels, paper, per_page)))
    first_page = front.cover(titles, levels, solutions=solutions) if cover else ""
    return sheets.bind(title, paper, first_page, pages)
