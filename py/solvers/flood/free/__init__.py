"""Free Flood-It, the game of KAMI: a move recolours any one patch.

Read `rules` first, then `auto`, the method. It works on each `island` by itself, and `growth` is
the exact search.
"""

from dataclasses import replace
from functools import partial
from typing import cast

from solvers.core.plugin import Puzzle, lazy
from solvers.flood import fixed, model
from solvers.flood.board import Board
from solvers.flood.free import rules

# A start is allowed, and means nothing, so that any board can be played under these rules.
PUZZLE = replace(
    cast(Puzzle[Board, list[rules.Move]], fixed.PUZZLE),
    title="Free Flood-It",
    from_document=model.read_cells,
    to_document=lambda board: model.write_cells(board, {"rules": "free"}),
    check=rules.check,
    methods={"auto": lazy("solvers.flood.free.auto:solve")},
    # Proving
    claims=("optimal", "lower_bound"),
    check_witness=None,
    essence=partial(model.essence, rules="free"),
    # Showing
    draw=lazy("solvers.flood.free.showing:draw"),
    rulebook=lazy("solvers.flood.rulebook:free"),
    terminal=lazy("solvers.flood.free.showing:show"),
    explain=lazy("solvers.flood.free.explain:explain"),
    playback=lazy("solvers.flood.free.explain:playback"),
    # Playing
    game=lazy("solvers.flood.free.play:GAME"),
    # Setting
    course=lazy("solvers.flood.course:FREE"),
    generator=lazy("solvers.flood.free.generate:GENERATOR"),
    grade=lazy("solvers.flood.grading:free"),
)
