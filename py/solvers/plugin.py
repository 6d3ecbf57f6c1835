"""What a puzzle supplies. Everything outside its own folder works through this alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from solvers.budget import Budget
from solvers.documents import Answer, Document
from solvers.errors import InputError
from solvers.reading.table import Line

Board = TypeVar("Board")

# What a solver knows so far: a solution and its bound, or a "reason" why there is none.
Finding = dict[str, Any]
# One step of a derivation: "text" for a person, and whatever its puzzle needs to draw it.
Step = dict[str, Any]


@dataclass(frozen=True)
class Job:
    """What is asked of a solver besides the board."""

    budget: Budget
    unique: bool = False
    trace: bool = False


@dataclass(frozen=True)
class Puzzle(Generic[Board]):
    name: str
    # Validation raises InputError; after it, every function here trusts its board.
    from_document: Callable[[Document], Board]
    to_document: Callable[[Board], Document]
    # Method name to module, imported on first use so that its packages load only when needed.
    # The module's `solve(board, job)` yields ever better findings.
    methods: Mapping[str, str]
    # The answer's field for a solution, and the checker, which raises InputError on a bad one.
    solution: str
    check: Callable[[Board, Answer], None]
    summarise: Callable[[Board, Answer], str]
    explain: Callable[[Board, Answer], list[Step]]
    # The answer for a colour terminal of so many columns, or as plain text given None.
    show: Callable[[Board, Document, Answer, int | None], str]
    # Typed text to documents, each with its line. The second argument is a format, if named.
    read_text: Callable[[Sequence[Line], str | None], Iterator[tuple[int, Document | InputError]]]
    formats: Sequence[str]
    generate: Callable[[Random, int, int, int], Document]
    # Quick questions that the page asks about a board.
    calls: Mapping[str, Callable[..., Any]]
