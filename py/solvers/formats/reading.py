"""Any text, file, picture or array that holds puzzles, as validated documents."""

import json
import re
from collections.abc import Iterable, Iterator
from math import isnan
from os import PathLike
from pathlib import Path
from typing import NamedTuple, cast

from solvers.core import games, registry
from solvers.core.documents import Document, Json
from solvers.core.errors import AmbiguousError, InputError
from solvers.core.fields import plain
from solvers.core.opening import open_document, restate
from solvers.core.plugin import Format
from solvers.formats import frames, json_text, links
from solvers.formats.items import Item, passed_over
from solvers.formats.text import Text
from solvers.formats.typed.cells import EXAMPLE
from solvers.formats.typed.rows import line_of
from solvers.pictures.limits import kind_of

MAX_CHARACTERS = 50_000_000
# Of an array that is a picture: rows, columns and channels.
_PICTURE_DIMENSIONS = 3
_MOST_LINES_NAMED = 5

_JSON = re.compile(r'^[ \t\ufeff]*+(\[\s*+)?\{\s*+["\'}a-zA-Z]', re.MULTILINE)


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 as Windows saves it. Other bytes, as in an old title, become U+FFFD."""
    return data.decode(json.detect_encoding(data), "replace")


def _is_picture(source: object) -> bool:
    """A picture's bytes, Pillow's image or an array of pixels."""
    is_array = getattr(source, "ndim", 0) == _PICTURE_DIMENSIONS
    return isinstance(source, bytes) or hasattr(source, "convert") or is_array


def _cell_text(cell: object) -> str:
    is_nan = isinstance(cell, float) and isnan(cell)
    return "." if is_nan or cell in (None, "") else str(cell)


def _grid_text(source: object) -> str:
    rows = plain(source)
    if not (isinstance(rows, list) and rows and all(isinstance(row, list) for row in rows)):
        kinds = "text, a path, a picture, a grid or a graph"
        raise InputError(f"Give {kinds}, not {type(source).__name__}.")
    cells = [list(map(_cell_text, row)) for row in rows]
    # Under its size, no row can be taken for anything else.
    return "\n".join([f"{len(rows)}x{len(rows[0])}", *(line_of(row, ",") for row in cells)])


def _frame_text(frame: object) -> str:
    documents = frames.documents_of(frame)
    return "\n".join(map(json.dumps, documents)) or _grid_text(frames.grid_of(frame))


def _graph_text(graph: object, puzzle: str | None) -> str:
    for _, form in _formats(puzzle):
        if form.from_graph:
            return json.dumps(form.from_graph(graph))
    raise InputError(f"{games.find(puzzle).title} is not played on a graph.")


def text_of(source: object, puzzle: str | None = None, stated: Json | None = None) -> str:
    """A picture's text is the JSON of its board, for which the game and `stated` fields count."""
    if isinstance(source, str):
        return source
    if isinstance(source, PathLike):
        try:
            with Path(source).open("rb") as file:
                source = file.read(MAX_CHARACTERS + 1)
        except OSError as fault:
            raise InputError(f"{fault.filename} cannot be read: {fault.strerror}.") from fault
    if isinstance(source, bytes) and not kind_of(source):
        if len(source) > MAX_CHARACTERS:
            raise InputError(f"The file is over the limit of {MAX_CHARACTERS // 10**6} MB.")
        return decode(source)
    if frames.is_frame(source):
        return _frame_text(source)
    if all(hasattr(source, part) for part in ("nodes", "edges", "graph")):
        return _graph_text(source, puzzle)
    if _is_picture(source):
        from solvers.pictures import decoding, reader  # numpy and Pillow are slow to load

        game = games.find(puzzle).name if puzzle else None
        return json.dumps(reader.read(decoding.decode(source), game, stated))
    return _grid_text(source)


def _may_be_board(lines: list[str], puzzle: str | None) -> bool:
    """Several lines get the benefit of the doubt, so that a mistake in them is reported."""
    if len(lines) > 1:
        return True
    return isinstance(next(entries("".join(lines), puzzle)).error, AmbiguousError | None)


def _refuse_address(text: Text, puzzle: str | None) -> None:
    """An address is no row of cells. It may be the title of a board, though."""
    rest = [line.text for line in text.content if not links.ADDRESS.search(line.text)]
    if len(rest) < len(text.content) and not _may_be_board(rest, puzzle):
        raise InputError(links.why_unread(text.raw))


def _formats(puzzle: str | None) -> list[tuple[str, Format]]:
    """Those that may hold this game, or any, each with the name of the game that it is read as."""
    if puzzle is None:
        return [
            (form.game or plugin.name, form)
            for plugin in registry.among()
            for form in plugin.formats()
        ]
    game = games.find(puzzle)
    formats = registry.find(game.puzzle).formats()
    return [(game.name, form) for form in formats if form.game in ("", game.name)]


def _choose_format(text: Text, puzzle: str | None, form: str | None) -> tuple[str, Format]:
    """The game's name, and the format. `puzzle` and `form` are what the user said, if anything."""
    if text.is_empty:
        raise InputError("There is no puzzle in the input: it is empty.")
    if links.OWN_ADDRESS.search(text.raw):
        raise InputError(links.why_unread(text.raw))
    known = [(name, format_) for name, format_ in _formats(puzzle) if form in (None, format_.name)]
    if not known:
        scope = f" for {puzzle}" if puzzle else ""
        raise InputError(f"There is no format {form}{scope}.")
    if form and len(known) == 1:
        return known[0]
    for name, format_ in known:
        if not format_.bare and format_.matches(text):
            return name, format_
    bare = [(name, format_) for name, format_ in known if format_.bare]
    _refuse_address(text, puzzle)
    fitting = [(name, format_) for name, format_ in bare if format_.matches(text)]
    if not fitting:
        # The reader that takes most cells says best what is wrong.
        return max(bare or known, key=lambda named: named[1].is_lenient and not named[1].game)
    if len(fitting) > 1:
        names = {name for name, _ in fitting}
        raise AmbiguousError(
            {game.name: game.title for game in games.every().values() if game.name in names}
        )
    return fitting[0]


class Entry(NamedTuple):
    """One puzzle of a text. With an `error`, `document` is whatever could be read of it."""

    document: Json
    error: InputError | None = None
    # Lines, each with how it was read where that may surprise: "Passed over a title".
    notes: tuple[tuple[int, str], ...] = ()


def _on_lines(lines: list[int]) -> str:
    noun = "line" if len(lines) == 1 else "lines"
    named = ", ".join(map(str, lines[:_MOST_LINES_NAMED]))
    unnamed = len(lines) - _MOST_LINES_NAMED
    return f"on {noun} {named} and {unnamed:,} more" if unnamed > 0 else f"on {noun} {named}"


def remarks(found: Iterable[Entry]) -> list[str]:
    """The notes of a text's entries, a sentence for each kind."""
    lines_of: dict[str, list[int]] = {}
    for line, note in sorted({placed for entry in found for placed in entry.notes}):
        lines_of.setdefault(note, []).append(line)
    return [f"{note} {_on_lines(lines)}." for note, lines in lines_of.items()]


def _from_links(text: Text) -> Iterator[Item]:
    for line, typed in text.content:
        if not links.LINK.search(typed):
            yield passed_over(line, "text without a link")
    for line, typed in text.content:
        for link in links.LINK.finditer(typed):
            try:
                yield from ((line, value) for _, value in json_text.objects(links.unpack(link)))
            except InputError as error:
                yield line, InputError(f"Line {line}: {error}")


def _from_other_program(item: Json) -> Json | None:
    named = item.get("puzzle") if item.get("puzzle") in list(registry.PUZZLES) else None
    formats = (form for puzzle in registry.among(named) for form in puzzle.formats())
    return next(filter(None, (form.from_json(item) for form in formats)), None)


def _entry(line: int, item: Json | InputError, puzzle: str | None, stated: Json) -> Entry:
    def normalised(given: Json) -> Document:
        return open_document(given, start_moves="start" in stated).document()

    if isinstance(item, InputError):
        return Entry({}, item)
    named = games.find(puzzle) if puzzle else None
    given = item
    try:
        try:
            given = restate(item, named, stated)
            return Entry(normalised(given))
        except InputError:
            # Asked only now, so that reading one puzzle's documents loads no other puzzle.
            ours = _from_other_program(item)
            if not ours:
                raise
            given = restate(ours, named, stated)
            return Entry(normalised(given))
    except InputError as error:
        return Entry(given, type(error)(f"Line {line}: {error}"))


def entries(
    text: str, puzzle: str | None = None, form: str | None = None, stated: Json | None = None
) -> Iterator[Entry]:
    """The puzzles of a text in order; a bad one does not hide those after it.

    `puzzle` is the puzzle or game that the user named, and `stated` are fields that they set.
    """
    found = False
    try:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"The text is over the limit of {MAX_CHARACTERS:,} characters.")
        if "\0" in text:
            raise InputError("This is not text. Save a spreadsheet as CSV, or paste its cells.")
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        typed = Text(text)
        notes = [(1, f"Read JSON as it is, not by the format {form}, starting")] if form else []
        if _JSON.search(text):
            items = json_text.objects(text)
        elif links.LINK.search(text):
            items = _from_links(typed)
        else:
            puzzle, chosen = _choose_format(typed, puzzle, form)
            items = chosen.read(typed)
            notes = []
        for line, item in items:
            if isinstance(item, str):
                notes.append((line, item))
            else:
                yield _entry(line, item, puzzle, stated or {})._replace(notes=tuple(notes))
                found = True
                notes = []
        if not found:
            raise InputError(f"There is no puzzle in the input. {EXAMPLE}")
    except InputError as error:
        yield Entry({}, error)


def is_written_out(text: str) -> bool:
    """Whether the text holds documents, which leave nothing about their games open."""
    return bool(_JSON.search(text) or links.LINK.search(text))


def is_also(text: str, game: str) -> bool:
    """Whether a bare grid is a sound board of a game whose boards may look like any other's."""
    typed = Text(text)
    return (
        any(form.is_lenient for _, form in _formats(game))
        and not is_written_out(text)
        and not any(form.matches(typed) for _, form in _formats(None) if not form.bare)
        and not any(entry.error for entry in entries(text, game))
    )


def read(text: object, puzzle: str | None = None, form: str | None = None) -> list[Document]:
    """Every puzzle in a text, or InputError for the first bad one.

    In place of text, a `Path` or bytes may hold text or a screenshot; an image is a screenshot;
    an array, a DataFrame or a list of rows is a grid; and a networkx graph is a board of Flood-It.
    `puzzle` may name a game, such as "kami".

    >>> read("1 2\\n2 3")[0]["grid"]
    [[1, 2], [2, 3]]
    """
    documents = []
    for document, error, _ in entries(text_of(text, puzzle), puzzle, form):
        if error:
            raise error
        documents.append(cast(Document, document))
    return documents
