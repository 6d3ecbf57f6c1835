"""`play`, and the example that is built on it."""

import subprocess
import sys
from contextlib import suppress
from itertools import combinations_with_replacement, product
from random import Random
from xml.etree import ElementTree

import pytest

from solvers import InputError, check, generate, play, solve
from tools.environment import ROOT

FLOOD = {"puzzle": "flood", "grid": [[1, 2], [2, 3]]}
CELLS = [list(cell) for cell in product(range(3), range(4))]
EVERY_COLOR = range(6)
EVERY_TAP = [[cell, color] for cell in CELLS for color in EVERY_COLOR]
EVERY_CUT = [list(ends) for ends in combinations_with_replacement(CELLS, 2)]
GAMES = {
    "flood": ({"puzzle": "flood", "start": [1, 1]}, EVERY_COLOR),
    "kami": ({"puzzle": "kami"}, EVERY_TAP),
    "triangles": ({"puzzle": "flood", "rules": "free", "shape": "triangle"}, EVERY_TAP),
    "filler": ({"puzzle": "flood", "rules": "duel", "starts": [[0, 0], [2, 3]]}, EVERY_COLOR),
    "buttons": ({"puzzle": "buttons"}, EVERY_CUT),
    "orthogonal": ({"puzzle": "buttons", "rules": "orthogonal"}, EVERY_CUT),
    "general": ({"puzzle": "buttons", "rules": "general", "max_cuts": 4}, EVERY_CUT),
}


def reached(document, moves, candidates):
    """Where each candidate that `play` accepts leads."""
    positions = []
    for move in candidates:
        with suppress(InputError):
            positions.append(str(play(document, [*moves, move])["document"]))
    return positions


@pytest.mark.parametrize("game", GAMES)
def test_the_legal_moves_are_those_that_play_accepts(game):
    fields, candidates = GAMES[game]
    chance = Random(game)
    for _ in range(3):
        grid = [[chance.randint(1, 4) for _ in range(4)] for _ in range(3)]
        grid[0][0], grid[2][3] = 1, 2
        document = fields | {"grid": grid}
        moves = []
        position = play(document)
        while position["legal"] and len(moves) < 6:
            onward = reached(document, moves, position["legal"])
            assert len(set(onward)) == len(position["legal"])
            assert set(onward) == set(reached(document, moves, candidates))
            moves.append(chance.choice(position["legal"]))
            position = play(document, moves)
        assert position["legal"] or position["won"] or not reached(document, moves, candidates)


@pytest.mark.parametrize(
    ("game", "options", "field"),
    [
        ("flood", {"size": 6}, "moves"),
        ("flood", {"size": 9, "graph": "tree"}, "moves"),
        ("kami", {"size": 6, "difficulty": "easy"}, "moves"),
        ("buttons", {"size": 4}, "cuts"),
        ("flow", {"size": 6, "warps": True, "bridges": True}, "paths"),
    ],
)
def test_a_solution_wins_at_its_last_move_and_a_position_is_a_puzzle(game, options, field):
    document = generate(game, seed=1, **options)
    *opening, last = solve(document)[field]
    almost = play(document, opening)
    assert not almost["won"]
    assert almost["left"] > 0
    assert ("legal" in almost) == (game != "flow")
    assert almost["document"].keys().isdisjoint({"par", "grade"})
    assert play(almost["document"], [last])["won"]
    end = play(document, [*opening, last])
    assert (end["won"], end.get("legal", [])) == (True, [])
    assert check(document, {field: [*opening, last]}) is None


def test_a_path_may_be_given_by_its_turns():
    board = {"puzzle": "numberlink", "rows": 2, "cols": 9, "pairs": [[[0, 0], [1, 0]]]}
    assert play(board, [[(0, 0), (0, 8), (1, 8), (1, 0)]])["won"]


def test_a_duel_names_its_winner():
    duel = {"puzzle": "flood", "rules": "duel", "grid": [[1, 3, 3, 3, 2]]}
    duel["starts"] = [[0, 4], [0, 0]]
    assert (play(duel)["won"], play(duel)["mover"], play(duel)["legal"]) == (False, 0, [3])
    end = play(duel, [3])
    assert (end["won"], end["winner"], end["scores"], end["legal"]) == (True, 0, [4, 1], [])
    with pytest.raises(InputError, match="over"):
        play(duel, [3, 2, 1])


@pytest.mark.parametrize(
    ("document", "moves", "message"),
    [
        (FLOOD, [3, 2, 3], "does not touch"),
        (FLOOD, [2, 3, 1], "already one colour"),
        (FLOOD | {"rules": "free"}, [[[0, 0], 1], [[0, 0], 2]], "already"),
        (FLOOD, "23", "must be a list"),
    ],
)
def test_an_illegal_move_is_refused_wherever_it_comes(document, moves, message):
    with pytest.raises(InputError, match=message):
        play(document, moves)


@pytest.mark.skipif(sys.platform == "emscripten", reason="starts a process")
def test_the_example_plots_greedy_above_the_optimum(tmp_path):
    chart = tmp_path / "chart.svg"
    command = [sys.executable, ROOT / "examples/greedy_gap.py", chart, "--boards", "2"]
    table = subprocess.check_output([*command, "--largest", "7"], text=True).splitlines()
    rows = [list(map(float, line.split())) for line in table[1:-1]]
    assert [side for side, _, _ in rows] == [4, 5, 6, 7]
    assert all(greedy >= optimum for _, greedy, optimum in rows)
    greedy, optimum = ElementTree.parse(chart).findall("{*}polyline")
    assert greedy.get("points") != optimum.get("points")
