"""Any text that holds puzzles, as validated documents."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from solvers import links
from solvers.documents import Document
from solvers.engine import normalise
from solvers.errors import InputError
from solvers.reading import json_text
from solvers.reading.choosing import choose_format, is_foreign_json
from solvers.reading.text import Text

MAX_CHARACTERS = 50_000_000

_JSON = re.compile(r'^[ \t\ufeff]*+(\[\s*+)?\{\s*+["\'}a-zA-Z]', re.MULTILINE)


class Entry(NamedTuple):
    """One puzzle of a text. With an `error`, `document` is whatever could be read of it."""

    document: Any
    error: InputError | None = None


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as fault:
        line = data.count(b"\n", 0, fault.start) + 1
        raise InputError(f"Line {line} is not UTF-8 text; save the file as UTF-8.") from fault


def _from_json(text: str) -> Iterator[tuple[int, Any]]:
    for line, value in json_text.values(text):
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield from ((line, item) for item in value)
        else:
            yield line, value


def _from_links(text: Text) -> Iterator[tuple[int, Any]]:
    for line, link in ((n, found) for n, it in text.content for found in links.LINK.finditer(it)):
        try:
            yield from ((line, value) for _, value in json_text.values(links.unpack(link)))
        except InputError as error:
            yield line, InputError(f"Line {line}: {error}")


def entries(
    text: str, puzzle: str | None = None, form: str | None = None, overrides: Document | None = None
) -> Iterator[Entry]:
    """The puzzles of a text in order; a bad one does not hide those after it.

    `puzzle` is the kind to assume where the text does not say, and `overrides` are fields to set.
    """
    found = False
    try:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"The text is over the limit of {MAX_CHARACTERS:,} characters.")
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        typed = Text(text)
        if _JSON.search(text) and not is_foreign_json(typed):
            items = _from_json(text)
        elif links.LINK.search(text):
            items = _from_links(typed)
        else:
            puzzle, chosen = choose_format(typed, puzzle, form)
            items = chosen.read(typed)
        for line, item in items:
            found = True
            if isinstance(item, InputError):
                yield Entry(None, item)
                continue
            if isinstance(item, dict):
                item = {"puzzle": puzzle} | item | (overrides or {})
            try:
                yield Entry(normalise(item))
            except InputError as error:
                yield Entry(item, type(error)(f"Line {line}: {error}"))
        if not found:
            raise InputError("There is no puzzle in the input: it is empty.")
    except InputError as error:
        yield Entry(None, error)


def read(text: str, puzzle: str | None = None, form: str | None = None) -> list[Document]:
    """Every puzzle of a text, or InputError for the first bad one.

    >>> read("1 2\\n2 3")[0]["grid"]
    [[1, 2], [2, 3]]
    """
    documents = []
    for document, error in entries(text, puzzle, form):
        if error:
            raise error
        documents.append(document)
    return documents
