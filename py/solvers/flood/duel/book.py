"""Proved results, each kept in a form that settles many positions.

A proof uses only part of the board. It needs the winner to own some cells, and the loser to be
out of some others; more territory never hurts a player. So the same calls win wherever both hold.
"""

from functools import reduce
from operator import itemgetter, or_
from typing import NamedTuple

from solvers.flood.duel.arena import Arena, Land


class Terms(NamedTuple):
    """A player reaches their goal if they have all of `owned`, and the other has none of `kept`."""

    owned: int
    kept: int


class Shelf:
    """The terms on which one player, to move, succeeds while the other has one colour.

    Sets of entries are integers, a bit to an entry, so that a look-up tests them all at once.
    """

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._entries: list[Terms] = []
        # At a region's first bit, the entries that own it; `size` further on, those that keep it.
        self._asking = [0] * (2 * arena.size + 1)
        # By the player's own colour: the entries whose first call is then legal.
        self._usable = [0] * len(arena.palette)

    def add(self, terms: Terms, call: int) -> int:
        """Returns the entry's number."""
        number, asking, arena = len(self._entries), self._asking, self._arena
        bit = 1 << number
        self._entries.append(terms)
        for region in arena.members(terms.owned):
            asking[region] |= bit
        for region in arena.members(terms.kept):
            asking[region + arena.size] |= bit
        self._usable = [it if own == call else it | bit for own, it in enumerate(self._usable)]
        return number

    def withdraw(self, number: int) -> None:
        self._usable = [it & ~(1 << number) for it in self._usable]

    def find(self, mine: Land, theirs: Land, my_color: int) -> Terms | None:
        if not (usable := self._usable[my_color]):
            return None
        arena = self._arena
        # The last slot is always empty. It makes each getter return a tuple.
        if mine.lacked is None:
            mine.lacked = itemgetter(-1, *arena.members(arena.everything & ~mine.cells))
        if theirs.held is None:
            theirs.held = itemgetter(-1, *map(arena.size.__add__, arena.members(theirs.cells)))
        usable &= ~reduce(or_, mine.lacked(self._asking) + theirs.held(self._asking))
        return self._entries[usable.bit_length() - 1] if usable else None
