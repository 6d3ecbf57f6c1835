"""What a screenshot shows, and whether a reading agrees.

A folder's index.jsonl gives each "file" its "board". With no board it must not be trusted, unless
its "note" says that it is to be read, or it has "facts". Its "args" are what a user says of it.
Else NAME.txt holds a picture's board, as letters with dots
for empty cells or as a Tatham game ID, and notaboard-* must not be trusted.
"""

import json
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

from solvers import read
from solvers.core.documents import Json
from solvers.pictures.reader import Reading

OUTCOMES = "exact", "flagged", "refused", "MISREAD"
NO_BOARD: Json = {"puzzle": None}


def _indexed(file: Path) -> Json:
    index = file.with_name("index.jsonl")
    lines = map(json.loads, index.read_text().splitlines()) if index.exists() else ()
    return next((line for line in lines if line["file"] == file.name), {})


def said(file: Path) -> tuple[str | None, Json]:
    """The game's name and the fields that are given with the picture."""
    words = _indexed(file).get("args", [])
    stated = {key.lstrip("-"): value for key, value in zip(words[::2], words[1::2], strict=True)}
    if "start" in stated:
        stated["start"] = [int(number) for number in stated["start"].split(",")]
    return stated.pop("puzzle", None), stated


def label(file: Path) -> Json | None:
    """None if the picture has no label."""
    if line := _indexed(file):
        note = line.get("note", "")
        is_read = "facts" in line or "read" in note or "answer" in note
        return line.get("board") or (None if is_read else NO_BOARD)
    if file.with_suffix(".txt").exists():
        return read(file.with_suffix(".txt"))[0]
    return NO_BOARD if file.name.startswith("notaboard-") else None


def essence(document: Json) -> dict[str, object]:
    """All that a picture can show of a board: not its colours' numbers, nor walls beside holes."""
    if "grid" in document:
        numbers: dict[int | None, int] = {0 if document["puzzle"] == "buttons" else None: 0}
        grid = [[numbers.setdefault(it, len(numbers)) for it in row] for row in document["grid"]]
        rules = document.get("rules", "fixed") if document["puzzle"] == "flood" else None
        starts = document.get("starts") or [document.get("start", [0, 0])]
        return {"puzzle": document["puzzle"], "grid": grid, "rules": rules, "starts": starts}
    holes = set(map(tuple, document.get("holes", [])))
    cells = set(product(range(document["rows"]), range(document["cols"]))) - holes
    # Outer rows and columns of holes do not show, so cells count from the first that is there.
    halves = document.get("shape") == "hex"
    top, left = min(2 * row + halves * col % 2 for row, col in cells), min(col for _, col in cells)

    def sets(items: Iterable[Iterable[Sequence[int]]]) -> set[frozenset[tuple[int, int]]]:
        shown = (it for it in items if holes.isdisjoint(map(tuple, it)))
        return {frozenset((2 * r + halves * c % 2 - top, c - left) for r, c in it) for it in shown}

    return {
        "shape": document.get("shape"),
        "cells": sets([cells, document.get("bridges", [])]),
        "drawn": sets(document.get("drawn", [])),
        **{key: sets(document.get(key, [])) for key in ("pairs", "walls", "warps")},
    }


def outcome(reading: Reading, expected: Json) -> str:
    if "problem" in reading:
        return "refused"
    if reading["doubts"]:
        return "flagged"
    same = reading["puzzle"] == expected["puzzle"]
    same = same and essence(reading["document"]) == essence(expected)
    return "exact" if same else "MISREAD"
