"""From a puzzle document to a checked answer: the one road that every caller takes."""

from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from numbers import Real

from solvers.core import seals
from solvers.core.budget import DEFAULT_SECONDS, Budget, BudgetSpentError
from solvers.core.documents import Answer, Json, Step
from solvers.core.errors import InputError, WrongAnswerError, quote
from solvers.core.findings import Bound, Solved
from solvers.core.known import Known
from solvers.core.opening import Opened, open_document
from solvers.core.plugin import Job

# An answer with one of these may yet be bettered.
_OPEN = ("lower_bound", "reason", "options")


def _named(document: object) -> Answer:
    name = document.get("name") if isinstance(document, dict) else None
    return {"name": name} if isinstance(name, str | int) else {}


def refusal(error: InputError, document: object = None) -> Answer:
    """The answer to bad input, for callers that answer in JSON."""
    return _named(document) | {"status": "error", "message": str(error)}


def no_answer(document: Json, puzzle: str) -> Answer:
    """The answer of a search that has not found anything."""
    return _named(document) | {"puzzle": puzzle, "status": "unknown", "summary": "No answer yet"}


def steps(opened: Opened, answer: Answer, budget: Budget) -> Iterator[Step]:
    """The derivation of an answer. Some steps take work of their own, so a clock runs."""
    try:
        if opened.puzzle.explain:
            yield from opened.puzzle.explain()(opened.board, answer, budget)
        else:
            yield from filter(None, (answer.get("evidence"), answer.get("reason")))
    except BudgetSpentError as spent:
        yield {"text": f"The explanation stops here: it ran {spent}."}


def budget_of(time_limit: float) -> Budget:
    is_number = isinstance(time_limit, Real) and type(time_limit) is not bool
    if not (is_number and time_limit > 0):
        raise InputError(f"The time limit must be seconds above 0, not {quote(time_limit)}.")
    return Budget(float(time_limit))


class Run:
    """One puzzle under one clock. It lets no unchecked solution through, and loses none."""

    def __init__(
        self,
        document: Json,
        *,
        method: str = "auto",
        time_limit: float = DEFAULT_SECONDS,
        unique: bool = False,
        trace: bool = False,
        grade: bool = False,
    ) -> None:
        self.budget = budget_of(time_limit)
        self.opened = open_document(document)
        puzzle = self.opened.puzzle
        if not isinstance(method, str) or method not in puzzle.methods:
            choices = f"the methods are: {', '.join(puzzle.methods)}"
            raise InputError(f"There is no method {quote(method)} for {puzzle.name}; {choices}.")
        self._method, self._trace = method, trace
        self._job = Job(self.budget, unique, self.opened.given.get("design"))
        self._grade = puzzle.grade if grade else None
        self._resumed: Sized | None = None
        self._take(Known(figures={"method": method}))

    def resume(self, earlier: Json) -> None:
        """Keep an earlier solution that passes the check, and its bound if sealed, until beaten."""
        opened, puzzle = self.opened, self.opened.puzzle
        if puzzle.options:  # between two players a line of play is a claim, and no solution
            return
        believed: Json = seals.believed(puzzle, opened.board, earlier)
        if puzzle.solution not in believed:
            return
        solution = believed[puzzle.solution]
        with suppress(InputError):
            if "optimal" in puzzle.claims:
                known = self.known.add(Solved(solution), opened)
                if "evidence" in believed:
                    known = known.add(Bound(believed["lower_bound"], believed["evidence"]), opened)
                self._resumed = known.solution
                self._take(known)
            elif "seal" not in believed:
                puzzle.check(opened.board, solution)
                self._job = replace(self._job, earlier=solution)

    @cached_property
    def _fingerprint(self) -> str:
        return seals.fingerprint(self.opened.puzzle, self.opened.board)

    def _take(self, known: Known) -> None:
        opened = self.opened
        best = no_answer(opened.given, opened.puzzle.name) | known.claims(opened, self._job.unique)
        if best["status"] != "unknown":
            best["summary"] = opened.puzzle.summarise(opened.board, best)
            best["seal"] = seals.seal(self._fingerprint, best)
        best["seconds"] = round(self.budget.elapsed(), 4)
        self.known, self.best = known, best

    @contextmanager
    def _keeping_best(self) -> Iterator[None]:
        try:
            yield
        except BudgetSpentError as spent:
            self.best = self.best | {"stopped": spent.limit}
        except MemoryError as spent:
            spent.__traceback__ = None  # its frames hold the memory
            self.best = self.best | {"stopped": "memory"}

    def answers(self) -> Iterator[Answer]:
        """Ever better answers, until the method ends or the budget does. `best` is the last."""
        with self._keeping_best():
            for news in self.opened.puzzle.methods[self._method]()(self.opened.board, self._job):
                known = self.known
                try:
                    for finding in news if isinstance(news, tuple) else [news]:
                        known = known.add(finding, self.opened)
                except InputError as fault:
                    raise WrongAnswerError(f"Method {self._method} went wrong: {fault}") from fault
                if self._resumed and len(known.solution or ()) == len(self._resumed):
                    known = replace(known, solution=self._resumed)
                self._take(known)
                yield self.best

    def finish(self, on_progress: Callable[[Answer], None] | None = None) -> Answer:
        with self._keeping_best():
            for it in self.answers():
                # With no question left open it is the answer itself, and may be megabytes long.
                is_open = it.keys() & _OPEN or it.get("unique", False) is None
                if on_progress and is_open:
                    on_progress(it.copy())
        opened = self.opened
        if opened.puzzle.judge and opened.given.get(opened.puzzle.position):
            with self._keeping_best():
                if self.best["status"] == "solved":
                    judge, budget = opened.puzzle.judge(), self.budget.with_grace()
                    self.best = self.best | judge(opened.board, self.best, budget)
        self.best = self.best | {"seconds": round(self.budget.elapsed(), 4)}
        if self._grade and self.best["status"] == "solved":
            with self._keeping_best():
                self.best["grade"] = self._grade()(opened.board, self.best, self.budget)
        if self._trace:
            with self._keeping_best():
                self.best["trace"] = list(steps(self.opened, self.best, self.budget.with_grace()))
        return self.best


def solve(
    document: Json,
    *,
    method: str = "auto",
    time_limit: float = DEFAULT_SECONDS,
    unique: bool = False,
    trace: bool = False,
    grade: bool = False,
    on_progress: Callable[[Answer], None] | None = None,
) -> Answer:
    """Solve one puzzle, or raise InputError. `on_progress` gets each better answer or bound.

    >>> solve({"puzzle": "flood", "grid": [[1, 2], [2, 3]]})["summary"]
    '2 moves, proved the fewest'
    """
    run = Run(
        document, method=method, time_limit=time_limit, unique=unique, trace=trace, grade=grade
    )
    return run.finish(on_progress)
