"""Each entrant of the race by itself, since in the race another may hide its faults."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from solvers import solve
from solvers.core.budget import Budget
from solvers.core.opening import open_document
from solvers.numberlink import rules
from solvers.numberlink.deduction.trials import Trials
from solvers.numberlink.solving import obstacles, race, routing
from solvers.numberlink.solving.backtracking import _Sweep, backtrack
from solvers.numberlink.solving.linkage import both_ways
from solvers.numberlink.solving.rerouting import reroute
from solvers.numberlink.solving.search import Search
from tests.package.numberlink import oracle
from tests.package.numberlink.test_sat import KINDS, random_board


def verdict(attempt, turns=300):
    """Paths, [] for a proof that there are none, or None for no verdict."""
    return next((it for it in islice(attempt, turns) if it is not None), None)


@pytest.mark.parametrize("kind", KINDS)
def test_taut_paths_prove_only_what_brute_force_confirms(kind):
    chance, seen = Random(kind), Counter()
    for _ in range(600 if kind == "bridges" else 120):  # few boards with bridges are unique
        document = random_board(chance, kind, chance.choice(["fill", "classic"]))
        board, expected = open_document(document).board, list(oracle.solutions(document))
        found = verdict(race._taut(board, Budget()))
        if document["rules"] == "classic":
            assert bool(found) == bool(expected), document
        assert not expected if found == [] else not found or board.as_paths(found) in expected
        for paths in expected[:3]:
            other = verdict(race._taut(board, Budget(), [rules.walk(board, it) for it in paths]))
            seen[(other and "second") or (other == [] and "unique")] += 1
            if other == []:
                assert len(expected) == 1, document
            elif other:
                assert paths != board.as_paths(other) in expected
    assert seen["unique"]
    assert seen["second"]


def test_only_a_path_with_its_corners_moved_up_is_taut():
    document = {"puzzle": "numberlink", "rows": 3, "cols": 3, "pairs": [[[0, 0], [2, 2]]]}
    with Search(open_document(document).board, Budget(), [0]) as taut:
        paths = taut.find()
        assert paths == [[0, 1, 2, 5, 8]]
        taut.exclude(paths)
        assert taut.find() is None


def test_wider_boards_have_a_taut_solution_if_they_have_any():
    chance, seen = Random(1), Counter()
    for _ in range(150):
        cells = chance.sample([[row, col] for row in range(4) for col in range(7)], 10)
        document = {"puzzle": "numberlink", "rows": 4, "cols": 7, "rules": "classic"}
        document |= {"pairs": [cells[:2], cells[2:4], cells[4:6]], "holes": cells[6:7]}
        document["walls"] = [[[row, col], [row + 1, col]] for row, col in cells[7:] if row < 3]
        board = open_document(document).board
        taut, plain = (verdict(it(board, Budget())) for it in (race._taut, race._exact))
        assert bool(taut) == bool(plain), document
        seen[bool(taut)] += 1
    assert min(seen[True], seen[False]) > 20


@pytest.mark.parametrize("kind", KINDS)
def test_what_the_router_finds_is_a_solution(kind):
    chance, found = Random(kind), 0
    for _ in range(60):
        document = random_board(chance, kind, chance.choice(["fill", "classic"]))
        board = open_document(document).board
        if not obstacles.find(board) and (paths := verdict(routing.route(board, Budget()), 60)):
            assert board.as_paths(paths) in list(oracle.solutions(document))
            found += 1
    assert found > 10


def test_backtracking_finds_the_strict_solutions_of_small_boards():
    chance, found = Random(1), 0
    for _ in range(1500):
        rows, cols = chance.choice([(1, 6), (5, 1), (2, 5), (3, 3), (3, 4), (4, 3)])
        cells = chance.sample([[r, c] for r in range(rows) for c in range(cols)], rows * cols)
        pairs = [
            cells[at : at + 2] for at in range(0, min(chance.choice([4, 6, 8]), len(cells) - 1), 2)
        ]
        document = {
            "puzzle": "numberlink",
            "rows": rows,
            "cols": cols,
            "rules": "strict",
            "pairs": pairs,
        }
        board, expected = open_document(document).board, list(oracle.solutions(document))
        paths = backtrack(board)
        assert board.as_paths(paths) in expected if paths else not expected, document
        found += bool(paths)
        if paths:
            turned = verdict(_Sweep(board, upside_down=True).turns(steps=1))
            assert board.as_paths(turned) in expected, document
    assert found > 40


@pytest.mark.parametrize("kind", KINDS)
def test_trial_and_error_agrees_with_brute_force(kind):
    chance, seen = Random(kind), Counter()
    for _ in range(90):
        document = random_board(chance, kind, chance.choice(["fill", "strict", "classic"]))
        board = open_document(document).board
        steps = chance.sample(board.graph.edges, chance.randrange(3))
        solutions = (rules.walk_all(board, paths) for paths in oracle.solutions(document))
        expected = [paths for paths in solutions if both_ways(paths).issuperset(steps)]
        found = sorted(Trials(board).solutions(steps, board.rules, Budget()))
        assert found == sorted(expected), (document, steps)
        seen[bool(found)] += 1
    assert min(seen[True], seen[False]) > 3


@pytest.mark.parametrize("kind", KINDS)
def test_rerouting_gives_another_solution(kind):
    chance, found = Random(kind), 0
    for _ in range(40):
        document = random_board(chance, kind, "classic")
        board, expected = open_document(document).board, list(oracle.solutions(document))
        for paths in expected[:3]:
            if other := reroute(board, rules.walk_all(board, paths), Budget()):
                assert paths != board.as_paths(other) in expected, document
                found += 1
    assert found > 10


def roomy(chance, side, pairs):
    """Ends of unlike shades, so that parity allows a fill."""
    cells = [[row, col] for row in range(2, side - 2, 2) for col in range(2, side - 3, 3)]
    shades = [chance.sample([it for it in cells if sum(it) % 2 == s], pairs) for s in (0, 1)]
    return {
        "puzzle": "numberlink",
        "rows": side,
        "cols": side,
        "pairs": list(zip(*shades, strict=True)),
    }


@pytest.mark.parametrize("seed", range(3))
def test_a_large_roomy_board_is_routed_and_filled(seed):
    board = open_document(roomy(Random(seed), 30, 4)).board
    for rule_set in ("classic", "fill"):
        board = replace(board, rules=rule_set)
        rules.check(board, board.as_paths(verdict(routing.route(board, Budget()), 3000)))


def test_a_second_solution_of_a_roomy_board_is_a_local_change():
    document = roomy(Random(1), 24, 3)
    board = open_document(document).board
    first = verdict(routing.route(board, Budget()), 3000)
    second = verdict(race.changes(board, Budget(), [first]), 3)
    rules.check(board, board.as_paths(second))
    assert second != first


def test_a_routed_answer_says_so(monkeypatch):
    monkeypatch.setattr(race, "_strict", lambda *_: (it for it in ()))
    monkeypatch.setattr(race, "_SECONDS_A_CELL", 1)
    answer = solve(roomy(Random(1), 14, 3) | {"rules": "classic"}, trace=True)
    assert answer["method"] == "routing"
    assert "search" in [step["technique"] for step in answer["trace"]]
