"""The best call: a guess at once, then proofs, with ever deeper guesses in between."""

from collections.abc import Iterator
from functools import partial

from solvers.core.budget import Budget
from solvers.core.findings import OUTCOMES, Finding, Findings, Prospect, Solved, Work
from solvers.core.plugin import Job
from solvers.flood.duel.arena import Arena
from solvers.flood.duel.lookahead import MAX_DEPTH, Lookahead, by_promise
from solvers.flood.duel.model import Duel
from solvers.flood.duel.proof import Prover

_LOSS, _DRAW, _WIN = range(3)
# The first guess looks at so many positions. It also decides which call is tried first in proofs.
_FIRST_LOOK = 1_000
# With more regions than this still open to both, a proof is unlikely and gets less of the time.
_PROVABLE = 110
# The seconds for which a proof runs alone, and the share of guesses after that.
_TURNS_IF_PROVABLE, _TURNS_IF_NOT = (1.0, 0.2), (0.0, 0.8)

_News = tuple[Finding[list[int]], ...]
# Work in short turns, each of which ends by saying whether there is news.
_Turns = Iterator[bool | None]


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
        arena, (first, second, *_) = self.arena, self.arena.opening
        safe = arena.walled(first, second)[0] | arena.walled(second, first)[0]
        return len(list(arena.members(arena.everything & ~safe))) <= _PROVABLE

    def is_settled(self) -> bool:
        worst, best = zip(*self.bounds.values(), strict=True)
        return bool(max(worst) == max(best))

    def news(self) -> _News:
        def line(call: int) -> list[int]:
            return [self.arena.palette[it] for it in self._games.get(call, self.guess.lines[call])]

        prospects = [
            Prospect(line(call), OUTCOMES[worst], OUTCOMES[best])
            for call, (worst, best) in self.bounds.items()
        ]
        # The first of equals is the one that looks best. A winner who only waits would never win.
        mine, lands = self.arena.opening.mine, dict(self.arena.calls(self.arena.opening))
        advised = max(
            self.guess.lines,
            key=lambda it: (
                self.bounds[it],
                self.bounds[it][0] == _WIN and lands[it].cells != mine.cells,
            ),
        )
        expanded = self.guess.rated + sum(it.expanded for it in self.provers)
        return (*prospects, Solved(line(advised)), Work({"expanded": expanded}))

    def _ask(self, attacker: int, call: int) -> _Turns:
        """Narrow one call's bounds."""
        (worst, best), goal = self.bounds[call], _DRAW if attacker else _WIN
        if worst < goal <= best:
            reached = yield from self.provers[attacker].succeeds(0, self.arena.opening, call)
            self.bounds[call] = (goal, best) if reached else (worst, goal - 1)
            yield True

    def _play_on(self, call: int) -> _Turns:
        """One game from this call to its end, in which neither player throws anything away."""
        arena, outcome = self.arena, self.bounds[call][0]
        position, game, seen = arena.after(arena.opening, call), [call], set()
        while position.key() not in seen and not arena.is_full(position):
            seen.add(position.key())
            player = len(game) % 2
            due = _WIN - outcome if player else outcome
            prover = self.provers[player if due == _WIN else 1 - player]
            for reply in by_promise(arena, position):
                if due == _LOSS or (yield from prover.succeeds(player, position, reply)):
                    break
            game.append(reply)
            position = arena.after(position, reply)
        self._games[call] = game
        yield True

    def prove(self, *, values_all: bool) -> _Turns:
        """The outcome first, and then that of each other call, and a game to show for each."""
        for attacker in (0, 1):
            untried = set(self.bounds)
            while untried and not self.is_settled():
                untried.remove(call := next(it for it in self.guess.lines if it in untried))
                yield from self._ask(attacker, call)
        ranked = sorted(self.guess.lines, key=self.bounds.__getitem__, reverse=True)
        for call in ranked if values_all else ():
            for attacker in (0, 1):
                yield from self._ask(attacker, call)
        for call in ranked if values_all else ():
            yield from self._play_on(call)


def auto(duel: Duel, job: Job, *, values_all: bool = True) -> Findings[list[int]]:
    budget = job.budget
    analysis = _Analysis(duel, budget)
    yield analysis.news()
    guess = analysis.guess
    alone, share = _TURNS_IF_PROVABLE if analysis.is_provable() else _TURNS_IF_NOT
    while guess.rated < _FIRST_LOOK and guess.depth < MAX_DEPTH:
        guess.deepen()
        yield analysis.news()
    guessed = 0.0
    for has_news in analysis.prove(values_all=values_all):
        budget.check(sum(it.held() for it in analysis.provers))
        # A deeper guess takes about as long as all before it.
        is_due = 2 * guessed < share * ((began := budget.elapsed()) - alone)
        if is_due and guess.depth < MAX_DEPTH and not analysis.is_settled():
            guess.deepen()
            guessed, has_news = guessed + budget.elapsed() - began, True
        if has_news:
            yield analysis.news()


# The outcome and one call that achieves it, and no more.
first = partial(auto, values_all=False)
