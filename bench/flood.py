"""Flood-It, natively and in the browser, beside ColorFill."""

import re
import subprocess
import tempfile
from argparse import Namespace
from pathlib import Path
from random import Random

import solvers
from bench import rig
from solvers.core.documents import Json
from solvers.flood.fixed.generator import random_board

# Name: side, colours, and how many random boards stand in when the set is not at hand.
_SETS = {
    "14x14c6": (14, 6, 1000),
    "10x10c15": (10, 15, 100),
    "12x12c12": (12, 12, 100),
    "24x24c4": (24, 4, 100),
    "18x18c6": (18, 6, 100),
    "19x19c6-centre": (19, 6, 100),
}
# ColorFill starts boards of this side, and only those, from the centre.
_CENTRED_SIDE = 19


def _random(side: int, colors: int, count: int) -> list[Json]:
    chance = Random(side * colors)
    start = [side // 2, side // 2] if side == _CENTRED_SIDE else [0, 0]
    return [random_board(chance, side, side, colors) | {"start": start} for _ in range(count)]


def _colorfill(jar: Path, boards: list[Json]) -> tuple[float, int]:
    """Its seconds by its own clock, which leaves out Java's start-up, and its total of moves."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "boards.txt")
        lines = ("".join(f"{cell:x}" for row in it["grid"] for cell in row) for it in boards)
        file.write_text("\n".join(lines) + "\n")
        command = ("java", "-jar", str(jar), "-benchmark", str(file), "AStarPuchertStrategy")
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    moves, millis = re.findall(r"with +(\d+) steps\s.*total=(\d+)", output)[0]
    return int(millis) / 1000, int(moves)


def _moves(timing: rig.Timing) -> int:
    return sum(len(answer["moves"]) for answer in timing.answers)


def run(options: Namespace) -> None:
    with rig.one_core(), rig.solver_page() as page:
        rig.heading(
            *("Boards", "Moves", "ColorFill", "Native", "÷ ColorFill"),
            *("Browser", "÷ ColorFill", "Browser median"),
        )
        for name, shape in _SETS.items():
            given = rig.find_boards(options.boards, f"flood-{name}")
            boards = (given or _random(*shape))[: options.first]
            native, browser = rig.time_native(boards), rig.time_browser(page, boards)
            if not all(answer["optimal"] for answer in native.answers + browser.answers):
                raise SystemExit(f"{name}: not every answer was proved.")
            peer, moves = _colorfill(options.colorfill, boards) if options.colorfill else (0, 0)
            if _moves(native) != _moves(browser) or moves not in (0, _moves(native)):
                raise SystemExit(f"{name}: the totals of moves differ.")
            rig.row(
                f"{len(boards):,} {'of' if given else 'random'} {name}",
                f"{_moves(native):,}",
                f"{peer:.1f} s" if peer else "",
                *(
                    cell
                    for it in (native, browser)
                    for cell in (f"{it.total:.1f} s", f"{it.total / peer:.2f}" if peer else "")
                ),
                rig.ms(browser.median),
            )

        rig.heading("Boards", "Limit", "Where", "Moves", "Bound", "Proved", "Time")
        hard = (rig.find_boards(options.boards, "flood-24x24c6") or _random(24, 6, 50))[
            : options.first
        ]
        frontier = [solvers.generate("flood", size=30, seed=seed) for seed in range(1, 7)]
        huge = _random(100, 6, 1)
        for name, limit, where, timing in (
            (f"{len(hard)} of 24x24c6", 2, "native", rig.time_native(hard, time_limit=2)),
            ("6 of 30x30c6", 20, "native", rig.time_native(frontier, time_limit=20)),
            ("1 of 100x100c6", 5, "native", rig.time_native(huge, time_limit=5)),
            ("1 of 100x100c6", 5, "browser", rig.time_browser(page, huge, timeLimit=5)),
        ):
            bound = sum(answer["lower_bound"] for answer in timing.answers)
            proved = sum(answer["optimal"] for answer in timing.answers)
            totals = (f"{_moves(timing):,}", f"{bound:,}", proved, f"{timing.total:.1f} s")
            rig.row(name, f"{limit} s", where, *totals)
