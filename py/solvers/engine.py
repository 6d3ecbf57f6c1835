"""From a puzzle document to a checked answer: the one road that every caller takes."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from solvers import colors, registry
from solvers.budget import DEFAULT_SECONDS, Budget, BudgetSpentError
from solvers.documents import MAX_NAME, VERSION, Answer, Document
from solvers.errors import InputError, WrongAnswerError
from solvers.fields import quote
from solvers.plugin import Finding, Job, Puzzle

_NO_ANSWER = "No answer yet"


def open_document(document: object) -> tuple[Puzzle[Any], Any]:
    """The puzzle that a document names, and its board."""
    if not isinstance(document, dict):
        raise InputError(f"A puzzle is a JSON object, not {quote(document)}.")
    if document.get("version", VERSION) != VERSION:
        raise InputError(
            f"The puzzle has format version {quote(document['version'])}; "
            f"this release of Gridproof reads version {VERSION}."
        )
    name = document.get("name")
    if not isinstance(name, str | int | None) or len(str(name)) > MAX_NAME:
        raise InputError(f'"name" must be text of at most {MAX_NAME} characters.')
    puzzle = registry.find(document.get("puzzle"))
    return puzzle, puzzle.from_document(document)


def _named(document: Any) -> Answer:
    name = document.get("name") if isinstance(document, dict) else None
    return {"name": name} if isinstance(name, str | int) else {}


def normalise(document: Document) -> Document:
    """The document as we write it: validated, with its version and every default spelled out."""
    puzzle, board = open_document(document)
    head = {"version": VERSION, "puzzle": puzzle.name, **_named(document)}
    return head | puzzle.to_document(board) | colors.legend(document)


def check(document: Document, answer: Answer) -> None:
    """Raise InputError, with the cause, unless the answer's solution obeys the puzzle's rules."""
    puzzle, board = open_document(document)
    puzzle.check(board, answer)


def refusal(error: InputError, document: object = None) -> Answer:
    """The answer to bad input, for callers that answer in JSON."""
    return _named(document) | {"status": "error", "message": str(error)}


def no_answer(document: Document) -> Answer:
    """The answer of a search that ended before it had found anything."""
    head = _named(document) | {"puzzle": document["puzzle"]}
    return head | {"status": "unknown", "summary": _NO_ANSWER}


class _Judge:
    """Turns a solver's findings into answers, and lets no unchecked solution through."""

    def __init__(self, document: Document, method: str) -> None:
        self.puzzle, self.board = open_document(document)
        self._head = _named(document) | {"puzzle": self.puzzle.name}
        self._method = method
        self._checked: object = None

    def answer(self, finding: Finding, budget: Budget) -> Answer:
        answer = self._head | {"status": "unknown", "method": self._method} | finding
        if "reason" in finding:
            answer["status"] = "unsolvable"
        elif (solution := finding.get(self.puzzle.solution)) is not None:
            if solution is not self._checked:
                try:
                    self.puzzle.check(self.board, answer)
                except InputError as fault:
                    raise WrongAnswerError(f"Method {self._method} went wrong: {fault}") from fault
                self._checked = solution
            answer["status"] = "solved"
            if "lower_bound" in finding:
                answer["optimal"] = finding["lower_bound"] == len(solution)
        if answer["status"] != "unknown":
            answer["summary"] = self.puzzle.summarise(self.board, answer)
        answer.setdefault("summary", _NO_ANSWER)  # a method that gives up may say why
        answer["seconds"] = round(budget.elapsed(), 4)
        return answer


def _until_spent(findings: Iterator[Finding]) -> Iterator[Finding]:
    """The findings; if the budget ends them, then the last one again, saying so."""
    finding: Finding = {}
    try:
        for finding in findings:
            yield finding
    except BudgetSpentError as spent:
        yield finding | {"stopped": spent.limit}
    except MemoryError:
        yield finding | {"stopped": "memory"}


def solve(
    document: Document,
    *,
    method: str = "auto",
    time_limit: float = DEFAULT_SECONDS,
    unique: bool = False,
    trace: bool = False,
    on_progress: Callable[[Answer], None] | None = None,
) -> Answer:
    """Solve one puzzle, or raise InputError. `on_progress` gets each better answer or bound.

    >>> solve({"puzzle": "flood", "grid": [[1, 2], [2, 3]]})["moves"]
    [2, 3]
    """
    if type(time_limit) is bool or not isinstance(time_limit, int | float) or not time_limit > 0:
        raise InputError(f"The time limit must be seconds above 0, not {quote(time_limit)}.")
    judge = _Judge(document, method)
    methods = judge.puzzle.methods
    if not isinstance(method, str) or method not in methods:
        raise InputError(
            f"There is no method {quote(method)} for {judge.puzzle.name}; "
            f"the methods are: {', '.join(methods)}."
        )
    solver = import_module(methods[method]).solve
    budget = Budget(time_limit)
    finding: Finding = {}
    for finding in _until_spent(solver(judge.board, Job(budget, unique, trace))):
        # A finding with no question left open is the answer itself, and may be megabytes long.
        if on_progress and (
            "lower_bound" in finding or "reason" in finding or finding.get("unique", False) is None
        ):
            on_progress(judge.answer(finding, budget))
    answer = judge.answer(finding, budget)
    if trace:
        answer["trace"] = judge.puzzle.explain(judge.board, answer)
    return answer
