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
# Under a heading, a line has two cells: an edge's ends, or a vertex and its colour.
_WIDTH = 2
_CAPTIONS = {"source", "target", "vertex", "node", "id", "name", "color"}

Rows = list[tuple[int, list[str]]]


def _rows(text: Text) -> Rows:
    if len(text.content) > 2 * MAX_EDGES:
        raise InputError(f"The list is too long; the limit is {MAX_EDGES:,} edges.")
    rows = []
    for number, line in text.content:
        # networkx ends an edge with its attributes, in braces.
        if line.endswith("}"):
            line = line.partition(" {")[0]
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


def _are_captions(cells: list[str]) -> bool:
    return len(_CAPTIONS.intersection(map(_column, cells))) == _WIDTH


class _Reader:
    def __init__(self) -> None:
        self.colors: dict[Hashable, Hashable] = {}
        self.edges: Rows = []
        self.start: str | None = None
        self.titles: Rows = []
        # What the rows now are: "edges", "colors", "table", or "" before any heading.
        self._section = ""
        self._columns: list[int] = []
        self._is_under_heading = False

    def _color(self, line: int, vertex: str, text: str) -> None:
        color = read_color(text)
        if color is not None and self.colors.setdefault(vertex, color) != color:
            raise InputError(f"Line {line} gives vertex {quote(vertex)} a second colour.")

    def _take_preamble(self, line: int, cells: list[str]) -> None:
        """Before any heading stand a table's header, the start, and titles."""
        names = list(map(_column, cells))
        if set(_COLUMNS) <= set(names):
            self._section = "table"
            self._columns = [names.index(column) for column in _COLUMNS]
        elif not _START.fullmatch(cells[0]):
            self.titles.append((line, cells))
        elif len(cells) == _WIDTH:
            self.start = cells[1]
        else:
            raise InputError(f'Line {line} must be like "start a", or a title.')

    def _take_table_row(self, line: int, cells: list[str]) -> None:
        values = (cells[at] if at < len(cells) else "" for at in self._columns)
        source, target, source_color, target_color = values
        if not (source and target):
            raise InputError(f"Line {line} lacks a source or a target.")
        self._color(line, source, source_color)
        self._color(line, target, target_color)
        self.edges.append((line, [source, target]))

    def _take_section_row(self, line: int, cells: list[str]) -> None:
        if len(cells) != _WIDTH:
            expected = "two vertices" if self._section == "edges" else "a vertex and its colour"
            raise InputError(f"Line {line} must have {expected}, not {quote(' '.join(cells))}.")
        if self._section == "edges":
            self.edges.append((line, cells))
        else:
            self._color(line, *cells)

    def take(self, line: int, cells: list[str]) -> None:
        heading = _HEADING.fullmatch(cells[0]) if len(cells) == 1 else None
        if heading:
            self._section = "edges" if heading[1].lower() == "edges" else "colors"
        elif not self._section:
            self._take_preamble(line, cells)
        elif self._section == "table":
            self._take_table_row(line, cells)
        elif not (self._is_under_heading and _are_captions(cells)):
            self._take_section_row(line, cells)
        self._is_under_heading = bool(heading)

    def document(self) -> Document:
        if not self.colors:
            raise InputError(
                'The edge list has no colours. Put a line "colors" over lines such as "a red", and '
                '"edges" over the edges; or head the columns source, target, source_color and '
                "target_color."
            )
        for line, cells in self.titles:
            if len(cells) == _WIDTH and cells[0] in self.colors:
                raise InputError(f"Line {line} names a vertex, but stands under no heading.")
        for line, ends in self.edges:
            unknown = [end for end in ends if end not in self.colors]
            if unknown:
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
    names, colors = spellings(document, board)
    cells = list(map(_cell, names))
    color_lines = [f"{cell} {_cell(color)}" for cell, color in zip(cells, colors, strict=True)]
    edge_lines = [f"{cells[a]} {cells[b]}" for a, b in board.edges()]
    return "\n".join([f"start {cells[board.start]}", "colors", *color_lines, "edges", *edge_lines])


EDGES = Format("edges", lambda text: bool(_SIGN.search(text.raw)), _read, _write)
