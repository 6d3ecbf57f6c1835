"""The game IDs of Simon Tatham's Flood and of ColorFill, one a line. Both give the width first."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import cast
from urllib.parse import unquote

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.fields import in_rows
from solvers.core.plugin import Format
from solvers.core.wording import count
from solvers.flood import model
from solvers.flood.fixed.greedy import greedy_moves
from solvers.flood.formats.typed import fitted, grid_of
from solvers.formats.items import Item, passed_over
from solvers.formats.text import Line, Text
from solvers.render.colors import LOOK_OF_NAME

_Finder = Callable[[Text], Iterable[Line]]

_TATHAM_START = re.compile(
    r"\S*flood\.html#|[0-9]+(x[0-9]+|[cm][0-9]+)+[:#]|[0-9]+(:\w{4,},|#\w+$)", re.IGNORECASE
)
_TATHAM = re.compile(r"([0-9]{1,6})(?:x([0-9]{1,6}))?(?:[a-z][0-9]*)*([:#])(.*)", re.IGNORECASE)
_TITLE = re.compile(r"(?!.*;)[^\W\d]{2}")
_SAVED = re.compile(r"^(GAME|PARAMS|DESC) *:[0-9]+:(.*)", re.MULTILINE)
_TATHAM_COLORS = "red yellow green blue orange purple brown cyan lime pink"
_TATHAM_LOOKS = [LOOK_OF_NAME[name] for name in _TATHAM_COLORS.split()]
_TATHAM_FEWEST_CELLS = 2
_COLORFILL_COLORS = range(1, 7)
_COLORFILL = re.compile(
    r";ColorFill;([0-9]{1,6});([0-9]{1,6});([0-9]{1,2});(-?[0-9]{1,9});([^;]*)(;.*)?", re.IGNORECASE
)


def _rows(cells: str, width: int, height: int) -> list[list[int]]:
    stray = re.search(r"[^0-9]", cells)
    if stray:
        raise InputError(f"the cells are digits, but one is {quote(stray[0])}.")
    if not cells or len(cells) != width * height:
        size = f"{width} by {height}"
        raise InputError(f"the ID has {count(len(cells), 'cell')}, but its size is {size}.")
    return in_rows(list(map(int, cells)), width)


def _from_tatham(line: str) -> Document:
    found = _TATHAM.fullmatch(unquote(line.rpartition("flood.html#")[2]).strip())
    if not found:
        raise InputError("this is not a game ID such as 4x3:020210120110,5.")
    width, height, kind, rest = found.groups()
    if kind == "#":
        raise InputError(
            "this is a random seed, which only the game itself can turn into a board. "
            'Copy the game ID instead: "Specific" in its Game menu, or the link "by game ID".'
        )
    cells, _, limit = rest.partition(",")
    grid = _rows(cells, int(width), int(height or width))
    if not re.fullmatch(r"[0-9]*", limit):
        raise InputError(f"the ID ends in {quote(limit)}, not in a number of moves.")
    palette = {digit: _TATHAM_LOOKS[int(digit)] for digit in sorted(set(cells))}
    return {"grid": grid, "shape": "square", "palette": palette}


def _from_colorfill(line: str) -> Document:
    found = _COLORFILL.fullmatch(line)
    if not found:
        raise InputError("this is not a game ID such as ;ColorFill;4;3;3;-1;131321231221;0;1;")
    width, height, colors, start = map(int, found.groups()[:4])
    grid = _rows(found[5], width, height)
    if not 1 <= min(map(min, grid)) <= max(map(max, grid)) <= colors:
        raise InputError(f"the cells must be colours from 1 to {colors}.")
    places = _places(width, height)
    if not -len(places) <= start < width * height:
        raise InputError(f"the start {start} is neither a cell nor a place from -1 to -5.")
    cell = places[-1 - start] if start < 0 else list(divmod(start, width))
    return {"grid": grid, "shape": "square", "start": cell}


def _places(width: int, height: int) -> list[list[int]]:
    """The starts that ColorFill writes as -1 to -5: the corners, then the middle."""
    corners = [[row, col] for row in (0, height - 1) for col in (0, width - 1)]
    return [*corners, [height // 2, width // 2]]


def _uncommented(text: Text) -> Iterator[Line]:
    """Without titles, too, which start with a word."""
    lines = (line for line in text.content if not line.text.startswith(("# ", "//", "```")))
    return (line for line in lines if _TATHAM_START.match(line.text) or not _TITLE.match(line.text))


def _first(lines: Iterable[Line]) -> str:
    return next((line.text for line in lines), "")


def _is_saved_game(text: Text) -> bool:
    return any(line.text.startswith("SAVEFILE:") for line in text.content[:3])


def _tatham_ids(text: Text) -> Iterable[Line]:
    """A saved game holds the two halves of one."""
    if _is_saved_game(text):
        saved = dict(_SAVED.findall(text.raw))
        if saved.get("GAME") == "Flood":
            return [Line(1, f"{saved.get('PARAMS')}:{saved.get('DESC')}")]
    return _uncommented(text)


def _colorfill_ids(text: Text) -> list[Line]:
    """An ID may be broken across lines."""
    ids: list[tuple[int, list[str]]] = []
    for number, line in _uncommented(text):
        if not ids or line.lower().startswith(";colorfill"):
            ids.append((number, []))
        ids[-1][1].extend(line.split())
    return [Line(number, "".join(parts)) for number, parts in ids]


def _read(find: _Finder, parse: Callable[[str], Document], text: Text) -> Iterator[Item]:
    kept = {line.number for line in _uncommented(text)}
    if not _is_saved_game(text):
        skipped = (line for line in text.content if line.number not in kept)
        yield from (passed_over(line.number, "a title or comment") for line in skipped)
    for number, line in find(text):
        try:
            yield number, parse(line)
        except InputError as error:
            yield number, InputError(f"Line {number}: {error}")


def _write_tatham(document: Document) -> str:
    grid = grid_of(document, "A Tatham ID")
    # The game counts colours from 0 up to the highest, and takes from 3 to 10.
    colors = min(len(set(chain(*grid))), len(_TATHAM_LOOKS))
    cells = "".join(map(str, fitted(grid, range(colors), "A Tatham ID")))
    if len(cells) < _TATHAM_FEWEST_CELLS:
        raise InputError("A Tatham ID has at least two cells.")
    # The game wants a number of moves to allow, which has to be enough.
    limit = document.get("par") or len(greedy_moves(model.from_document(document).regions))
    return f"{len(grid[0])}x{len(grid)}:{cells},{limit}"


def _write_colorfill(document: Document) -> str:
    grid = grid_of(document, "A ColorFill ID", keeps_start=True)
    cells = fitted(grid, _COLORFILL_COLORS, "A ColorFill ID")
    width, height = len(grid[0]), len(grid)
    row, col = cast(list[int], document["start"])
    places = _places(width, height)
    cell = row * width + col
    start = -1 - places.index([row, col]) if [row, col] in places else cell
    board = "".join(map(str, cells))
    return f";ColorFill;{width};{height};{max(2, *cells)};{start};{board};0;{cells[cell]};"


TATHAM = Format(
    "tatham",
    lambda text: bool(_TATHAM_START.match(_first(_tatham_ids(text)))),
    partial(_read, _tatham_ids, _from_tatham),
    _write_tatham,
)
COLORFILL = Format(
    "colorfill",
    lambda text: _first(_uncommented(text)).lower().startswith(";colorfill"),
    partial(_read, _colorfill_ids, _from_colorfill),
    _write_colorfill,
)
