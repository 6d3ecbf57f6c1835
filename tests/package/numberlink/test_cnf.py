from random import Random

import pytest
from pysat.solvers import Solver

from solvers import InputError, read, write
from tests.package.numberlink import oracle
from tests.package.numberlink.test_sat import KINDS, random_board


def models(text):
    """Each model as its steps between cells, read from the file and its comments alone."""
    lines = [line.split() for line in text.splitlines()]
    edges = {int(it[2]): it[3:] for it in lines if it[:2] == ["c", "edge"]}
    clauses = [list(map(int, it[:-1])) for it in lines if it[0] not in "cp"]
    ((variables, count),) = (map(int, it[2:]) for it in lines if it[0] == "p")
    assert count == len(clauses) and variables >= max(abs(n) for it in clauses for n in it)
    with Solver(name="glucose4", bootstrap_with=clauses) as solver:
        while solver.solve():
            values = [it for it in solver.get_model() if abs(it) in edges]
            yield sorted(
                sorted(n.removesuffix("-across") for n in edges[it]) for it in values if it > 0
            )
            solver.add_clause([-it for it in values])


def steps(paths):
    names = [[f"{row},{col}" for row, col in path] for path in paths]
    return sorted(sorted(path[at : at + 2]) for path in names for at in range(len(path) - 1))


@pytest.mark.parametrize("kind", KINDS)
def test_the_models_are_the_solutions(kind):
    chance = Random(kind)
    for rules in ("fill", "strict", "classic") * 8:
        board = random_board(chance, kind, rules)
        expected = sorted(map(steps, oracle.solutions(board)))
        assert sorted(models(write(board, "cnf"))) == expected, board


@pytest.mark.parametrize("rules", ["fill", "strict", "classic"])
def test_long_loops_and_far_touches_are_no_models(rules):
    board = {
        "puzzle": "numberlink",
        "rows": 4,
        "cols": 4,
        "pairs": [[[0, 0], [1, 0]]],
        "rules": rules,
    }
    assert sorted(models(write(board, "cnf"))) == sorted(map(steps, oracle.solutions(board)))


def test_the_file_is_not_taken_for_a_grid():
    with pytest.raises(InputError, match="only written"):
        read(write(random_board(Random(1), "plain", "fill"), "cnf"))


def test_a_large_board_is_refused():
    board = {"puzzle": "numberlink", "rows": 51, "cols": 50, "pairs": [[[0, 0], [1, 0]]]}
    with pytest.raises(InputError, match="up to 2,500 cells"):
        write(board, "cnf")
