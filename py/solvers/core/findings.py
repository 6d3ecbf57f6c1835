"""What a method can find. It yields only its news; the engine checks, keeps and claims."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from solvers.core.documents import Figures, Moves, Places, Reason, Witness

Solution = TypeVar("Solution", covariant=True)

# For the player to move, the worst first.
OUTCOMES = ("loss", "draw", "win")


@dataclass(frozen=True)
class Solved(Generic[Solution]):
    """It replaces an earlier solution unless it is longer; between two players, always."""

    solution: Solution


@dataclass(frozen=True)
class Bound:
    """No solution is shorter."""

    length: int
    evidence: Reason


@dataclass(frozen=True)
class Refuted:
    """There is no solution. A later refutation replaces this one, as the better explained."""

    reason: Reason
    works_under: Sequence[str] = ()
    # Where the reason rests on a bound.
    evidence: Reason | None = None


@dataclass(frozen=True)
class Unique:
    """There is no solution but the one found."""

    evidence: Reason


@dataclass(frozen=True)
class Second(Generic[Solution]):
    """A solution other than the one found."""

    solution: Solution
    differing: Places
    evidence: Reason


@dataclass(frozen=True)
class Prospect:
    """Between two players: bounds on the outcome of a line's first move, with best play after it.

    The rest of the line is only an example.
    """

    line: Moves
    worst: str = OUTCOMES[0]
    best: str = OUTCOMES[-1]


@dataclass(frozen=True)
class Declined:
    """The method does not apply to this board."""

    text: str
    witness: Witness


@dataclass(frozen=True)
class Work:
    """Figures about the search, such as the positions expanded. They claim nothing."""

    figures: Figures


Finding = (
    Solved[Solution] | Bound | Refuted | Unique | Second[Solution] | Prospect | Declined | Work
)
# Findings that are yielded together reach the user together.
Findings = Iterator[Finding[Solution] | tuple[Finding[Solution], ...]]


def singly(findings: Findings[Solution]) -> Iterator[Finding[Solution]]:
    """The findings one by one: for a search that serves another, and has no user to tell."""
    for news in findings:
        if isinstance(news, tuple):
            yield from news
        else:
            yield news
