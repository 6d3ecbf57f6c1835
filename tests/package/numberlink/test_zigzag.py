from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from solvers import InputError, check, solve
from solvers.core.budget import Budget
from solvers.numberlink.graph import Geometry
from solvers.numberlink.model import Board
from solvers.numberlink.rules import huge_boards
from solvers.numberlink.zigzag import (
    audit,
    catalogue,
    fourth,
    gallery,
    moves,
    patterns,
    plugs,
    thin,
)
from solvers.numberlink.zigzag.box import FRAMES, Box
from solvers.numberlink.zigzag.construct import find_reduction
from tests.package.numberlink import oracle

PAPER = Box(16, 13, ((5, 2), (12, 10), (6, 9), (13, 3)))


def document(box):
    pairs = [[list(end) for end in pair] for pair in box.pairs]
    return {"puzzle": "numberlink", "rows": box.rows, "cols": box.cols, "pairs": pairs}


def key(box):
    return frozenset(map(frozenset, box.pairs))


def random_box(chance, rows, cols, ends=4):
    return Box(
        rows, cols, tuple(divmod(cell, cols) for cell in chance.sample(range(rows * cols), ends))
    )


@pytest.mark.parametrize("size", [(1, 6), (2, 2), (2, 3), (2, 5), (3, 3), (3, 4), (4, 4)])
def test_the_dp_and_the_catalogue_on_every_placement(size):
    solvable = oracle.covers(*size)
    for a, b, c, d in combinations(product(*map(range, size)), 4):
        for ends in ((a, b, c, d), (a, c, b, d), (a, d, b, c)):
            box = Box(*size, ends)
            paths = thin.exact(box, Budget())
            assert bool(paths) == (key(box) in solvable), box
            if paths:
                assert catalogue.first_hit(box) is None
                check(document(box), {"paths": [points.tolist() for points in paths]})


@pytest.mark.parametrize("size", [(1, 2), (5, 1), (2, 5), (3, 3), (4, 3), (4, 4)])
def test_the_one_pair_test_on_every_placement(size):
    solvable = oracle.covers(*size)
    for ends in combinations(product(*map(range, size)), 2):
        box = Box(*size, ends)
        assert (solve(document(box), method="zigzag")["status"] == "solved") == (
            key(box) in solvable
        )


def test_one_pair_on_longer_boards():
    chance = Random(1)
    for _ in range(250):
        box = random_box(chance, chance.choice([1, 2, 3, 3, 3, 4, 5]), chance.randint(4, 14), 2)
        assert (thin.obstacle(box) is None) == bool(thin.exact(box, Budget())), box
    for _ in range(40):
        box = random_box(chance, chance.randint(1, 300), chance.choice([2, 3, 4, 7, 200, 301]), 2)
        solved = solve(document(box), method="zigzag")["status"] == "solved"
        assert solved == (thin.obstacle(box) is None)


def test_skipping_lines_changes_no_verdict():
    chance = Random(2)
    skipped = 0
    for _ in range(40):
        box = random_box(chance, 60, chance.randint(2, 5))
        found = plugs.solve(box, Budget())
        skipped += bool(found) and found[0].rows < box.rows
        assert bool(found) == (box.ends[3] in fourth._thin_places(box, 3)), box  # skips nothing
    assert skipped > 5


@pytest.mark.parametrize(
    "box",
    [
        Box(10, 100_000, ((0, 7), (9, 99_001), (4, 50_000), (5, 70_002))),
        Box(2560, 2561, ((5, 2), (2000, 1000), (600, 2551), (13, 3))),
        Box(3001, 4001, ((0, 0), (1500, 1500))),
    ],
)
def test_large_boards_take_turns_in_proportion_to_their_sides(box):
    answer = solve(document(box))
    assert answer["status"] == "solved"
    assert sum(map(len, answer["paths"])) < 12 * max(box.rows, box.cols)


def test_boards_of_any_proportions_are_built_when_they_pass():
    chance = Random(3)
    for _ in range(60):
        box = audit.sample(chance, chance.randint(11, 140), chance.choice([11, 12, 23, 40, 133]))
        hit = catalogue.first_hit(box)
        assert solve(document(box), method="zigzag")["status"] == (
            "unsolvable" if hit else "solved"
        )
        while not hit and (reduction := find_reduction(box)):
            box = reduction.apply(box)
            assert catalogue.first_hit(box) is None
        assert hit or 11 <= box.width <= max(box.rows, box.cols) <= 22


def test_every_entry_fires_under_every_symmetry():
    assert Counter(pattern.code for pattern in patterns.LISTED) == {"B": 26, "C": 36, "D": 3}
    shown = gallery.gallery()
    assert {entry["reason"]["code"] for entry in shown} == set(patterns.CODES)
    for entry in shown:
        board = entry["document"]
        ends = [end for pair in board["pairs"] for end in pair]
        for frame, order in product(FRAMES, ([0, 1, 2, 3], [3, 2, 0, 1], [1, 0, 3, 2])):
            box = Box(*(board["rows"], board["cols"])[:: -1 if frame.transpose else 1], ())
            image = box._replace(ends=tuple(frame.actual(box, ends[at]) for at in order))
            assert catalogue.first_hit(image).code == entry["reason"]["code"]


def test_the_papers_example_takes_the_papers_steps():
    trace = solve(document(PAPER), method="zigzag", trace=True)["trace"]
    down = [step for step in trace if step.get("kind") in ("reduce", "cut")]
    assert [step.get("rule") or step["move"] for step in down] == [
        "S",
        "strip",
        "strip",
        "2/2 cross",
    ]
    assert [step["cut"] for step in down[1:3]] == [[0, 12], [1, 11]]
    assert len(down[3]["virtual"]) == 4
    assert trace[-1]["kind"] == "extend"


@pytest.mark.parametrize("kind", moves.KINDS)
def test_each_move_glues_a_solution(kind, monkeypatch):
    cuts = moves.cuts
    monkeypatch.setattr(
        moves, "cuts", lambda box: sorted(cuts(box), key=lambda cut: moves.KINDS[cut.kind] != kind)
    )
    chance = Random(4)
    used = 0
    for _ in range(14):
        answer = solve(document(audit.sample(chance, 11, 12)), method="zigzag", trace=True)
        used += any(step.get("move") == kind for step in answer["trace"])
    assert used


@pytest.mark.parametrize("size", [(4, 7), (6, 3), (12, 31), (40, 23)])
def test_the_map_agrees_with_a_verdict_for_each_cell(size):
    chance = Random(5)
    for _ in range(5):
        box = audit.sample(chance, *size) if min(size) > 10 else random_box(chance, *size)
        chart = fourth.chart(Board(Geometry(box.rows, box.cols), box.pairs, "fill"), 3)
        for cell in set(product(*map(range, size))) - set(box.ends[:3]):
            runs = [
                max(i for i, at in enumerate(chart[axis]) if at <= line)
                for axis, line in zip(("rows", "cols"), cell, strict=True)
            ]
            i, j = (
                2 * run + (line - chart[axis][run]) % 2
                for run, axis, line in zip(runs, ("rows", "cols"), cell, strict=True)
            )
            moved = box._replace(ends=(*box.ends[:3], cell))
            hit = catalogue.first_hit(moved)
            expected = (
                hit.code if hit else "" if min(size) > 10 or thin.exact(moved, Budget()) else "DP"
            )
            assert chart["codes"][i][j] == expected


def test_the_checker_of_huge_boards_agrees_with_marking_cells():
    chance = Random(6)
    accepted = 0
    for _ in range(1500):
        path = [[chance.randrange(2), chance.randrange(3)]]
        for _ in range(chance.randint(2, 5)):
            axis = chance.randrange(2)
            path.append([*path[-1]])
            path[-1][axis] = (path[-1][axis] + chance.randint(1, 1 + axis)) % (2 + axis)
        cells = [tuple(path[0])]
        for row, col in path[1:]:
            while (last := cells[-1]) != (row, col):
                cells.append(
                    (
                        last[0] + (row > last[0]) - (row < last[0]),
                        last[1] + (col > last[1]) - (col < last[1]),
                    )
                )
        if len(cells) == len(set(cells)) == 6:
            huge_boards.check_runs(2, 3, [path])
            accepted += 1
        else:
            with pytest.raises(InputError):
                huge_boards.check_runs(2, 3, [path])
    assert accepted > 20


@pytest.mark.parametrize(
    ("box", "message"),
    [
        (Box(12, 12, ((0, 0), (1, 1), (2, 2), (0, 0))), r"row 1, column 1, on an end of pair 1"),
        (Box(12, 12, ((0, 0), (1, 1), (2, 2), (12, 0))), "outside the 12×12 board"),
        (Box(60_000, 60_000, ((0, 0), (1, 1))), "the limit is 1,000,000"),
    ],
)
def test_bad_boxes(box, message):
    with pytest.raises(InputError, match=message):
        solve(document(box))
