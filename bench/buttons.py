"""Buttons & Scissors, natively and in the browser."""

from argparse import Namespace
from itertools import product
from random import Random

from playwright.sync_api import Page

from bench import rig
from solvers.buttons.generate import GENERATOR
from solvers.core.documents import Document, Json
from solvers.core.plugin import Recipe

# The shares of a planted cut's cells that have a button.
_FILLED_DOWN = 0.7
_FILLED_ACROSS = 0.8
_LARGEST_SIDE = 30


def _random(side: int, count: int) -> list[Document]:
    """With 3 to 7 colours. Half are planted; the others are uniform, and may not clear."""
    chance = Random(side)
    boards = []
    for number in range(count):
        colors = 3 + number % 5
        board = GENERATOR.make(chance, Recipe((side,), colors))
        if number % 2:
            board["grid"] = [[chance.randint(1, colors) for _ in row] for row in board["grid"]]
        boards.append(board)
    return boards


def _planted(rows: int) -> Json:
    """Twenty columns that eight cuts clear: five down, under three across, all with gaps."""
    chance = Random(rows)
    grid = [[0] * 20 for _ in range(rows)]
    for stroke, col in enumerate(chance.sample(range(20), 5)):
        for row in grid:
            row[col] = 1 + stroke % 3 if chance.random() < _FILLED_DOWN else 0
    for stroke, at in enumerate(chance.sample(range(rows), 3)):
        grid[at] = [2 + stroke if chance.random() < _FILLED_ACROSS else cell for cell in grid[at]]
    return {"puzzle": "buttons", "grid": grid, "rules": "orthogonal"}


def _game(page: Page, options: Namespace) -> None:
    rig.heading("Boards", "Asked", "Target", "Native median", "worst", "Browser median", "worst")
    levels = rig.find_boards(options.boards, "buttons-levels")
    given = rig.find_boards(options.boards, "buttons-clearable")
    largest = [board for board in given if len(board["grid"]) == _LARGEST_SIDE]
    for name, boards, method, target in (
        ("real levels" if levels else "random 7×7", levels or _random(7, 20), "auto", 0.1),
        ("random 8×8", _random(8, 30), "auto", 0.5),
        ("random 10×10", _random(10, 30), "auto", 6),
        ("random 30×30", _random(30, 10), "first", 10),
        ("published 30×30", largest, "first", 10),
    ):
        if not (boards := boards[: options.first]):
            continue
        timings = (
            rig.time_native(boards, method=method),
            rig.time_browser(page, boards, method=method),
        )
        if any("stopped" in answer for timing in timings for answer in timing.answers):
            raise SystemExit(f"{name}: not every board was settled.")
        times = (rig.ms(seconds) for it in timings for seconds in (it.median, it.worst))
        asked = "fewest cuts" if method == "auto" else "whether it clears"
        rig.row(f"{len(boards)} {name}", asked, rig.ms(target), *times)


def _gaps(options: Namespace) -> None:
    """Boards beyond proof: how far apart the answer and its bound are after 5 s, natively."""
    rig.heading("Board, 5 s", "Colours", "Kind", "Cuts", "Bound", "Gap")
    for side, colors in list(product((15, 18, 20), (2, 3)))[: options.first]:
        chance = Random(side * colors)
        planted = GENERATOR.make(chance, Recipe((side,), colors))
        grid = [[chance.randint(1, colors) for _ in range(side)] for _ in range(side)]
        for kind, board in (("planted", planted), ("uniform", planted | {"grid": grid})):
            (answer,) = rig.time_native([board], time_limit=5).answers
            cuts, bound = len(answer["cuts"]), answer["lower_bound"]
            rig.row(f"{side}×{side}", colors, kind, cuts, bound, cuts - bound)


def _orthogonal(page: Page) -> None:
    rig.heading("Planted, 8 cuts", "Method", "Native", "Browser")
    for method in ("auto", "fpt"):
        for rows in (25_000, 50_000, 100_000):
            boards = [_planted(rows)]
            timings = (
                rig.time_native(boards, method=method),
                rig.time_browser(page, boards, method=method),
            )
            if any(it.answers[0]["summary"] != "8 cuts, proved the fewest" for it in timings):
                raise SystemExit(f"{rows:,} rows: the planted cuts were not proved.")
            times = (rig.ms(it.total) for it in timings)
            rig.row(f"{rows:,}×20", method, *times)


def run(options: Namespace) -> None:
    with rig.one_core(), rig.solver_page() as page:
        _game(page, options)
        _gaps(options)
        _orthogonal(page)
