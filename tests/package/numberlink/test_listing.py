"""`solutions`, and the page's first ten, against brute force and published counts."""

import json
from itertools import islice
from random import Random

import pytest

from solvers import InputError, check, play, solutions, solve, worker
from solvers.core import budget
from solvers.numberlink.solving import listing, race
from tests.package.numberlink import oracle
from tests.package.numberlink.test_sat import KINDS, random_board


def corners(side, rules):
    pairs = [[[0, 0], [side - 1, side - 1]]]
    return {"puzzle": "numberlink", "rows": side, "cols": side, "rules": rules, "pairs": pairs}


def roomy_board(chance, kind, rules):
    """With rows to spare, so that most of those with a solution have several."""
    board = random_board(chance, kind, rules)
    rows = board["rows"] + {"classic": 0, "strict": 1, "fill": 1 if kind == "hex" else 2}[rules]
    if kind == "warps":
        board["warps"][1][1][0] = rows - 1
    return board | {"rows": rows}


def strict_pairs(chance, board):
    """The ends of random paths that fill the board and never touch themselves, if that works out.

    Random ends hardly ever have a strict solution.
    """
    around = oracle.adjacency(board)
    free = set(around)
    pairs = []
    while free:
        path = [min(free)]
        while onward := [
            step
            for step in sorted(around[path[-1]] & free - set(path))
            if len(around[step] & set(path)) == 1
        ]:
            path.append(chance.choice(onward))
        (first, first_lane), (last, last_lane) = path[0], path[-1]
        if first == last or first_lane or last_lane:
            return None
        free -= set(path)
        pairs.append([list(first), list(last)])
    return pairs


def ask(document, **details):
    request = json.dumps({"document": document, "question": "solutions", **details})
    reply = json.loads(worker.handle("ask", request, lambda _: None))
    return reply.get("result", reply)


@pytest.mark.parametrize("rules", ["fill", "strict", "classic"])
@pytest.mark.parametrize("kind", KINDS)
def test_each_solution_comes_once(kind, rules):
    chance = Random(f"listing {kind} {rules}")
    counts = set()
    for _ in range(25):
        board = roomy_board(chance, kind, rules)
        if rules == "strict":
            tries = (strict_pairs(chance, board) for _ in range(100))
            board["pairs"] = next(filter(None, tries), board["pairs"])
        expected = sorted(oracle.solutions(board))
        assert sorted(solutions(board)) == expected, board
        counts.add(len(expected))
        for paths in expected[:2]:
            assert play(board, paths)["won"], board
    assert max(counts) > (0 if rules == "strict" else 2)


@pytest.mark.parametrize("rules", ["fill", "classic"])
def test_windows_lose_and_repeat_nothing(rules, monkeypatch):
    monkeypatch.setattr(race, "_WINDOWS_FROM", 0)
    monkeypatch.setattr(race, "_WINDOW", 3)
    board = corners(4, rules) | {"pairs": [[[0, 0], [3, 0]]]}
    assert sorted(solutions(board)) == sorted(oracle.solutions(board))


def test_a_strict_board_may_have_several():
    board = {"puzzle": "numberlink", "rows": 6, "cols": 3, "rules": "strict"}
    board["warps"] = [[[row, 0], [row, 2]] for row in (0, 1, 3, 5)]
    board["pairs"] = [[[0, 0], [5, 1]], [[0, 2], [2, 0]], [[3, 1], [5, 2]]]
    expected = sorted(oracle.solutions(board))
    assert (sorted(solutions(board)), len(expected)) == (expected, 4)


def test_counts_are_those_of_rook_paths():
    assert sum(1 for _ in solutions(corners(4, "classic"))) == 184
    assert sum(1 for _ in solutions(corners(5, "fill"))) == 104


def test_a_board_with_countless_solutions_gives_its_first_few():
    board = corners(21, "fill")
    some = list(islice(solutions(board), 12))
    assert len(set(map(str, some))) == 12
    assert check(board, {"paths": some[-1]}) is None


def test_only_the_searchs_own_time_counts_and_running_out_is_no_end(monkeypatch):
    now = [0]
    monkeypatch.setattr(budget, "monotonic", lambda: now[0])
    found = solutions(corners(4, "classic"), time_limit=1)
    for _ in range(5):
        now[0] += 100
        next(found)
    monkeypatch.setattr(budget, "monotonic", iter(range(1000, 9000, 10)).__next__)
    with pytest.raises(TimeoutError, match="after 5 solutions"):
        next(found)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"puzzle": "flood", "grid": [[1]]}, "no list of solutions"),
        (corners(101, "fill"), "up to 10,000 cells"),
        ({"puzzle": "numberlink"}, '"rows"'),
    ],
)
def test_bad_input_is_refused_at_the_call(document, message):
    with pytest.raises(InputError, match=message):
        solutions(document)


def test_the_page_gets_ten_and_those_that_it_has_shown_lead():
    board = corners(3, "classic")
    answer = solve(board, unique=True)
    reply = ask(board, known=[answer["paths"], answer["second"]])
    assert (reply["more"], reply["text"]) == (True, "More than 10 solutions")
    assert len({str(shown["paths"]) for shown in reply["solutions"]}) == 10
    assert reply["solutions"][:2] == [
        {"paths": answer["paths"], "differing": []},
        {"paths": answer["second"], "differing": answer["differing"]},
    ]
    assert "refused" in ask(board, known=[[[[0, 0], [2, 2]]]])


def test_the_page_is_told_all_only_when_that_is_proved(monkeypatch):
    board = corners(3, "fill")
    monkeypatch.setattr(listing, "_MOST_SHOWN", 2)
    reply = ask(board)
    assert (reply["more"], reply["text"]) == (False, "Exactly 2 solutions, proved")
    monkeypatch.setattr(listing, "_PAGE_SECONDS", -1)
    reply = ask(board, known=[reply["solutions"][0]["paths"]] * 2)
    assert (len(reply["solutions"]), reply["more"]) == (1, None)
