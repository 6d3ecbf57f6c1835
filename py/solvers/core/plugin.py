"""What a puzzle supplies. Everything outside its own folder works through this alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from solvers.core.budget import Budget
from solvers.core.documents import Answer, Document, Grade, Hint, Json, Moves, Position, Step, Value
from solvers.core.errors import InputError
from solvers.core.fields import choice
from solvers.core.findings import Findings

if TYPE_CHECKING:
    from solvers.core.mending import Mended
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
    """The part at an address such as "solvers.flood.play:GAME"."""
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
    daily: Part[Callable[[Random], Document]] | None = None


@dataclass(frozen=True)
class Game(Generic[Board]):
    # Raises InputError, saying why, if the last move is illegal.
    play: Callable[[Board, Moves], Position]
    hint: Callable[[Board, Document, Moves], Hint]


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
    # A bare grid may suit several puzzles, and yields to any format with a header of its own.
    bare: bool = False
    # Whether it takes grids that do not look like its own, and so can report on any.
    is_lenient: bool = False
    # The one game that it holds, if it is not for all those of its puzzle.
    game: str = ""
    # Whether it reads the numbers that are typed on the command line in place of a file.
    takes_arguments: bool = False


@dataclass(frozen=True)
class Puzzle(Generic[Board, Solution]):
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
    methods: Mapping[str, Part[Callable[[Board, Job], Findings[Solution]]]]

    # The rest is optional. The first rule set is the default.
    rules: tuple[str, ...] = ()
    # Those that differ too much to share these parts. Each is a whole puzzle, of the same name.
    variants: Mapping[str, Part["Puzzle[object, Sized]"]] = field(default_factory=dict)
    # The fields in which an answer may claim more than a solution, such as "optimal".
    claims: tuple[str, ...] = ()
    # The document's field for a game in progress. It is no part of the puzzle.
    position: str = ""
    # For a solved board with such a game: the fields that say how it stands, with a "text".
    judge: Part[Callable[[Board, Answer, Budget], Answer]] | None = None
    are_same: Callable[[Board, Solution, Solution], bool] = lambda _, one, other: one == other
    # For a game of two players: the legal first moves. See core/outcomes.py.
    options: Callable[[Board], Moves] | None = None
    check_witness: Callable[[Board, Json], None] | None = None
    # Tests the claims that only this puzzle makes, as `claims.examine` does the rest.
    examine: Part[Callable[[Board, Answer, Budget], Iterable[tuple[str, bool]]]] | None = None
    # All that makes the board this puzzle, as plain values, if its document is slow to write.
    essence: Callable[[Board], object] | None = None
    formats: Part[Sequence[Format]] = tuple
    explain: Part[Callable[[Board, Answer, Budget], Iterable[Step]]] | None = None
    # How hard a solved board is for a person.
    grade: Part[Callable[[Board, Answer, Budget], Grade]] | None = None
    # What the page needs, beside the answer, to play it back.
    playback: Part[Callable[[Board, Answer], Mapping[str, object]]] | None = None
    # The answer for a colour terminal of so many columns, or as plain text given None.
    terminal: Part[Callable[[Board, Document, Answer, int | None], str]] | None = None
    # The board and what the answer, which may be empty, adds to it.
    draw: Part[Callable[[Board, Document, Answer], "Drawing"]] | None = None
    game: Part[Game[Board]] | None = None
    generator: Part[Generator] | None = None
    picture: Part["PictureReader"] | None = None
    # Changes that would leave a solution, or if that is empty some solution, as the only one.
    mend: Part[Callable[[Board, Value, Budget], "Mended"]] | None = None
    # Edits that need the rules. Each takes a document, which need not be a puzzle yet.
    edits: Mapping[str, Part[Callable[..., object]]] = field(default_factory=dict)
    # Further questions that the page asks about a board.
    questions: Mapping[str, Part[Callable[..., object]]] = field(default_factory=dict)
    # What holds of the board, in words, and the files by which Lean can check that.
    certify: Part[Callable[[Board, Budget], tuple[str, Mapping[str, str]]]] | None = None
    # Long self-checks for so many boards and a seed, each returning a tally.
    audit: Part[Callable[[int, int], Sequence[Callable[[], Counter[str]]]]] | None = None

    def under(self, rules: object) -> "Puzzle[object, Sized]":
        """The puzzle that plays these rules."""
        variant = self.rules and self.variants.get(choice(rules, "rules", self.rules))
        return variant() if variant else cast(AnyPuzzle, self)

    def need(self, part: Part[Loaded] | None, what: str) -> Loaded:
        if part is None:
            raise InputError(f"{self.title} has no {what}.")
        return part()


# Shared code passes a puzzle's boards and solutions along without looking inside.
AnyPuzzle = Puzzle[object, Sized]
