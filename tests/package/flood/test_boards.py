"""Grids with missing cells, and grids of triangles."""

from random import Random

import pytest

import solvers
from solvers import InputError, solve
from solvers.core.opening import normalise, open_document
from solvers.flood.formats.terminal import show
from tests.package.flood import oracle

GAPPED = {"puzzle": "flood", "grid": [[None, 1, 2], [3, 2, None]]}
TRIANGLES = {"puzzle": "flood", "shape": "triangle", "grid": [[1, 2, 1], [3, 1, 2]]}
APART = {"puzzle": "flood", "grid": [[1, 2, None, 1], [2, None, 3, 1]]}


@pytest.mark.parametrize("method", ["auto", "astar", "greedy", "at-free"])
def test_every_method_matches_brute_force_or_marks_what_is_out_of_reach(method):
    chance, verdicts = Random(1), set()
    for _ in range(80):
        board = oracle.ragged_board(chance, chance.randint(1, 4), chance.randint(2, 5), 4)
        answer, apart = solve(board, method=method, trace=True), oracle.unreached(board)
        verdicts.add(answer["status"])
        if apart:
            assert (answer["status"], answer["reason"]["cells"]) == ("unsolvable", apart)
        elif "witness" not in answer:
            assert oracle.floods(board, answer["moves"])
            assert answer["lower_bound"] <= oracle.optimum(board)
            assert answer["optimal"] or method == "greedy"
        assert solvers.check(board, answer) is None
    assert verdicts >= {"solved", "unsolvable"}


def test_the_start_is_the_first_cell_unless_given_and_never_a_missing_one():
    assert normalise(GAPPED) == {"version": 1, **GAPPED, "start": [0, 1]}
    for start in ([0, 0], [1, 2]):
        with pytest.raises(InputError, match="missing from the board"):
            solve(GAPPED | {"start": start})


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"grid": [[None]]}, "every one is missing"),
        ({"grid": [[None, "a"]]}, 'holds "a"'),
        ({"grid": [[1]], "shape": "hex"}, "square, triangle"),
        ({"grid": [[1]], "transposed": True}, "Only a grid of triangles"),
        ({"colors": [1], "edges": [], "shape": "triangle"}, "Only a grid"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(InputError, match=message):
        solve({"puzzle": "flood", **fields})


@pytest.mark.parametrize(("board", "lost"), [(GAPPED, "gaps"), (TRIANGLES, "triangles")])
def test_a_format_holds_the_board_or_says_what_would_be_lost(board, lost):
    for form in ("grid", "lines", "tatham", "colorfill"):
        with pytest.raises(InputError, match=f"the {lost} would be lost"):
            solvers.write(board, form)
    for form in ("json", "link"):
        assert solvers.read(solvers.write(board, form)) == [normalise(board)]
    for form in ("edges", "graphml", "node-link"):
        (graph,) = solvers.read(solvers.write(board, form))
        assert oracle.optimum(graph) == oracle.optimum(normalise(board))


def test_drawings_show_the_cells_that_there_are():
    assert solvers.draw(TRIANGLES, solve(TRIANGLES)).count("<polygon") == 6
    assert solvers.draw(GAPPED).count('width="1"') == 4
    assert "#b3261e" in solvers.draw(APART, solve(APART))
    lines = show(open_document(TRIANGLES).board, TRIANGLES, solve(TRIANGLES), 80).splitlines()
    assert [[it for it in line if it in "*▲▼"] for line in lines[:2]] == [[*"*▼▲"], [*"▼▲▼"]]


def test_a_hint_says_that_a_board_in_pieces_has_no_solution():
    assert solvers.hint(APART)["text"] == "No solution. No path leads from the start to 3 cells."


def test_random_triangles_have_their_par():
    board = solvers.generate("flood", size=(3, 4), colors=3, shape="triangle", seed=1)
    assert (board["shape"], board["par"]) == ("triangle", oracle.optimum(board))
