"""Puzzles with exactly one solution, even if cells may stay empty.

Boards are cut into paths until one has the grade asked for and is proved unique. No choice depends
on a clock, or on which model a SAT solver returns, so a seed gives one puzzle everywhere.
"""

from collections import Counter
from dataclasses import replace
from math import isqrt
from random import Random
from typing import NamedTuple

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Document
from solvers.core.errors import InputError, quote
from solvers.core.fields import choice
from solvers.core.plugin import Generator, Recipe, lazy
from solvers.numberlink import fittings
from solvers.numberlink.cutting import Cutting
from solvers.numberlink.deduction.grading import GRADES, grade
from solvers.numberlink.graph import Geometry, Paths, graph_of
from solvers.numberlink.model import RULES, SHAPES, Board, to_document

MIN_SIDE, MAX_SIDE = 5, 18

# On a large board, the cells for each pair with which each grade is common.
_CELLS_A_PAIR = {None: 12, "easy": 9, "medium": 11, "hard": 12, "expert": 11}
# Fittings force moves, so a hard board has so many times fewer.
_RARITY = {"hard": 2, "expert": 3}
# The search ends after some seconds' work, counted as a cutting counts it. Each try costs a little.
_MOST_WORK, _LEAST_WORK = 1_500_000, 1500
# A board that takes more of the ladder's own work than this is dropped.
_GRADING_WORK = 600_000
# Changes in a row that bring a board no nearer its grade, before it is given up.
_PATIENCE = 12
# From so many cells, expert boards are slow to prove, so they come only on request.
_LARGE = 150


def _pair_counts(cells: int) -> range:
    return range(max(isqrt(cells) // 2, 3), cells // 4 + 1)


def _chosen_pairs(recipe: Recipe, cells: int) -> int | None:
    pairs, counts = recipe.options.get("pairs", recipe.colors), _pair_counts(cells)
    if recipe.colors not in (None, pairs):
        raise InputError("Each pair is one colour; give the number of pairs or of colours.")
    if pairs is not None and (type(pairs) is not int or pairs not in counts):
        limits = f"from {counts[0]} to {counts[-1]} pairs"
        raise InputError(f"A new board of {cells} cells has {limits}, not {quote(pairs)}.")
    return pairs


class _Miss(NamedTuple):
    """A board is too "easy", too "hard", or "loose": it has a second solution."""

    why: str
    # Higher as its score nears the grade that is wanted, where that is known.
    nearness: int | None = None


class _Search:
    def __init__(self, chance: Random, bare: Geometry, recipe: Recipe) -> None:
        self._chance, self._bare, self._wanted = chance, bare, recipe.difficulty
        self._amounts = fittings.amounts(bare, recipe.options, _RARITY.get(self._wanted or "", 1))
        self._cells = cells = bare.rows * bare.cols - self._amounts["holes"]
        usual = GRADES[:-1] if cells >= _LARGE else ()
        self._grades = (self._wanted,) if self._wanted else usual
        self._chosen = _chosen_pairs(recipe, cells)
        roomy = cells - 2 * self._amounts["walls"] - 2 * self._amounts["holes"]
        self._pairs = self._chosen or max(isqrt(cells), roomy // _CELLS_A_PAIR[self._wanted])
        # Fittings hem paths in, so that fewer are needed.
        self._is_fitted = any(self._amounts.values())
        self._range = range(
            max((5 if self._is_fitted else 8) * self._pairs // 10, 3), _pair_counts(cells).stop
        )
        self._budget, self._work, self._misses = Budget(), 0, Counter[str]()
        self._most_work = min(_MOST_WORK, cells**4)  # a tiny board has few cuttings to try

    def _judge(self, geometry: Geometry, paths: Paths) -> Board | _Miss:
        from solvers.numberlink.racing import other_solution  # needs python-sat

        at, wanted = graph_of(geometry).cells, self._grades
        board = Board(geometry, tuple((at[it[0]], at[it[-1]]) for it in paths), "classic")
        if wanted:
            # An easy board is worth a full score of those that just miss, to steer by.
            most = GRADES[max(GRADES.index(wanted[-1]), 1)]
            found = grade(board, paths, self._budget, most, _GRADING_WORK)
            name, score = found["name"], found["score"]
            self._work += 20 * self._cells + 5 * score * isqrt(self._cells)
            if name in GRADES[: GRADES.index(wanted[0])]:
                return _Miss("easy", score)
            if name not in wanted:
                return _Miss("hard", -score if name == most else None)
        self._work += self._cells**2
        return _Miss("loose") if other_solution(board, paths, self._budget) else board

    def _climb(self, geometry: Geometry) -> Board | _Miss:
        """From a new cutting, through small changes that bring its score nearer the grade."""
        cutting, idle = Cutting(self._chance, geometry), 0
        best: tuple[str, int, Cutting] | None = None
        while True:
            is_cut = cutting.settle(self._pairs, self._cells**2 * (1 if best else 3))
            self._work += cutting.work + _LEAST_WORK
            miss = self._judge(geometry, cutting.paths) if is_cut else _Miss("loose")
            if isinstance(miss, Board):
                return miss
            self._misses[miss.why] += 1
            idle += 1
            if miss.nearness is not None:
                best = best or (miss.why, miss.nearness, cutting)
                if miss.why == best[0] and miss.nearness >= best[1]:
                    idle *= miss.nearness == best[1]
                    best = miss.why, miss.nearness, cutting
            # Another pair is the quick way to an easier board, where that is allowed.
            patience = _PATIENCE // 4 if miss.why == "hard" and not self._chosen else _PATIENCE
            if not best or idle >= patience or self._work > self._most_work:
                return _Miss(best[0]) if best else miss
            cutting = best[2].shaken()

    def run(self) -> Board:
        while self._work < self._most_work:
            geometry = fittings.fit(self._chance, self._bare, self._amounts)
            self._work += self._cells * (2 if geometry else 40) * sum(self._amounts.values())
            if not geometry:
                continue
            if isinstance(found := self._climb(geometry), Board):
                return found
            # More pairs make a board easier, tighter and quicker to cut.
            fewer = max(self._pairs // 6 * self._is_fitted, 1)
            pairs = self._pairs + (-fewer if found.why == "easy" else 1)
            self._pairs = self._chosen or min(max(pairs, self._range[0]), self._range[-1])
        raise InputError(self._excuse())

    def _excuse(self) -> str:
        board, tries = f"{self._bare.rows}×{self._bare.cols} board", self._misses.total()
        if not tries:
            return f"There was no room for all of those on a {board}. Ask for fewer."
        if self._misses["easy"] > tries / 3:
            advice = "an easier grade, a larger board" + ", fewer pairs" * bool(self._chosen)
            advice += ", fewer fittings" * self._is_fitted
        elif self._misses["hard"] > tries / 3 and self._wanted != GRADES[-1] and self._chosen:
            advice = "more pairs" + ", a harder grade" * bool(self._wanted)
        else:
            advice = "another number of pairs" if self._chosen else "a plainer board"
        wish = f"{self._wanted} {board}" if self._wanted else board
        return f"No {wish} like that turned up in {tries:,} tries. Try {advice}, or another seed."


def _make(chance: Random, recipe: Recipe) -> Document:
    (rows, cols), rules = recipe.sides(7), choice(recipe.rules, "rules", RULES)
    if not MIN_SIDE <= min(rows, cols) <= max(rows, cols) <= MAX_SIDE:
        raise InputError(f"New Numberlink puzzles have sides from {MIN_SIDE} to {MAX_SIDE}.")
    bare = Geometry(rows, cols, choice(recipe.options.get("shape"), "shape", SHAPES) == "hex")
    try:
        return to_document(replace(_Search(chance, bare, recipe).run(), rules=rules))
    except BudgetSpentError:
        raise InputError("No board was proved unique in time. Try more pairs.") from None


GENERATOR = Generator(
    _make,
    options={"shape": f"the cells: {', '.join(SHAPES)}"},
    amounts={
        "pairs": "how many pairs",
        **{it: f"how many {it}; with no number, some" for it in fittings.FITTINGS},
    },
    difficulties=GRADES,
    daily=lazy("solvers.numberlink.daily:make"),
)
