"""How late an answer comes, on the largest boards allowed and the shapes hardest on each solver.

Each solve has a process of its own, so that the peak memory is that solve's. Needs Linux.
"""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import combinations, pairwise
from random import Random
from time import perf_counter
from typing import NamedTuple

import solvers
from bench import rig
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Value
from solvers.core.opening import open_document
from solvers.formats.reading import MAX_CHARACTERS
from solvers.numberlink.model import from_document
from solvers.numberlink.proofs.folder import certify

# Of all pairs of vertices, those that a dense graph joins.
_DENSE_SHARE = 0.49

_LIMIT = 1.0


class Case(NamedTuple):
    name: str
    make: Callable[[Random], dict[str, Value]]
    methods: tuple[str, ...] = ("auto",)


def _grid(chance: Random, puzzle: str, rows: int, cols: int, colors: int) -> dict[str, Value]:
    grid = [chance.choices(range(1, colors + 1), k=cols) for _ in range(rows)]
    return {"puzzle": puzzle, "grid": grid}


def _flood(chance: Random, rows: int, cols: int, colors: int) -> dict[str, Value]:
    return _grid(chance, "flood", rows, cols, colors) | {"start": [rows // 2, cols // 2]}


def _graph(chance: Random, size: int, colors: int, shape: str) -> dict[str, Value]:
    edges = list(pairwise(range(size)))
    if shape == "random":
        edges += [(chance.randrange(size), chance.randrange(size)) for _ in range(10**6 - size)]
    elif shape == "dense":
        edges += [edge for edge in combinations(range(size), 2) if chance.random() < _DENSE_SHARE]
    elif shape == "band":
        edges += [(a, a + far) for far in range(2, 10**6 // size + 1) for a in range(size - far)]
    elif shape == "fan":
        edges += [(0, other) for other in range(2, size // 2)]
    elif shape == "bipartite":
        edges = [(a, b) for a in range(10**6 // size) for b in range(10**6 // size, size)]
    chosen = chance.choices(range(colors), k=size)
    return {"puzzle": "flood", "colors": chosen, "edges": edges, "start": size // 2}


def _zigzag(chance: Random, rows: int, cols: int, pairs: int) -> dict[str, Value]:
    # On an even area, parity allows a light end and a dark one in each pair.
    ends = [
        [2 * chance.randrange(rows // 2), 2 * chance.randrange(cols // 2) + at % 2]
        for at in range(2 * pairs)
    ]
    paired = [ends[at : at + 2] for at in range(0, len(ends), 2)]
    return {"puzzle": "numberlink", "rows": rows, "cols": cols, "pairs": paired}


def _links(chance: Random, rows: int, cols: int, pairs: int, kind: str) -> dict[str, Value]:
    """A snake through the board, cut into paths; or, if `scattered`, ends anywhere."""
    snake = [[r, cols - 1 - c if r % 2 else c] for r in range(rows) for c in range(cols)]
    stops = [0, *sorted(chance.sample(range(2, len(snake) - 1, 2), pairs - 1)), len(snake)]
    cells = chance.sample(snake, len(snake)) if kind == "scattered" else snake
    ends = [[cells[first], cells[past - 1]] for first, past in pairwise(stops)]
    walls = [[[r, c], [r + 1, c]] for r in range(rows - 1) for c in range(1, cols - 1)]
    extras: dict[str, dict[str, Value]] = {
        "walls": {"walls": chance.sample(walls, len(walls) // 3)},
        "hexagons": {"shape": "hex"},
        "strict": {"rules": "strict"},
        "classic": {"rules": "classic"},
    }
    board = {"puzzle": "numberlink", "rows": rows, "cols": cols, "pairs": ends}
    return board | extras.get(kind, {})


def _buttons(chance: Random, rows: int, cols: int, colors: int, kind: str) -> dict[str, Value]:
    board = _grid(chance, "buttons", rows, cols, colors)
    if kind == "stripes":
        board["grid"] = [[row[0]] * cols for row in board["grid"]]
    elif kind == "sparse":
        board["grid"] = [[0] * cols for _ in range(rows)]
        for _ in range(45_000):
            board["grid"][chance.randrange(rows)][chance.randrange(cols)] = chance.randint(
                1, colors
            )
    elif kind == "limited":
        board["max_cuts"] = 50_000
    elif kind == "spread":
        board["grid"] = [[0] * cols for _ in range(rows)]
        for at in range(2500):
            board["grid"][at // 50 * (rows // 50)][at % 50 * (cols // 50)] = chance.randint(
                1, colors
            )
    return board | {"rules": "game" if kind in ("game", "spread") else "orthogonal"}


def cases() -> Iterator[Case]:
    flood = ("auto", "greedy", "astar", "at-free")
    for rows, cols, colors in (
        *((200, 200, 2), (200, 200, 256), (1, 40_000, 2), (1, 40_000, 256)),
        *((1, 10_000, 256), (2, 5000, 256)),
    ):
        make = partial(_flood, rows=rows, cols=cols, colors=colors)
        yield Case(f"Flood-It {rows}×{cols:,}, {colors} colours", make, flood)
    for shape, size, colors in (
        *(("random", 40_000, 2000), ("random", 40_000, 30), ("dense", 2000, 500)),
        *(("band", 40_000, 2000), ("band", 10_000, 2000), ("bipartite", 10_000, 2000)),
        *(("path", 40_000, 2000), ("fan", 40_000, 2000)),
    ):
        make = partial(_graph, size=size, colors=colors, shape=shape)
        yield Case(f"Flood-It {shape} graph of {size:,}, {colors:,} colours", make, flood)
    for rows, cols, pairs in (
        *((10**6, 50_000, 2), (10**6, 50_000, 1), (10, 10**6, 2), (10**6, 4, 2), (10, 1000, 2)),
    ):
        make = partial(_zigzag, rows=rows, cols=cols, pairs=pairs)
        yield Case(f"Zig-Zag {rows:,}×{cols:,}, {2 * pairs} ends", make, ("auto", "zigzag"))
    for rows, cols, pairs, kind in (
        *((100, 100, 1000, it) for it in ("fill", "strict", "walls", "hexagons", "scattered")),
        *((100, 100, 5, "fill"), (100, 100, 30, "classic"), (100, 100, 30, "scattered")),
        *((1, 10_000, 1000, "fill"), (2, 5000, 1000, "fill"), (30, 30, 12, "scattered")),
    ):
        make = partial(_links, rows=rows, cols=cols, pairs=pairs, kind=kind)
        yield Case(f"Numberlink {rows}×{cols:,}, {pairs:,} pairs, {kind}", make)
    for rows, cols, colors, kind in (
        *((50, 50, 2, "game"), (50, 50, 12, "game"), (1, 2500, 2, "game"), (1, 2500, 40, "game")),
        *((2, 1250, 3, "game"), (2000, 2000, 5, "spread"), (50, 50, 5, "full")),
        *((1, 2500, 3, "full"), (300, 300, 3, "full"), (2000, 2000, 255, "stripes")),
        *((2000, 2000, 1, "sparse"), (2000, 2000, 9, "limited"), (100_000, 40, 3, "stripes")),
        *((100_000, 40, 5, "sparse"), (100_000, 40, 1, "full"), (1, 4 * 10**6, 2, "sparse")),
    ):
        make = partial(_buttons, rows=rows, cols=cols, colors=colors, kind=kind)
        methods = ("auto", "first" if kind in ("game", "spread") else "fpt")
        yield Case(f"Buttons {rows:,}×{cols:,}, {colors} colours, {kind}", make, methods)


def _peak() -> str:
    megabytes = 0
    if sys.platform == "linux":  # elsewhere the figure is missing, or in other units
        from resource import RUSAGE_SELF, getrusage

        megabytes = getrusage(RUSAGE_SELF).ru_maxrss // 1000
    return f"{megabytes:,} MB"


def measure(case: Case, method: str, limit: float = _LIMIT) -> tuple[str, ...]:
    document = case.make(Random(1))
    began = perf_counter()
    open_document(document)
    opening = perf_counter() - began
    unique = document["puzzle"] == "numberlink"
    began = perf_counter()
    try:
        answer = solvers.solve(document, method=method, time_limit=limit, unique=unique, trace=True)
    except solvers.InputError:
        answer = {"status": "refused"}
    solving = perf_counter() - began
    outcome = answer["status"], answer.get("stopped", "")
    return *outcome, f"{opening:.1f} s", f"{solving:.1f} s", _peak()


def _refusal(line: str) -> tuple[str, ...]:
    text = line * (MAX_CHARACTERS // len(line))
    began = perf_counter()
    with suppress(solvers.InputError):
        solvers.read(text)
    return f"{perf_counter() - began:.1f} s", _peak()


def _certifying(pairs: int, kind: str) -> tuple[str, ...]:
    document = _links(Random(1), 100, 100, pairs, kind)
    began = perf_counter()
    with suppress(solvers.InputError, BudgetSpentError):
        certify(from_document(document), Budget(_LIMIT))
    return f"{perf_counter() - began:.1f} s", _peak()


def _freeing(shape: str) -> tuple[str, ...]:
    document = _graph(Random(1), 40_000, 30, shape) | {"rules": "free"}
    document["edges"] = list(map(list, document["edges"]))
    began = perf_counter()
    solvers.solve(document, time_limit=_LIMIT)
    return f"{perf_counter() - began:.1f} s", _peak()


def _other_jobs() -> None:
    rig.heading("Job", "Whole call", "Peak")
    jobs = {
        "Refusing 50 MB of digits on one line": partial(_refusal, "12345"),
        "Refusing 50 MB of words on one line": partial(_refusal, "red blue "),
        "Refusing 50 MB of short lines": partial(_refusal, "1 2\n"),
        "Refusing a grid of 50 MB": partial(_refusal, "1 2 3 4 " * 50 + "\n"),
        "certify 100×100, 5 pairs": partial(_certifying, 5, "fill"),
        "certify 100×100, 1,000 pairs": partial(_certifying, 1000, "strict"),
        "Free Flood-It, a path of 40,000 vertices": partial(_freeing, "path"),
        "Free Flood-It, 40,000 vertices and 1,000,000 edges": partial(_freeing, "random"),
    }
    for name, job in jobs.items():
        with ProcessPoolExecutor(1) as process:
            rig.row(name, *process.submit(job).result())


def run(options: Namespace) -> None:
    with rig.one_core():
        _other_jobs()
        rig.heading("Board", "Method", "Status", "Stopped by", "Opening", "Whole call", "Peak")
        for case in list(cases())[: options.first]:
            for method in case.methods:
                with ProcessPoolExecutor(1) as process:
                    rig.row(case.name, method, *process.submit(measure, case, method).result())
