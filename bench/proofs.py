"""Certificates: the time to write each and to check it, and the size of its refutation."""

import os
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import solvers
from bench import rig
from solvers.core.budget import Budget
from solvers.core.documents import Json
from solvers.numberlink import model
from solvers.numberlink.proofs.folder import certify
from tools import lean


def _fittings(board: Json) -> str:
    named = [
        *(["hexagons"] if board.get("shape") == "hex" else []),
        *filter(board.get, model.FITTINGS),
    ]
    return ", ".join(named) or "plain"


def _levels(options: Namespace) -> Iterator[Json]:
    """The largest with each mix of fittings, then the next largest, and so on."""
    found = rig.find_boards(options.boards, "numberlink-app-levels")
    kinds: dict[str, list[Json]] = {}
    for board in sorted(found, key=lambda it: -it["rows"] * it["cols"]):
        kinds.setdefault(_fittings(board), []).append(board)
    yield from (board for turn in zip_longest(*kinds.values()) for board in turn if board)
    yield from (solvers.generate("numberlink", size=12, seed=seed) for seed in range(20))


def _unsolvable(options: Namespace) -> Iterator[Json]:
    """Four of each sort, so that not all are of the sort that is easiest."""
    chance = Random(1)

    def scattered(side: int, pairs: int, rules: str) -> Iterator[Json]:
        while True:
            ends = [list(divmod(it, side)) for it in chance.sample(range(side * side), 2 * pairs)]
            joined = [ends[at : at + 2] for at in range(0, len(ends), 2)]
            yield {"rows": side, "cols": side, "pairs": joined, "rules": rules}

    def miscopied() -> Iterator[Json]:
        """Levels in which two pairs have swapped an end."""
        for level in _levels(options):
            (a, b), (c, d), *rest = level["pairs"]
            yield {**level, "pairs": [[a, d], [c, b], *rest]}

    def refuted(boards: Iterator[Json], *codes: str) -> Iterator[Json]:
        for board in ({"puzzle": "numberlink", **it} for it in boards):
            if solvers.solve(board, time_limit=5).get("reason", {}).get("code") in codes:
                yield board

    searched = ("pairs", "rules", "search")
    sorts = (
        refuted(miscopied(), *searched),
        refuted(scattered(15, 10, "classic"), *searched),
        refuted(scattered(12, 6, "strict"), *searched),
        refuted(scattered(40, 2, "fill"), "P"),
        refuted(scattered(20, 40, "classic"), "crossing", "cut-off"),
    )
    return (board for sort in sorts for board in islice(sort, 4))


def _children_time() -> float:
    """Processor time, except on Windows, which keeps none for other processes."""
    times = os.times()
    return perf_counter() if os.name == "nt" else times.children_user + times.children_system


def _measure(document: Json, folder: Path) -> tuple[str, list[float]]:
    """The theorem that the proof applies; and seconds to write and to check, and kilobytes."""
    began = process_time()
    _, files = certify(model.from_document(document), Budget())
    written = process_time() - began
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    (folder / "board.lrat").write_text("")
    lean.lake("build", *(it for it in files if it.startswith("Gridproof/")), folder=folder)
    began = _children_time()
    lean.lake("build", folder=folder)
    checked = _children_time() - began
    applied = files["Certificate.lean"].rpartition(":=")[2].split()[0]
    size = sum(len(text.encode()) for text in files.values())
    return applied, [written, checked, size / 1000, (folder / "board.lrat").stat().st_size / 1000]


def _tables(options: Namespace, folder: Path) -> None:
    sets = {"unsolvable": _unsolvable(options), "unique": _levels(options)}
    for name, boards in sets.items():
        rig.heading(f"Board, {name}", "Theorem", "Writing", "Checking", "Folder", "Refutation")
        results = []
        for board in islice(boards, options.first or 20):
            applied, figures = _measure(board, folder)
            results.append(figures)
            what = (
                f"{board['rows']}×{board['cols']}, {_fittings(board)}, {board.get('rules', 'fill')}"
            )
            rig.row(what, f"`{applied}`", *_shown(figures))
        for summary in (median, max):
            rig.row(
                summary.__name__, "", *_shown([summary(it) for it in zip(*results, strict=True)])
            )


def run(options: Namespace) -> None:
    """All are checked in one folder, so the general theorems are built and timed only once."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        began = _children_time()
        _measure(next(_levels(options)), folder)
        first = _children_time() - began
        print(f"\nA first certificate, with the general theorems, is checked in {first:.0f} s.")
        _tables(options, folder)


def _shown(figures: list[float]) -> list[str]:
    written, checked, size, refutation = figures
    return [f"{written:.2f} s", f"{checked:.1f} s", f"{size:,.0f} kB", f"{refutation:,.0f} kB"]
