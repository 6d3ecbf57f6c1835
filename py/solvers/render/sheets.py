"""Boards onto sheets of paper, and the sheets into one HTML file."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from solvers.core.wording import printable
from solvers.render.svg import Drawing

# Millimetres for boards on a sheet, across and down.
PAPERS = {"a4": (186, 248), "letter": (192, 231)}
# The boards across and down a sheet, by their number.
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
# Millimetres round each board, for gaps and words.
_AROUND = (6, 15)


class Html(str):
    """Text that shows itself as a page in a notebook."""

    def _repr_html_(self) -> str:
        return f'<iframe srcdoc="{escape(self)}" width="100%" height="600"></iframe>'


class Figure(NamedTuple):
    html: str
    # The most boards that a sheet with this one can hold.
    most: int


class Sheet(NamedTuple):
    # For the head of the page.
    part: str
    html: str


def text(words: object) -> str:
    """A user's words, as HTML."""
    return f"<bdi>{escape(printable(words, ' '))}</bdi>"


def cell_size(drawing: Drawing, paper: str, boards: int) -> float:
    """In millimetres, on a sheet of so many boards."""
    sheet_width, sheet_height = PAPERS[paper]
    across, down = LAYOUTS[boards]
    around_x, around_y = _AROUND
    width = sheet_width / across - around_x
    height = sheet_height / down - around_y
    return drawing.cell * min(width / drawing.width, height / drawing.height)


def most_boards(drawing: Drawing, paper: str, wanted: int, cell: float) -> int:
    """The most to a sheet, up to those `wanted`, that leave cells of this size."""
    allowed = [boards for boards in LAYOUTS if boards <= wanted]
    fitting = [boards for boards in allowed if cell_size(drawing, paper, boards) >= cell]
    return max(fitting, default=1)


def _can_share(figures: Sequence[Figure], boards: int) -> bool:
    """Whether the first of these figures can fill a sheet of so many boards."""
    return all(figure.most >= boards for figure in figures[:boards])


def fill(noun: str, figures: Sequence[Figure]) -> Iterator[Sheet]:
    """The figures in their order. A large one thins out its own sheet alone."""
    first = 1
    while figures:
        boards = max(number for number in LAYOUTS if _can_share(figures, number))
        across, down = LAYOUTS[boards]
        inside = "\n".join(figure.html for figure in figures[:boards])
        last = first + min(boards, len(figures)) - 1
        part = f"{noun} {first}" if first == last else f"{noun}s {first}–{last}"
        yield Sheet(part, f'<div class="boards across-{across} down-{down}">\n{inside}\n</div>')
        figures = figures[boards:]
        first = last + 1


def bind(title: str, paper: str, cover: str, sheets: Sequence[Sheet]) -> Html:
    """A page's number is its place in the file, as a print dialog counts. The cover shows none."""
    pages = [cover] if cover else []
    for number, (part, html) in enumerate(sheets, len(pages) + 1):
        header = f"<header>{text(title)}<span>{part}</span></header>"
        pages.append(f'<div class="page">{header}\n{html}<footer>{number}</footer></div>')
    # The site's policy admits this style by its hash, so it goes in exactly as it is.
    style = Path(__file__).with_name("booklet.css").read_text("utf-8")
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{escape(printable(title, ' '))}</title><style>{style}</style>"
    )
    start = f'<!doctype html>\n<html lang="en"><head>{head}</head><body class="{paper}">'
    sections = (f"<section>{page}</section>" for page in pages)
    return Html("\n".join([start, *sections, "</body></html>"]))
