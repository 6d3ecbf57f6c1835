"""Looking some calls ahead, and guessing from there. It proves nothing.

The time grows exponentially with the depth.

>>> from solvers.flood.duel.model import from_document
>>> arena = Arena(from_document({"rules": "duel", "grid": [[1, 3, 3, 4, 2]]}))
>>> guess = Lookahead(arena, Budget())
>>> guess.deepen()
>>> [arena.palette[call] for call in guess.lines]
[3, 4]
"""

from collections.abc import Iterator

from solvers.core.budget import Budget
from solvers.flood.duel.arena import Arena, Land, Position

# This also bounds the recursion.
MAX_DEPTH = 30
_MOST_REMEMBERED = 100_000
# More than any lead.
_BEYOND = 10**9
# What is known of a position that has not been searched: see `Lookahead._known`.
_UNKNOWN = 0, 0, 0, -1


class Lookahead:
    """Alpha-beta, one call deeper each time, trying first what was best before."""

    def __init__(self, arena: Arena, budget: Budget) -> None:
        self._arena = arena
        self._budget = budget
        self.depth = 0
        # That of the best call.
        self.lead = 0
        # How many positions have been guessed at.
        self.rated = 0
        # By position: the depth searched, bounds on the lead, and the best call.
        self._known: dict[tuple[int, ...], tuple[int, int, int, int]] = {}
        # For each legal call, the best first: the calls that are expected from there.
        self.lines = {call: [call] for call in by_promise(arena, arena.opening)}

    def deepen(self) -> None:
        arena = self._arena
        ranked = []
        for call in self.lines:
            after = arena.after(arena.opening, call)
            their_lead = self._lead(after, self.depth + 1, -_BEYOND, _BEYOND)
            # Of equals, the one that takes most now: else a gain could be put off for ever.
            owned = after.theirs.cells.bit_count()
            ranked.append((their_lead, -owned, self._line(after, call)))
        ranked.sort()
        their_lead, _, _ = ranked[0]
        self.depth += 1
        self.lead = -their_lead
        self.lines = {line[0]: line for _, _, line in ranked}

    def _line(self, position: Position, first: int) -> list[int]:
        line = [first]
        while len(line) < self.depth + 2 and not self._arena.is_full(position):
            known = self._known.get(position.key())
            if known is None:
                break
            *_, call = known
            line.append(call)
            position = self._arena.after(position, call)
        return line

    def _lead(self, position: Position, depth: int, floor: int, ceiling: int) -> int:
        """The mover's lead, if it is between `floor` and `ceiling`; else a bound past that one."""
        key = position.key()
        searched, least, most, favourite = self._known.get(key, _UNKNOWN)
        if searched >= depth:
            if most <= floor:
                return most
            if least >= ceiling or least == most:
                return least
        self._budget.check()
        best = -_BEYOND
        for lead, call, land in self._worth_trying(position, favourite):
            if depth > 1:
                after = Position(position.theirs, land, position.their_color, call)
                lead = -self._lead(after, depth - 1, -ceiling, -max(floor, best))
            if lead > best:
                best = lead
                favourite = call
                if best >= ceiling:
                    break
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        least = best if best > floor else -_BEYOND
        most = best if best < ceiling else _BEYOND
        self._known[key] = depth, least, most, favourite
        return best

    def _worth_trying(self, position: Position, favourite: int) -> Iterator[tuple[int, int, Land]]:
        """Calls, each with the lead and the land after it: the favourite first, then by lead."""
        arena = self._arena
        mine, theirs, _, _ = position
        calls = arena.calls(position)
        rated = [(call == favourite, arena.lead(land, theirs), call, land) for call, land in calls]
        self.rated += len(rated)
        has_waited = False
        for _, lead, call, land in sorted(rated, reverse=True):
            # Calls that neither gain nor block are much alike, so one stands for all.
            if land.cells == mine.cells and not theirs.border & arena.by_color[call] & ~mine.cells:
                if has_waited:
                    continue
                has_waited = True
            yield lead, call, land


def by_promise(arena: Arena, position: Position) -> list[int]:
    """The legal calls, by how they look at once, the best first."""
    rated = (
        (-arena.lead(land, position.theirs), -land.cells.bit_count(), call)
        for call, land in arena.calls(position)
    )
    return [call for *_, call in sorted(rated)]
