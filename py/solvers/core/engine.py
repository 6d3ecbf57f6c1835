"""From a puzzle document to a checked answer: the one road that every caller takes.

A `Run` opens the document and starts a method. Each finding is checked and folded into a `Known`,
which says what may be claimed. When the method or the budget ends, the best so far is the answer.
"""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from numbers import Real

from solvers.core import seals
from solvers.core.budget import DEFAULT_SECONDS, Budget, BudgetSpentError
from solvers.core.documents import Answer, Json, Step
from solvers.core.errors import InputError, WrongAnswerError, quote
from solvers.core.findings import Bound, Finding, Solved
from solvers.core.known import Known
from solvers.core.opening import Opened, open_document
from solvers.core.plugin import Job

# An answer with one of these may yet be bettered.
_OPEN = ("lower_bound", "reason", "options")


def _named(document: object) -> Answer:
    name = document.get("name") if isinstance(document, dict) else None
    return {"name": name} if isinstance(name, str | int) else {}


def _has_open_question(answer: Answer) -> bool:
    is_uniqueness_open = "unique" in answer and answer["unique"] is None
    return is_uniqueness_open or any(field in answer for field in _OPEN)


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
            explain = opened.puzzle.explain()
            yield from explain(opened.board, answer, budget)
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
        self._method = method
        self._trace = trace
        self._job = Job(self.budget, unique, self.opened.given.get("design"))
        self._grade = puzzle.grade if grade else None
        # The solution that `resume` took over.
        self._resumed: Sized | None = None
        self._take(Known(figures={"method": method}))

    def resume(self, earlier: Json) -> None:
        """Keep an earlier solution that passes the check, and its bound if sealed, until beaten.

        Where no solution is better than another, an unsealed one goes to the method as a lead.
        """
        opened = self.opened
        puzzle = opened.puzzle
        if puzzle.options:  # between two players a line of play is a claim, and no solution
            return
        believed: Json = seals.believed(puzzle, opened.board, earlier)
        if puzzle.solution not in believed:
            return
        solution = believed[puzzle.solution]
        with suppress(InputError):  # a solution that fails the check is dropped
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
        """Make this what is `known`, and the answer that it allows the `best`."""
        opened = self.opened
        claims = known.claims(opened, self._job.unique)
        best = no_answer(opened.given, opened.puzzle.name) | claims
        if best["status"] != "unknown":
            best["summary"] = opened.puzzle.summarise(opened.board, best)
            best["seal"] = seals.seal(self._fingerprint, best)
        best["seconds"] = round(self.budget.elapsed(), 4)
        self.known = known
        self.best = best

    @contextmanager
    def _keeping_best(self) -> Iterator[None]:
        """If time or memory runs out within, the best answer stands, and says why it stopped."""
        try:
            yield
        except BudgetSpentError as spent:
            self.best = self.best | {"stopped": spent.limit}
        except MemoryError as spent:
            spent.__traceback__ = None  # its frames hold the memory
            self.best = self.best | {"stopped": "memory"}

    def _known_after(self, findings: Iterable[Finding[Sized]]) -> Known:
        known = self.known
        try:
            for finding in findings:
                known = known.add(finding, self.opened)
        except InputError as fault:
            raise WrongAnswerError(f"Method {self._method} went wrong: {fault}") from fault
        # A resumed solution gives way only to a shorter one.
        if self._resumed and len(known.solution or ()) == len(self._resumed):
            return replace(known, solution=self._resumed)
        return known

    def answers(self) -> Iterator[Answer]:
        """Ever better answers, until the method ends or the budget does. `best` is the last."""
        with self._keeping_best():
            method = self.opened.puzzle.methods[self._method]()
            for news in method(self.opened.board, self._job):
                findings = news if isinstance(news, tuple) else [news]
                self._take(self._known_after(findings))
                yield self.best

    def _judge_position(self) -> None:
        """Add how the document's game in progress stands, if it has one."""
        puzzle = self.opened.puzzle
        if puzzle.judge and self.opened.given.get(puzzle.position):
            with self._keeping_best():
                judge = puzzle.judge()
                judged = judge(self.opened.board, self.best, self.budget.with_grace())
                self.best = self.best | judged

    def finish(self, on_progress: Callable[[Answer], None] | None = None) -> Answer:
        """Search to the end, and add the grade and the trace if they were asked for."""
        with self._keeping_best():
            for answer in self.answers():
                # With no question left open it is the answer itself, and may be megabytes long.
                if on_progress and _has_open_question(answer):
                    on_progress(answer.copy())
        is_solved = self.best["status"] == "solved"
        if is_solved:
            self._judge_position()
        self.best = self.best | {"seconds": round(self.budget.elapsed(), 4)}
        if self._grade and is_solved:
            with self._keeping_best():
                grade = self._grade()
                self.best["grade"] = grade(self.opened.board, self.best, self.budget.with_grace())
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
