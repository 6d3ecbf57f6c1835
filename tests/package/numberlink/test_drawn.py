import pytest

from solvers import InputError, read, solve, write

BOARD = read("#A.B\nC+.C\n.A.B")[0] | {"rules": "classic", "warps": [[[2, 0], [2, 3]]]}
PIPES = [[[1, 1], [0, 1]], [[1, 1], [1, 2]], [[2, 3], [2, 0]], [[0, 3], [0, 2]]]


def test_pipes_are_kept_by_json_and_links_and_leave_the_verdict_alone():
    game = BOARD | {"drawn": PIPES}
    for form in ("json", "link"):
        assert read(write(game, form)) == [game]
    assert solve(game)["status"] == solve(BOARD)["status"]


def test_straight_runs_are_spelled_out_and_pipes_without_a_step_are_dropped():
    (game,) = read(write(BOARD | {"drawn": [[], [[0, 3]], [[1, 0], [1, 2]]]}, "json"))
    assert game["drawn"] == [[[1, 0], [1, 1], [1, 2]]]
    assert "drawn" not in write(BOARD | {"drawn": [[]]}, "json")


@pytest.mark.parametrize(
    ("drawn", "message"),
    [
        ("A", "must be a list of pipes"),
        ([[0, 1], [0, 2]], r"Pipe 1: the cell must be \[row, column\]"),
        ([[[0, 2], [3, 2]]], "outside the 3×4 board"),
        ([[[0, 0], [0, 1]]], "starts in the hole at row 1, column 1"),
        ([[[0, 1], [1, 1], [1, 2]]], "Pipe 1: No path can go"),
        ([[[0, 1], [0, 2]], [[1, 2], [0, 2]]], "Pipes meet at row 1, column 3"),
        ([[[2, 2], [2, 1], [2, 0]]], "runs through the end at row 3, column 2"),
        ([[[0, 1], [0, 3]]], "joins ends of two colours"),
    ],
)
def test_pipes_that_nobody_could_draw_are_refused(drawn, message):
    with pytest.raises(InputError, match=message):
        solve(BOARD | {"drawn": drawn})
