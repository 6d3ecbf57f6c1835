"""The best call: a guess at once, then proofs, with ever deeper guesses in between.

Each call has a worst and a best outcome that it may still have. Proofs narrow those, in exponential
time at worst; guesses only choose among the calls that are level.

>>> import solvers
>>> board = {"puzzle": "flood", "rules": "duel", "grid": [[1, 2, 3], [3, 1, 2]]}
>>> solvers.solve(board, method="first")["optimal"]
True
"""

from collections.abc import Generator
from functools import partial

from solvers.core.budget import Budget
from solvers.core.findings import OUTCOMES, Finding, Findings, Prospect, Solved, Work
from solvers.core.plugin import Job
from solvers.flood.duel.arena import Arena, Position
from solvers.flood.duel.lookahead import MAX_DEPTH, Lookahead, by_promise
from solvers.flood.duel.model import Duel
from solvers.flood.duel.proof import Prover
from solvers.search.turns import Entrant, Turns, race

_LOSS, _DRAW, _WIN = range(3)
# The first guess looks at so many positions. It also decides which call is tried first in proofs.
_FIRST_LOOK = 1_000
# With more regions than this still open to both, a proof is unlikely and gets less of the time.
_PROVABLE = 110
# The seconds for which a likely proof runs alone.
_HEAD_START = 1.0
# The share of guesses, where the proof has 1. A deeper guess takes about as long as all before it,
# so they run to about twice their share.
_GUESSES_IF_PROVABLE = 1 / 9
_GUESSES_IF_NOT = 2 / 3

_News = tuple[Finding[list[int]], ...]
# Work in short turns, each of which ends by saying whether there is news.
_Turns = Turns[bool | None]


class _Analysis:
    def __init__(self, duel: Duel, budget: Budget) -> None:
        self.arena = arena = Arena(duel)
        self.guess = Lookahead(arena, budget)
        # By the attacker: whether the first player can win, and whether the second can.
        self.provers = Prover(arena, 0, budget), Prover(arena, 1, budget)
        # For each call, the worst and the best outcome that it may still have.
        self.bounds = dict.fromkeys(self.guess.lines, (_LOSS, _WIN))
        self._games: dict[int, list[int]] = {}

    def is_provable(self) -> bool:
        arena = self.arena
        first, second, *_ = arena.opening
        safe = arena.walled(first, second)[0] | arena.walled(second, first)[0]
        return len(list(arena.members(arena.everything & ~safe))) <= _PROVABLE

    def is_settled(self) -> bool:
        worst, best = zip(*self.bounds.values(), strict=True)
        return bool(max(worst) == max(best))

    def _line(self, call: int) -> list[int]:
        """The colours of a proved game from this call, or else of the one that is expected."""
        calls = self._games.get(call, self.guess.lines[call])
        return [self.arena.palette[color] for color in calls]

    def _advised(self) -> int:
        """Of calls with equal merit, the one that looks best."""
        opening = self.arena.opening
        lands = dict(self.arena.calls(opening))

        def merit(call: int) -> tuple[int, int, bool]:
            worst, best = self.bounds[call]
            # A winner who only waits would never win.
            gains = lands[call].cells != opening.mine.cells
            return worst, best, worst == _WIN and gains

        return max(self.guess.lines, key=merit)

    def news(self) -> _News:
        prospects = [
            Prospect(self._line(call), OUTCOMES[worst], OUTCOMES[best])
            for call, (worst, best) in self.bounds.items()
        ]
        expanded = self.guess.rated + sum(prover.expanded for prover in self.provers)
        return (*prospects, Solved(self._line(self._advised())), Work({"expanded": expanded}))

    def _ask(self, attacker: int, call: int) -> _Turns:
        """Narrow one call's bounds."""
        worst, best = self.bounds[call]
        # The first player has a draw at least, if the second's attack fails.
        goal = _DRAW if attacker else _WIN
        if worst < goal <= best:
            reached = yield from self.provers[attacker].succeeds(0, self.arena.opening, call)
            self.bounds[call] = (goal, best) if reached else (worst, goal - 1)
            yield True

    def _sound_reply(self, player: int, position: Position, due: int) -> Generator[None, None, int]:
        """The most promising call that keeps the outcome that is `due` to the player."""
        attacker = player if due == _WIN else 1 - player
        for reply in by_promise(self.arena, position):
            if due == _LOSS:
                break
            is_sound = yield from self.provers[attacker].succeeds(player, position, reply)
            if is_sound:
                break
        return reply

    def _play_on(self, call: int) -> _Turns:
        """One game from this call to its end, in which neither player throws anything away."""
        arena = self.arena
        outcome, _ = self.bounds[call]
        position = arena.after(arena.opening, call)
        game = [call]
        seen = set()
        while position.key() not in seen and not arena.is_full(position):
            seen.add(position.key())
            player = len(game) % 2
            due = _WIN - outcome if player else outcome
            reply = yield from self._sound_reply(player, position, due)
            game.append(reply)
            position = arena.after(position, reply)
        self._games[call] = game
        yield True

    def prove(self, *, values_all: bool) -> _Turns:
        """The outcome first, and then that of each other call, and a game to show for each."""
        for attacker in (0, 1):
            untried = set(self.bounds)
            while untried and not self.is_settled():
                # Guesses reorder the calls meanwhile.
                likeliest = next(call for call in self.guess.lines if call in untried)
                untried.remove(likeliest)
                yield from self._ask(attacker, likeliest)
        if not values_all:
            return
        ranked = sorted(self.guess.lines, key=self.bounds.__getitem__, reverse=True)
        for call in ranked:
            for attacker in (0, 1):
                yield from self._ask(attacker, call)
        for call in ranked:
            yield from self._play_on(call)

    def guess_deeper(self) -> _Turns:
        while self.guess.depth < MAX_DEPTH and not self.is_settled():
            self.guess.deepen()
            yield True


def auto(duel: Duel, job: Job, *, values_all: bool = True) -> Findings[list[int]]:
    budget = job.budget
    analysis = _Analysis(duel, budget)
    yield analysis.news()
    guess = analysis.guess
    while guess.rated < _FIRST_LOOK and guess.depth < MAX_DEPTH:
        guess.deepen()
        yield analysis.news()
    proofs = Entrant(analysis.prove(values_all=values_all), handicap=budget.elapsed())
    if analysis.is_provable():
        guesses = Entrant(analysis.guess_deeper(), share=_GUESSES_IF_PROVABLE, handicap=_HEAD_START)
    else:
        guesses = Entrant(analysis.guess_deeper(), share=_GUESSES_IF_NOT)
    for _, has_news in race([proofs, guesses], budget):
        budget.check(sum(prover.held() for prover in analysis.provers))
        if has_news:
            yield analysis.news()


# The outcome and one call that achieves it, and no more.
first = partial(auto, values_all=False)
