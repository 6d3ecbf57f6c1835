"""A graph whose vertices and colours may be anything, numbered to make a document."""

import re
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from numbers import Real
from typing import cast
from unicodedata import normalize

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.fields import is_whole
from solvers.core.wording import printable
from solvers.flood.board import Board
from solvers.flood.model import MAX_VERTEX_NAME, is_name, require_size
from solvers.render.colors import LOOK_OF_NAME, MAX_LABEL, NUMBER_OF_NAME

_HEX = re.compile(r"#[0-9a-fA-F]{6}")
# A name that is cut leaves so many letters for the number that tells it apart.
_ROOM_FOR_NUMBER = 10

# How spreadsheets and programs write a missing value.
_GAP = re.compile(r"nan|-?inf(inity)?|n/a|null|none|#n/a|#[a-z/0]+[!?]", re.IGNORECASE)


def attribute(data: Mapping[str, Hashable], name: str) -> Hashable:
    """A node's attribute, in any case and either spelling of "colour"."""
    if name in data:
        return data[name]
    spelled = {str(key).lower().replace("colour", "color"): value for key, value in data.items()}
    return spelled.get(name)


def _number_colors(colors: list[Hashable]) -> tuple[list[int], Document]:
    """Numbers for distinct colours, and the "labels" and "palette" that keep their names."""
    if all(map(is_whole, colors)):
        return cast(list[int], colors), {}
    known = [NUMBER_OF_NAME.get(str(color).lower(), 0) for color in colors]
    # A known name keeps its look only among others that have one, or two might look alike.
    are_all_known = all(known) and len(set(known)) == len(known)
    numbers = known if are_all_known else list(range(1, len(colors) + 1))
    labels = {}
    palette = {}
    for number, color in zip(numbers, colors, strict=True):
        labels[str(number)] = printable(color)[:MAX_LABEL] or "?"
        if are_all_known:
            palette[str(number)] = LOOK_OF_NAME[str(color).lower()]
        elif _HEX.fullmatch(str(color)):
            palette[str(number)] = str(color)
    legend: Document = {"labels": labels}
    if palette:
        legend["palette"] = palette
    return numbers, legend


def _require_color(node: Hashable, color: Hashable) -> None:
    try:
        hash(color)
    except TypeError:
        raise InputError(f"Vertex {quote(node)} has {quote(color)} for a colour.") from None
    # NaN, which tables use for a gap, is the one value unequal to itself.
    if color is None or color == "" or color != color:
        raise InputError(f"Vertex {quote(node)} has no colour.")


class Labelled:
    def __init__(self, colors: Mapping[Hashable, Hashable]) -> None:
        """`colors` has every vertex, in order."""
        require_size(len(colors), 0)
        self.nodes = list(colors)
        self._number = {node: number for number, node in enumerate(self.nodes)}
        for node, color in colors.items():
            _require_color(node, color)
        distinct = list(dict.fromkeys(colors.values()))
        numbers, self._legend = _number_colors(distinct)
        self.color_of_number = dict(zip(numbers, distinct, strict=True))
        number_of_color = dict(zip(distinct, numbers, strict=True))
        self._colors = [number_of_color[color] for color in colors.values()]

    def _vertex(self, node: Hashable, what: str) -> int:
        try:
            return self._number[node]
        except (KeyError, TypeError):
            raise InputError(f"{what} {quote(node)} is an unknown vertex.") from None

    def _names(self) -> Document:
        names = [str(node) for node in self.nodes]
        if names == list(map(str, range(len(names)))):
            return {}
        if len(set(names)) < len(names) or not all(map(is_name, names)):
            longest = MAX_VERTEX_NAME - _ROOM_FOR_NUMBER
            short = (printable(name[:longest]) or "?" for name in names)
            names = [f"{name} ({vertex})" for vertex, name in enumerate(short)]
        return {"names": names}

    def document(self, edges: Sequence[Sequence[Hashable]], start: Hashable) -> Document:
        """With no `start`, the flood starts at the first vertex."""
        require_size(0, len(edges))
        ends = [[self._vertex(end, "The edge end") for end in edge] for edge in edges]
        first = 0 if start is None else self._vertex(start, "The start")
        graph: Document = {"puzzle": "flood", "colors": self._colors, "edges": ends, "start": first}
        return graph | self._names() | self._legend


def read_color(value: Hashable) -> Hashable:
    """Files do not tell 2 from "2" or 2.0, nor "Red" from "red". A gap is None."""
    if not isinstance(value, str | Real) or isinstance(value, int):
        return value
    text = normalize("NFKC", str(value)).strip()
    if not text or _GAP.fullmatch(text):
        return None
    with suppress(ValueError):
        if float(text).is_integer():
            return int(text) if text.isdecimal() else int(float(text))
    name = text.lower().rstrip(".")
    return name if name in NUMBER_OF_NAME or text.startswith("#") else text


def spelled_graph(colors: Mapping[Hashable, Hashable]) -> Labelled:
    """The graph of a file. A word among numbers is likelier a slip than a colour."""
    # Two names that differ only in such a character would become one.
    damaged = [name for name in (*colors, *colors.values()) if "\ufffd" in str(name)]
    if damaged:
        raise InputError(f"The name {quote(damaged[0])} is not UTF-8 text; save the file as UTF-8.")
    labelled = Labelled(colors)
    words = [vertex for vertex, color in colors.items() if isinstance(color, str)]
    numbers = [vertex for vertex, color in colors.items() if not isinstance(color, str)]
    if words and numbers:
        word = f"{quote(words[-1])} has {quote(colors[words[-1]])}"
        number = f"{quote(numbers[-1])} has {quote(colors[numbers[-1]])}"
        advice = "Use only numbers or only names for colours."
        raise InputError(f"Vertex {word}, but {number}. {advice}")
    return labelled


def spellings(document: Document, board: Board) -> tuple[list[str], list[int] | list[str]]:
    """Each vertex's name and colour: its label if words tell all apart, and else its number."""
    names = list(board.names or map(str, range(len(board.colors))))
    labels = {color: document.get("labels", {}).get(str(color), "") for color in board.colors}
    spelled = {read_color(text) for text in labels.values()}
    if len(spelled) < len(labels) or not all(isinstance(color, str) for color in spelled):
        return names, list(board.colors)
    return names, [labels[color] for color in board.colors]
