"""The JSON shapes that go in and come out. docs/formats.md describes their fields."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

VERSION = 1
MAX_NAME = 200
# Easiest first.
GRADES = ("easy", "medium", "hard", "expert")

# What comes in, before it has been validated. This is the only place for `Any`.
Value = Any
Json = Mapping[str, Value]
Moves = Sequence[Value]

# [row, column]
Place = list[int]
Places = list[Place]


class Rating(TypedDict):
    """What a level's document keeps of its grade."""

    name: str
    score: float


class Document(TypedDict, total=False):
    version: int
    puzzle: str
    name: str | int
    labels: dict[str, str]
    palette: dict[str, str]
    rules: str
    grid: list[list[int]]
    colors: list[int]
    edges: list[list[int]]
    start: Place | int
    starts: list[Place | int]
    spare_colors: list[int]
    played: list[int]
    names: list[str]
    positions: Places
    par: int
    grade: Rating
    rows: int
    cols: int
    pairs: list[Places]
    shape: str
    transposed: bool
    holes: Places
    bridges: Places
    walls: list[Places]
    warps: list[Places]
    loose: list[list[int]]
    drawn: list[Places]
    max_cuts: int


class Step(TypedDict):
    """One step of a derivation. Each puzzle adds what it needs to draw the step."""

    text: str
    cells: NotRequired[Places]
    # Where it happens, in words, for a reader who sees no marks.
    where: NotRequired[str]


class Reason(Step):
    """Why something is proved."""

    code: str


class Witness(TypedDict):
    """Three cells or vertices, and a path between each two."""

    triple: list[Place | int]
    paths: list[list[Place | int]]


class JudgedPipe(TypedDict):
    cells: Places
    verdict: str
    remove: list[Places]


class Judged(TypedDict):
    """How a document's game in progress stands."""

    text: str
    pipes: list[JudgedPipe]


class Figures(TypedDict, total=False):
    """What a method may say of its own work. None of it is a claim about the puzzle."""

    method: str
    expanded: int
    search: str
    calls: dict[str, int]


class Grade(TypedDict):
    """How hard a puzzle is for a person. The score rises with that, and the text says why."""

    name: str
    score: int
    # Where a puzzle is solved by deduction: the hardest that it needs.
    technique: NotRequired[str]
    text: str


class Option(TypedDict):
    """A first move between two players, how play may go from it, and its outcome if proved."""

    move: int
    moves: list[int]
    outcome: NotRequired[str]


class Answer(Figures, total=False):
    name: str | int
    puzzle: str
    status: str
    summary: str
    message: str
    seconds: float
    stopped: str
    moves: list[int]
    cuts: list[Places]
    paths: list[Places]
    outcome: str
    move: int
    options: list[Option]
    optimal: bool
    lower_bound: int
    unique: bool | None
    second: list[Places]
    differing: Places
    reason: Reason
    evidence: Reason
    works_under: list[str]
    witness: Witness
    trace: list[Step]
    grade: Grade
    drawn: Judged
    seal: str


class Position(TypedDict):
    """A game after some moves. Each puzzle adds what it needs to draw it."""

    text: str
    won: bool


class Survey(Position):
    """A game after some moves, for a program that plays it."""

    # The position, as a puzzle of its own.
    document: Document
    # The cells, patches, buttons or pairs that are still to be dealt with.
    left: int
    legal: NotRequired[Moves]
    # Between two players, of whom 0 was to move before these moves.
    mover: NotRequired[int]
    scores: NotRequired[list[int]]
    winner: NotRequired[int | None]


class Hint(TypedDict):
    """Perhaps with the next `move`, or with how many moves to keep in going `back`."""

    text: str
    move: NotRequired[object]
    back: NotRequired[int]
    # What to call the move, if it is no ordinary one; and what to draw on the board.
    action: NotRequired[str]
    scene: NotRequired[Json]
    # What to say before the text gives the move away: where to look, and then why.
    stages: NotRequired[list[Step]]


class Proposal(TypedDict):
    """One way to change a puzzle so that it has a single solution."""

    text: str
    changes: int
    cells: Places
    # The changed puzzle, and the solution that is proved to be its only one.
    document: Document
    paths: list[Places]


class Mended(TypedDict):
    text: str
    # Whether the puzzle as given has one solution; None if time ran out.
    unique: bool | None
    proposals: list[Proposal]
