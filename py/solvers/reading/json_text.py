"""JSON documents: one, one a line, several run together, or a list of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from solvers.errors import InputError

_SOMETHING = re.compile(r"[^\s,\ufeff]")
# After a fault, reading goes on at the next line that starts a document.
_NEXT_DOCUMENT = re.compile(r"\n(?=\{)")


def values(text: str, start: int = 0) -> Iterator[tuple[int, Any]]:
    """Each JSON value with the line where it starts. A broken one comes as an InputError."""
    decoder = json.JSONDecoder()
    at, line, counted = start, 1, 0
    while found := _SOMETHING.search(text, at):
        at = found.start()
        line += text.count("\n", counted, at)
        counted = at
        following = _NEXT_DOCUMENT.search(text, at)
        end = following.start() if following else len(text)
        # A list may run over such lines. An object is decoded from its own piece, so that a
        # missing bracket cannot swallow the next one, and a fault costs no scan of the whole.
        piece = text[at:] if text[at] == "[" else text[at:end]
        try:
            value, used = decoder.raw_decode(piece)
        except json.JSONDecodeError as fault:
            cut_off = fault.pos >= len(piece.rstrip())
            where = f"Line {line + piece.rstrip().count(chr(10), 0, fault.pos)}"
            cause = "it ends too soon" if cut_off else f"{fault.msg} at column {fault.colno}"
            yield line, InputError(f"{where} is not valid JSON: {cause.replace(' at at ', ' at ')}.")
            at += len(piece)
        except (RecursionError, ValueError):
            yield line, InputError(f"Line {line}: the JSON nests too deep, or a number is too long.")
            at += len(piece)
        else:
            yield line, value
            at += used
