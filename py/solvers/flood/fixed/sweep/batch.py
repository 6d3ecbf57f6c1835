"""Moves and the lower bound, for many positions at once.

On usual boards a batch is a few words wide, and the time goes to starting numpy calls, not to
their data. So the loops here make few calls, and a batch is used again while its size fits.

On a line, from its end, only the first colour gains anything. One more paid move must follow:

>>> from solvers.flood.board import Territory
>>> from solvers.flood.model import from_document
>>> start = Territory(from_document({"grid": [[9, 1, 2, 1, 2]]}).regions)
>>> tables = Tables(start.regions, start.hidden, Budget())
>>> batch = Batch(tables, stride=64, called=range(2), budget=Budget())
>>> batch.play(tables.start, quiet=0)
>>> batch.estimate()[batch.is_child()].tolist()
[1]
"""

import numpy as np
from numpy import bitwise_or, count_nonzero
from numpy.typing import NDArray

from solvers.core.budget import Budget
from solvers.flood.fixed.sweep.bits import Mask, Packed, Sliced, lanes
from solvers.flood.fixed.sweep.tables import Spreader, Tables


def _count(words: Sliced) -> int:
    return int.from_bytes(words.tobytes()).bit_count()


class Batch:
    """Children of some positions. Lane `n * stride + i` holds parent i after colour `called[n]`.

    A *blind* move calls all colours at once. `quiet` is a number of blind moves that must pass
    before a colour can be finished in any lane; until then the test for that is skipped.
    """

    def __init__(self, tables: Tables, stride: int, called: range, budget: Budget) -> None:
        self._tables = tables
        self._budget = budget
        self.stride = stride
        self.called = called
        self._unreached = Spreader(tables, stride * len(called) // 64).unreached
        # In each colour's lanes only the rows of that colour spread.
        is_other = np.arange(len(tables.palette))[:, None] != np.arange(called.start, called.stop)
        as_bytes = np.where(is_other, np.uint8(0xFF), np.uint8(0))
        by_color = as_bytes.repeat(stride // 8, 1).view(np.uint64)
        self._uncalled = by_color.take(tables.color_of, 0)

    def play(self, parents: Packed, quiet: int, bay_depth: int = 0) -> None:
        """Put into the lanes the settled children of at most `stride` parents."""
        before = self._tables.slice(parents, len(self.called), self.stride)
        self._hidden = before & self._unreached(before | self._uncalled)
        gained = before ^ self._hidden
        # Moves that gain nothing, and lanes with no parent, are not children.
        self._real: Sliced = bitwise_or.reduce(gained, 0)
        # A real move reaches no further than a blind one.
        self.quiet = max(quiet - 1, 0)
        if bay_depth > 0:
            self._fill_bays(bay_depth)
        # By colour, the lanes in which it is unfinished. While all is quiet, one row serves all.
        self._open = self._real if self.quiet else self._real & self._settle()

    def _fill_bays(self, depth: int) -> None:
        """Count as touched the hidden regions that are not near a deep one.

        A region is *deep* if it outlasts `depth` blind moves, and *near* means within one step
        more. Without that step the whole front would creep ahead, and nothing would be proved.
        """
        deep = self._hidden.copy()
        for _ in range(depth):
            deep &= self._unreached(deep)
        touched = ~self._hidden
        filled = ~deep
        for _ in range(depth + 1):
            filled &= self._unreached(filled)
            filled |= touched
        self._hidden = ~filled
        # After `depth` blind moves it makes no difference, but sooner a colour may now be finished.
        if self.quiet <= depth:
            self.quiet = 0

    def _open_colors(self, hidden: Sliced) -> Sliced:
        """For each colour, the lanes in which some of it is hidden."""
        by_color = hidden.take(self._tables.rows_by_color, 0, None, "clip")
        colors: Sliced = bitwise_or.reduce(by_color, 0)
        return colors

    def _settle(self) -> Sliced:
        """Make free moves until there are no new ones. Return the colours left open."""
        colors = self._open_colors(self._hidden)
        while True:
            self._budget.check()
            self._hidden &= self._unreached(colors.take(self._tables.color_of, 0))
            before = colors
            colors = self._open_colors(self._hidden)
            if colors.tobytes() == before.tobytes():  # quicker to start than `array_equal`
                return colors

    def winner(self) -> int | None:
        """A lane with nothing hidden, if there is one."""
        if self.quiet:
            return None
        won = self._real & ~bitwise_or.reduce(self._open, 0)
        return int(lanes(won).argmax()) if count_nonzero(won) else None

    def estimate(self, exact_share: float = 1) -> NDArray[np.int32]:
        """Puchert's bound for each lane: the blind moves it needs, taking free moves first.

        The count stops once `exact_share` of the lanes is done, which leaves the rest low.
        """
        hidden = self._hidden & self._real
        # The lanes are settled and none has won, so the first move is blind in all of them.
        opening = max(self.quiet, 1)
        for _ in range(opening):
            self._budget.check()
            hidden &= self._unreached(hidden)

        # A lane ends on a free move, so it pays for the blind rounds before its last busy one.
        backwards = np.array(self._play_out(hidden, exact_share)[::-1])
        paid = bitwise_or.accumulate(backwards, 0) ^ backwards
        counts = np.add.reduce(lanes(paid), 0, np.min_scalar_type(len(paid)))
        estimates: NDArray[np.int32] = counts + np.int32(opening)
        return estimates

    def _play_out(self, hidden: Sliced, exact_share: float) -> list[Sliced]:
        """Finish the easier game, and return the lanes that were *busy* in each round.

        A lane that has just closed a colour is busy with that free move. The others move blindly.
        Rounds that pass before any lane is busy are added to `quiet`.
        """
        rounds = []
        before = self._open
        children = _count(self._real)
        is_quiet = self.quiet > 0 and children > 0
        while True:
            self._budget.check()
            colors = self._open_colors(hidden)
            busy = bitwise_or.reduce(before ^ colors, 0)
            rounds.append(busy)
            if is_quiet and not count_nonzero(busy):
                self.quiet += 1
                hidden &= self._unreached(hidden)
                continue
            is_quiet = False
            going = bitwise_or.reduce(colors, 0)
            if _count(going) <= (1 - exact_share) * children:
                return [*rounds, going]  # a lane that is still going has a busy round to come
            idle = (colors & busy).take(self._tables.color_of, 0, None, "clip")
            idle |= hidden
            hidden &= self._unreached(idle)
            before = colors

    def is_child(self) -> Mask:
        return lanes(self._real).view(np.bool_)

    def pack(self) -> Packed:
        """The positions in all lanes."""
        return self._tables.pack(self._hidden)
