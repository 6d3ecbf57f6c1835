"""Proved results, each kept in a form that settles many positions.

A proof uses only part of the board. It needs the winner to own some cells, and the loser to be
out of some others; more territory never hurts a player. So the same calls win wherever both hold.

>>> from solvers.flood.duel.model import from_document
>>> arena = Arena(from_document({"rules": "duel", "grid": [[1, 3, 3, 4, 2]]}))
>>> mine, theirs, my_color, _ = arena.opening
>>> shelf = Shelf(arena)
>>> number = shelf.add(Terms(owned=0b1, kept=0b111), call=arena.palette.index(3))
>>> shelf.find(mine, theirs, my_color), shelf.find(theirs, mine, my_color)
(Terms(owned=1, kept=7), None)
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
        arena = self._arena
        asking = self._asking
        number = len(self._entries)
        bit = 1 << number
        self._entries.append(terms)
        for region in arena.members(terms.owned):
            asking[region] |= bit
        for region in arena.members(terms.kept):
            asking[region + arena.size] |= bit
        for color in range(len(self._usable)):
            if color != call:
                self._usable[color] |= bit
        return number

    def withdraw(self, number: int) -> None:
        self._usable = [entries & ~(1 << number) for entries in self._usable]

    def find(self, mine: Land, theirs: Land, my_color: int) -> Terms | None:
        """The latest entry whose terms these territories meet."""
        usable = self._usable[my_color]
        if not usable:
            return None
        arena = self._arena
        # The last slot is always empty. It makes each getter return a tuple.
        if mine.lacked is None:
            mine.lacked = itemgetter(-1, *arena.members(arena.everything & ~mine.cells))
        if theirs.held is None:
            slots = [region + arena.size for region in arena.members(theirs.cells)]
            theirs.held = itemgetter(-1, *slots)
        unmet = reduce(or_, mine.lacked(self._asking) + theirs.held(self._asking))
        usable &= ~unmet
        return self._entries[usable.bit_length() - 1] if usable else None
