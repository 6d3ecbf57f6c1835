"""The computer as a player, at three strengths. Each answers within a second."""

from contextlib import suppress
from random import Random

from solvers.core import engine
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.documents import Moves
from solvers.core.fields import choice
from solvers.core.generating import pick
from solvers.flood.duel.arena import Arena
from solvers.flood.duel.lookahead import Lookahead
from solvers.flood.duel.model import Duel, to_document
from solvers.flood.duel.rules import Match

_SECONDS = 0.6
# How often the easy player takes any colour that gains, and not the one that gains most.
_SLIPS = 0.3
# The medium player sees its own call and so many more.
_MEDIUM_DEPTH = 1


def _easy(match: Match) -> int:
    # Seeded by the game, so that the same game gets the same reply.
    chance = Random(str([match.scores, match.calls]))
    gains = match.gains()
    gaining = [color for color in gains if gains[color]]
    if gaining and chance.random() < _SLIPS:
        return pick(chance, gaining)
    return max(gains, key=lambda color: gains[color] + chance.random())


def _medium(match: Match) -> int:
    budget = Budget(_SECONDS)
    arena = Arena(match.rest())
    guess = Lookahead(arena, budget)
    with suppress(BudgetSpentError):
        while guess.depth < _MEDIUM_DEPTH:
            guess.deepen()
    return arena.palette[next(iter(guess.lines))]


def _hard(match: Match) -> int:
    document = {"puzzle": "flood", **to_document(match.rest())}
    return engine.solve(document, method="first", time_limit=_SECONDS)["move"]


def reply(duel: Duel, moves: Moves, strength: str) -> int:
    """A call for the player whose turn it is after these."""
    players = {"easy": _easy, "medium": _medium, "hard": _hard}
    player = players[choice(strength, "strength", tuple(players))]
    return player(Match(duel, moves))
