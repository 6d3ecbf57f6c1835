"""Numberlink levels, natively and in the browser, beside Thomas Ahle's Go solver and pzprRT."""

import compileall
import json
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from math import fsum
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
from playwright.sync_api import Page

import solvers
from bench import pzprrt, rig
from solvers.core.documents import Json
from solvers.core.plugin import Recipe
from solvers.numberlink.setting.generator import GENERATOR

# How often a random path goes on from its other end.
_TURN_ROUND = 0.02
_LARGEST_SIDE = 50
# For each board, beside pzprRT.
_PEER_SECONDS = 2


def _process(command: Sequence[str | Path], lines: Iterable[str]) -> float:
    text = "\n".join([*lines, ""]).encode()
    process = partial(
        subprocess.run, command, input=text, capture_output=True, check=True, timeout=300
    )
    seconds, _ = rig.median_run(process)
    return seconds


def _beside(peer: Path | None, boards: Sequence[Json]) -> tuple[str, str, str]:
    """His solver assumes strict rules, and does not ask about uniqueness."""
    compileall.compile_dir(Path(solvers.__file__).parent, quiet=1)  # as pip does
    ours = _process([sys.executable, "-m", "solvers", "solve", "--json"], map(json.dumps, boards))
    texts = (solvers.write({**board, "rules": "fill"}, "ahle") for board in boards)
    if not peer:
        return "", f"{ours:.2f} s", ""
    his = _process([peer], texts)
    return f"{his:.2f} s", f"{ours:.2f} s", f"{ours / his:.1f}"


def _beside_pzprrt(page: Page, folder: Path | None, boards: Sequence[Json]) -> None:
    """Both settle uniqueness under classic rules, in one browser."""
    boards = [{**board, "rules": "classic"} for board in boards]
    ours = rig.time_browser(page, boards, unique=True, timeLimit=_PEER_SECONDS).seconds
    times = {"Gridproof": ours}
    if folder:
        assert page.context.browser
        times["pzprRT"] = pzprrt.seconds(page.context.browser, folder, boards, _PEER_SECONDS)
    rig.heading(f"{len(boards)} Janko, classic, with uniqueness", "In all", "Median", "Left open")
    for solver, seconds in times.items():
        left_open = sum(time >= _PEER_SECONDS for time in seconds)
        rig.row(solver, f"{sum(seconds):.2f} s", rig.ms(median(seconds)), left_open)
    if folder:
        ratios = (figure(ours) / figure(times["pzprRT"]) for figure in (fsum, median))
        rig.row("Ratio", *(f"{ratio:.2f}" for ratio in ratios), "")


def cut_path(chance: Random, side: int, pieces: int) -> Json:
    """A random path through every cell, made by "backbite" moves, and cut into pieces."""
    snake = np.arange(side * side).reshape(side, side)
    snake[1::2] = snake[1::2, ::-1]
    path = snake.ravel()
    for _ in range(15 * side * side):
        path = path[::-1] if chance.random() < _TURN_ROUND else path
        row, col = divmod(int(path[-1]), side)
        row, col = chance.choice([(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)])
        if 0 <= row < side and 0 <= col < side:
            at = int((path == row * side + col).argmax()) + 1
            path[at:] = path[at:][::-1].copy()
    cuts = [0, *sorted(chance.sample(range(2, path.size - 1, 2), pieces - 1)), path.size]
    pairs = [[divmod(int(path[it]), side) for it in (a, b - 1)] for a, b in pairwise(cuts)]
    return {"puzzle": "numberlink", "rows": side, "cols": side, "pairs": pairs}


def _roomy(options: Namespace, janko: Sequence[Json], large: Sequence[Json]) -> None:
    chance = Random(1)
    sets: list[tuple[str, Sequence[Json], bool, float]] = [
        ("contest boards", rig.find_boards(options.boards, "numberlink-adc"), False, 30),
        *(
            (f"cut paths, {n}×{n}", [cut_path(chance, n, it) for it in range(5, 51, 9)], False, 10)
            for n in (50, 100)
        ),
        ("Janko under fill, uniqueness", [{**it, "rules": "fill"} for it in janko], True, 5),
        ("40×20 and 50×50, uniqueness", large, True, 5),
    ]
    rig.heading("Boards", "Limit", "Native median", "Worst settled", "Left open")
    for name, boards, unique, limit in sets:
        if boards := boards[: options.first]:
            answers = rig.time_native(boards, unique=unique, time_limit=limit).answers
            times = [it["seconds"] for it in answers if "stopped" not in it] or [limit]
            figures = (rig.ms(median(times)), rig.ms(max(times)), len(boards) - len(times))
            rig.row(f"{len(boards)} {name}", f"{limit} s", *figures)


def run(options: Namespace) -> None:
    janko, flow, levels, large = (
        rig.find_boards(options.boards, f"numberlink-{it}")
        for it in ("janko", "flow", "app-levels", "large")
    )
    chance = Random(1)
    own = (
        [] if janko else [GENERATOR.make(chance, Recipe((12,), rules="strict")) for _ in range(100)]
    )
    sets: list[tuple[str, Sequence[Json], bool]] = [
        ("generated 12×12", own, True),
        ("Janko", janko, False),
        ("Janko, with uniqueness", janko, True),
        ("Janko under fill", [{**it, "rules": "fill"} for it in janko], False),
        ("Janko under classic", [{**it, "rules": "classic"} for it in janko], False),
        ("Flow", flow, False),
        ("app levels, with uniqueness", levels, True),
        ("40×20", [board for board in large if board["rows"] < _LARGEST_SIDE], False),
        ("50×50", [board for board in large if board["rows"] == _LARGEST_SIDE], False),
    ]
    processes = ("Ahle", "Command", "Ratio")
    rig.heading("Boards", *processes, "Native", "Browser", "Browser median", "Browser worst")
    with rig.one_core(), rig.solver_page() as page:
        for name, boards, unique in sets:
            if boards := boards[: options.first]:
                native = rig.time_native(boards, unique=unique)
                browser = rig.time_browser(page, boards, unique=unique)
                if any("stopped" in answer for answer in native.answers + browser.answers):
                    raise SystemExit(f"{name}: not every board was settled.")
                is_plain = "under" not in name and "with" not in name
                rig.row(
                    f"{len(boards)} {name}",
                    *(_beside(options.ahle, boards) if is_plain else ("", "", "")),
                    *(f"{native.total:.2f} s", f"{browser.total:.2f} s"),
                    *map(rig.ms, (browser.median, browser.worst)),
                )
        if janko:
            _beside_pzprrt(page, options.pzprrt, janko[::3][: options.first])
        _roomy(options, janko, large)
