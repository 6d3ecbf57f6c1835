"""What the lessons say is what the solvers find, on any board that a reader may make."""

import re
from itertools import product
from random import Random

import pytest

from solvers import InputError, solve
from solvers.buttons import lesson as buttons
from solvers.core.opening import open_document
from solvers.flood.fixed import lesson as flood
from solvers.flood.fixed.atfree import lesson as at_free
from solvers.numberlink.zigzag import lesson as zigzag


def steps(lesson, document, idea):
    return lesson.steps(open_document(document).board, idea)


def numbers(step):
    return list(map(int, re.findall(r"\d+", step["text"])))


def test_gains_bound_and_queue():
    chance = Random(1)
    for _ in range(20):
        board = {"puzzle": "flood", "grid": [chance.choices([1, 2, 3], k=4) for _ in range(4)]}
        fewest, gains = len(solve(board)["moves"]), steps(flood, board, "gains")
        assert gains[-1]["moves"] == solve(board, method="greedy")["moves"]
        left = [step["joined"].count(step["at"] + 1) for step in gains]
        for step, before, after in zip(gains, left, left[1:], strict=False):
            assert numbers(step)[0] == max(step["table"][1][1:]) == before - after
        queue = steps(flood, board, "queue")
        assert numbers(steps(flood, board, "bound")[-1]) == queue[0]["table"][1][3:] <= [fewest]
        assert numbers(queue[-1]) == [fewest, len(queue)]
        greedy, *loss = numbers(steps(flood, board, "loss")[0])
        assert (greedy, greedy - sum(loss)) == (len(gains) - 1, fewest)


def test_the_table_and_the_repair_give_the_fewest_moves():
    chance, ties = Random(1), 0
    for _ in range(40):
        grid = [chance.choices([1, 2, 3], k=6) for _ in range(2)]
        board = {"puzzle": "flood", "grid": grid, "start": [0, chance.choice([0, 3])]}
        fewest = len(solve(board, method="astar")["moves"])
        assert numbers(steps(at_free, board, "table")[-1])[-1] == fewest
        if len(told := steps(at_free, board, "ties")) == 2:
            assert numbers(told[1])[0] == fewest
            ties += 1
    assert ties > 10


def miscounts(colors, edges, start):
    graph = {"puzzle": "flood", "colors": colors, "edges": edges, "start": start}
    return steps(at_free, graph, "ties")[-1]["text"].endswith("is too many.")


def test_the_papers_count_fails_on_six_vertices():
    assert miscounts([1, 2, 2, 2, 1, 1], [[0, 1], [0, 2], [0, 3], [3, 4], [3, 5]], 1)


def test_blocks_intervals_and_extremes_of_a_path():
    edges = [[it, it + 1] for it in range(6)]
    path = {"puzzle": "flood", "colors": [1, 2, 1, 2, 1, 2, 1], "edges": edges}
    assert steps(at_free, path, "blocks")[3]["numbers"] == [1, 1, None, None, None, 2, 2]
    assert steps(at_free, path, "intervals")[0]["marked"] == [0, 2, 3, 4, 6]
    assert steps(at_free, path, "extremes")[1]["ringed"] == [0, 6]
    ring = path | {"colors": [1, 2] * 3, "edges": [*edges[:5], [5, 0]]}
    assert len(steps(at_free, ring, "blocks")[0]["ringed"]) == 3


def test_the_frontier_ends_as_the_solver_does():
    chance, seen = Random(1), set()
    for _ in range(40):
        ends = chance.sample([*product(range(4), range(4))], 4)
        board = {"puzzle": "numberlink", "rows": 4, "cols": 4, "pairs": [ends[:2], ends[2:]]}
        answer, last = solve(board, method="zigzag"), steps(zigzag, board, "frontier")[-1]
        seen.add(is_solved := answer["status"] == "solved")
        assert ("that is a solution" in last["text"]) == is_solved
        assert sum(map(len, last["paths"])) == 16 * is_solved
        is_odd = "do not add up" in steps(zigzag, board, "parity")[-1]["text"]
        assert is_odd == (sum(map(sum, ends)) % 2 == 1 or len({sum(it) % 2 for it in ends}) == 1)
    assert seen == {True, False}


def test_no_way_across_the_frontier_leaves_the_board():
    board = {"puzzle": "numberlink", "rows": 5, "cols": 5}
    told = steps(zigzag, board | {"pairs": [[[1, 1], [3, 2]], [[1, 3], [4, 4]]]}, "frontier")
    # Two edges lead into the last cell, and the open path comes by one or the other.
    assert numbers(told[24]) == [2]
    assert numbers(told[-1]) == [max(numbers(step)[0] for step in told[1:-1])]


def test_the_catalogue_and_the_reductions_agree_with_the_verdict():
    chance, seen = Random(1), set()
    for _ in range(40):
        rows, cols = chance.choice([(4, 12), (11, 12), (12, 12), (24, 13)])
        ends = chance.sample([*product(range(4), range(4))], 4)
        board = {"puzzle": "numberlink", "rows": rows, "cols": cols, "pairs": [ends[:2], ends[2:]]}
        status = solve(board, method="zigzag")["status"]
        for idea in "catalogue", "reductions":
            text = steps(zigzag, board, idea)[0]["text"]
            if "plug DP decides" not in text:
                assert ("no solution" in text) == (status == "unsolvable")
                seen.add(status)
    assert seen == {"solved", "unsolvable"}


@pytest.mark.parametrize(("rows", "cols"), [(16, 13), (40, 31)])
def test_the_construction_puts_back_the_lines_that_it_deleted(rows, cols):
    pairs = [[[5, 2], [12, 10]], [[6, 9], [13, 3]]]
    board = {"puzzle": "numberlink", "rows": rows, "cols": cols, "pairs": pairs}
    trace = solve(board, method="zigzag", trace=True)["trace"]

    def bands(kind):
        own = [step for step in trace if step.get("kind") == kind]
        return [(step["board"], step["band"], numbers(step)[:2]) for step in own]

    assert bands("reduce") == bands("extend")[::-1] != []
    for shown, (axis, first, lines), named in bands("reduce"):
        assert named == [first + 1, first + lines]
        assert not any(first <= end[axis] < first + lines for it in shown["pairs"] for end in it)


def test_a_search_that_ends_early_does_not_acquit_the_rules(monkeypatch):
    monkeypatch.setattr(buttons.engine, "solve", lambda *_, **__: {"status": "unknown"})
    board = {"puzzle": "buttons", "grid": [[1, 0, 1]], "max_cuts": 1}
    assert "cannot tell" in steps(buttons, board, "diagonals")[-1]["text"]


@pytest.mark.parametrize(
    ("grid", "cuts"), [([[1, 0, 2], [0, 0, 0], [0, 1, 0]], 2), ([[1, 0], [0, 1]], 1)]
)
def test_only_diagonals_break_the_rules(grid, cuts):
    board = {"puzzle": "buttons", "grid": grid, "max_cuts": cuts}
    for rules, verdict in ("general", "wrong here."), ("orthogonal", "No harm done."):
        assert steps(buttons, board | {"rules": rules}, "diagonals")[-1]["text"].endswith(verdict)


@pytest.mark.parametrize(
    ("lesson", "document", "idea", "message"),
    [
        (flood, {"puzzle": "flood", "grid": [[1, 1]]}, "bound", "several colours"),
        (flood, {"puzzle": "flood", "grid": [[1, None, 2]]}, "bound", "within reach"),
        (at_free, {"puzzle": "flood", "grid": [[1, 2] * 201]}, "table", "up to 400 cells"),
        (buttons, {"puzzle": "buttons", "grid": [[0]], "max_cuts": 1}, "diagonals", "some buttons"),
        (buttons, {"puzzle": "buttons", "grid": [[1]]}, "rules", "Set Most cuts"),
        (buttons, {"puzzle": "buttons", "grid": [[1]], "max_cuts": 1}, "rules", "orthogonal"),
    ],
)
def test_a_board_that_does_not_suit_an_idea_is_told_why(lesson, document, idea, message):
    with pytest.raises(InputError, match=message):
        steps(lesson, document, idea)
