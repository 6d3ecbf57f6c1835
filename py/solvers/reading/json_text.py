"""JSON documents: one, one a line, several run together, or a list of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from solvers.errors import InputError

# Between documents there may be commas, comment lines, and the fences of pasted code.
_FILLER = re.compile(r"(?:[\s,\ufeff]+|(?:#|//|```).*)*+")
# After a fault, reading goes on at the next line that starts a document.
_NEXT_DOCUMENT = re.compile(r"\n(?=\{)")
_LIST_OF_OBJECTS = re.compile(r"\[\s*\{")


def _number(text: str) -> float:
    """JSON does not tell 2.0 from 2, and some programs write every number the first way."""
    return int(float(text)) if float(text).is_integer() else float(text)


def values(text: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value with the line where it starts. A broken one comes as an InputError."""
    decoder = json.JSONDecoder(parse_float=_number)
    at, line, counted = 0, 1, 0
    while (filler := _FILLER.match(text, at)) and (at := filler.end()) < len(text):
        line += text.count("\n", counted, at)
        counted = at
        following = _NEXT_DOCUMENT.search(text, at)
        end = following.start() if following else len(text)
        is_list = _LIST_OF_OBJECTS.match(text, at)
        # A list of puzzles may run over such lines. Anything else is decoded from its own
        # piece, so that a missing bracket cannot swallow the next document.
        piece = text[at:] if is_list else text[at:end]
        try:
            value, used = decoder.raw_decode(piece)
        except json.JSONDecodeError as fault:
            cut_off = fault.pos >= len(piece.rstrip())
            where = f"Line {line + piece.rstrip().count(chr(10), 0, fault.pos)}"
            cause = "it ends too soon" if cut_off else f"{fault.msg} at column {fault.colno}"
            yield (
                line,
                InputError(f"{where} is not valid JSON: {cause.replace(' at at ', ' at ')}."),
            )
            at += len(piece)
        except (RecursionError, ValueError):
            yield (
                line,
                InputError(f"Line {line}: the JSON nests too deep, or a number is too long."),
            )
            at += len(piece)
        else:
            yield line, value
            at += used
