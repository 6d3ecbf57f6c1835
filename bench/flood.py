"""Flood-It, natively and in the browser, beside ColorFill."""

import json
import re
import subprocess
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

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
_COMMAND = Path(sys.executable).with_name("gridproof")


def _random(side: int, colors: int, count: int) -> list[Json]:
    chance = Random(side * colors)
    start = [side // 2, side // 2] if side == _CENTRED_SIDE else [0, 0]
    return [random_board(chance, side, side, colors) | {"start": start} for _ in range(count)]


class _Peer(NamedTuple):
    # By its own clock, which leaves out Java's start-up.
    seconds: float = 0
    process_seconds: float = 0
    moves: int = 0


def _process(command: list[str], lines: Iterable[str], after: str = "") -> tuple[float, str]:
    """The seconds and the output of a command, which is given a file of these lines."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "boards.txt")
        file.write_text("\n".join(lines) + "\n")
        whole = [*command, str(file), *after.split()]
        process = partial(subprocess.check_output, whole, stderr=subprocess.PIPE, text=True)
        return rig.median_run(process)


def _colorfill(jar: Path, boards: list[Json]) -> _Peer:
    lines = ("".join(f"{cell:x}" for row in board["grid"] for cell in row) for board in boards)
    command = ["java", "-jar", str(jar), "-benchmark"]
    seconds, output = _process(command, lines, "AStarPuchertStrategy")
    moves, millis = re.findall(r"with +(\d+) steps\s.*total=(\d+)", output)[0]
    return _Peer(int(millis) / 1000, seconds, int(moves))


def _moves(timing: rig.Timing) -> int:
    return sum(len(answer["moves"]) for answer in timing.answers)


def _beside(seconds: float, peer_seconds: float) -> tuple[str, str]:
    return f"{seconds:.1f} s", f"{seconds / peer_seconds:.2f}" if peer_seconds else ""


def _sets(options: Namespace, page: Page) -> None:
    rig.heading(
        *("Boards", "Moves", "ColorFill's process", "Our process", "÷ ColorFill"),
        *("ColorFill's clock", "Browser", "÷ ColorFill", "Browser median"),
    )
    for name, shape in _SETS.items():
        given = rig.find_boards(options.boards, f"flood-{name}")
        boards = (given or _random(*shape))[: options.first]
        seconds, output = _process([str(_COMMAND), "solve", "--json"], map(json.dumps, boards))
        native = rig.Timing([seconds], [json.loads(line) for line in output.splitlines()])
        _, browser = rig.median_run(partial(rig.time_browser, page, boards))
        if not all(answer["optimal"] for answer in native.answers + browser.answers):
            raise SystemExit(f"{name}: not every answer was proved.")
        peer = _colorfill(options.colorfill, boards) if options.colorfill else _Peer()
        if _moves(native) != _moves(browser) or peer.moves not in (0, _moves(native)):
            raise SystemExit(f"{name}: the totals of moves differ.")
        rig.row(
            f"{len(boards):,} {'of' if given else 'random'} {name}",
            f"{_moves(native):,}",
            f"{peer.process_seconds:.1f} s" if peer.moves else "",
            *_beside(native.total, peer.process_seconds),
            f"{peer.seconds:.1f} s" if peer.moves else "",
            *_beside(browser.total, peer.seconds),
            rig.ms(browser.median),
        )


def _against_limit(boards: list[Json], limit: int, page: Page | None = None) -> None:
    if page:
        timing = rig.time_browser(page, boards, timeLimit=limit)
    else:
        timing = rig.time_native(boards, time_limit=limit)
    side = len(boards[0]["grid"])
    bound = sum(answer["lower_bound"] for answer in timing.answers)
    rig.row(
        f"{len(boards)} of {side}x{side}c6",
        f"{limit} s",
        "browser" if page else "native",
        f"{_moves(timing):,}",
        f"{(_moves(timing) - bound) / len(boards):.1f}",
        sum(answer["optimal"] for answer in timing.answers),
        f"{timing.median:.1f} s",
    )


def run(options: Namespace) -> None:
    with rig.one_core(), rig.solver_page() as page:
        _sets(options, page)
        rig.heading("Boards", "Limit", "Where", "Moves", "Mean gap", "Proved", "Median")
        hard = rig.find_boards(options.boards, "flood-24x24c6") or _random(24, 6, 50)
        _against_limit(hard[: options.first], 2)
        _against_limit(_random(30, 6, 30)[: options.first], 8)
        _against_limit(_random(35, 6, 3)[: options.first], 30)
        _against_limit(_random(100, 6, 1), 5)
        _against_limit(_random(100, 6, 1), 5, page)
