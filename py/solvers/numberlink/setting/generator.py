"""Puzzles with exactly one solution, even if cells may stay empty.

Boards are cut into paths until one has the grade asked for and is proved unique. No choice depends
on a clock, or on which model a SAT solver returns, so a seed gives one puzzle everywhere. The
search counts its own work instead, and gives up after some seconds' worth.

>>> board = GENERATOR.make(Random(1), Recipe(size=(5,), options={"pairs": 4, "walls": 2}))
>>> len(board["pairs"]), len(board["walls"])
(4, 2)
"""

from collections import Counter
from dataclasses import replace
from math import ceil, isqrt
from random import Random
from typing import NamedTuple

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import GRADES, Document
from solvers.core.errors import InputError, NotFoundError, quote
from solvers.core.fields import choice
from solvers.core.measures import MEASURES
from solvers.core.plugin import Generator, Recipe, lazy
from solvers.core.wording import listing
from solvers.numberlink.deduction.grading import assess
from solvers.numberlink.graph import Geometry, Paths, graph_of
from solvers.numberlink.model import RULES, SHAPES, Board, to_document
from solvers.numberlink.setting import fittings
from solvers.numberlink.setting.partitions import Cutting
from solvers.numberlink.setting.styles import BOOK, Style, style_of

MIN_SIDE: int = MEASURES["numberlink"]["min_random_side"]
MAX_SIDE: int = MEASURES["numberlink"]["max_random_side"]
_USUAL_SIDE = 7

_FEWEST_PAIRS = 3
_LEAST_CELLS_A_PAIR = 4
# On a large board, the cells for each pair with which each grade is common.
_CELLS_A_PAIR = {None: 12, "easy": 9, "medium": 11, "hard": 12, "expert": 11}
_BOOK_CELLS_A_PAIR = 16
# On a smaller board, paths cannot wind as they do in a book.
_LEAST_BOOK_CELLS = 35
# The search may go down to so many tenths of its first number of pairs. Fittings hem paths in, so
# that fewer are needed; and there it goes down faster, by one pair in so many.
_LEAST_TENTHS_PLAIN = 8
_LEAST_TENTHS_FITTED = 5
_PAIRS_A_DROP = 6
# Fittings force moves, so a hard board has so many times fewer.
_RARITY: dict[str | None, int] = {"hard": 2, "expert": 3}
# From so many cells, expert boards are slow to prove, so they come only on request.
_LARGE = 150

# The search ends after some seconds' work, counted as a cutting counts it.
_MOST_WORK = 1_500_000
# On a large board few cuttings that wind have one solution. There the search may go on
# for this much, times the square of the cells.
_BOOK_WORK = 70
# What else costs work: each try; grading, by cell and by insight; and a fitting, by cell.
_TRY_WORK = 1500
_GRADED_CELL_WORK = 20
_INSIGHT_WORK = 5
_PLACED_WORK = 2
_UNPLACED_WORK = 40
# A board that takes more of the ladder's own work than this is dropped.
_GRADING_WORK = 600_000
# Changes in a row that bring a board no nearer its grade, before it is given up. One that is too
# hard is given up sooner if another pair may be added, which is the quick way to an easier board.
_PATIENCE = 12
_SHORT_PATIENCE = 3
# Advice after a failure is about any kind of miss that had more than this share of the tries.
_COMMON_MISS = 1 / 3


def _pair_counts(cells: int) -> range:
    fewest = max(isqrt(cells) // 2, _FEWEST_PAIRS)
    return range(fewest, cells // _LEAST_CELLS_A_PAIR + 1)


def _chosen_pairs(recipe: Recipe, bare: Geometry, holes: int) -> int | None:
    pairs = recipe.options.get("pairs", recipe.colors)
    if recipe.colors not in (None, pairs):
        raise InputError("Each pair is one colour; give the number of pairs or of colours.")
    counts = _pair_counts(bare.rows * bare.cols - holes)
    if pairs is not None and (type(pairs) is not int or pairs not in counts):
        board = f"{bare.rows}×{bare.cols} board"
        if holes:
            board += f" with {fittings.counted(holes, 'holes')}"
        limits = f"from {counts[0]} to {counts[-1]} pairs"
        raise InputError(f"A new {board} has {limits}, not {quote(pairs)}.")
    return pairs


def _grades_allowed(wanted: str | None, cells: int) -> tuple[str, ...]:
    """Empty if any will do, so that boards need no grading."""
    if wanted:
        return (wanted,)
    return GRADES[:-1] if cells >= _LARGE else ()


class _Miss(NamedTuple):
    """A board is too "easy", too "hard", or "loose": it has a second solution."""

    why: str
    # Higher as the insight that it takes nears the grade that is wanted, where that is known.
    nearness: int | None = None


class _Closest(NamedTuple):
    """The nearest miss of a climb, from which it goes on."""

    why: str
    nearness: int
    cutting: Cutting


class _Search:
    def __init__(self, chance: Random, bare: Geometry, recipe: Recipe, style: Style) -> None:
        self._chance = chance
        self._bare = bare
        self._style = style
        self._wanted = recipe.difficulty
        self._amounts = fittings.amounts(bare, recipe.options, _RARITY.get(self._wanted, 1))
        self._is_fitted = any(self._amounts.values())
        holes = self._amounts["holes"]
        self._cells = bare.rows * bare.cols - holes
        self._grades = _grades_allowed(self._wanted, self._cells)
        self._chosen_pairs = _chosen_pairs(recipe, bare, holes)
        self._pairs = self._chosen_pairs or self._usual_pairs()
        self._most_pairs = _pair_counts(self._cells)[-1]
        if style is BOOK:  # more would leave the paths no room to wind
            self._most_pairs = max(self._cells // _BOOK_CELLS_A_PAIR + 1, _FEWEST_PAIRS)
        tenths = _LEAST_TENTHS_FITTED if self._is_fitted else _LEAST_TENTHS_PLAIN
        self._fewest_pairs = max(tenths * self._pairs // 10, _FEWEST_PAIRS)
        self._budget = Budget()
        self._misses = Counter[str]()
        self._work = 0
        self._most_work = min(_MOST_WORK, self._cells**4)  # a tiny board has few cuttings to try
        if style is BOOK:
            self._most_work = max(self._most_work, _BOOK_WORK * self._cells**2)

    def _usual_pairs(self) -> int:
        if self._style is BOOK:
            return max(ceil(self._cells / _BOOK_CELLS_A_PAIR), _FEWEST_PAIRS)
        hemmed_in = 2 * (self._amounts["walls"] + self._amounts["holes"])
        roomy = self._cells - hemmed_in
        return max(isqrt(self._cells), roomy // _CELLS_A_PAIR[self._wanted])

    def _miss_of_grade(self, board: Board, paths: Paths) -> _Miss | None:
        if not self._grades:
            return None
        # An easy board is worth a full assessment of those that just miss, to steer by.
        hardest_scored = max(self._grades[-1], "medium", key=GRADES.index)
        found = assess(board, paths, self._budget, hardest_scored, _GRADING_WORK)
        name = found.name
        insight = found.insight
        self._work += _GRADED_CELL_WORK * self._cells + _INSIGHT_WORK * insight * isqrt(self._cells)
        if name in self._grades:
            return None
        easier = GRADES[: GRADES.index(self._grades[0])]
        if name in easier:
            return _Miss("easy", insight)
        return _Miss("hard", -insight if name == hardest_scored else None)

    def _judge(self, geometry: Geometry, paths: Paths) -> Board | _Miss:
        from solvers.numberlink.solving.race import other_solution  # needs python-sat

        cells = graph_of(geometry).cells
        pairs = tuple((cells[path[0]], cells[path[-1]]) for path in paths)
        board = Board(geometry, pairs, "classic")
        miss = self._miss_of_grade(board, paths)
        if miss:
            return miss
        self._work += self._cells**2
        return _Miss("loose") if other_solution(board, paths, self._budget) else board

    def _try(self, geometry: Geometry, cutting: Cutting, is_new: bool) -> Board | _Miss:
        allowed = self._cells**2
        if is_new:
            allowed *= self._style.allowance
        is_cut = cutting.settle(self._pairs, allowed)
        self._work += cutting.work + _TRY_WORK
        return self._judge(geometry, cutting.paths) if is_cut else _Miss("loose")

    def _patience(self, miss: _Miss) -> int:
        return _SHORT_PATIENCE if miss.why == "hard" and not self._chosen_pairs else _PATIENCE

    def _climb(self, geometry: Geometry) -> Board | _Miss:
        """From a new cutting, through small changes that bring it nearer the grade."""
        cutting = Cutting(self._chance, geometry, self._style)
        outcome = self._try(geometry, cutting, is_new=True)
        if isinstance(outcome, Board):
            return outcome
        miss = outcome
        self._misses[miss.why] += 1
        if miss.nearness is None:
            return miss
        closest = _Closest(miss.why, miss.nearness, cutting)
        tries_without_gain = 1
        while tries_without_gain < self._patience(miss) and self._work <= self._most_work:
            cutting = closest.cutting.shaken()
            outcome = self._try(geometry, cutting, is_new=False)
            if isinstance(outcome, Board):
                return outcome
            miss = outcome
            self._misses[miss.why] += 1
            tries_without_gain += 1
            if miss.nearness is None or miss.why != closest.why:
                continue
            if miss.nearness > closest.nearness:
                tries_without_gain = 0
            if miss.nearness >= closest.nearness:
                closest = _Closest(miss.why, miss.nearness, cutting)
        return _Miss(closest.why)

    def _next_pairs(self, miss: _Miss) -> int:
        """More pairs make a board easier, tighter and quicker to cut."""
        if miss.why != "easy":
            pairs = self._pairs + 1
        elif self._is_fitted:
            pairs = self._pairs - max(self._pairs // _PAIRS_A_DROP, 1)
        else:
            pairs = self._pairs - 1
        return min(max(pairs, self._fewest_pairs), self._most_pairs)

    def run(self) -> Board:
        while self._work < self._most_work:
            geometry = fittings.fit(self._chance, self._bare, self._amounts)
            work_a_cell = _PLACED_WORK if geometry else _UNPLACED_WORK
            self._work += work_a_cell * self._cells * sum(self._amounts.values())
            if not geometry:
                continue
            outcome = self._climb(geometry)
            if isinstance(outcome, Board):
                return outcome
            self._pairs = self._chosen_pairs or self._next_pairs(outcome)
        raise NotFoundError(self._excuse())

    def _was_often(self, why: str) -> bool:
        return self._misses[why] > _COMMON_MISS * self._misses.total()

    def _advice(self) -> list[str]:
        """What to ask for instead, judging by how the boards missed."""
        kinds = [kind for kind, number in self._amounts.items() if number]
        fewer_fittings = [f"fewer {listing(kinds)}"] if kinds else []
        if self._was_often("easy"):
            fewer_pairs = ["fewer pairs"] if self._chosen_pairs else []
            return ["a lower difficulty", "a larger board", *fewer_pairs, *fewer_fittings]
        if not self._chosen_pairs:
            return fewer_fittings or ["another size"]
        if self._was_often("hard") and self._wanted != GRADES[-1]:
            return ["more pairs", "a higher difficulty"] if self._wanted else ["more pairs"]
        return ["another number of pairs"]

    def _excuse(self) -> str:
        """Giving up proves nothing, so this says only what was not found."""
        board = f"{self._bare.rows}×{self._bare.cols} board"
        asked = [fittings.counted(number, kind) for kind, number in self._amounts.items() if number]
        if not self._misses:
            return f"No way was found to fit {listing(asked)} on a {board}. Ask for fewer."
        if self._wanted:
            board = f"{self._wanted} {board}"
        if self._chosen_pairs:
            asked.insert(0, f"{self._chosen_pairs} pairs")
        if asked:
            board += f" with {listing(asked)}"
        return f"No {board} was found. Try {', '.join(self._advice())}, or another seed."


def _make(chance: Random, recipe: Recipe) -> Document:
    rows, cols = recipe.sides(_USUAL_SIDE)
    rules = choice(recipe.rules, "rules", RULES)
    if min(rows, cols) < MIN_SIDE or max(rows, cols) > MAX_SIDE:
        raise InputError(f"New Numberlink puzzles have sides from {MIN_SIDE} to {MAX_SIDE}.")
    shape = choice(recipe.options.get("shape"), "shape", SHAPES)
    style = style_of(recipe.options)
    bare = Geometry(rows, cols, is_hex=shape == "hex")
    if style is BOOK and (bare.is_hex or rows * cols < _LEAST_BOOK_CELLS):
        raise InputError("In book style paths need room to wind: squares, from 6×6 or 5×7.")
    try:
        board = _Search(chance, bare, recipe, style).run()
    except BudgetSpentError:
        raise InputError("No board was proved unique in time. Try more pairs.") from None
    return to_document(replace(board, rules=rules))


GENERATOR = Generator(
    _make,
    options={
        "shape": f"the cells: {', '.join(SHAPES)}",
        "style": "app, or book: few, long, winding paths",
    },
    amounts={
        "pairs": "how many pairs",
        **{kind: f"how many {kind}; with no number, some" for kind in fittings.FITTINGS},
    },
    difficulties=GRADES,
    daily=lazy("solvers.numberlink.setting.daily:make"),
)
