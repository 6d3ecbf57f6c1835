"""What a puzzle supplies. Everything outside its own folder works through this alone.

A `Puzzle` is a required `Core` and five optional groups: `Reading`, `Proving`, `Showing`, `Playing`
and `Setting`. The types that they mention come first. docs/adding-a-puzzle.md builds a small one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Concatenate, Generic, NamedTuple, TypeVar, cast

from solvers.core.budget import Budget
from solvers.core.documents import (
    Answer,
    Document,
    Grade,
    Hint,
    Json,
    Mended,
    Moves,
    Position,
    Step,
    Survey,
    Value,
)
from solvers.core.errors import InputError
from solvers.core.fields import choice
from solvers.core.findings import Findings

if TYPE_CHECKING:
    from solvers.formats.items import Item
    from solvers.formats.text import Text
    from solvers.pictures.guess import PictureReader
    from solvers.render.svg import Drawing

Board = TypeVar("Board")
Solution = TypeVar("Solution", bound=Sized)
Loaded = TypeVar("Loaded")

# A part is fetched by calling it, so that its module and packages load only when it is used.
Part = Callable[[], Loaded]


def lazy(address: str) -> Part[Loaded]:
    """The part at an address such as "solvers.flood.fixed.game:GAME"."""
    module, name = address.split(":")
    return lambda: cast(Loaded, getattr(import_module(module), name))


@dataclass(frozen=True)
class Job:
    """What is asked of a method besides the board."""

    budget: Budget
    unique: bool = False
    # The document's "design", unchecked: the solution that its setter drew, or some of it.
    design: Value = None
    # A checked solution whose claims are to be proved again. It need not be found again.
    earlier: Value = None


@dataclass(frozen=True)
class Recipe:
    """What is asked of a generator. What is left out is the puzzle's to choose."""

    size: tuple[int, ...] = ()
    colors: int | None = None
    difficulty: str | None = None
    rules: str | None = None
    options: Json = field(default_factory=dict)

    def sides(self, usual: int) -> tuple[int, int]:
        size = self.size or (usual,)
        return size[0], size[-1]


@dataclass(frozen=True)
class Generator:
    make: Callable[[Random, Recipe], Document]
    # Options of its own, each with a line of help: words, and numbers for which True means "some".
    options: Mapping[str, str] = field(default_factory=dict)
    amounts: Mapping[str, str] = field(default_factory=dict)
    difficulties: tuple[str, ...] = ("easy", "medium", "hard")
    # A day's puzzle must never change. It is the usual medium one, unless this makes it.
    daily: Part[Callable[[Random, Recipe], Document]] | None = None


class Outline(NamedTuple):
    """A board with no up or down: which cells touch, and the colour of each that has one."""

    neighbours: Sequence[Sequence[int]]
    colors: Sequence[int | None]


@dataclass(frozen=True)
class Course(Generic[Board]):
    """What a pack of levels takes, besides a generator and a grade."""

    # Given the options and any grades that were asked for: the ranges that make a good pack.
    usual: Callable[[Json, Sequence[str]], Json]
    # By which a board is known again when it is turned, mirrored or recoloured.
    outline: Callable[[Board], Outline]
    # About the microseconds that a level takes, given how many random numbers went into it. A pack
    # goes by this where another program would look at a clock.
    work: Callable[[Document, int], int]
    # Whether the claims of a new board are quick to prove.
    is_provable: Callable[[Board], bool] = lambda _: True


@dataclass(frozen=True)
class Game(Generic[Board]):
    """How a puzzle is played, move by move."""

    # Raises InputError, saying why, if the last move is illegal.
    play: Callable[[Board, Moves], Position]
    hint: Callable[[Board, Document, Moves], Hint]
    # For `solvers.play`, which else gets what the page does. It refuses any illegal move.
    survey: Callable[[Board, Moves], Survey] | None = None


class Rulebook(NamedTuple):
    """How a board is played on paper. A book prints the rules of each title once."""

    title: str
    sentences: list[str]
    # How to read a solution.
    key: str
    # A board that is solved in a moment.
    example: Json
    # What this board alone asks, to be printed beside it.
    condition: str = ""


@dataclass(frozen=True)
class Format:
    """One way of writing a puzzle as text."""

    name: str
    # Whether a text looks like this format. It need not be free of mistakes.
    matches: Callable[["Text"], bool] = lambda _: False
    read: Callable[["Text"], Iterator["Item"]] = lambda _: iter(())
    # Takes a normalised document, and raises InputError, saying what would be lost, if need be.
    write: Callable[[Document], str] | None = None
    write_answer: Callable[[Document, Answer], str] | None = None
    # For another program's JSON: an object as our document, or None if it is something else.
    from_json: Callable[[Json], Json | None] = lambda _: None
    # For a networkx graph: its document.
    from_graph: Callable[[Value], Json] | None = None
    # A bare grid may suit several puzzles, and yields to any format with a header of its own.
    bare: bool = False
    # Whether it takes grids that do not look like its own, and so can report on any.
    is_lenient: bool = False
    # The one game that it holds, if it is not for all those of its puzzle.
    game: str = ""
    # Whether it reads the numbers that are typed on the command line in place of a file.
    takes_arguments: bool = False


# What goes back to the page, as JSON.
Reply = Mapping[str, object] | Sequence[object] | int | None
# Each takes the request's further details as keywords. An edit's document need not be a puzzle yet.
Question = Callable[Concatenate[Board, ...], Reply]
Edit = Callable[Concatenate[Json, ...], Reply]

Method = Callable[[Board, Job], Findings[Solution]]


@dataclass(frozen=True)
class Core(Generic[Board, Solution]):
    """What every puzzle has: a board, a checker and a way to solve it."""

    name: str
    title: str
    # Its documents' own keys. Validation raises InputError; after it, all here trust the board.
    fields: tuple[str, ...]
    from_document: Callable[[Json], Board]
    to_document: Callable[[Board], Document]
    # The answer's field for a solution, and the checker, which raises InputError on a bad one.
    solution: str
    check: Callable[[Board, Value], None]
    summarise: Callable[[Board, Answer], str]
    # "auto" is the default.
    methods: Mapping[str, Part[Method[Board, Solution]]]


@dataclass(frozen=True, kw_only=True)
class Reading:
    """The ways in which a board may come, besides as a document under one set of rules."""

    # Text besides JSON, and screenshots.
    formats: Part[Sequence[Format]] = tuple
    picture: Part["PictureReader"] | None = None
    # The first rule set is the default.
    rules: tuple[str, ...] = ()
    # Those that differ too much to share their parts. Each is a whole puzzle, of the same name.
    variants: Mapping[str, Part["AnyPuzzle"]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Proving(Generic[Board, Solution]):
    """What an answer may claim beyond a solution, and how that is tested."""

    # The answer's fields for it, such as "optimal".
    claims: tuple[str, ...] = ()
    are_same: Callable[[Board, Solution, Solution], bool] = lambda _, one, other: one == other
    # Each solution once. It ends only when there is proved to be no other.
    solutions: Part[Callable[[Board, Budget], Iterator[Solution]]] | None = None
    # For a game of two players: the legal first moves. See core/outcomes.py.
    options: Callable[[Board], Moves] | None = None
    check_witness: Callable[[Board, Json], None] | None = None
    # Tests the claims that only this puzzle makes, as `claims.examine` does the rest.
    examine: Part[Callable[[Board, Answer, Budget], Iterable[tuple[str, bool]]]] | None = None
    # For seals: all that makes the board this puzzle, if its document is slow to write.
    essence: Callable[[Board], object] | None = None
    # What holds of the board, in words, and the files by which Lean can check that.
    certify: Part[Callable[[Board, Budget], tuple[str, Mapping[str, str]]]] | None = None
    # Long self-checks for so many boards and a seed, each returning a tally.
    audit: Part[Callable[[int, int], Sequence[Callable[[], Counter[str]]]]] | None = None


@dataclass(frozen=True, kw_only=True)
class Showing(Generic[Board]):
    """A board and its answer, for people."""

    # The board and what the answer, which may be empty, adds to it.
    draw: Part[Callable[[Board, Document, Answer], "Drawing"]] | None = None
    rulebook: Part[Callable[[Board], Rulebook]] | None = None
    # The answer for a colour terminal of so many columns, or as plain text given None.
    terminal: Part[Callable[[Board, Document, Answer, int | None], str]] | None = None
    # A trace that is longer than the evidence.
    explain: Part[Callable[[Board, Answer, Budget], Iterable[Step]]] | None = None
    # What the page needs, beside the answer, to play it back.
    playback: Part[Callable[[Board, Answer], Mapping[str, object]]] | None = None
    # Whatever else the page asks about a board, by name.
    questions: Mapping[str, Part[Question[Board]]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Playing(Generic[Board]):
    """Moves, hints, and a game in progress."""

    # Its hints may come in "stages"; see core/hints.py.
    game: Part[Game[Board]] | None = None
    # The document's field for a game in progress. It is no part of the puzzle.
    position: str = ""
    # For a solved board with such a game: the fields that say how it stands, with a "text".
    judge: Part[Callable[[Board, Answer, Budget], Answer]] | None = None


@dataclass(frozen=True, kw_only=True)
class Setting(Generic[Board]):
    """Making boards for others to solve."""

    # For `generate`, with seeds and the daily puzzle.
    generator: Part[Generator] | None = None
    # How hard a solved board is for a person.
    grade: Part[Callable[[Board, Answer, Budget], Grade]] | None = None
    # For `pack`.
    course: Part[Course[Board]] | None = None
    # Changes that would leave a solution, or if that is empty some solution, as the only one.
    mend: Part[Callable[[Board, Value, Budget], Mended]] | None = None
    # The page's edits that need the rules, by name.
    edits: Mapping[str, Part[Edit]] = field(default_factory=dict)


@dataclass(frozen=True)
class Puzzle(
    Core[Board, Solution],
    Reading,
    Proving[Board, Solution],
    Showing[Board],
    Playing[Board],
    Setting[Board],
):
    """The core, and whichever fields of the five optional groups the puzzle has a use for."""

    def under(self, rules: object) -> "AnyPuzzle":
        """The puzzle that plays these rules."""
        if self.rules:
            rule_set = choice(rules, "rules", self.rules)
            if rule_set in self.variants:
                return self.variants[rule_set]()
        return cast(AnyPuzzle, self)

    def need(self, part: Part[Loaded] | None, what: str) -> Loaded:
        """An optional part, loaded. Raises InputError, naming `what`, if the puzzle has none."""
        if part is None:
            raise InputError(f"{self.title} has no {what}.")
        return part()


# Shared code passes a puzzle's boards and solutions along without looking inside.
AnyPuzzle = Puzzle[object, Sized]
