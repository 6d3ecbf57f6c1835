"""The browser's peak memory on Flood-It boards that cannot be proved."""

from argparse import Namespace
from random import Random

from bench import rig
from solvers.flood.fixed.generator import random_board


def run(_options: Namespace) -> None:
    rig.heading("Board", "Stopped by", "After", "Moves", "Bound", "Worker's peak memory")
    for side, colors in ((40, 6), (30, 36), (100, 6), (200, 36)):
        with rig.solver_page() as page:
            timing = rig.time_browser(page, [random_board(Random(1), side, side, colors)])
            answer = timing.answers[0]
            rig.row(
                f"{side}x{side}c{colors}",
                *(answer.get("stopped", "proof"), f"{timing.total:.0f} s"),
                *(len(answer["moves"]), answer["lower_bound"]),
                f"{rig.heap_megabytes(page):.0f} MB",
            )
