"""Findings, checked and folded into the best so far; and the claims that this allows."""

from collections.abc import Sized
from dataclasses import dataclass, field, replace
from typing import cast

from solvers.core.documents import Answer, Figures, Moves, Places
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

# The findings that settle a question for good.
Verdict = Refuted | Unique | Second[Sized] | Declined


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


def _unsolvable(refuted: Refuted) -> Answer:
    answer: Answer = {"status": "unsolvable", "reason": refuted.reason}
    if refuted.works_under:
        answer["works_under"] = list(refuted.works_under)
    if refuted.evidence:
        answer["evidence"] = refuted.evidence
    return answer


@dataclass(frozen=True)
class Known:
    """The best that has been found so far. Its solutions have passed the checker."""

    solution: Sized | None = None
    bound: Bound | None = None
    verdict: Verdict | None = None
    figures: Figures = field(default_factory=Figures)
    prospects: Prospects | None = None

    def __post_init__(self) -> None:
        if self.solution is not None:
            require_consistent(len(self.solution), self.least, isinstance(self.verdict, Refuted))

    @property
    def least(self) -> int:
        return self.bound.length if self.bound else 0

    def _with_solution(self, solution: Sized, opened: Opened) -> "Known":
        if self.verdict:
            raise InputError("It has a solution after its verdict.")
        opened.puzzle.check(opened.board, solution)
        is_longer = self.solution is not None and len(solution) > len(self.solution)
        # Between two players a solution is a line of play, and the latest is the best.
        if is_longer and not opened.puzzle.options:
            return self
        return replace(self, solution=solution)

    def _with_verdict(self, verdict: Verdict, opened: Opened) -> "Known":
        if isinstance(verdict, Unique | Second):
            if self.solution is None or self.verdict:
                raise InputError("It settles uniqueness twice, or without a solution.")
            if isinstance(verdict, Second):
                check_second(opened, self.solution, verdict.solution)
        if isinstance(verdict, Declined) and opened.puzzle.check_witness:
            opened.puzzle.check_witness(opened.board, verdict.witness)
        return replace(self, verdict=verdict)

    def add(self, finding: Finding[Sized], opened: Opened) -> "Known":
        """Raises InputError if the finding is wrong, or contradicts an earlier one."""
        match finding:
            case Work(figures):
                return replace(self, figures=self.figures | figures)
            case Bound(length):
                return self if length < self.least else replace(self, bound=finding)
            case Prospect(line):
                opened.puzzle.check(opened.board, line)
                prospects = self.prospects or Prospects.of(opened)
                return replace(self, prospects=prospects.add(finding))
            case Solved(solution):
                return self._with_solution(solution, opened)
            case _:
                return self._with_verdict(finding, opened)

    def _optimality(self, solution: Sized, opened: Opened) -> Answer:
        if opened.puzzle.options:
            prospects = self.prospects or Prospects.of(opened)
            return prospects.claims(cast(Moves, solution))
        if "optimal" in opened.puzzle.claims:
            return {"lower_bound": self.least, "optimal": self.least == len(solution)}
        return {}

    def _uniqueness(self, is_asked: bool) -> Answer:
        match self.verdict:
            case Unique(evidence):
                return {"unique": True, "evidence": evidence}
            case Second(solution, differing, evidence):
                second = cast(list[Places], solution)
                return {
                    "unique": False,
                    "evidence": evidence,
                    "second": second,
                    "differing": differing,
                }
        return {"unique": None} if is_asked else {}

    def claims(self, opened: Opened, asks_unique: bool) -> Answer:
        """All that may be said. Only here does a puzzle become optimal, unsolvable or unique."""
        # A method cannot slip a claim in among its figures.
        allowed = Figures.__annotations__
        answer = cast(Answer, {key: value for key, value in self.figures.items() if key in allowed})
        if isinstance(self.verdict, Refuted):
            return answer | _unsolvable(self.verdict)
        if isinstance(self.verdict, Declined):
            return answer | {"summary": self.verdict.text, "witness": self.verdict.witness}
        if self.bound:
            answer |= {"lower_bound": self.bound.length, "evidence": self.bound.evidence}
        if self.solution is None:
            return answer
        answer |= cast(Answer, {"status": "solved", opened.puzzle.solution: self.solution})
        answer |= self._optimality(self.solution, opened)
        answer |= self._uniqueness(asks_unique and "unique" in opened.puzzle.claims)
        return answer
