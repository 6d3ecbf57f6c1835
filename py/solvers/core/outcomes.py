"""Games of two players: what is known of each first move, and the claims that this allows.

A solution is then a line of play, and its first move is the advice.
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
        old = self.by_move[move := news.line[0]]
        worst, best = max(old.worst, news.worst, key=_rank), min(old.best, news.best, key=_rank)
        if _rank(worst) > _rank(best):
            raise InputError(f"Move {quote(move)} is called both a {worst} and a {best}.")
        return Prospects({**self.by_move, move: replace(news, worst=worst, best=best)})

    def possible(self, move: Value = None) -> range:
        """The ranks of the outcomes that a move, or else the position, may still have."""
        among = self.by_move.values() if move is None else [self.by_move[move]]
        return range(max(_rank(it.worst) for it in among), max(_rank(it.best) for it in among) + 1)

    def is_best(self, move: Value) -> bool | None:
        """Whether no other move does better, or None while that is open."""
        own, whole = self.possible(move), self.possible()
        return True if own[0] == whole[-1] else False if own[-1] < whole[0] else None

    def claims(self, line: Moves) -> Answer:
        """Only here does a position become a win, a draw or a loss."""
        options: list[Option] = []
        for move, it in self.by_move.items():
            options.append({"move": move, "moves": list(it.line)})
            if it.worst == it.best:
                options[-1]["outcome"] = it.worst
        is_proved = bool(self.is_best(line[0]))
        answer: Answer = {"outcome": self.by_move[line[0]].worst} if is_proved else {}
        answer |= {"move": line[0], "optimal": is_proved, "options": options}
        return answer

    def _has(self, outcome: str, move: Value = None) -> bool:
        possible = self.possible(move)
        if _rank(outcome) not in possible:
            subject = "The position" if move is None else f"Move {quote(move)}"
            truth = " or a ".join(OUTCOMES[it] for it in possible)
            raise InputError(f"{subject} is a {truth}, not a {outcome}.")
        return len(possible) == 1

    def settles(self, claim: str, said: Answer) -> bool:
        """Whether all this proves one of `asked`. Raises InputError if it refutes it."""
        if claim == "outcome":
            return self._has(said["outcome"])
        if claim == "options":
            valued = [it for it in said["options"] if it.get("outcome")]
            return False not in [self._has(it["outcome"], it["move"]) for it in valued]
        if self.is_best(said["move"]) is False:
            raise InputError(f"Move {quote(said['move'])} is not the best: another does better.")
        return bool(self.is_best(said["move"]))


def _replay_line(opened: Opened, said: Json) -> Json:
    """`move` and the line that it starts. Either will do for both."""
    field = opened.puzzle.solution
    line = said.get(field, [said.get("move")])
    opened.puzzle.check(opened.board, line)
    if said.get("move", line[0]) != line[0]:
        raise InputError(f'"move" is {quote(said["move"])}, but "{field}" starts otherwise.')
    return {field: line, "move": line[0]}


def replay(opened: Opened, said: Json) -> Json:
    """The answer with its status and line spelled out, or InputError if it refutes itself."""
    options = said.get("options", [])
    if not (isinstance(options, list) and all(isinstance(it, dict) for it in options)):
        raise InputError('"options" must be a list of objects, each with a "move".')
    options = [respell(option, Option.__annotations__) for option in options]
    for option in options:
        refuse_untested(option, Option.__annotations__)
    checked: list[Json] = []
    for it in (said, *options):
        if it.get("outcome") is not None:
            it = {**it, "outcome": fields.choice(it["outcome"], "outcome", OUTCOMES)}
        has_line = it.keys() & {"move", opened.puzzle.solution} or checked
        checked.append({**it, **(_replay_line(opened, it) if has_line else {})})
    whole, *options = checked
    status = "solved" if "move" in whole else "unknown"
    return {"status": status, **whole, **({"options": options} if options else {})}


def asked(said: Answer) -> Iterator[str]:
    """The claims that take a search to test."""
    if "outcome" in said:
        yield "outcome"
    if "move" in said and ("outcome" in said or said.get("optimal")):
        yield "move"
    if any(it.get("outcome") for it in said.get("options", ())):
        yield "options"
