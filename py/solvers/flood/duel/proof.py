"""Whether one player, the *attacker*, can force more than half of the cells.

The *defender* succeeds otherwise, endless play included. The search is depth first over every
legal call, and works out on the way back the terms on which each result holds: see book.py.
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


class Prover:
    def __init__(self, arena: Arena, attacker: int, budget: Budget) -> None:
        self._arena, self._attacker, self._budget = arena, attacker, budget
        self.expanded = 0
        # Cells that nobody can reach are as good to the defender as their own.
        self._counted = [arena.everything] * 2
        self._counted[attacker] = arena.reach(arena.opening[:2][attacker].cells)
        self._needed = [arena.size - arena.size // 2] * 2
        self._needed[attacker] = arena.size // 2 + 1
        self._shelves = [[Shelf(arena) for _ in arena.palette] for _ in (0, 1)]
        # The positions being searched, each with whether play has come round to it again.
        self._path: dict[tuple[int, ...], bool] = {}
        self._defences: list[tuple[Shelf, int]] = []

    def held(self) -> int:
        """About how many bytes the proofs take."""
        return self.expanded * (300 + self._arena.size)

    def succeeds(self, player: int, position: Position, call: int) -> Generator[None, None, bool]:
        """Whether the player, who is to move, reaches their goal by this call.

        It yields now and then. Run it to its end before asking anything else of this prover.
        """
        after = self._arena.after(position, call)
        if self._secured(player, after.theirs, after.mine):
            return True
        if self._shelves[1 - player][call].find(*after[:3]):
            return False
        stack, result = [self._search(1 - player, after)], None
        while True:
            try:
                after = stack[-1].send(result) if result else next(stack[-1])
            except StopIteration as done:
                stack.pop()
                result = done.value
                if not stack:
                    return not result[0]
            else:
                stack.append(self._search((1 + player + len(stack)) % 2, after))
                result = None
                self.expanded += 1
                if not self.expanded % _POSITIONS_A_TURN:
                    yield

    def _secured(self, player: int, land: Land, other: Land) -> Terms | None:
        """The terms, if the player has walled off enough.

        The other must change colour at every turn, and so can only delay the taking of those cells.
        """
        arena, needed = self._arena, self._needed[player]
        # Cells to which the other is as near cannot be walled off yet. That spares most floods.
        if arena.size - (other.rings & ~(land.balls << arena.size)).bit_count() < needed:
            return None
        self._budget.check()  # on a large board, one position may take dozens of floods
        safe, wall = arena.walled(land, other)
        return Terms(wall, safe) if (safe & self._counted[player]).bit_count() >= needed else None

    def _search(self, player: int, position: Position) -> _Search:
        """On coming round to a position, assume that the defender holds it, and take back all
        that rests on this if it proves false. What is left is a set that play can never leave."""
        key, is_attacker = position.key(), player == self._attacker
        if key in self._path:
            self._path[key] = True
            attacker, defender = position[:2] if is_attacker else position[1::-1]
            return not is_attacker, Terms(defender.cells, self._arena.everything & ~attacker.cells)
        self._path[key], mark = False, len(self._defences)
        succeeds, terms = yield from self._try_calls(player, position)
        if self._path.pop(key) and succeeds == is_attacker:
            while len(self._defences) > mark:
                shelf, number = self._defences.pop()
                shelf.withdraw(number)
        return succeeds, terms

    def _try_calls(self, player: int, position: Position) -> _Search:
        arena, (mine, theirs, _, their_color) = self._arena, position
        calls, replies = list(arena.calls(position)), self._shelves[1 - player]
        for _, land in calls:
            if terms := self._secured(player, land, theirs):
                return True, self._before_call(mine, terms)
        refuted, untried = [], []
        for call, land in calls:
            if terms := replies[call].find(theirs, land, their_color):
                refuted.append((call, terms))
            else:
                untried.append((arena.lead(land, theirs), call, land))
        for turn, (_, call, land) in enumerate(sorted(untried, reverse=True)):
            # The proof against a good call often serves against the worse ones.
            if not (turn and (terms := replies[call].find(theirs, land, their_color))):
                is_refuted, terms = yield Position(theirs, land, their_color, call)
                if not is_refuted:
                    terms, shelf = (
                        self._before_call(mine, terms),
                        self._shelves[player][their_color],
                    )
                    number = shelf.add(terms, call)
                    if player != self._attacker:
                        self._defences.append((shelf, number))
                    return True, terms
            refuted.append((call, terms))
        return False, self._before_replies(mine, theirs, refuted)

    def _before_call(self, mine: Land, after: Terms) -> Terms:
        """A cell that the player's call takes need not be owned yet, but a neighbour must."""
        arena, owned = self._arena, after.owned & mine.cells
        for region in arena.members(after.owned & ~mine.cells):
            if not (near := arena.around(arena.region[region])) & owned:
                owned |= arena.region[next(arena.members(near & mine.cells))]
        return Terms(owned, after.kept | owned)

    def _before_replies(self, loser: Land, winner: Land, after: list[tuple[int, Terms]]) -> Terms:
        """The loser must not be next to a kept cell that a call of theirs would take."""
        arena, owned, kept = self._arena, 0, 0
        for _, terms in after:
            owned |= terms.owned
            kept |= terms.kept
        for call, terms in after:
            exposed = terms.kept & arena.by_color[call]
            owned |= exposed & loser.border & winner.cells
            kept |= arena.around(exposed & ~owned)
        return Terms(owned, kept)
