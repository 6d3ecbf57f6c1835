"""Two-player Flood-It: proofs on Filler's board, natively and in the browser, and the computer."""

from argparse import Namespace
from itertools import combinations
from random import Random
from time import perf_counter

import solvers
from bench import rig
from solvers.core.documents import Json
from solvers.flood.duel import computer, model
from solvers.flood.duel.rules import Match

_STRENGTHS = ("easy", "medium", "hard")


def _opening(seed: int) -> Json:
    """As Filler deals it: 7×8, six colours, no neighbours alike, and not chosen for fairness."""
    chance, grid = Random(seed), [[0] * 8 for _ in range(7)]
    for row in range(7):
        for col in range(8):
            taken = grid[row - 1][col], grid[row][col - 1], grid[0][7] * ((row, col) == (6, 0))
            grid[row][col] = chance.choice([it for it in range(1, 7) if it not in taken])
    return {"puzzle": "flood", "rules": "duel", "grid": grid}


def _after(opening: Json, calls: int) -> Json:
    duel, moves = model.from_document(opening), list[int]()
    while len(moves) < calls:
        moves.append(computer.reply(duel, moves, "medium"))
    return {**opening, "played": moves}


def _proofs(openings: list[Json]) -> None:
    rig.heading("Positions", "Proved", "Native median", "worst", "Browser median", "worst")
    with rig.solver_page() as page:
        for calls in (0, 9, 18):
            boards = [_after(it, calls) for it in openings]
            for method, asked in (("first", "the outcome"), ("auto", "every colour")):
                timings = (
                    rig.time_native(boards, method=method),
                    rig.time_browser(page, boards, method=method),
                )
                if any("stopped" in answer for it in timings for answer in it.answers):
                    raise SystemExit(f"After {calls} calls, not every position was proved.")
                times = (rig.ms(seconds) for it in timings for seconds in (it.median, it.worst))
                rig.row(f"{len(boards)} after {calls} calls", asked, *times)


def _matches(openings: list[Json]) -> None:
    rig.heading("Each board from both sides", "Won", "Drawn", "Lost", "Slowest reply")
    for weaker, stronger in combinations(_STRENGTHS, 2):
        results, slowest = list[bool | None](), 0.0
        for opening, side in ((it, side) for it in openings for side in (0, 1)):
            match = Match(duel := model.from_document(opening))
            while not match.is_over:
                began, strength = perf_counter(), stronger if match.mover == side else weaker
                match.call(computer.reply(duel, match.calls, strength))
                slowest = max(slowest, perf_counter() - began)
            results.append(None if match.winner is None else match.winner == side)
        tally = map(results.count, (True, None, False))
        rig.row(f"{stronger} against {weaker}", *tally, rig.ms(slowest))


def _larger() -> None:
    rig.heading("Random board, 20 s", "First answer", "The outcome")
    for side in (8, 9, 10, 20, 50):
        board, seen = solvers.generate("flood", rules="duel", size=side, seed=1), list[Json]()
        answer = solvers.solve(board, method="first", time_limit=20, on_progress=seen.append)
        proved = rig.ms(answer["seconds"]) if answer["optimal"] else "not proved"
        rig.row(f"{side}×{side}", rig.ms(seen[0]["seconds"]), proved)


def run(options: Namespace) -> None:
    openings = [_opening(seed) for seed in range(options.first or 20)]
    with rig.one_core():
        _proofs(openings)
        _matches(openings[:10])
        _larger()
