"""Designing by the paths, and making a solution unique."""

from itertools import islice, pairwise
from random import Random

import pytest

from solvers import InputError, booklet, make_unique, solve
from solvers.numberlink import model
from solvers.numberlink.setting import workbench
from tests.package.numberlink import oracle

BLANK = {"puzzle": "numberlink", "rows": 4, "cols": 4, "pairs": []}


def cells(text):
    return [[int(digits[0]), int(digits[1])] for digits in text.split()]


def draw(*strokes, board=BLANK, bare=()):
    """The paths after some strokes, as text, and the colours that have none."""
    made = {"paths": [], "bare": list(map(cells, bare))}
    for stroke in strokes:
        colors = [[path[0], path[-1]] for path in made["paths"]] + made["bare"]
        made = workbench.stroke(board, made["paths"], colors, cells(stroke))
    paths = (min(path, path[::-1]) for path in made["paths"])
    return sorted(" ".join(f"{r}{c}" for r, c in path) for path in paths), len(made["bare"])


@pytest.mark.parametrize(
    ("strokes", "paths"),
    [
        (["00 01 02", "02 12"], ["00 01 02 12"]),
        (["00 01 02", "00 01"], ["01 02"]),
        (["00 01 02", "02 01 00"], []),
        (["00 01 02", "01"], []),
        (["00 01", "03 02", "01 02"], ["00 01 02 03"]),
        (["00 01 02 03", "02 03"], ["00 01", "02 03"]),
        (["10 11 12 13 23", "02 12 22"], ["02 12 22", "10 11", "13 23"]),
        (["10 11 12", "01 11 21"], ["01 11 21"]),
        (["10 11 12", "00 01 11 01"], ["00 01", "10 11 12"]),
    ],
)
def test_a_stroke_lengthens_shortens_rubs_out_joins_splits_or_cuts(strokes, paths):
    assert draw(*strokes) == (paths, 0)


def test_strokes_obey_the_board_and_its_other_ends():
    board = BLANK | {"bridges": [[1, 1]], "holes": [[3, 3]], "warps": [[[2, 0], [2, 3]]]}
    assert draw("10 11 12", "01 11 21", board=board)[0] == ["01 11 21", "10 11 12"]
    assert draw("00 10 11", "21 20 23", "31 32 33", board=board)[0] == [
        "00 10",
        "21 20 23",
        "31 32",
    ]
    with pytest.raises(InputError, match="on a bridge"):
        draw("11 12", board=board)
    with pytest.raises(InputError, match="row 4, column 4 is in a hole"):
        draw("00 01", board=board, bare=["33"])
    assert draw("00 01 02", bare=["02 33"]) == (["00 01"], 1)
    assert draw("00 01 02 03", bare=["00 02", "33"]) == (["00 01 02"], 1)


def review(*paths, **fields):
    drawn = list(map(cells, paths))
    document = {"rows": 3, "cols": 3, "pairs": [[path[0], path[-1]] for path in drawn]} | fields
    return workbench.review(model.from_document(document), drawn)


def test_a_review_says_how_the_design_stands():
    snake = "00 01 02 12 11 10 20 21 22"
    assert review("00 01 02")["text"] == "6 cells still empty"
    assert review(snake, rules="strict")["text"] == "A path runs alongside itself"
    assert review("00 01 02", "10 11 12", "20 21 22")["unique"] is True
    several = review(snake)
    assert (several["unique"], several["shown"]) == (False, [cells(snake)])
    assert several["second"] == [cells("00 10 20 21 11 01 02 12 22")]
    walled = review(snake, walls=[cells("00 01")])
    assert (walled["unique"], walled["shown"]) == (True, several["second"])
    assert review(snake, walls=[cells("00 01"), cells("00 10")])["text"] == "No solution"


def ambiguous(seed):
    """A small board with several solutions, and one of them."""
    chance = Random(seed)
    extras = [{}, {"shape": "hex", "rows": 3}, {"bridges": [[1, 1]]}, {"warps": [cells("20 23")]}]
    board = BLANK | extras[seed % 4] | {"rules": "classic" if seed % 3 == 2 else "fill"}
    free = [[r, c] for r in range(board["rows"]) for c in range(4) if [r, c] != [1, 1]]
    while True:
        ends = sorted(free, key=lambda _: chance.random())
        board["pairs"] = [ends[:2], ends[2:4]]
        if len(found := sorted(oracle.solutions(board))) > 1:
            return board, found


@pytest.mark.parametrize("seed", range(12))
def test_every_proposal_has_one_solution_and_one_wall_is_never_missed(seed):
    board, found = ambiguous(seed)
    proposals = make_unique(board, found[0])["proposals"]
    assert (
        [proposal["changes"] for proposal in proposals]
        == sorted(proposal["changes"] for proposal in proposals)
        != []
    )
    for proposal in proposals:
        assert list(islice(oracle.solutions(proposal["document"]), 2)) == [proposal["paths"]]
        assert (
            all(len(path) >= 3 or path in found[0] for path in proposal["paths"])
            or "Move" in proposal["text"]
        )
        if proposal["text"].startswith("Add"):
            assert proposal["paths"] == found[0]

    def steps(paths):
        return {tuple(sorted(map(tuple, step))) for p in paths for step in pairwise(p)}

    fixed = {tuple(map(tuple, warp)) for warp in board.get("warps", [])} | steps(found[0])
    walls = [
        step for step in set.intersection(*map(steps, found[1:])) - fixed if (1, 1) not in step
    ]
    assert not walls or proposals[0]["changes"] == 1


def test_make_unique_says_when_it_has_nothing_to_propose():
    lines = BLANK | {"pairs": [[[r, 0], [r, 3]] for r in range(4)]}
    assert (make_unique(lines)["unique"], make_unique(lines)["proposals"]) == (True, [])
    assert make_unique(lines, time_limit=1e-9)["unique"] is None
    with pytest.raises(InputError, match="no solution"):
        make_unique(BLANK | {"pairs": [cells("00 33"), cells("03 30")]})
    with pytest.raises(InputError, match="Flood-It has no test of uniqueness"):
        make_unique({"puzzle": "flood", "grid": [[1, 2]]})


def test_a_design_is_the_solution_in_answers_booklets_and_proposals():
    snakes = cells("00 01 02 12 11 10 20 21 22"), cells("00 10 20 21 11 01 02 12 22")
    board = {"puzzle": "numberlink", "rows": 4, "cols": 3}
    board["pairs"] = [cells("00 22"), cells("30 32")]
    designs = [board | {"design": [snake, cells("30 31 32")]} for snake in snakes]
    # The last path is left for the solver to draw.
    halves = [board | {"design": [snake]} for snake in snakes]
    for design, snake in zip([*designs, *halves], snakes * 2, strict=True):
        answer = solve(design, unique=True)
        assert (answer["paths"][0], answer["unique"]) == (snake, False)
        kept = make_unique(design)["proposals"][0]["paths"]
        steps = {frozenset(map(tuple, step)) for path in kept for step in pairwise(path)}
        assert sum(frozenset(map(tuple, step)) not in steps for step in pairwise(snake)) <= 1
    assert booklet(designs[0]) != booklet(designs[1])
    for junk in ("x", [[None]], [cells("00 01")], 7):
        assert solve(board | {"design": junk})["status"] == "solved"
