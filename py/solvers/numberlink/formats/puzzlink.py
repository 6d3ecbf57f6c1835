"""puzz.link and pzv.jp: their addresses, and their editor's files. The name sets the rules."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from string import ascii_lowercase, ascii_uppercase
from urllib.parse import unquote

from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.fields import in_rows
from solvers.core.plugin import Format
from solvers.formats.items import Item, attempt, passed_over
from solvers.formats.text import Line, Text
from solvers.numberlink.formats import marks

# What arukone shows for the numbers from 1.
_LETTERS = ascii_uppercase + ascii_lowercase

_ANY_PUZZLE = re.compile(r"(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?([a-z]{1,30})[/_]", re.IGNORECASE)
_ADDRESS = re.compile(
    r"(?:^|[?&])(numlin|numberlink|arukone)(?:_edit|_play)?/([^\s,;\"<>)\]]*)", re.IGNORECASE
)
_CELLS = re.compile(r"([g-z])|([0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3})|([.=@%*$+-])")
# A run of empty cells is a letter, from "g" for one to "z" for twenty.
_BEFORE_RUNS = ord("f")
# By how many hexadecimal digits a number has: the sign before it.
_SIGN_OF_LENGTH = {1: "", 2: "-", 3: "+"}

# "pzprv3", the puzzle, its height and its width.
_HEADER_LINES = 4
_PLAYERS_LINE = re.compile(r"[-01\s]+|\w+:.*|__\w+")
_FILE_START = re.compile(r"(^[ \t\ufeff]*+|[?&])pzprv3", re.IGNORECASE | re.MULTILINE)
_FILE_IN_LINK = re.compile(r"[?&](pzprv3.*)", re.IGNORECASE)


def _from_address(line: int, name: str, rest: str) -> Document:
    parts = rest.lower().split("/")
    if parts[0].startswith("v:"):
        raise InputError(f"Line {line}: the link is marked as having rules of its own (v:).")
    flags = "" if parts[0].isdecimal() else parts.pop(0)
    width, height, body = [*parts, "", "", ""][:3]
    rows, cols = marks.sides(line, height, width)
    cells: list[str] = []
    for token in _CELLS.finditer(body):
        if len(cells) >= rows * cols:
            break
        run, digits, other = token.groups()
        if other:
            what = "an end whose number is unknown" if other == "." else "a damaged number"
            raise InputError(f"Line {line}: the link has {what}, in row {len(cells) // cols + 1}.")
        if run:
            cells += [""] * (ord(run) - _BEFORE_RUNS)
        else:
            number = int(digits.lstrip("+-"), 16)
            is_letter = name == "arukone" and 0 < number <= len(_LETTERS)
            cells.append(_LETTERS[number - 1] if is_letter else str(number))
    cells += [""] * (rows * cols - len(cells))
    rules = "fill" if name == "arukone" and "e" not in flags else "classic"
    return marks.to_document(in_rows(cells[: rows * cols], cols), rules)


def _addresses(text: Text) -> Iterator[tuple[int, re.Match[str]]]:
    for number, line in text.content:
        yield from ((number, found) for found in _ADDRESS.finditer(unquote(line)))


def _read_addresses(text: Text) -> Iterator[Item]:
    other = _ANY_PUZZLE.search(text.raw)
    if other and not any(_addresses(text)):
        name = other[1].capitalize()
        raise InputError(
            f"This is {name}. Of puzz.link's puzzles, Numberlink and Arukone are read."
        )
    others = (line for line in text.content if not _ADDRESS.search(unquote(line.text)))
    yield from (passed_over(line.number, "text without a Numberlink address") for line in others)
    for line, found in _addresses(text):
        yield attempt(line, partial(_from_address, line, found[1].lower(), found[2]))


def _write_address(document: Document) -> str:
    marks.require_plain(document, "puzzlink", ("fill", "classic"))
    body = ""
    for number in map(int, chain(*marks.spell(document, "puzzlink", marks.NUMBERS, "0"))):
        digits = f"{number:x}"
        body += _SIGN_OF_LENGTH[len(digits)] + digits if number else " "
    body = re.sub(" {1,20}", lambda gap: chr(_BEFORE_RUNS + len(gap[0])), body)
    name = "arukone" if document["rules"] == "fill" else "numlin"
    return f"https://puzz.link/p?{name}/{document['cols']}/{document['rows']}/{body}"


def _files(text: Text) -> list[list[Line]]:
    """Each file's lines, from its "pzprv3". A slash may stand for each line break, as in a link."""
    files: list[list[Line]] = [[]]
    for number, line in text.content:
        link = _FILE_IN_LINK.search(unquote(line))
        if link:
            line = link[1]
        if line.lower().startswith("pzprv3"):
            files.append([])
        files[-1] += [Line(number, part.strip()) for part in line.split("/") if part.strip()]
    return files


def _from_file(lines: list[Line]) -> Document:
    """The size is height, then width. Lines that a player has drawn are not read."""
    if len(lines) <= _HEADER_LINES:
        raise InputError("A pzprv3 file starts with pzprv3, the puzzle, its height and its width.")
    name = lines[1].text.lower()
    body = lines[_HEADER_LINES:]
    rules = "classic"
    if name not in ("numlin", "numberlink", "arukone"):
        raise InputError(f"Line {lines[1].number}: the puzzle {quote(name)} is not Numberlink.")
    size = marks.sides(lines[2].number, lines[2].text, lines[3].text)
    if name == "arukone":
        setting = body[0].text.lower()
        rules = "classic" if setting == "dontpassallcell" else "fill"
        if setting.endswith("passallcell"):
            body = body[1:]
    if len(body) > size[0] and not _PLAYERS_LINE.fullmatch(body[size[0]].text):
        raise InputError(f"Line {body[size[0]].number} is past the board's {size[0]} rows.")
    rows = [(number, line.split()) for number, line in body[: size[0]]]
    marks.require_rows(rows, lines[2].number, size)
    for number, cells in rows:
        if "-" in cells:
            raise InputError(f"Line {number} has an end whose number is unknown.")
    return marks.to_document([[cell.strip(".") for cell in cells] for _, cells in rows], rules)


def _read_files(text: Text) -> Iterator[Item]:
    before, *files = _files(text)
    yield from (passed_over(line.number, "a title") for line in before)
    for lines in files or [before]:
        yield attempt(lines[0].number if lines else 1, partial(_from_file, lines))


def _write_file(document: Document) -> str:
    marks.require_plain(document, "pzprv3", ("fill", "classic"))
    rows, cols = document["rows"], document["cols"]
    fills = document["rules"] == "fill"
    cells = marks.spell(document, "pzprv3", _LETTERS if fills else marks.NUMBERS, ".")
    head = ["pzprv3", "arukone" if fills else "numlin", str(rows), str(cols)]
    if fills:
        head.append("passallcell")
    grid = [" ".join(row) + " " for row in cells]
    links = ["0 " * (cols - 1)] * rows + ["0 " * cols] * (rows - 1)
    return "\n".join(head + grid + links)


def _has_address(text: Text) -> bool:
    return any(_addresses(text)) or bool(_ANY_PUZZLE.search(text.raw))


ADDRESS = Format("puzzlink", _has_address, _read_addresses, _write_address)
FILE = Format("pzprv3", lambda text: bool(_FILE_START.search(text.raw)), _read_files, _write_file)
