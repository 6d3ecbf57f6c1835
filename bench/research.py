"""What a researcher's own loops cost: one call of `play`, and counting solutions."""

from argparse import Namespace
from time import process_time

import solvers
from bench import rig

_GAMES = ("flood", "kami", "kami2", "filler", "buttons")
_SEEDS = range(101, 106)
# A greedy duel may go on until a position repeats.
_MOST_MOVES = 60
_COUNTED = ((5, "classic"), (7, "fill"))


def _greedy_calls(board: solvers.Document) -> int:
    moves: list[object] = []
    calls = 1
    legal = solvers.play(board)["legal"]
    while legal and len(moves) < _MOST_MOVES:
        moves.append(min(legal, key=lambda move: solvers.play(board, [*moves, move])["left"]))
        calls += len(legal) + 1
        legal = solvers.play(board, moves)["legal"]
    return calls


def run(_options: Namespace) -> None:
    rig.heading("A greedy player, at the usual size", "Calls of play", "Each")
    for game in _GAMES:
        boards = [solvers.generate(game, seed=seed) for seed in _SEEDS]
        began = process_time()
        calls = sum(map(_greedy_calls, boards))
        rig.row(game, calls, f"{(process_time() - began) / calls * 1000:.2f} ms")
    rig.heading("From corner to corner", "Solutions", "All of them")
    for side, rules in _COUNTED:
        board = {"puzzle": "numberlink", "rows": side, "cols": side, "rules": rules}
        board["pairs"] = [[[0, 0], [side - 1, side - 1]]]
        began = process_time()
        found = sum(1 for _ in solvers.solutions(board))
        rig.row(f"{side}×{side}, {rules}", f"{found:,}", f"{process_time() - began:.1f} s")
