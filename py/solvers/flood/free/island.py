"""One connected part of a board, and the searches that close in on its shortest games.

Lower bounds come from the radius, the number of colours, and the complete search of growth.py,
which takes exponential time. Short games come from the greedy rule, and from *beams*: the same
search, keeping only its best growths. An island too large for those tries fixed starts.

>>> row = Board([1, 2, 3, 1], [[1], [0, 2], [1, 3], [2]])
>>> (island,) = islands(row, Budget())
>>> for _ in island.search():
...     pass
>>> island.least, island.best
(2, 2)
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.findings import Solved, singly
from solvers.core.plugin import Job
from solvers.flood.board import Board, Regions
from solvers.flood.fixed import auto as fixed
from solvers.flood.fixed.greedy import greedy_moves
from solvers.flood.free.centre import Centres
from solvers.flood.free.growth import Growing, Move
from solvers.flood.free.reach import Reach
from solvers.search.turns import Entrant, Turns, race
from solvers.search.walks import pieces, subgraph

# Growths need tables of patches² × moves bits. Past these sizes only fixed starts are tried.
MAX_PATCHES = 2_000
_MAX_BITS = 200_000_000
# With so many colours, the radius is the answer.
RADIUS_COLORS = 2
# The growths that the first beam keeps, and how many times as wide each later one is.
_FIRST_WIDTH = 12
_WIDENING = 3
# Most boards are proved within this time, and then the clock has no say in their answers.
_HEAD_START = 0.2
_FIRST_SWEEP_SECONDS = 0.25
_MORE_STARTS_A_ROUND = 3
# A proof that is within so many moves of the best game gets this share, where the beams have 1.
_WITHIN_SIGHT = 2
_SHARE_WITHIN_SIGHT = 1 / 0.15


def _within_memory(search: Iterator[None]) -> Turns[None]:
    """A search that runs out of memory ends, and frees its tables: the other may need less."""
    try:
        yield from search
    except BudgetSpentError as spent:
        if spent.limit == "time":
            raise


class Island:
    """Its `board` has a vertex for each patch, and `cells` has a cell of each."""

    def __init__(self, patches: Regions, cells: Sequence[int], budget: Budget) -> None:
        board = Board(patches.colors, patches.neighbours)
        self.board = board
        self._patches = patches
        self.cells = cells
        self._budget = budget
        self.centres = Centres(board.neighbours)
        self.palette = sorted(set(board.colors))
        # The shortest games so far, by the colour that they end in. They are equally long.
        self.games: dict[int, list[Move]] = {}
        self.best = len(cells)
        centre, self.radius = next(self.centres.search())
        # The complete search has ruled out every game shorter than this.
        self._searched = 0
        self.expanded = 0
        # Whether no shorter game exists, and none as short that ends in another colour.
        self.is_settled = len(cells) == 1
        self._try_greedy(centre)

    @property
    def least(self) -> int:
        return max(self.radius, len(self.palette) - 1, self._searched)

    def _keep(self, game: list[Move]) -> None:
        if len(game) < self.best:
            self.games = {}
            self.best = len(game)
        if len(game) == self.best:
            ending = game[-1][1] if game else self.palette[0]
            self.games.setdefault(ending, game)

    def _try_greedy(self, start: int) -> None:
        self._keep([(start, color) for color in greedy_moves(self._patches, start)])

    def game(self, color: int) -> list[Move]:
        """The shortest known that ends in this colour."""
        if color in self.games:
            return self.games[color]
        shortest = next(iter(self.games.values()))
        return [*shortest, (0, color)]

    def _find_centres(self) -> Iterator[None]:
        best = 0
        for centre, least in self.centres.search():
            best = centre
            self.radius = least
            yield
        self._try_greedy(best)
        if len(self.palette) == RADIUS_COLORS:
            # A centre of the other colour, if there is one, ends in the other colour.
            colors = self.board.colors
            others = [patch for patch, color in enumerate(colors) if color != colors[best]]
            for centre, least in self.centres.search(others):
                if least > self.radius:
                    break
                best = centre
                yield
            self._try_greedy(best)
            self.is_settled = True

    @cached_property
    def _reach(self) -> Reach:
        return Reach(self.board, self.best, self._budget)

    def _grow(self, limit: int, width: int = 0) -> Iterator[None]:
        """Look for games of up to `limit` moves. With no `width`, the search is complete."""
        growing = Growing(self._reach, limit, self._budget, width)
        for is_new in growing.run():
            if is_new:
                self.expanded += 1
            yield
        for game in growing.games:
            self._keep(game)
        if not width:
            self.is_settled = bool(growing.games)
            self._searched = limit if growing.games else limit + 1

    def _proofs(self) -> Iterator[None]:
        while not self.is_settled:
            yield from self._grow(self.least)

    def _beams(self) -> Iterator[None]:
        """Ever wider, for as long as there may be a shorter game."""
        width = _FIRST_WIDTH
        while self.least < self.best:
            width *= _WIDENING
            for _ in self._grow(self.best - 1, width):
                yield
                if self.least == self.best:
                    return
            yield

    def _sweeps(self) -> Iterator[None]:
        """The search for one fixed start, from the most central patches: ever more, for longer."""
        starts = sorted(range(len(self.cells)), key=self.centres.far.__getitem__)
        for round_ in count(1):
            for start in starts[: _MORE_STARTS_A_ROUND * round_]:
                self._sweep(start, _FIRST_SWEEP_SECONDS * 2**round_)
                yield

    def _sweep(self, start: int, seconds: float) -> None:
        job = Job(Budget(min(seconds, self._budget.remaining()), self._budget.memory // 2))
        with suppress(BudgetSpentError):
            for finding in singly(fixed.solve(replace(self.board, start=start), job, self.best)):
                if isinstance(finding, Solved):
                    self._keep([(start, color) for color in finding.solution])

    def search(self) -> Iterator[None]:
        """Until it is settled, with a pause after each small piece of work."""
        if not self.is_settled:
            yield from self._find_centres()
        if self.is_settled:
            return
        size = len(self.cells)
        if size > MAX_PATCHES or size * size * self.best > _MAX_BITS:
            yield from self._sweeps()  # without end
        # One narrow beam before the race saves a tenth of the time on KAMI 2's levels.
        yield from self._grow(self.best - 1, _FIRST_WIDTH)
        proofs = Entrant(_within_memory(self._proofs()))
        beams = Entrant(_within_memory(self._beams()), handicap=_HEAD_START)
        for _ in race([proofs, beams], self._budget):
            is_within_sight = self.best - self.least <= _WITHIN_SIGHT
            proofs.share = _SHARE_WITHIN_SIGHT if is_within_sight else 1
            yield
        if not self.is_settled:
            raise BudgetSpentError("memory")


def islands(board: Board, budget: Budget) -> list[Island]:
    regions = board.regions
    cell_of = {patch: cell for cell, patch in enumerate(regions.region_of)}
    found = []
    for patches in pieces(regions.neighbours):
        around = subgraph(regions.neighbours, patches)
        colors = [regions.colors[patch] for patch in patches]
        own = Regions(colors, [1] * len(patches), around, list(range(len(patches))))
        found.append(Island(own, [cell_of[patch] for patch in patches], budget))
    return found
