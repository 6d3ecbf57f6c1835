"""Games of two players: what is known of each first move, and the claims that this allows.

A solution is then a line of play, and its first move is the advice. Each move has a range of
outcomes, which findings narrow. A position is as good as its best move, so one win settles it:

>>> prospects = Prospects({1: Prospect([1]), 2: Prospect([2])})
>>> prospects.add(Prospect([2], worst="win")).claims([2])["outcome"]
'win'
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from solvers.core import fields
from solvers.core.documents import Answer, Json, Moves, Option, Value
from solvers.core.errors import InputError, quote
from solvers.core.findings import OUTCOMES, Prospect
from solvers.core.opening import Opened, respell
from solvers.core.spelling import refuse_untested

_rank = OUTCOMES.index


@dataclass(frozen=True)
class Prospects:
    """It has every legal move, as the rules list them, so that a method cannot overlook one."""

    by_move: Mapping[Value, Prospect]

    @staticmethod
    def of(opened: Opened) -> "Prospects":
        moves = opened.puzzle.options(opened.board) if opened.puzzle.options else ()
        return Prospects({move: Prospect([move]) for move in moves})

    def add(self, news: Prospect) -> "Prospects":
        """Its line has passed the checker."""
        move = news.line[0]
        old = self.by_move[move]
        worst = max(old.worst, news.worst, key=_rank)
        best = min(old.best, news.best, key=_rank)
        if _rank(worst) > _rank(best):
            raise InputError(f"Move {quote(move)} is called both a {worst} and a {best}.")
        return Prospects({**self.by_move, move: replace(news, worst=worst, best=best)})

    def possible(self, move: Value = None) -> range:
        """The ranks of the outcomes that a move, or else the position, may still have."""
        among = self.by_move.values() if move is None else [self.by_move[move]]
        assured = max(_rank(prospect.worst) for prospect in among)
        hoped = max(_rank(prospect.best) for prospect in among)
        return range(assured, hoped + 1)

    def is_best(self, move: Value) -> bool | None:
        """Whether no other move does better, or None while that is open."""
        of_move = self.possible(move)
        of_position = self.possible()
        if min(of_move) == max(of_position):
            return True
        if max(of_move) < min(of_position):
            return False
        return None

    def claims(self, line: Moves) -> Answer:
        """Only here does a position become a win, a draw or a loss."""
        options: list[Option] = []
        for move, prospect in self.by_move.items():
            option: Option = {"move": move, "moves": list(prospect.line)}
            if prospect.worst == prospect.best:
                option["outcome"] = prospect.worst
            options.append(option)
        is_proved = bool(self.is_best(line[0]))
        answer: Answer = {"outcome": self.by_move[line[0]].worst} if is_proved else {}
        answer |= {"move": line[0], "optimal": is_proved, "options": options}
        return answer

    def _has(self, outcome: str, move: Value = None) -> bool:
        """Whether a move, or else the position, is proved so. Raises InputError if it cannot be."""
        possible = self.possible(move)
        if _rank(outcome) not in possible:
            subject = "The position" if move is None else f"Move {quote(move)}"
            truth = " or a ".join(OUTCOMES[rank] for rank in possible)
            raise InputError(f"{subject} is a {truth}, not a {outcome}.")
        return len(possible) == 1

    def settles(self, claim: str, said: Answer) -> bool:
        """Whether all this proves one of `asked`. Raises InputError if it refutes it."""
        if claim == "outcome":
            return self._has(said["outcome"])
        if claim == "options":
            valued = [option for option in said["options"] if option.get("outcome")]
            # All are tried, since one after an open one may be false.
            are_proved = [self._has(option["outcome"], option["move"]) for option in valued]
            return all(are_proved)
        is_best = self.is_best(said["move"])
        if is_best is False:
            raise InputError(f"Move {quote(said['move'])} is not the best: another does better.")
        return bool(is_best)


def _replay_line(opened: Opened, said: Json) -> Json:
    """`move` and the line that it starts. Either will do for both."""
    field = opened.puzzle.solution
    line = said.get(field, [said.get("move")])
    opened.puzzle.check(opened.board, line)
    if said.get("move", line[0]) != line[0]:
        raise InputError(f'"move" is {quote(said["move"])}, but "{field}" starts otherwise.')
    return {field: line, "move": line[0]}


def _replay_part(opened: Opened, said: Json, *, needs_line: bool) -> dict[str, Value]:
    """The outcome and the line of a whole answer, or of one of its options."""
    part = dict(said)
    if part.get("outcome") is not None:
        part["outcome"] = fields.choice(part["outcome"], "outcome", OUTCOMES)
    if needs_line or "move" in part or opened.puzzle.solution in part:
        part.update(_replay_line(opened, part))
    return part


def replay(opened: Opened, said: Json) -> Json:
    """The answer with its status and line spelled out, or InputError if it refutes itself."""
    options = said.get("options", [])
    if not (isinstance(options, list) and all(isinstance(option, dict) for option in options)):
        raise InputError('"options" must be a list of objects, each with a "move".')
    options = [respell(option, Option.__annotations__) for option in options]
    for option in options:
        refuse_untested(option, Option.__annotations__)
    whole = _replay_part(opened, said, needs_line=False)
    whole.setdefault("status", "solved" if "move" in whole else "unknown")
    if options:
        whole["options"] = [_replay_part(opened, option, needs_line=True) for option in options]
    return whole


def asked(said: Answer) -> Iterator[str]:
    """The claims that take a search to test."""
    if "outcome" in said:
        yield "outcome"
    if "move" in said and ("outcome" in said or said.get("optimal")):
        yield "move"
    if any(option.get("outcome") for option in said.get("options", ())):
        yield "options"
