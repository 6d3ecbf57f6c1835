"""The fewest changes that can be found to make a chosen solution the only one.

A split or a wall rules out some rival solutions and adds none. So the search keeps the rivals that
it has met, and tries a few changes that rule out all of those. Either that board is proved unique,
or it gives one more rival. Moving an end makes another puzzle, so each move is tried alone.
Choosing the changes is a hitting-set problem, so time may grow exponentially with their number.

>>> from solvers.numberlink.graph import Geometry
>>> board = Board(Geometry(2, 2), (((0, 0), (0, 1)),), "classic")
>>> mend(board, [[[0, 0], [1, 0], [1, 1], [0, 1]]], Budget(5))["text"]
'Add a wall at row 1, column 1.'
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Mended, Places, Proposal
from solvers.core.errors import InputError
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import MAX_CELLS, Board, to_document
from solvers.numberlink.setting import workbench
from solvers.numberlink.setting.changes import Change, against, applied, describe, moves
from solvers.numberlink.setting.styles import SHORTEST
from solvers.numberlink.solving.race import other_solution

# The kinds of change that one proposal may use.
_Family = tuple[str, ...]

_MOVES = ("move",)
# Each is searched in turn.
_FAMILIES = (("split",), ("wall",), _MOVES, ("split", "wall"))
# Among proposals of one size, those that add the least come first.
_KINDS = ("move", "split", "wall")
# Of the time that is left, for each family but the last.
_SHARE = 1 / 2
# Once a single change is known to do, other kinds are only a courtesy.
_COURTESY_SECONDS = 0.4


class _Cure(NamedTuple):
    """Changes that are proved to leave one solution, and the paths to which they apply."""

    changes: list[Change]
    paths: Paths


def _rank(cure: _Cure) -> tuple[int, int]:
    return len(cure.changes), _KINDS.index(cure.changes[0].kind)


class _Mender:
    def __init__(self, board: Board, paths: Paths, rival: Paths) -> None:
        self._board = board
        self._paths = paths
        # The nodes of the paths that the rival lays otherwise. Only there can a move help.
        self._doubtful: set[int] = set()
        for path, other in zip(paths, rival, strict=True):
            if path != other:
                self._doubtful.update(path)
        # For each node, its pair and how far along the path it is.
        self._place = {
            node: (pair, at) for pair, path in enumerate(paths) for at, node in enumerate(path)
        }
        # Each rival, as the changes that rule it out.
        self._rivals = [against(board, paths, rival)]
        self.best: dict[_Family, _Cure] = {}

    def _try(self, family: _Family, changes: Sequence[Change], budget: Budget) -> bool:
        """Whether the changes are a cure. Either it or one more rival is kept."""
        board, pieces = applied(self._board, self._paths, changes)
        rival = other_solution(board, pieces, budget)
        if rival:
            self._rivals.append(against(board, pieces, rival))
            return False
        self.best[family] = _Cure(list(changes), self._paths)
        return True

    def _at_large(self, chosen: Sequence[Change]) -> list[list[Change]]:
        """The rivals that none of these changes rules out."""
        return [rival for rival in self._rivals if not any(change in rival for change in chosen)]

    def _options(
        self, family: _Family, chosen: Sequence[Change], rivals: list[list[Change]]
    ) -> list[Change]:
        """What could be added to rule out the hardest of these rivals, the most useful first."""
        # Two splits close together would leave a very short path.
        cuts = [self._place[change.nodes[0]] for change in chosen if change.kind == "split"]
        close = {(pair, at + step) for pair, at in cuts for step in range(1 - SHORTEST, SHORTEST)}

        def has_room(change: Change) -> bool:
            return change.kind == "wall" or self._place[change.nodes[0]] not in close

        hardest = min(rivals, key=len)
        options = [change for change in hardest if change.kind in family and has_room(change)]
        uses = Counter(chain.from_iterable(rivals))
        return sorted(options, key=lambda change: -uses[change])

    def _hitting_set(self, family: _Family, most: int, budget: Budget) -> list[Change]:
        """At most so many changes that rule out every known rival, or none."""
        stack: list[list[Change]] = [[]]
        while stack:
            budget.check()
            chosen = stack.pop()
            rivals = self._at_large(chosen)
            if not rivals:
                return chosen
            if len(chosen) < most:
                options = self._options(family, chosen, rivals)
                stack += ([*chosen, change] for change in reversed(options))
        return []

    def _add_greedily(self, family: _Family, budget: Budget) -> bool:
        """Add the most useful change until they are a cure. False if none is left to add."""
        chosen: list[Change] = []
        while True:
            rivals = self._at_large(chosen)
            if rivals:
                options = self._options(family, chosen, rivals)
                if not options:
                    return False
                chosen.append(options[0])
            elif self._try(family, chosen, budget):
                return True

    def _drop_the_idle(self, family: _Family, budget: Budget) -> None:
        """Later changes may have made earlier ones needless."""
        for change in self.best[family].changes:
            rest = [other for other in self.best[family].changes if other != change]
            if not self._at_large(rest):
                self._try(family, rest, budget)

    def _shrink(self, family: _Family, budget: Budget) -> None:
        """Look for ever fewer changes than are known to do, of these kinds or some of them."""
        while True:
            cures = [cure for kinds, cure in self.best.items() if set(kinds) <= set(family)]
            if not cures:
                return
            fewest = min(len(cure.changes) for cure in cures)
            changes = self._hitting_set(family, fewest - 1, budget)
            if not changes:
                return
            self._try(family, changes, budget)

    def _move_an_end(self, budget: Budget) -> None:
        for change, paths in moves(self._board, self._paths):
            if self._doubtful.isdisjoint(change.nodes):
                continue
            board, _ = applied(self._board, paths, [])
            with suppress(InputError):  # the move may break the rules
                rules.check(board, board.as_paths(paths))
                if not other_solution(board, paths, budget):
                    self.best[_MOVES] = _Cure([change], paths)
                    return

    def search(self, family: _Family, budget: Budget) -> None:
        if family == _MOVES:
            self._move_an_end(budget)
            return
        # A mix of kinds is of use only if it beats what one kind has done.
        needs_first_cure = len(family) == 1 or not self.best
        if needs_first_cure and self._add_greedily(family, budget):
            self._drop_the_idle(family, budget)
        self._shrink(family, budget)

    def proposal(self, cure: _Cure) -> Proposal:
        board, pieces = applied(self._board, cure.paths, cure.changes)
        solution = board.as_paths(pieces)
        rules.check(board, solution)
        moved = sum(new != old for new, old in zip(board.pairs, self._board.pairs, strict=False))
        return {
            "text": describe(self._board, cure.changes, moved),
            "changes": len(cure.changes),
            "cells": board.places(node for change in cure.changes for node in change.nodes),
            "document": to_document(board),
            "paths": solution,
        }


def _propose(mender: _Mender, budget: Budget) -> Mended:
    excuse = "No change that makes it unique was found"
    for family in _FAMILIES:
        seconds = budget.remaining()
        if family != _FAMILIES[-1]:
            seconds *= _SHARE
        if any(len(cure.changes) == 1 for cure in mender.best.values()):
            seconds = min(seconds, _COURTESY_SECONDS)
        try:
            mender.search(family, Budget(seconds))
        except BudgetSpentError:
            excuse = "No change that makes it unique was found in time. Try with more pairs"
    proposals = [mender.proposal(cure) for cure in sorted(mender.best.values(), key=_rank)]
    text = proposals[0]["text"] if proposals else excuse
    return {"text": f"{text}.", "unique": False, "proposals": proposals}


def mend(board: Board, paths: list[Places], budget: Budget) -> Mended:
    """`paths` is the solution to keep. Failing that the pipes drawn are, or the first found."""
    if board.is_huge:
        raise InputError(f"Boards of up to {MAX_CELLS:,} cells can be made unique.")
    drawn = paths or to_document(board).get("drawn", [])
    try:
        solution = workbench.intended(board, drawn, budget)
        if not solution:
            raise InputError("The board has no solution, so none can be made the only one.")
        rival = other_solution(board, solution, budget)
    except BudgetSpentError:
        return {"text": "There was no time to find two solutions.", "unique": None, "proposals": []}
    if not rival:
        return {"text": "The solution is already unique.", "unique": True, "proposals": []}
    return _propose(_Mender(board, solution, rival), budget)
