from random import Random

import pytest

from solvers import InputError, check, read, solve, write
from solvers.flood.fixed.generator import random_board

FLOOD = {"puzzle": "flood", "grid": [[1, 2], [2, 3]]}
RING = {"puzzle": "flood", "colors": [1, 2] * 3, "edges": [[n, (n + 1) % 6] for n in range(6)]}
BUTTONS = {"puzzle": "buttons", "grid": [[1, 1, 1, 1]]}
LINE = {"puzzle": "numberlink", "rows": 1, "cols": 3, "pairs": [[[0, 0], [0, 2]]]}
LONG_LINE = LINE | {"cols": 20_000, "pairs": [[[0, 0], [0, 19_999]]]}
SQUARE = {"puzzle": "numberlink", "rows": 2, "cols": 2, "pairs": [[[0, 0], [1, 1]]]}
CROSSED = SQUARE | {"pairs": [[[0, 0], [1, 1]], [[0, 1], [1, 0]]]}
TWO_WAYS = SQUARE | {"rules": "classic"}
STRAIGHT, SPELLED_OUT = [[[0, 0], [0, 2]]], [[[0, 0], [0, 1], [0, 2]]]
HALVES = [[[0, 0], [0, 1]], [[0, 2], [0, 3]]]
DUEL = {"puzzle": "flood", "rules": "duel", "grid": [[1, 3, 3, 3, 2]], "starts": [[0, 0], [0, 4]]}
LONG = {"moves": [3, 2, 3]}
TWO = {"paths": [[[0, 0], [0, 1], [1, 1]]], "second": [[[0, 0], [1, 0], [1, 1]]]}
# The first two pipes are each in a solution, but not in the same one. The third is in none.
GAME = read("A..B\nA..B\nCC##\nD.##\nD.##")[0] | {
    "drawn": [[[0, 0], [0, 1], [0, 2]], [[1, 3], [1, 2]], [[3, 0], [4, 0]]]
}


@pytest.mark.parametrize(
    ("document", "answer", "message"),
    [
        *((it, {"status": "unsolvable"}, "has a solution") for it in (FLOOD, BUTTONS, LINE)),
        (FLOOD, {"status": "unsolvable", "moves": [2, 3]}, "has a solution"),
        (FLOOD, {"moves": [3, 2, 3], "optimal": True}, "a solution of 2"),
        (FLOOD, {"moves": [3, 2, 3], "lower_bound": 3}, "a solution of 2"),
        (FLOOD, {"status": "unknown", "lower_bound": 3}, "a solution of 2"),
        (FLOOD, {"moves": [2, 3], "lower_bound": 3}, "above"),
        (FLOOD, {"moves": [2, 3], "optimal": "yes"}, "cannot be"),
        (FLOOD, {"moves": [2, 3], "unique": True}, 'has no "unique"'),
        (FLOOD, {"moves": [2, 3], "puzzle": "buttons"}, "not for Flood-It"),
        (FLOOD, {"status": "unknown", "optimal": True}, "no solution"),
        (FLOOD, {"status": "unknown"}, "claims nothing"),
        (RING, {"status": "unknown", "witness": {"triple": [0, 1, 2]}}, "not an asteroidal"),
        (BUTTONS, {"cuts": HALVES, "optimal": True}, "a solution of 1"),
        (LINE, {"paths": STRAIGHT, "unique": False}, "no second"),
        (LINE, {"paths": STRAIGHT, "second": STRAIGHT}, "the same"),
        (LINE, {"paths": STRAIGHT, "second": SPELLED_OUT}, "the same"),
        (
            LONG_LINE,
            {"paths": LONG_LINE["pairs"], "second": [[[0, 0], [0, 7], [0, 19_999]]]},
            "the same",
        ),
        (TWO_WAYS, {"paths": [[[0, 0], [0, 1], [1, 1]]], "unique": True}, "is a second"),
        (CROSSED, {"status": "unsolvable", "works_under": ["classic"]}, "classic rules either"),
        (FLOOD, LONG | {"Optimal": True}, "a solution of 2"),
        (FLOOD, LONG | {"lowerBound": 3}, "a solution of 2"),
        (FLOOD, {"Moves": [2], "optimal": False}, "unflooded"),
        (FLOOD, {"STATUS": "unsolvable"}, "has a solution"),
        (FLOOD, LONG | {"optimal": False, "Optimal": True}, "disagree"),
        (FLOOD, LONG | {"optmal": True}, 'did you mean "optimal"'),
        (FLOOD, LONG | {"lower_bounds": 3}, 'did you mean "lower_bound"'),
        *(
            (FLOOD, LONG | {key: 3}, "cannot be tested")
            for key in ("isOptimal", "min_moves", "par", "uniq")
        ),
        (FLOOD, LONG | {"solvable": False}, "cannot be tested"),
        (FLOOD, LONG | {"summary": "3 moves, proved the fewest"}, "summary says"),
        (FLOOD, LONG | {"unique": False}, 'has no "unique"'),
        (FLOOD, LONG | {"move": 2}, 'has no "move"'),
        (FLOOD, LONG | {"cuts": HALVES}, 'has no "cuts"'),
        (FLOOD, LONG | {"drawn": {}}, 'has no "drawn"'),
        (DUEL, {"options": [{"Move": 3, "Outcome": "loss"}]}, "not a loss"),
        (DUEL, {"options": [{"move": 3, "outcom": "loss"}]}, 'did you mean "outcome"'),
        (TWO_WAYS, {"paths": TWO["paths"], "UNIQUE": True}, "is a second"),
        (TWO_WAYS, TWO | {"differing": [[0, 0]]}, "differ at other cells"),
        (LINE, {"status": "unknown", "unique": False}, "no solution"),
        (LINE, {"paths": STRAIGHT, "grade": {"name": "expert"}}, '"grade" is false'),
        (TWO_WAYS, TWO | {"trace": [{"joins": [[[0, 0], [1, 0]]]}]}, "Step 1 of the trace"),
        (CROSSED, {"reason": {"code": "L6"}}, "entry L6 does not apply"),
        (CROSSED, {"status": "unsolvable", "worksUnder": ["classic"]}, "classic rules either"),
    ],
)
def test_a_false_claim_is_refuted(document, answer, message):
    with pytest.raises(InputError, match=message):
        check(document, answer)


@pytest.mark.parametrize(
    "document", [FLOOD, BUTTONS, BUTTONS | {"max_cuts": 0}, LINE, SQUARE, CROSSED, TWO_WAYS]
)
def test_our_own_claims_are_proved(document):
    assert check(document, solve(document, unique=True)) is None


def test_plain_metadata_is_ignored():
    extras = {"solver": "mine", "stats": {}, "time": 3, "provenance": "here", "Optimal": True}
    assert check(FLOOD, {"moves": [2, 3], **extras}) is None


def test_every_false_verdict_on_a_drawn_pipe_is_refuted():
    answer = solve(GAME, unique=True, grade=True)
    pipes = answer["drawn"]["pipes"]
    assert check(GAME, answer) is None
    assert {pipe["verdict"] for pipe in pipes} == {"right", "wrong", "clash"}
    for pipe in pipes:
        others = [other for other in pipes if other is not pipe]
        for verdict in {"right", "wrong", "clash"} - {pipe["verdict"]}:
            false = {"cells": pipe["cells"], "Verdict": verdict}
            with pytest.raises(InputError, match=r"Pipe 1 is"):
                check(GAME, answer | {"drawn": {"pipes": [false, *others]}})
    with pytest.raises(InputError, match="once its stretches are removed"):
        check(GAME, answer | {"drawn": {"pipes": [pipe | {"remove": []} for pipe in pipes]}})
    with pytest.raises(InputError, match="other pipes"):
        check(GAME, answer | {"drawn": {"pipes": pipes[1:]}})


def test_a_witness_is_replayed():
    answer = solve(RING, method="at-free")
    assert "witness" in answer
    assert check(RING, answer) is None


def test_claims_that_cannot_be_settled_in_time_are_named():
    board = random_board(Random(1), 30, 30, 6)
    answer = {"moves": [1, 2, 3, 4, 5, 6] * 60}
    assert check(board, answer, time_limit=1e-9) is None
    assert check(board, answer | {"lower_bound": 40}, time_limit=1e-9) == ["lower_bound"]


def test_a_bare_solution_can_be_written():
    assert write(FLOOD, "svg", {"moves": [2, 3]}) == write(FLOOD, "svg", solve(FLOOD))
    assert write(LINE, "ahle", {"paths": STRAIGHT}) == "3 1\nAAA"


@pytest.mark.parametrize(
    "answer", [{"moves": [2]}, {"cuts": []}, [2, 3], {"reason": 1}, {"reason": {"cells": [1]}}]
)
def test_a_bad_answer_is_not_written(answer):
    with pytest.raises(InputError):
        write(FLOOD, "svg", answer)
