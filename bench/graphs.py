"""Flood-It on AT-free graphs: growth with size, the browser, and recognition beside networkx."""

from argparse import Namespace
from collections.abc import Callable
from random import Random
from time import perf_counter
from typing import Any

import networkx as nx

import solvers
from bench import rig
from solvers.core.documents import Json
from solvers.flood.fixed.generator import random_board, random_graph

_SIZES = (200, 500, 1000, 2000)
_AT_FREE = ("interval", "permutation", "cocomparability")


def _board(family: str, vertices: int, colors: int, *, middle: bool) -> Json:
    chance = Random(vertices + colors)
    if family == "two rows":
        start = [0, vertices // 4 * middle]
        return random_board(chance, 2, vertices // 2, colors) | {"start": start}
    return random_graph(chance, family, vertices, colors) | {"start": vertices // 2 * middle}


def _timed(test: Callable[[Any], object], graph: Any) -> float:
    began = perf_counter()
    if not test(graph):
        raise SystemExit("An AT-free graph was not recognised.")
    return perf_counter() - began


def _growth() -> None:
    rig.heading("50 colours", "From", *(f"{size:,} vertices" for size in _SIZES))
    for family in ("two rows", *_AT_FREE):
        for middle in (False, True):
            boards = [_board(family, size, 50, middle=middle) for size in _SIZES]
            timing = rig.time_native(boards, method="at-free")
            if not all(answer["optimal"] for answer in timing.answers):
                raise SystemExit(f"{family}: not every answer was proved.")
            rig.row(family, "the middle" if middle else "an end", *map(rig.ms, timing.seconds))


def _recognition() -> None:
    """networkx takes minutes here."""
    rig.heading("Recognition", "Ours", "networkx.is_at_free", "Ratio")
    graph: Any = nx.Graph(_board("interval", 1000, 2, middle=False)["edges"])
    ours = _timed(lambda it: solvers.asteroidal_triple(it) is None, graph)
    theirs = _timed(nx.is_at_free, graph)
    rig.row("interval, 1,000 vertices", rig.ms(ours), f"{theirs:.0f} s", f"{theirs / ours:,.0f}")


def _browser(options: Namespace) -> None:
    boards = rig.find_boards(options.boards, "flood-at-free-large") or [
        _board(family, 300, colors, middle=True)
        for family in ("two rows", *_AT_FREE)
        for colors in (6, 40)
    ]
    rig.heading("In the browser", "Method", "Median", "Slowest")
    with rig.solver_page() as page:
        for method in ("at-free", "auto"):
            timing = rig.time_browser(page, boards[: options.first], method=method)
            name = f"{len(timing.seconds)} graphs of 300 vertices"
            rig.row(name, method, rig.ms(timing.median), rig.ms(timing.worst))


def run(options: Namespace) -> None:
    with rig.one_core():
        _growth()
        _browser(options)
        _recognition()
