"""The steps behind a duel's answer: the position, and what each colour leads to."""

from collections.abc import Iterator, Mapping
from typing import TypedDict

from solvers.core.budget import UNLIMITED, Budget
from solvers.core.documents import Answer, Option, Step
from solvers.core.findings import OUTCOMES
from solvers.core.wording import count, listing
from solvers.flood.duel.model import Duel
from solvers.flood.duel.rules import Match


class Shown(TypedDict):
    """What it takes to draw a game at any of its moments. Cells are given by their numbers."""

    moves: list[int]
    owners: list[int | None]
    joined: list[int | None]
    scores: list[int]


class _Step(Step, total=False):
    # The colour at the end of whose line the board is shown, and the cells to pick out.
    after: int
    marked: list[int]


def shown(match: Match) -> Shown:
    return {
        "moves": match.calls,
        "owners": match.owners,
        "joined": match.joined,
        "scores": match.scores,
    }


def _names(duel: Duel) -> tuple[str, str]:
    """The player to move, and the other."""
    return f"player {duel.number(0)}", f"player {duel.number(1)}"


def ranked(answer: Answer) -> list[Option]:
    """The advised colour, and then the others by their outcomes. An open one counts as a draw."""

    def rank(option: Option) -> tuple[bool, int]:
        return option["move"] != answer["move"], -OUTCOMES.index(option.get("outcome", "draw"))

    options = answer.get("options") or [Option(move=answer["move"], moves=answer["moves"])]
    return sorted(options, key=rank)


def _nearer(match: Match) -> tuple[int, int]:
    """Each player's cells, with the free ones that they can reach in fewer calls than the other."""
    first = match.distances(0)
    second = match.distances(1)
    never = len(match.owners)
    to_first = [cell for cell, calls in first.items() if calls < second.get(cell, never)]
    to_second = [cell for cell, calls in second.items() if calls < first.get(cell, never)]
    return match.scores[0] + len(to_first), match.scores[1] + len(to_second)


def _leads_to(duel: Duel, option: Option) -> str:
    name = duel.swatches.name
    nouns = duel.board.nouns
    line = option["moves"]
    gain = Match(duel).gains()[line[0]]
    end = Match(duel, line)
    takes = f"takes {count(gain, *nouns)}" if gain else "takes nothing"
    verdict = f"is a proved {option['outcome']}" if "outcome" in option else "is not settled"
    text = f"Calling {name(line[0])} {takes}, and {verdict}."
    if len(line) > 1:
        text += f" The reply may be {name(line[1])}."
    if end.is_full:
        return f"{text} One such game ends as shown, {end.scores[0]:,} to {end.scores[1]:,}."
    if end.repeats > 1:
        return f"{text} From the position shown, the same calls may go round for ever."
    first, second = _nearer(end)
    mover, other = _names(duel)
    ahead = f"After {count(len(line), 'call')}, as shown, {mover} has or is nearer to"
    return f"{text} {ahead} {count(first, *nouns)}, and {other} to {second:,}."


def _position(duel: Duel) -> Iterator[_Step]:
    match = Match(duel)
    nouns = duel.board.nouns
    barred = listing([duel.swatches.name(color) for color in dict.fromkeys(match.colors)])
    mover, other = _names(duel)
    yield {
        "text": f"{mover.capitalize()}, who is to move, has {count(match.scores[0], *nouns)}, "
        f"and {other} has {match.scores[1]:,}. "
        f"It takes {duel.majority:,} of the {len(match.owners):,} to win. "
        f"Neither player's colour may be called, which rules out {barred}."
    }
    # The free cells that each player can reach.
    first = match.distances(0).keys()
    second = match.distances(1).keys()
    if first != second:
        yield {
            "text": f"Free {nouns[1]} that only one player can reach are as good as theirs, since "
            f"the other must change colour at every turn. "
            f"{mover.capitalize()} has {len(first - second):,} such, "
            f"and {other} has {len(second - first):,}. "
            f"That leaves {len(first & second):,} to play for.",
            "marked": sorted(first ^ second),
        }


def _verdict(duel: Duel, answer: Answer) -> str:
    best = duel.swatches.name(answer["move"])
    needed = f"{duel.majority:,} {duel.board.nouns[1]}"
    mover, other = _names(duel)
    searched = "A search tried every reply, calls that gain nothing included"
    by_outcome = {
        "win": f"{searched}: after {best}, {mover} can always reach {needed}.",
        "draw": f"{searched}: {other} can keep {mover} from {needed} whatever is called, "
        f"and after {best} {mover} can do the same to {other}.",
        "loss": f"{searched}: whatever is called, {other} can always reach {needed}.",
        None: f"Of the colours not proved worse, {best} looks best. That is a guess: "
        "the search ended before it had tried every reply.",
    }
    return by_outcome[answer.get("outcome")]


def explain(duel: Duel, answer: Answer, budget: Budget) -> Iterator[_Step]:
    if "move" not in answer:
        return
    yield from _position(duel)
    if Match(duel).is_full:
        return
    for option in budget.paced(ranked(answer), 1):
        yield {"text": _leads_to(duel, option), "after": option["move"]}
    yield {"text": _verdict(duel, answer)}


def playback(duel: Duel, answer: Answer) -> Mapping[str, object]:
    """The steps, and a game from its opening for each colour, the advised one first."""
    opening = duel.opening or duel
    games = [
        {**option, **shown(Match(opening, [*duel.played, *option["moves"]]))}
        for option in ranked(answer)
    ]
    steps = list(explain(duel, answer, UNLIMITED))
    return {"games": games, "steps": steps, "names": duel.swatches.names}
