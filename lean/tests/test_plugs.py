"""The plug DP that Lean proves exact must agree with the Python's."""

from collections import Counter
from random import Random

import pytest

from solvers.core.budget import UNLIMITED
from solvers.numberlink.proofs import counting
from solvers.numberlink.zigzag import catalogue, patterns, thin
from solvers.numberlink.zigzag.box import FRAMES, THIN, Box
from tests.package.numberlink import oracle
from tools import lean

COUNTING = """import Gridproof.Plug
open Gridproof
def pairsOf : List Nat → List (Cell × Cell)
  | a :: b :: c :: d :: rest => ((a, b), (c, d)) :: pairsOf rest
  | _ => []
#eval show IO Unit from do
  for line in (← IO.FS.lines "boards.txt") do
    let rows :: cols :: ends := (line.splitOn " ").map String.toNat! | throw (.userError line)
    IO.println (Plug.count { rows, cols, pairs := pairsOf ends })
"""
LONG = 25_000
# Each column more makes the DP about four times as slow.
BOARDS_OF_WIDTH = {1: 100, 2: 500, 3: 500, 4: 200, 5: 60, 6: 20, 7: 12, 8: 8, 9: 8, 10: 8}
WIDEST_SCATTERED = 6


def counts_in_lean(boxes, folder):
    lines = (" ".join(map(str, sum(box.ends, (box.rows, box.cols)))) for box in boxes)
    (folder / "boards.txt").write_text("\n".join(lines))
    return list(map(int, lean.check(COUNTING, folder).split()))


def scattered(chance, width):
    """One pair or two, mostly in the first and last rows, so that a line may have a solution."""
    rows = chance.choice([width + 3, width + 4, 30, LONG, LONG + 1])
    lines = [0, 0, 1, 2, rows - 2, rows - 1, rows - 1, *chance.sample(range(rows), 2)]
    ends = [
        (chance.choice(lines), chance.randrange(width)) for _ in range(chance.choice([2, 4, 4]))
    ]
    return Box(rows, width, tuple(ends))


def in_a_corner(chance, width, is_moved):
    """A listed pattern, which only the DP refutes on a thin box; or that, with an end moved."""
    box = Box(chance.choice([width + 1, width + 2, LONG]), width, ())
    pattern = chance.choice(patterns.LISTED)
    ends = [*pattern.one, *pattern.other, (chance.randrange(box.rows), width - 1)][:4]
    if is_moved:
        ends[chance.randrange(4)] = chance.randrange(4), chance.randrange(4)
    frame = chance.choice(FRAMES)
    return box._replace(ends=tuple(frame.actual(box, end) for end in ends))


def sample(chance, width, number):
    """Parity never settles it. Every second box is on its side."""
    while True:
        if width <= WIDEST_SCATTERED:
            box = scattered(chance, width)
        else:
            box = in_a_corner(chance, width, is_moved=number % 4 > 1)
        is_inside = all(0 <= row < box.rows and 0 <= col < box.cols for row, col in box.ends)
        if not (is_inside and box.has_distinct_ends and box.has_parity()):
            continue
        if width <= WIDEST_SCATTERED or not catalogue.first_hit(box):
            return box.turned(number % 2)


@pytest.mark.parametrize("width", range(1, THIN + 1))
def test_the_plug_dps_agree(width, tmp_path):
    chance = Random(width)
    boxes = [sample(chance, width, number) for number in range(BOARDS_OF_WIDTH[width])]
    counts = counts_in_lean(boxes, tmp_path)
    for box, count in zip(boxes, counts, strict=True):
        assert count == counting.count(box, UNLIMITED), box
        assert bool(count) == bool(thin.exact(box, UNLIMITED)), box
    assert min(counts) == 0 < max(counts)


def test_the_count_agrees_with_brute_force_for_any_number_of_pairs(tmp_path):
    chance = Random(1)
    boxes = []
    for _ in range(400):
        rows, cols = chance.randint(2, 4), chance.randint(3, 4)
        places = chance.sample(range(rows * cols), chance.choice([2, 4, 6]))
        boxes.append(Box(rows, cols, tuple(divmod(place, cols) for place in places)))
    counts = counts_in_lean(boxes, tmp_path)
    for box, count in zip(boxes, counts, strict=True):
        pairs = [[list(end) for end in pair] for pair in box.pairs]
        solutions = oracle.solutions({"rows": box.rows, "cols": box.cols, "pairs": pairs})
        assert count == min(len(list(solutions)), counting.SEVERAL), box
    assert min(Counter(counts)[count] for count in range(3)) >= 20
