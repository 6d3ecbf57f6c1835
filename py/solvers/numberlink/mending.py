"""The fewest changes that can be found to make a chosen solution the only one.

A split or a wall rules out some rival solutions and adds none. So the search keeps the rivals that
it has met, and tries a few changes that rule out all of those. Either that board is proved unique,
or it gives one more rival. Moving an end makes another puzzle, so each move is tried alone.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Places
from solvers.core.errors import InputError
from solvers.core.mending import Mended, Proposal
from solvers.numberlink import designing, rules
from solvers.numberlink.changes import Change, against, applied, describe, moves
from solvers.numberlink.cutting import SHORTEST
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import MAX_CELLS, Board, to_document
from solvers.numberlink.racing import other_solution

# Each is searched in turn. Among proposals of one size, those that add the least come first.
_FAMILIES = (("split",), ("wall",), ("move",), ("split", "wall"))
_KINDS = ("move", "split", "wall")
# Once a single change is known to do, other kinds are only a courtesy.
_COURTESY_SECONDS = 0.4


class _Mender:
    def __init__(self, board: Board, paths: Paths, rival: Paths) -> None:
        self._board, self._paths = board, paths
        self._doubtful = {
            n for it, other in zip(paths, rival, strict=True) if it != other for n in it
        }
        self._place = {n: (pair, at) for pair, it in enumerate(paths) for at, n in enumerate(it)}
        # Each rival, as the changes that rule it out.
        self._rivals = [against(board, paths, rival)]
        self.best: dict[tuple[str, ...], tuple[Sequence[Change], Paths]] = {}

    def _cures(self, kinds: tuple[str, ...], changes: Sequence[Change], budget: Budget) -> bool:
        board, pieces = applied(self._board, self._paths, changes)
        if rival := other_solution(board, pieces, budget):
            self._rivals.append(against(board, pieces, rival))
        else:
            self.best[kinds] = list(changes), self._paths
        return not rival

    def _options(self, kinds: tuple[str, ...], chosen: Sequence[Change]) -> list[Change] | None:
        """What could rule out a rival that is at large, the most useful first; None if none is."""
        if not (left := [it for it in self._rivals if not any(c in it for c in chosen)]):
            return None
        # Two splits close together would leave a very short path.
        cuts = [self._place[it.nodes[0]] for it in chosen if it.kind == "split"]
        close = {(pair, at + step) for pair, at in cuts for step in range(1 - SHORTEST, SHORTEST)}
        uses = Counter(chain.from_iterable(left))
        options = (it for it in min(left, key=len) if it.kind in kinds)
        fitting = (
            it for it in options if it.kind == "wall" or self._place[it.nodes[0]] not in close
        )
        return sorted(fitting, key=lambda it: -uses[it])

    def _hitting(self, kinds: tuple[str, ...], most: int, budget: Budget) -> list[Change]:
        """At most so many changes that rule out every known rival, or none."""
        stack: list[list[Change]] = [[]]
        while stack:
            budget.check()
            if (options := self._options(kinds, chosen := stack.pop())) is None:
                return chosen
            if len(chosen) < most:
                stack += ([*chosen, it] for it in reversed(options))
        return []

    def _first(self, kinds: tuple[str, ...], budget: Budget) -> None:
        """Add changes until they do, and then drop those that later ones have made idle."""
        chosen: list[Change] = []
        while (options := self._options(kinds, chosen)) or options is None:
            if options:
                chosen.append(options[0])
            elif self._cures(kinds, chosen, budget):
                break
        for change in chosen if kinds in self.best else ():
            rest = [it for it in self.best[kinds][0] if it != change]
            if self._options(kinds, rest) is None:
                self._cures(kinds, rest, budget)

    def _move(self, budget: Budget) -> None:
        for change, paths in moves(self._board, self._paths):
            board, _ = applied(self._board, paths, [])
            with suppress(InputError):  # the move may break the rules
                rules.check(board, board.as_paths(paths))
                if self._doubtful & {*change.nodes} and not other_solution(board, paths, budget):
                    self.best["move",] = [change], paths
                    return

    def search(self, kinds: tuple[str, ...], budget: Budget) -> None:
        if kinds == ("move",):
            return self._move(budget)
        if len(kinds) == 1 or not self.best:
            self._first(kinds, budget)
        while known := [len(it) for key, (it, _) in self.best.items() if {*key} <= {*kinds}]:
            if not (changes := self._hitting(kinds, min(known) - 1, budget)):
                break
            self._cures(kinds, changes, budget)
        return None

    def proposal(self, changes: Sequence[Change], paths: Paths) -> Proposal:
        board, pieces = applied(self._board, paths, changes)
        rules.check(board, solution := board.as_paths(pieces))
        moved = sum(a != b for a, b in zip(board.pairs, self._board.pairs, strict=False))
        return {
            "text": describe(self._board, changes, moved),
            "changes": len(changes),
            "cells": board.places(node for it in changes for node in it.nodes),
            "document": to_document(board),
            "paths": solution,
        }


def mend(board: Board, paths: list[Places], budget: Budget) -> Mended:
    """`paths` is the solution to keep. Failing that the pipes drawn are, or the first found."""
    if board.is_huge:
        raise InputError(f"Boards of up to {MAX_CELLS:,} cells can be made unique.")
    try:
        drawn = paths or to_document(board).get("drawn", [])
        if not (solution := designing.intended(board, drawn, budget)):
            raise InputError("The board has no solution, so none can be made the only one.")
        if not (rival := other_solution(board, solution, budget)):
            return {"text": "The solution is already unique.", "unique": True, "proposals": []}
    except BudgetSpentError:
        return {"text": "There was no time to find two solutions.", "unique": None, "proposals": []}
    mender, excuse = _Mender(board, solution, rival), "No change that makes it unique was found"
    for at, kinds in enumerate(_FAMILIES):
        seconds = budget.remaining() / (2 if at < len(_FAMILIES) - 1 else 1)
        if any(len(changes) == 1 for changes, _ in mender.best.values()):
            seconds = min(seconds, _COURTESY_SECONDS)
        try:
            mender.search(kinds, Budget(seconds))
        except BudgetSpentError:
            excuse = "No change that makes it unique was found in time. Try with more pairs"
    found = sorted(mender.best.values(), key=lambda it: (len(it[0]), _KINDS.index(it[0][0].kind)))
    proposals = [mender.proposal(*it) for it in found]
    text = proposals[0]["text"] if found else excuse
    return {"text": f"{text}.", "unique": False, "proposals": proposals}
