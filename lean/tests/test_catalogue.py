"""The catalogue that Lean proves sound must be the one that the Python applies."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from solvers.numberlink.zigzag import audit, catalogue, gallery, patterns
from solvers.numberlink.zigzag.box import FRAMES, Box
from tools import lean
from tools.lean_catalogue import PATTERNS, patterns_in_lean

BOARDS, PARTS = 60_000, 4
ENTRIES = gallery.entries()
FIRING = """import Gridproof.Catalogue.Entries
#eval show IO Unit from do
  for line in (← IO.FS.lines "boards.txt") do
    let [rows, cols, a, b, c, d, e, f, g, h] := (line.splitOn " ").map String.toNat!
      | throw (.userError line)
    IO.println <| " ".intercalate <| "fires:" ::
      Gridproof.Catalogue.firing { rows, cols, pairs := [((a, b), (c, d)), ((e, f), (g, h))] }
"""


def anywhere(chance, box):
    return [(chance.randrange(box.rows), chance.randrange(box.cols)) for _ in range(4)]


def near_border(chance, box):
    """In a corner, on the border, or now and then just inside it."""
    frame = chance.choice(FRAMES)
    along = chance.randrange(box.rows if frame.transpose else box.cols)
    corner = chance.randrange(4), chance.randrange(4)
    return frame.actual(box, chance.choice([corner, (0, along), (0, along), (1, along % 9)]))


def on_borders(chance, box):
    return [near_border(chance, box) for _ in range(4)]


def as_audited(chance, box):
    return list(audit.sample(chance, box.rows, box.cols).ends) if box.width > 7 else []


def pattern(chance, box):
    """An entry's example, in any frame. Sometimes it is slid along the edge."""
    code = chance.choice([*patterns.CODES, *"BBBCCCCD"])
    entry = chance.choice([it for it in ENTRIES if it.code == code])
    frame, shift = chance.choice(FRAMES), chance.choice([0] * 7 + [chance.randrange(-2, 9)])
    pairs = [[frame.actual(box, (i, j + shift)) for i, j in it] for it in (entry.one, entry.other)]
    return [end for it in pairs for end in [*it, near_border(chance, box)][:2]]


def routes(chance, box):
    """Routes out of several corners, with the other ends on their stairs or on the border."""
    pairs, stairs = [[], []], []
    for frame in chance.sample(FRAMES, chance.randint(1, 4)):
        route = chance.choice(patterns.ROUTES)
        chance.shuffle(pairs)
        for at, end in enumerate(route.ends):
            pairs[at % route.pairs].append(frame.actual(box, end))
        stairs += [frame.actual(box, cell) for cell in route.stairs]
    spare = (chance.choice([chance.choice(stairs), near_border(chance, box)]) for _ in range(4))
    return [end for it in pairs for end in [*it, next(spare), next(spare)][:2]]


def closed_corners(chance, box):
    frames = chance.sample(FRAMES, 2)
    return [frame.actual(box, cell) for frame in frames for cell in patterns.cells("01 10")]


def sample(chance):
    """Sides fall on both sides of 11, and a quarter of the boards have an end moved by one cell."""
    styles = (
        [anywhere, closed_corners] + [on_borders, as_audited] * 3 + [routes] * 4 + [pattern] * 8
    )
    style = chance.choice(styles)
    while True:
        sides = [range(1, 5), range(5, 11), range(10, 13), *[range(11, 17)] * 5, range(17, 3000)]
        box = Box(*(chance.choice(chance.choice(sides)) for _ in range(2)), ())
        if len(ends := style(chance, box)) < 4:
            continue
        if chance.random() < 0.25:
            (row, col), step = ends[at := chance.randrange(4)], chance.choice([-1, 1])
            ends[at] = chance.choice([(row + step, col), (row, col + step)])
        pairs = chance.sample([chance.sample(ends[:2], 2), chance.sample(ends[2:], 2)], 2)
        if len({(r, c) for r, c in ends if 0 <= r < box.rows and 0 <= c < box.cols}) == 4:
            return box._replace(ends=(*pairs[0], *pairs[1]))


def compare(boxes, folder):
    """Every entry is compared, not just the first that fires. Returns how often each did."""
    lines = (" ".join(map(str, sum(box.ends, (box.rows, box.cols)))) for box in boxes)
    (folder / "boards.txt").write_text("\n".join(lines))
    tally = Counter()
    for box, line in zip(boxes, lean.check(FIRING, folder).splitlines(), strict=True):
        codes = list(dict.fromkeys(hit.code for hit in catalogue.hits(box)))
        assert line.split()[1:] == codes, box
        tally.update(codes or ["none"])
    return tally


def test_the_lists_are_up_to_date():
    assert PATTERNS.read_text("utf-8") == patterns_in_lean()


@pytest.mark.parametrize("seed", range(PARTS))
def test_the_catalogues_agree_on_crowded_boards(seed, tmp_path):
    chance = Random(seed)
    tally = compare([sample(chance) for _ in range(BOARDS // PARTS)], tmp_path)
    assert min(tally[code] for code in [*patterns.CODES, "none"]) >= 30, tally


def test_the_catalogues_agree_on_every_tiny_board(tmp_path):
    boxes = [
        Box(rows, cols, ends)
        for rows, cols in [(1, 4), (1, 6), (6, 1), (2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)]
        for ends in product(product(range(rows), range(cols)), repeat=4)
        if len(set(ends)) == 4 and ends[0] < ends[1]
    ]
    assert {"T1", "T2", "L6", "E1", "none"} <= set(compare(boxes, tmp_path))


def test_the_theorem_settles_a_huge_board_and_leaves_other_kinds_alone():
    others = ["rules := .classic", "hex := true", "holes := [(5, 5)]", "bridges := [(5, 5)]"]
    others += ["warps := [((5, 0), (5, 999999))]", "pairs := board.pairs.take 1"]
    lean.check(
        """import Gridproof.Catalogue
open Gridproof
def board : Board :=
  { rows := 1000000, cols := 1000000, pairs := [((0, 1), (0, 3)), ((1, 1), (1, 3))] }
example : board.Unsolvable := Catalogue.sound board (by decide +kernel)
"""
        + "".join(f"#guard !Catalogue.fires {{ board with {it} }}\n" for it in others)
    )


@pytest.mark.parametrize(
    "clauses",
    [
        "window true { one := [(0, 1), (1, 0)], empty := [(0, 0)] }",
        "listedClauses true { one := [(0, 1), (0, 4)], other := [(1, 3)] }",
        "listedClauses true { one := [(0, 1), (0, 7)], other := [(1, 1), (0, 6)] }",
    ],
)
def test_a_pattern_that_has_solutions_gets_no_certificate(clauses):
    head = "import Gridproof.Catalogue.Certificates\nopen Gridproof Catalogue"
    with pytest.raises(lean.RejectedError, match="can be satisfied"):
        lean.check(f"{head}\nexample : Unsat ({clauses}) := by refute")
