"""Findings, checked and folded into the best so far; and the claims that this allows."""

from collections.abc import Sized
from dataclasses import dataclass, field, replace
from typing import cast

from solvers.core.documents import Answer, Figures, Moves
from solvers.core.errors import InputError
from solvers.core.findings import (
    Bound,
    Declined,
    Finding,
    Prospect,
    Refuted,
    Second,
    Solved,
    Unique,
    Work,
)
from solvers.core.opening import Opened
from solvers.core.outcomes import Prospects


def require_consistent(length: int, bound: int, is_refuted: bool) -> None:
    """Raise InputError for what cannot be so, given a checked solution of this length."""
    if is_refuted:
        raise InputError("The puzzle is called unsolvable, but has a solution.")
    if bound > length:
        raise InputError(f"The lower bound, {bound}, is above a solution's length, {length}.")


def check_second(opened: Opened, first: Sized, second: Sized) -> None:
    opened.puzzle.check(opened.board, second)
    if opened.puzzle.are_same(opened.board, first, second):
        raise InputError("The second solution is the same as the first.")


@dataclass(frozen=True)
class Known:
    """The best that has been found so far. Its solutions have passed the checker."""

    solution: Sized | None = None
    bound: Bound | None = None
    verdict: Refuted | Unique | Second[Sized] | Declined | None = None
    figures: Figures = field(default_factory=Figures)
    prospects: Prospects | None = None

    def __post_init__(self) -> None:
        if self.solution is not None:
            require_consistent(len(self.solution), self.least, isinstance(self.verdict, Refuted))

    @property
    def least(self) -> int:
        return self.bound.length if self.bound else 0

    def add(self, finding: Finding[Sized], opened: Opened) -> "Known":
        """Raises InputError if the finding is wrong, or contradicts an earlier one."""
        puzzle, board, first = opened.puzzle, opened.board, self.solution
        match finding:
            case Work(figures):
                return replace(self, figures=self.figures | figures)
            case Bound(length):
                return self if length < self.least else replace(self, bound=finding)
            case Prospect(line):
                puzzle.check(board, line)
                return replace(
                    self, prospects=(self.prospects or Prospects.of(opened)).add(finding)
                )
            case Solved() if self.verdict:
                raise InputError("It has a solution after its verdict.")
            case Solved(solution):
                puzzle.check(board, solution)
                is_longer = first is not None and len(solution) > len(first)
                return (
                    self if is_longer and not puzzle.options else replace(self, solution=solution)
                )
            case Unique() | Second() if first is None or self.verdict:
                raise InputError("It settles uniqueness twice, or without a solution.")
            case Second(solution) if first is not None:
                check_second(opened, first, solution)
            case Declined(_, witness) if puzzle.check_witness:
                puzzle.check_witness(board, witness)
        return replace(self, verdict=finding)

    def claims(self, opened: Opened, asks_unique: bool) -> Answer:
        """All that may be said. Only here does a puzzle become optimal, unsolvable or unique."""
        verdict, puzzle = self.verdict, opened.puzzle
        told = self.figures.items()
        answer = cast(Answer, {key: it for key, it in told if key in Figures.__annotations__})
        if isinstance(verdict, Refuted):
            answer |= {"status": "unsolvable", "reason": verdict.reason}
            answer |= {"works_under": list(verdict.works_under)} if verdict.works_under else {}
            return answer | {"evidence": verdict.evidence} if verdict.evidence else answer
        if isinstance(verdict, Declined):
            return answer | {"summary": verdict.text, "witness": verdict.witness}
        if self.bound:
            answer |= {"lower_bound": self.bound.length, "evidence": self.bound.evidence}
        if self.solution is None:
            return answer
        answer |= cast(Answer, {"status": "solved", puzzle.solution: self.solution})
        if puzzle.options:
            answer |= (self.prospects or Prospects.of(opened)).claims(cast(Moves, self.solution))
        elif "optimal" in puzzle.claims:
            answer["optimal"] = answer.setdefault("lower_bound", 0) == len(self.solution)
        if verdict:
            answer |= {"unique": isinstance(verdict, Unique), "evidence": verdict.evidence}
        elif asks_unique and "unique" in puzzle.claims:
            answer["unique"] = None
        if isinstance(verdict, Second):
            answer |= cast(Answer, {"second": verdict.solution, "differing": verdict.differing})
        return answer
