"""The Zig-Zag theorem says what the manual says, and its finite check fails when it should."""

import shutil

import pytest

from tools import lean

FALSE = r"checkPart findSeeds 0 = true\s+is false"
STATEMENTS = """import Gridproof.Decision
open Gridproof Catalogue
variable (b : Board) (formed : b.WellFormed) (fill : b.rules = .fill)
  (plain : b.hex = false ∧ b.holes = [] ∧ b.bridges = [] ∧ b.walls = [] ∧ b.warps = [])

example (two : b.pairs.length = 2) (tall : 11 ≤ b.rows) (wide : 11 ≤ b.cols) :
    (∃ paths, b.Solution paths) ↔ fires b = false :=
  Complete.solvable_iff_passes b formed fill plain two tall wide

example : decideRectangle b = true ↔ ∃ paths, b.Solution paths :=
  decideRectangle_iff b formed fill plain
"""


def test_the_theorems_have_no_other_hypotheses():
    lean.check(STATEMENTS)


def test_boards_of_every_shape_are_decided():
    """The last board is too thin for its entry, C, so the DP must refute it."""
    lean.check("""import Gridproof.Decision
import Gridproof.Statement
open Gridproof
def board : Board :=
  { rows := 1000000, cols := 1000000, pairs := [((0, 1), (0, 3)), ((1, 1), (1, 5))] }
example : ∃ paths, board.Solution paths :=
  (decideRectangle_iff board (by decide) rfl (by decide)).1 (by decide +kernel)
def listed : Board := { board with pairs := [((0, 1), (0, 3)), ((1, 1), (1, 3))] }
#guard !decideRectangle listed
#guard decideRectangle { board with rows := 6 }
#guard !Catalogue.fires { listed with rows := 6 } && !decideRectangle { listed with rows := 6 }
""")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        pytest.param(
            "Catalogue/Patterns.lean",
            "{ one := [(0, 1)], other := [(1, 0)], empty := [(0, 0)] }",
            "",
            id="the pattern of L2 is taken out",
        ),
        pytest.param(
            "Complete/Finder.lean",
            "return ⟨rows, cols, one, other⟩",
            "let swapped := (one.toArray.swapIfInBounds 20 21).toList\n"
            "  return ⟨rows, cols, if one.length = 40 then swapped else one, other⟩",
            id="two cells of a solution change places",
        ),
    ],
)
def test_the_proof_fails_after_an_edit(file, old, new, tmp_path):
    """The copy has what is already built, and the first part of the check meets both edits."""
    project = shutil.copytree(lean.PROJECT, tmp_path / "lean")
    source = project / "Gridproof" / file
    text = source.read_text("utf-8")
    assert text.count(old) == 1
    source.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(lean.RejectedError, match=FALSE):
        lean.lake("build", "Gridproof.Complete.Parts.Part0", folder=project)
