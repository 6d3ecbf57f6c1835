"""Edge lists with colours: in sections, or as one table with a row for each edge.

    start a                 source,target,source_color,target_color
    colors                  a,b,red,blue
    a red                   b,c,blue,red
    b blue
    edges
    a b

networkx's own edge lists have no place for a vertex's colour, so these are read here.
"""

import re
from collections.abc import Hashable, Iterator

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.plugin import Format
from solvers.flood.formats.typed import graph_of
from solvers.flood.graphs.labelled import read_color, spelled_graph, spellings
from solvers.flood.model import MAX_EDGES
from solvers.formats.items import Item, passed_over
from solvers.formats.text import Text
from solvers.formats.typed.rows import split_by

_SIGN = re.compile(
    r"^[\ufeff \t,;\"#\[]*+edges[ \t,;\":\]]*+$|^.{0,200}?(source|from)[ _-]?colou?r\b",
    re.IGNORECASE | re.MULTILINE,
)
_HEADING = re.compile(r"[#\[ ]*+(colou?rs|vertices|nodes|edges)[\]:]*", re.IGNORECASE)
_START = re.compile(r"start:?", re.IGNORECASE)
# Where a spreadsheet would see a formula start. An apostrophe there keeps it text.
_FORMULA = re.compile(r"(?<![^,;\t])(?='*[-=+@])")
_GUARD = re.compile(r"(?<![^,;\t])'(?='*[-=+@])")
_COLUMNS = ("source", "target", "sourcecolor", "targetcolor")
_CAPTIONS = {"source", "target", "vertex", "node", "id", "name", "color"}

Rows = list[tuple[int, list[str]]]


def _rows(text: Text) -> Rows:
    if len(text.content) > 2 * MAX_EDGES:
        raise InputError(f"The list is too long; the limit is {MAX_EDGES:,} edges.")
    rows = []
    for number, line in text.content:
        # networkx ends an edge with its attributes, in braces.
        line = line.partition(" {")[0] if line.endswith("}") else line
        bare = re.sub(r'"[^"]*"', "", line)
        separator = max("\t;,", key=bare.count)
        cells = split_by(separator if separator in bare else " ", number, line)
        if "'" in line:
            cells = [_GUARD.sub("", cell) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if line.startswith("#") and _HEADING.fullmatch(" ".join(cells)):
            rows.append((number, cells[-1:]))
        elif cells and not line.startswith(("#", "//", "```", "sep=")):
            rows.append((number, cells))
    return rows


def _column(cell: str) -> str:
    name = re.sub(r"[ _-]", "", cell.lower()).replace("colour", "color")
    return re.sub(r"^to(?=color|$)", "target", re.sub(r"^from", "source", name))


class _Reader:
    def __init__(self) -> None:
        self.colors: dict[Hashable, Hashable] = {}
        self.edges: Rows = []
        self.start: str | None = None
        self.titles: Rows = []
        # What the rows now are: "edges", "colors", "table", or "" before any heading.
        self._section = ""
        self._columns: list[int] = []
        self._is_first = False

    def _color(self, line: int, vertex: str, text: str) -> None:
        color = read_color(text)
        if color is not None and self.colors.setdefault(vertex, color) != color:
            raise InputError(f"Line {line} gives vertex {quote(vertex)} a second colour.")

    def take(self, line: int, cells: list[str]) -> None:
        is_first, self._is_first = self._is_first, False
        names = list(map(_column, cells)) if is_first or not self._section else []
        if len(cells) == 1 and (heading := _HEADING.fullmatch(cells[0])):
            self._section = "edges" if heading[1].lower() == "edges" else "colors"
            self._is_first = True
        elif not self._section:  # what else stands here is a title
            if set(_COLUMNS) <= set(names):
                self._section, self._columns = "table", [names.index(it) for it in _COLUMNS]
            elif len(cells) == 2 and _START.fullmatch(cells[0]):
                self.start = cells[1]
            elif _START.fullmatch(cells[0]):
                raise InputError(f'Line {line} must be like "start a", or a title.')
            else:
                self.titles.append((line, cells))
        elif self._section == "table":
            a, b, *colors = (cells[at] if at < len(cells) else "" for at in self._columns)
            if not (a and b):
                raise InputError(f"Line {line} lacks a source or a target.")
            self._color(line, a, colors[0])
            self._color(line, b, colors[1])
            self.edges.append((line, [a, b]))
        elif is_first and len(set(names) & _CAPTIONS) == 2:
            pass
        elif len(cells) != 2:
            expected = "two vertices" if self._section == "edges" else "a vertex and its colour"
            raise InputError(f"Line {line} must have {expected}, not {quote(' '.join(cells))}.")
        elif self._section == "edges":
            self.edges.append((line, cells))
        else:
            self._color(line, *cells)

    def document(self) -> Document:
        if not self.colors:
            raise InputError(
                'The edge list has no colours. Put a line "colors" over lines such as "a red", and '
                '"edges" over the edges; or head the columns source, target, source_color and '
                "target_color."
            )
        for line, cells in self.titles:
            if len(cells) == 2 and cells[0] in self.colors:
                raise InputError(f"Line {line} names a vertex, but stands under no heading.")
        for line, ends in self.edges:
            if unknown := [end for end in ends if end not in self.colors]:
                hint = " The start goes on the first line." if _START.fullmatch(unknown[0]) else ""
                raise InputError(f"Line {line}: vertex {quote(unknown[0])} has no colour.{hint}")
        return spelled_graph(self.colors).document([ends for _, ends in self.edges], self.start)


def _read(text: Text) -> Iterator[Item]:
    reader = _Reader()
    for line, cells in _rows(text):
        reader.take(line, cells)
    yield from (passed_over(line, "a title") for line, _ in reader.titles)
    yield 1, reader.document()


def _cell(value: object) -> str:
    text = _FORMULA.sub("'", str(value))
    if text != text.strip():
        raise InputError(f"An edge list would lose the spaces round {quote(text)}.")
    return text if re.fullmatch(r"[\w.-]+", text) else '"' + text.replace('"', '""') + '"'


def _write(document: Document) -> str:
    board = graph_of(document, "An edge list")
    names, colors = (list(map(_cell, it)) for it in spellings(document, board))
    lines = [f"start {names[board.start]}", "colors", *map("{} {}".format, names, colors), "edges"]
    return "\n".join(lines + [f"{names[a]} {names[b]}" for a, b in board.edges()])


EDGES = Format("edges", lambda text: bool(_SIGN.search(text.raw)), _read, _write)
