"""JSON documents: one, one a line, several run together, or a list of them."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, takewhile

from solvers.core.errors import InputError, quote
from solvers.core.fields import whole_if_possible
from solvers.formats.items import Item, passed_over

# Between documents there may be commas, comment lines, and the fences of pasted code.
_FILLER = re.compile(r"(?:[\s,\ufeff]+|(?:#|//|```).*)*+")
# A line that starts a document, and not an object inside one that is printed a field a line.
_NEXT_DOCUMENT = re.compile(r"\n(?=\{[^\n])|(?<![\[,])\n(?=\{)")
_LIST_OF_OBJECTS = re.compile(r"\[\s*\{")
_NOT_BRACKETS = re.compile(r'(?:[^][{}"]++|"(?:[^"\\\n]++|\\.)*+"?)++')

MAX_DEPTH = 50


def _require_shallow(piece: str) -> None:
    """The decoder recurses, and in the browser too much of that is fatal rather than an error."""
    brackets = _NOT_BRACKETS.sub("", piece)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if max(takewhile(bool, depths), default=0) > MAX_DEPTH:
        raise ValueError(f"the JSON nests deeper than the limit of {MAX_DEPTH}")


def _complaint(fault: Exception, piece: str, line: int) -> InputError:
    if not isinstance(fault, json.JSONDecodeError):
        return InputError(f"Line {line}: {fault}.")
    line += piece.count("\n", 0, fault.pos)
    cause = f"{fault.msg.removesuffix(' at')} at column {fault.colno}"
    if fault.pos >= len(piece):
        cause = "it ends too soon"
    return InputError(f"Line {line} is not valid JSON: {cause}.")


def _end_of_piece(text: str, at: int) -> int:
    """How far the value here may run: a missing bracket must not swallow the next document."""
    if _LIST_OF_OBJECTS.match(text, at):
        return len(text)
    if text[at] == "{":
        following = _NEXT_DOCUMENT.search(text, at)
        return following.start() if following else len(text)
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _items(value: object, piece: str, line: int) -> Iterator[Item]:
    is_list = _LIST_OF_OBJECTS.match(piece)
    for item in value if is_list and isinstance(value, list) else [value]:
        if isinstance(item, dict | InputError):
            yield line, item
        else:
            yield line, InputError(f"Line {line}: {quote(item)} is not a JSON object.")


def _after_filler(text: str, at: int) -> int:
    filler = _FILLER.match(text, at)
    return filler.end() if filler else at


def objects(text: str) -> Iterator[Item]:
    """Each JSON object, alone or in a list, with the line where it starts."""
    decoder = json.JSONDecoder(parse_float=whole_if_possible)
    first_object = text.find("{")
    at = _after_filler(text, 0)
    line = 1 + text.count("\n", 0, at)
    while at < len(text):
        piece = text[at : _end_of_piece(text, at)].rstrip()
        try:
            _require_shallow(piece)
            value, used = decoder.raw_decode(piece)
        except ValueError as fault:
            value = _complaint(fault, piece, line)
            used = len(piece)
        if at < first_object and piece[0].isalpha() and "{" not in piece:
            yield passed_over(line, "a title")
        else:
            yield from _items(value, piece, line)
        following = _after_filler(text, at + used)
        line += text.count("\n", at, following)
        at = following
