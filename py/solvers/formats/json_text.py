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
_RUN_ON = re.compile(r"[\s,]*+\{")
_LIST_OF_OBJECTS = re.compile(r"\[\s*\{")
_NOT_BRACKETS = re.compile(r'(?:[^][{}"]++|"(?:[^"\\\n]++|\\.)*+"?)++')
_DECODER = json.JSONDecoder(parse_float=whole_if_possible)

MAX_DEPTH = 50


class _Piece:
    """As much of a text as one value may take, with its place and the line where it starts."""

    def __init__(self, whole: str, start: int, line: int) -> None:
        self.text = whole[start : _end_of_piece(whole, start)].rstrip()
        self.start = start
        self.end = start + len(self.text)
        self.line = line
        brackets = _NOT_BRACKETS.sub("", self.text)
        self._depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)

    def decode(self, at: int) -> tuple[object, int]:
        """Its next value, which is at this place in the whole text, and the place after that."""
        try:
            # The decoder recurses, and in the browser too much of that is fatal, and no error.
            if max(takewhile(bool, self._depths), default=0) > MAX_DEPTH:
                raise ValueError(f"the JSON nests deeper than the limit of {MAX_DEPTH}")
            value, used = _DECODER.raw_decode(self.text, at - self.start)
        except ValueError as fault:
            return _complaint(fault, self.text, self.line), self.end
        return value, self.start + used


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


def _items(value: object, line: int, *, is_list: bool) -> Iterator[Item]:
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
    first_object = text.find("{")
    at = _after_filler(text, 0)
    line = 1 + text.count("\n", 0, at)
    is_run_on = False
    while at < len(text):
        # Documents that are run together share a piece, or the time would go as their square.
        if not is_run_on:
            piece = _Piece(text, at, line)
        value, end = piece.decode(at)
        if piece.end <= first_object and text[at].isalpha():
            yield passed_over(line, "a title")
        else:
            yield from _items(value, line, is_list=bool(_LIST_OF_OBJECTS.match(text, at)))
        is_run_on = text[at] == "{" and bool(_RUN_ON.match(text, end, piece.end))
        following = _after_filler(text, end)
        line += text.count("\n", at, following)
        at = following
