"""One connected part of a board, and the searches that close in on its shortest games."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count

from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.findings import Solved, singly
from solvers.core.plugin import Job
from solvers.flood import auto as fixed
from solvers.flood.board import Board
from solvers.flood.free.centre import Centres
from solvers.flood.free.growth import Growing, Move
from solvers.flood.free.reach import Reach
from solvers.flood.graphs.walks import pieces
from solvers.flood.greedy import greedy_moves

# Growths need tables of patches² × moves bits. Past these sizes only fixed starts are tried.
MAX_PATCHES, _MAX_BITS = 2_000, 200_000_000
_FIRST_WIDTH = 12
# Most boards are proved within this time, and then need neither numpy nor a clock's say.
_HEAD_START = 0.4
_FIRST_SWEEP_SECONDS = 0.25


class Island:
    """Its `board` has a vertex for each patch, and `cells` has a cell of each."""

    def __init__(self, board: Board, cells: Sequence[int], budget: Budget) -> None:
        self.board, self.cells, self._budget = board, cells, budget
        self.centres = Centres(board.neighbours)
        self.palette = sorted(set(board.colors))
        # The shortest games so far, by the colour that they end in. They are equally long.
        self.games: dict[int, list[Move]] = {}
        self.best = len(cells)
        centre, self.radius = next(self.centres.search())
        self._searched = self.expanded = 0
        # Whether no shorter game exists, and none as short that ends in another colour.
        self.is_settled = len(cells) == 1
        self._try_greedy(centre)

    @property
    def least(self) -> int:
        return max(self.radius, len(self.palette) - 1, self._searched)

    def _keep(self, game: list[Move]) -> None:
        if len(game) < self.best:
            self.games, self.best = {}, len(game)
        if len(game) == self.best:
            self.games.setdefault(game[-1][1] if game else self.palette[0], game)

    def _try_greedy(self, start: int) -> None:
        self._keep([(start, it) for it in greedy_moves(replace(self.board, start=start).regions)])

    def game(self, color: int) -> list[Move]:
        """The shortest known that ends in this colour."""
        if color in self.games:
            return self.games[color]
        return [*next(iter(self.games.values())), (0, color)]

    def _find_centres(self) -> Iterator[None]:
        best = 0
        for centre, least in self.centres.search():
            best, self.radius = centre, least
            yield
        self._try_greedy(best)
        if len(self.palette) == 2:
            # A centre of the other colour, if there is one, ends in the other colour.
            own = self.board.colors
            others = [it for it, color in enumerate(own) if color != own[best]]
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
        growing = Growing(self._reach, limit, self._budget, width)
        for is_new in growing.run():
            self.expanded += is_new
            yield
        for game in growing.games:
            self._keep(game)
        if not width:
            self.is_settled = bool(growing.games)
            self._searched = limit + (not growing.games)

    def _proofs(self) -> Iterator[None]:
        while not self.is_settled:
            yield from self._grow(self.least)

    def _beams(self) -> Iterator[None]:
        for round_ in count(1):
            yield from self._grow(self.best - 1, _FIRST_WIDTH * 3**round_)
            yield

    def _sweeps(self) -> Iterator[None]:
        """The search for one fixed start, from the most central patches: ever more, for longer."""
        starts = sorted(range(len(self.cells)), key=self.centres.far.__getitem__)
        for round_ in count(1):
            for start in starts[: 3 * round_]:
                seconds = min(_FIRST_SWEEP_SECONDS * 2**round_, self._budget.remaining())
                job = Job(Budget(seconds, self._budget.memory // 2))
                with suppress(BudgetSpentError):
                    for it in singly(fixed.solve(replace(self.board, start=start), job, self.best)):
                        if isinstance(it, Solved):
                            self._keep([(start, color) for color in it.solution])
                yield

    def search(self) -> Iterator[None]:
        """Until it is settled, with a pause after each small piece of work."""
        if not self.is_settled:
            yield from self._find_centres()
        if self.is_settled:
            return
        size, clock = len(self.cells), self._budget.elapsed
        if size > MAX_PATCHES or size * size * self.best > _MAX_BITS:
            yield from self._sweeps()
        yield from self._grow(self.best - 1, _FIRST_WIDTH)
        proofs = self._proofs()
        # The seconds that each search has had, weighted. The one that has had least goes on.
        spent = {proofs: 0.0, self._beams(): _HEAD_START / 2, self._sweeps(): _HEAD_START}
        while not self.is_settled and spent:
            search, began = min(spent, key=spent.__getitem__), clock()
            if search is not proofs and self.least == self.best:
                del spent[search]
                continue
            try:
                next(search, None)
            except BudgetSpentError as limit:
                if limit.limit == "time":
                    raise
                del spent[search]  # and with it its tables; the others may need less
            else:
                # A proof that is within sight gets most of the time.
                is_favoured = search is proofs and self.best - self.least <= 2
                spent[search] += (clock() - began) * (0.15 if is_favoured else 1)
            yield
        if not self.is_settled:
            raise BudgetSpentError("memory")


def islands(board: Board, budget: Budget) -> list[Island]:
    regions = board.regions
    cell_of = {patch: cell for cell, patch in enumerate(regions.region_of)}
    found = []
    for patches in pieces(regions.neighbours):
        number = {patch: at for at, patch in enumerate(patches)}
        around = [[number[it] for it in regions.neighbours[patch]] for patch in patches]
        own = Board([regions.colors[it] for it in patches], around)
        found.append(Island(own, [cell_of[it] for it in patches], budget))
    return found
