from itertools import product
from random import Random

import pytest

from solvers import InputError, check, solve
from solvers.buttons import model, rules
from solvers.core.opening import normalise
from tests.package.buttons import oracle
from tests.package.buttons.oracle import document

GRID = [[1, 2, 1], [0, 2, 0], [0, 1, 1]]


@pytest.mark.parametrize("name", model.RULES)
def test_exactly_the_legal_cuts_can_be_played(name):
    chance = Random(1)
    for rows, cols in [(4, 4), (3, 2), (2, 5), (4, 1)] * 3:
        grid = oracle.random_grid(chance, rows, cols, 2)
        board, played = model.from_document(document(grid, name)), set()
        for cut in product(product(range(rows), range(cols)), repeat=2):
            left = bytearray(board.cells)
            try:
                played.add(tuple(divmod(cell, cols) for cell in rules.make_cut(board, left, cut)))
            except InputError:
                assert left == board.cells
        assert played == set(map(tuple, oracle.legal_cuts(grid, name, oracle.buttons(grid))))


@pytest.mark.parametrize(
    ("name", "cuts", "complaint"),
    [
        ("game", None, "must be a list"),
        ("game", [[[0, 0]]], "two ends"),
        ("game", [[[0, 0], [0, 3]]], "outside"),
        ("game", [[[0, 0], [1, 0]]], "end on a button"),
        ("game", [[[0, 0], [0, 0]]], "at least two"),
        ("game", [[[0, 0], [2, 1]]], "or a diagonal"),
        ("game", [[[0, 0], [0, 1]]], "same colour"),
        ("game", [[[2, 1], [2, 2]], [[0, 0], [0, 2]]], "Cut 2: .* in the way"),
        ("game", [[[0, 1], [1, 1]]], "leave 4 buttons"),
        ("game", [[[0, 1], [1, 1]], [[0, 0], [0, 2]], [[2, 2], [2, 1]]], "limit is 2"),
        ("orthogonal", [[[0, 0], [2, 2]]], "a row or a column"),
    ],
)
def test_the_checker_says_what_is_wrong(name, cuts, complaint):
    with pytest.raises(InputError, match=complaint):
        check(document(GRID, name, max_cuts=2), {"cuts": cuts})


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"grid": []}, "no cells"),
        ({"grid": [[1, 1], [1]]}, "Row 2"),
        ({"grid": [[1, -1]]}, "whole numbers"),
        ({"grid": [[1] * 2501]}, "limit is 2,500"),
        ({"grid": [[1] * 2501], "rules": "general"}, "general rules the limit is 2,500"),
        ({"grid": [list(range(1, 300))]}, "limit is 255"),
        ({"max_cuts": -1}, "max_cuts"),
        ({"max_cuts": True}, "max_cuts"),
        ({"rules": ["game"]}, "game, orthogonal"),
    ],
)
def test_bad_boards_are_refused(fields, complaint):
    with pytest.raises(InputError, match=complaint):
        solve(document(GRID) | fields)


@pytest.mark.parametrize("name", model.RULES)
def test_edges(name):
    assert solve(document([[0, 0]], name, max_cuts=0), trace=True)["cuts"] == []
    refused = solve(document([[1, 1]], name, max_cuts=0), trace=True)
    assert refused["summary"] == "No solution in 0 cuts: the board needs at least 1 cut"
    large = document([[10**12, 0, 10**12]], name, max_cuts=10**15)
    assert solve(large)["cuts"] == [[[0, 0], [0, 2]]]
    assert normalise(large) == {"version": 1, **large}
