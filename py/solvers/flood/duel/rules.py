"""The rules, played out on the cells. The checker here shares nothing with the searches."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from solvers.core import fields
from solvers.core.documents import Json
from solvers.core.errors import InputError, quote
from solvers.flood.duel.model import Duel, from_document

# A game ends when a position comes up so often: endless play decides nothing.
_REPEATS = 3
MAX_PLAYED = 10_000


class Match:
    """A duel after some calls. An illegal one raises InputError, with a sentence for the player."""

    def __init__(self, duel: Duel, calls: Iterable[object] = ()) -> None:
        cells = len(duel.board.colors)
        self.duel = duel
        self.calls: list[int] = []
        self.colors = [duel.board.colors[start] for start in duel.starts]
        self.scores = [0, 0]
        # For each cell, its player and the call that took it, from 1; 0 for the starting patches.
        self.owners: list[int | None] = [None] * cells
        self.joined: list[int | None] = [None] * cells
        # For each player, the free cells beside their territory.
        self._borders = [{start} for start in duel.starts]
        self._seen = Counter[tuple[int, ...]]()
        for player in (0, 1):
            self._spread(player)
        self._note()
        for color in calls:
            self.call(color)

    @property
    def mover(self) -> int:
        return len(self.calls) % 2

    def legal(self) -> list[int]:
        return [color for color in self.duel.palette if color not in self.colors]

    def call(self, color: object) -> None:
        if type(color) is not int or color not in self.duel.palette:
            raise InputError(f"This duel has no colour {quote(color)}.")
        if color in self.colors:
            whose = "You have" if color == self.colors[self.mover] else "The other player has"
            name = self.duel.swatches.name(color)
            raise InputError(f"{whose} {name} now, so it cannot be called.")
        player = self.mover
        self.calls.append(color)
        self.colors[player] = color
        self._spread(player)
        self._note()

    def _taken(self, player: int, color: int) -> set[int]:
        board = self.duel.board
        found = [cell for cell in self._borders[player] if board.colors[cell] == color]
        taken = set(found)
        for cell in found:
            for other in board.neighbours[cell]:
                if (
                    board.colors[other] == color
                    and self.owners[other] is None
                    and other not in taken
                ):
                    found.append(other)
                    taken.add(other)
        return taken

    def _spread(self, player: int) -> None:
        taken = self._taken(player, self.colors[player])
        self.scores[player] += len(taken)
        for cell in taken:
            self.owners[cell] = player
            self.joined[cell] = len(self.calls)
        around = (other for cell in taken for other in self.duel.board.neighbours[cell])
        self._borders[player].update(cell for cell in around if self.owners[cell] is None)
        for border in self._borders:
            border.difference_update(taken)

    def gains(self) -> dict[int, int]:
        """For each legal call, how many cells it would take."""
        return {color: len(self._taken(self.mover, color)) for color in self.legal()}

    def _note(self) -> None:
        # Territories only grow, so the scores tell them apart.
        position = (*self.scores, *self.colors, self.mover)
        self._seen[position] += 1
        self.repeats = self._seen[position]

    @property
    def is_full(self) -> bool:
        """Whether nothing is left to take."""
        return not any(self._borders)

    @property
    def is_over(self) -> bool:
        return self.is_full or self.repeats >= _REPEATS

    @property
    def winner(self) -> int | None:
        for player, score in enumerate(self.scores):
            if score >= self.duel.majority:
                return player
        return None

    def distances(self, player: int) -> dict[int, int]:
        """The free cells that a player can still reach, each with the fewest calls that takes."""
        board = self.duel.board
        found: dict[int, int] = {}
        calls = 0
        ahead = list(self._borders[player])
        while ahead:
            calls += 1
            now = ahead
            ahead = []
            for cell in now:
                if cell in found or self.owners[cell] is not None:
                    continue
                found[cell] = calls
                for other in board.neighbours[cell]:
                    if board.colors[other] == board.colors[cell]:
                        now.append(other)  # the same call takes it
                    else:
                        ahead.append(other)
        return found

    def rest(self) -> Duel:
        """The position as a duel of its own, in which the player to move is the first."""
        duel = self.duel
        cells = zip(duel.board.colors, self.owners, strict=True)
        colors = [own if owner is None else self.colors[owner] for own, owner in cells]
        starts = duel.starts[self.mover], duel.starts[1 - self.mover]
        board = replace(duel.board, colors=colors)
        played = (*duel.played, *self.calls)
        opening = (duel.opening or duel) if played else None
        return replace(duel, board=board, starts=starts, opening=opening, played=played)


def options(duel: Duel) -> list[int]:
    return Match(duel).legal()


def check(duel: Duel, moves: object) -> None:
    """Raise InputError unless these are legal calls, by each player in turn, and at least one."""
    if not (isinstance(moves, list) and moves and all(map(fields.is_whole, moves))):
        raise InputError('"moves" must be a list of one or more colours, such as [2, 1, 3].')
    _replayed(duel, moves)


def _replayed(duel: Duel, calls: list[object]) -> Match:
    match = Match(duel)
    for number, color in enumerate(calls, 1):
        try:
            match.call(color)
        except InputError as fault:
            raise InputError(f"Call {number}: {fault}") from None
    return match


def position_of(document: Json) -> Duel:
    """A document's duel, after the calls that it lists as "played"."""
    duel = from_document(document)
    played = document.get("played")
    if played is None:
        return duel
    if not isinstance(played, list) or len(played) > MAX_PLAYED:
        raise InputError(f'"played" must be a list of up to {MAX_PLAYED:,} colours.')
    return _replayed(duel, played).rest()
