"""Whether one player, the *attacker*, can force more than half of the cells.

The *defender* succeeds otherwise, endless play included. The search is depth first over every
legal call, and works out on the way back the terms on which each result holds: see book.py.
Time and memory are exponential at worst.

Calling 3 takes three cells of five, and so wins:

>>> from solvers.flood.duel.model import from_document
>>> arena = Arena(from_document({"rules": "duel", "grid": [[1, 3, 3, 4, 2]]}))
>>> prover = Prover(arena, attacker=0, budget=Budget())
>>> next(prover.succeeds(0, arena.opening, arena.palette.index(3)))
Traceback (most recent call last):
StopIteration: True
"""

from collections.abc import Generator

from solvers.core.budget import Budget
from solvers.flood.duel.arena import Arena, Land, Position
from solvers.flood.duel.book import Shelf, Terms

# Whether the player to move succeeds, and the terms of the one who does.
_Result = tuple[bool, Terms]
# A search of one position. It yields each that follows, and is sent the result.
_Search = Generator[Position, _Result, _Result]

_POSITIONS_A_TURN = 8
# About what a proof takes for each position, apart from its sets.
_POSITION_BYTES = 300


class Prover:
    def __init__(self, arena: Arena, attacker: int, budget: Budget) -> None:
        self._arena = arena
        self._attacker = attacker
        self._budget = budget
        self.expanded = 0
        # By player, the cells that count and how many are needed. Cells that nobody can reach are
        # as good to the defender as their own.
        lands = arena.opening.mine, arena.opening.theirs
        self._counted = [arena.everything] * 2
        self._counted[attacker] = arena.reach(lands[attacker].cells)
        self._needed = [arena.size - arena.size // 2] * 2
        self._needed[attacker] = arena.size // 2 + 1
        # By the player to move, and then by the other's colour.
        self._shelves = [[Shelf(arena) for _ in arena.palette] for _ in (0, 1)]
        # The positions being searched, each with whether play has come round to it again.
        self._path: dict[tuple[int, ...], bool] = {}
        # The defender's entries on the shelves, which may rest on an assumption: see `_search`.
        self._defences: list[tuple[Shelf, int]] = []

    def held(self) -> int:
        """About how many bytes the proofs take."""
        return self.expanded * (_POSITION_BYTES + self._arena.size)

    def succeeds(self, player: int, position: Position, call: int) -> Generator[None, None, bool]:
        """Whether the player, who is to move, reaches their goal by this call.

        It yields now and then. Run it to its end before asking anything else of this prover.
        """
        after = self._arena.after(position, call)
        if self._secured(player, after.theirs, after.mine):
            return True
        if self._shelves[1 - player][call].find(after.mine, after.theirs, after.my_color):
            return False
        # Games are too long for recursion, so the searches of their positions wait on a stack.
        stack = [self._search(1 - player, after)]
        result: _Result | None = None
        while True:
            try:
                after = stack[-1].send(result) if result else next(stack[-1])
            except StopIteration as done:
                stack.pop()
                result = done.value
                if not stack:
                    is_refuted, _ = done.value
                    return not is_refuted
            else:
                mover = (player + 1 + len(stack)) % 2
                stack.append(self._search(mover, after))
                result = None
                self.expanded += 1
                if not self.expanded % _POSITIONS_A_TURN:
                    yield

    def _secured(self, player: int, land: Land, other: Land) -> Terms | None:
        """The terms, if the player has walled off enough.

        The other must change colour at every turn, and so can only delay the taking of those cells.
        """
        self._budget.check()  # on a large board, one position may take dozens of floods
        safe, wall = self._arena.walled(land, other)
        if (safe & self._counted[player]).bit_count() < self._needed[player]:
            return None
        return Terms(wall, safe)

    def _search(self, player: int, position: Position) -> _Search:
        """On coming round to a position, assume that the defender holds it, and take back all
        that rests on this if it proves false. What is left is a set that play can never leave."""
        key = position.key()
        is_attacker = player == self._attacker
        if key in self._path:
            self._path[key] = True
            attacker = position.mine if is_attacker else position.theirs
            defender = position.theirs if is_attacker else position.mine
            return not is_attacker, Terms(defender.cells, self._arena.everything & ~attacker.cells)
        self._path[key] = False
        earlier_defences = len(self._defences)
        succeeds, terms = yield from self._try_calls(player, position)
        was_assumed = self._path.pop(key)
        attacker_wins = succeeds == is_attacker
        if was_assumed and attacker_wins:
            while len(self._defences) > earlier_defences:
                shelf, number = self._defences.pop()
                shelf.withdraw(number)
        return succeeds, terms

    def _try_calls(self, player: int, position: Position) -> _Search:
        arena = self._arena
        mine, theirs, _, their_color = position
        calls = list(arena.calls(position))
        for _, land in calls:
            terms = self._secured(player, land, theirs)
            if terms:
                return True, self._before_call(mine, terms)
        replies = self._shelves[1 - player]
        rated = [(arena.lead(land, theirs), call, land) for call, land in calls]
        refuted = []
        for _, call, land in sorted(rated, reverse=True):
            # The proof against a good call often serves against the worse ones.
            terms = replies[call].find(theirs, land, their_color)
            if terms is None:
                is_refuted, terms = yield Position(theirs, land, their_color, call)
                if not is_refuted:
                    terms = self._before_call(mine, terms)
                    self._shelve(player, their_color, call, terms)
                    return True, terms
            refuted.append((call, terms))
        return False, self._before_replies(mine, theirs, refuted)

    def _shelve(self, player: int, their_color: int, call: int, terms: Terms) -> None:
        shelf = self._shelves[player][their_color]
        number = shelf.add(terms, call)
        if player != self._attacker:
            self._defences.append((shelf, number))

    def _before_call(self, mine: Land, after: Terms) -> Terms:
        """A cell that the player's call takes need not be owned yet, but a neighbour must."""
        arena = self._arena
        owned = after.owned & mine.cells
        for region in arena.members(after.owned & ~mine.cells):
            near = arena.around(arena.region[region])
            if not near & owned:
                neighbour = next(arena.members(near & mine.cells))
                owned |= arena.region[neighbour]
        return Terms(owned, after.kept | owned)

    def _before_replies(self, loser: Land, winner: Land, after: list[tuple[int, Terms]]) -> Terms:
        """The loser must not be next to a kept cell that a call of theirs would take."""
        arena = self._arena
        owned = 0
        kept = 0
        for _, terms in after:
            owned |= terms.owned
            kept |= terms.kept
        for call, terms in after:
            exposed = terms.kept & arena.by_color[call]
            owned |= exposed & loser.border & winner.cells
            kept |= arena.around(exposed & ~owned)
        return Terms(owned, kept)
