"""Looking some calls ahead, and guessing from there. It proves nothing."""

from solvers.core.budget import Budget
from solvers.flood.duel.arena import Arena, Position

# This also bounds the recursion.
MAX_DEPTH = 30
_MOST_REMEMBERED = 100_000
_BEYOND = 10**9


class Lookahead:
    """Alpha-beta, one call deeper each time, trying first what was best before."""

    def __init__(self, arena: Arena, budget: Budget) -> None:
        self._arena, self._budget = arena, budget
        # `lead` is that of the best call, and `rated` counts the positions guessed at.
        self.depth = self.lead = self.rated = 0
        # By position: the depth searched, bounds on the lead, and the best call.
        self._known: dict[tuple[int, ...], tuple[int, int, int, int]] = {}
        # For each legal call, the best first: the calls that are expected from there.
        self.lines = {call: [call] for call in by_promise(arena, arena.opening)}

    def deepen(self) -> None:
        arena, position, rated = self._arena, self._arena.opening, []
        for call in self.lines:
            after = arena.after(position, call)
            lead = -self._lead(after, self.depth + 1, -_BEYOND, _BEYOND)
            # Of equals, the one that takes most now: else a gain could be put off for ever.
            rated.append((-lead, -after.theirs.cells.bit_count(), self._line(after, call)))
        self.depth, self.lead = self.depth + 1, -min(rated)[0]
        self.lines = {line[0]: line for *_, line in sorted(rated)}

    def _line(self, position: Position, first: int) -> list[int]:
        line = [first]
        while len(line) < self.depth + 2 and not self._arena.is_full(position):
            if not (known := self._known.get(position.key())):
                break
            line.append(known[3])
            position = self._arena.after(position, known[3])
        return line

    def _lead(self, position: Position, depth: int, floor: int, ceiling: int) -> int:
        arena, key, (mine, theirs, _, their_color) = self._arena, position.key(), position
        searched, least, most, favourite = self._known.get(key, (0, 0, 0, -1))
        if searched >= depth and (least >= ceiling or least == most or most <= floor):
            return most if most <= floor else least
        self._budget.check()
        calls = arena.calls(position)
        rated = [(call == favourite, arena.lead(land, theirs), call, land) for call, land in calls]
        self.rated += len(rated)
        best, has_waited = -_BEYOND, False
        for _, lead, call, land in sorted(rated, reverse=True):
            # Calls that neither gain nor block are much alike, so one stands for all.
            if land.cells == mine.cells and not theirs.border & arena.by_color[call] & ~mine.cells:
                if has_waited:
                    continue
                has_waited = True
            if depth > 1:
                after = Position(theirs, land, their_color, call)
                lead = -self._lead(after, depth - 1, -ceiling, -max(floor, best))
            if lead > best:
                best, favourite = lead, call
                if best >= ceiling:
                    break
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        least, most = (best if best > floor else -_BEYOND), (best if best < ceiling else _BEYOND)
        self._known[key] = depth, least, most, favourite
        return best


def by_promise(arena: Arena, position: Position) -> list[int]:
    """The legal calls, by how they look at once, the best first."""
    rated = (
        (-arena.lead(land, position.theirs), -land.cells.bit_count(), call)
        for call, land in arena.calls(position)
    )
    return [call for *_, call in sorted(rated)]
