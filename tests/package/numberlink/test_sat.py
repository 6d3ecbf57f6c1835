from collections import Counter
from random import Random

import pytest

from solvers import InputError, check, generate, read, solve
from tests.package.numberlink import oracle

KINDS = ["plain", "walls", "holes", "bridges", "warps", "hex"]


def random_board(chance, kind, rules):
    rows, cols = (3, 3) if kind == "hex" else (3, chance.randint(3, 4))
    cells = [[r, c] for r in range(rows) for c in range(cols)]
    chance.shuffle(cells)
    board = {"puzzle": "numberlink", "rows": rows, "cols": cols, "rules": rules}
    if kind == "hex":
        board |= {"shape": "hex", "walls": [[[1, 1], [2, 2]]][: chance.randrange(2)]}
    elif kind == "walls":
        board["walls"] = [[[r, c], [r, c + 1]] for r, c in cells[:3] if c + 1 < cols]
    elif kind == "holes":
        board["holes"] = [cells.pop() for _ in range(chance.randint(1, 2))]
    elif kind == "bridges":
        board["bridges"] = [[1, c] for c in range(1, cols - 1)][: chance.randint(1, 2)]
        cells = [cell for cell in cells if cell not in board["bridges"]]
    elif kind == "warps":
        board["warps"] = [[[cells[0][0], 0], [cells[0][0], cols - 1]], [[0, 1], [rows - 1, 1]]]
    chance.shuffle(cells)
    return board | {"pairs": [cells[2 * at : 2 * at + 2] for at in range(chance.randint(1, 3))]}


def solvable(board, rules, without=()):
    return any(oracle.solutions(board | {"rules": rules}, without))


@pytest.mark.parametrize("rules", ["fill", "strict", "classic"])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_board_agrees_with_brute_force(kind, rules):
    chance, seen = Random(f"{kind} {rules}"), Counter()
    for _ in range(400):
        board = random_board(chance, kind, rules)
        expected = list(oracle.solutions(board))
        if seen["solved" if expected else "unsolvable"] >= 25:
            continue
        answer = solve(board, method="sat", unique=True)
        seen[answer["status"]] += 1
        assert answer["status"] == ("solved" if expected else "unsolvable"), board
        assert f"under {rules} rules" in answer["summary"]
        assert solve(board, unique=True).get("unique") == answer.get("unique")
        if expected:
            assert answer["paths"] in expected
            assert answer["unique"] == (len(expected) == 1), board
            assert answer["unique"] or (answer["second"] in expected and answer["differing"])
            if meant := list(oracle.solutions(board | {"rules": "strict"})):
                assert answer["paths"] in meant
            continue
        looser = {"strict": ["fill", "classic"], "fill": ["classic"], "classic": []}[rules]
        assert answer.get("works_under", []) == [it for it in looser if solvable(board, it)], board
        reason = answer["reason"]
        if reason["code"] == "pairs":
            others = set(range(len(board["pairs"]))) - set(reason["pairs"])
            assert not solvable(board, "classic", others)
            assert all(solvable(board, "classic", others | {it}) for it in reason["pairs"])
    assert seen["unsolvable"]
    assert seen["solved"] or rules == "strict"


@pytest.mark.parametrize(
    ("text", "code", "cells"),
    [
        ("A.B\n...\nB.A", "crossing", [[0, 0], [0, 2], [2, 0], [2, 2]]),
        (".A.A\nB...\nB...", "sealed", [[0, 0]]),
        ("A#..\n#BB.\n...A", "cut-off", [[0, 0], [2, 3]]),
        ("A...\n.BB.\n.CC.\n...A", "parity", None),
    ],
)
def test_reasons_point_at_the_board(text, code, cells):
    (board,) = read(text, "numberlink")
    reason = solve(board, method="sat")["reason"]
    assert reason["code"] == code
    assert cells in (None, sorted(reason["cells"]))


def test_a_roomy_board_is_filled_though_no_strict_solution_exists():
    pairs = [[[1, 1], [18, 3]], [[4, 9], [15, 15]], [[2, 17], [9, 15]]]
    board = {"puzzle": "numberlink", "rows": 20, "cols": 20, "pairs": pairs}
    assert solve(board, unique=True)["unique"] is False


def test_out_of_time_is_unknown():
    board = generate("numberlink", seed=1, size=(12, 12))
    answer = solve(board, time_limit=1e-9)
    assert (answer["status"], answer["stopped"]) == ("unknown", "time")


@pytest.mark.parametrize(
    ("change", "paths", "message"),
    [
        ({}, [[[0, 0], [1, 0]]], "4 cells empty"),
        ({"rules": "strict"}, [[[0, 0], [0, 2], [1, 2], [1, 0]]], "alongside itself"),
        ({"walls": [[[0, 1], [0, 2]]]}, [[[0, 0], [0, 2], [1, 2], [1, 0]]], "No path can go"),
        ({}, [[[0, 0], [1, 1], [1, 0]]], "No path can go"),
        ({}, [[[0, 0], [0, 1], [0, 0], [1, 0]]], "used twice"),
        ({}, [[[1, 0], [0, 0]]], "must run from"),
        ({}, [], "list of 1 path"),
    ],
)
def test_the_checker_refuses(change, paths, message):
    board = {"puzzle": "numberlink", "rows": 2, "cols": 3, "pairs": [[[0, 0], [1, 0]]]}
    with pytest.raises(InputError, match=message):
        check(board | change, {"paths": paths})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rules": "loose"}, "fill, strict, classic"),
        ({"pairs": []}, "no pairs"),
        ({"pairs": [[[0, 0]]]}, "two cells"),
        ({"holes": [[0, 0]]}, "on a hole"),
        ({"bridges": [[0, 1]]}, "all four sides"),
        ({"walls": [[[0, 0], [1, 1]]]}, "neighbouring cells"),
        ({"warps": [[[0, 0], [0, 1]]]}, "two ends of a row"),
        ({"rows": 4000, "rules": "classic"}, "the limit is 10,000"),
        ({"loose": [[1, 1, 2]], "labels": {"2": "B"}}, r"Colour B has 1 end, at row 2, column 2"),
    ],
)
def test_bad_documents(change, message):
    board = {"puzzle": "numberlink", "rows": 3, "cols": 3, "pairs": [[[0, 0], [2, 2]]]}
    with pytest.raises(InputError, match=message):
        solve(board | change)
