"""The command's options and help."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress

import solvers
from solvers.core import games, mending, packing, registry
from solvers.core.budget import DEFAULT_SECONDS
from solvers.core.plugin import AnyPuzzle
from solvers.core.wording import capital
from solvers.formats import writing

# A parser's `add_argument`.
Adder = Callable[..., argparse.Action]

_SOLVE_EPILOG = """\
input:
  JSON documents, typed grids, screenshots, links and other tools' formats are
  told apart by their contents. A link, or a Zig-Zag board's ten integers, may
  stand in place of a file. Cells are ROW,COL, counted from 0.

examples:
  gridproof solve board.txt --puzzle kami
  gridproof solve board.txt --puzzle filler --start 0,7
  gridproof solve 16 13 5 2 12 10 6 9 13 3 --trace
  echo '{"puzzle": "flood", "grid": [[1, 2], [2, 3]]}' | gridproof solve --json -
  gridproof generate flood --size 19 | gridproof solve --start 9,9
  gridproof solve many.jsonl --json --jobs 4 --time-limit 5

exit status:
  0 every puzzle is solved or unsolvable   1 some are unknown   2 bad input
  130 after Ctrl-C, which prints the best answer so far
"""
_CERTIFY_EPILOG = """\
A certificate is a folder with one theorem: that the board has no solution, or
that it has exactly one. Writing it needs no Lean; checking it is 'lake build'.
Several puzzles get numbered folders inside FOLDER.

exit status:
  0 all are written   1 some ran out of time   2 bad input, or several solutions
"""
_PACK_EPILOG = """\
Levels are printed one a line, easiest first. Each is proved to have one solution,
or has a proved par, and none is another turned, mirrored or recoloured. The
ranges rise together, and each game has its usual ones.

examples:
  gridproof pack flow --seed 1 > levels.jsonl
  gridproof pack flow --bridges --size 6-9 --difficulty easy-medium
  gridproof pack numberlink --style book --size 8x8-10x12 --count 50
  gridproof booklet levels.jsonl > book.html
"""
_CHECK_EPILOG = """\
exit status:
  0 every claim is proved   1 some claim is false   2 bad input
  3 none is false, but some could not be settled in time
"""


def _cell(text: str) -> list[int] | str:
    if "," not in text:
        return text  # a vertex of a graph
    try:
        row, col = map(int, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not ROW,COL, such as 0,3") from None
    return [row, col]


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def _add_time_limit(add: Adder, then: str, usual: float = DEFAULT_SECONDS) -> None:
    """`then` says what happens when the time is up."""
    purpose = f"for each puzzle (default: %(default)g); {then}"
    add("--time-limit", type=_seconds, default=usual, metavar="SECONDS", help=purpose)


def _reading_options(formats: list[str] | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False)
    add = parser.add_argument_group("reading").add_argument
    add("--puzzle", type=games.name_of, choices=list(games.every()), help="the puzzle or game")
    add("--format", choices=formats, help="the format, where the text could be read two ways")
    add("--rules", metavar="R", help="the rule set, for puzzles that have several")
    add(
        "--start",
        type=_cell,
        metavar="ROW,COL",
        help="the flood's first cell or vertex; in Filler, the corner of the player to move",
    )
    return parser


def _add_own_options(add: Adder) -> None:
    """Those of each puzzle's generator. Several may have one of the same name."""
    generators = {
        puzzle.name: puzzle.generator() for puzzle in registry.among() if puzzle.generator
    }
    helps: dict[str, list[str]] = {}
    for name, generator in generators.items():
        for option, purpose in {**generator.options, **generator.amounts}.items():
            helps.setdefault(option, []).append(f"{name}: {purpose}")
    for option, lines in helps.items():
        is_amount = any(option in generator.amounts for generator in generators.values())
        kind = {"type": int, "nargs": "?", "const": True, "metavar": "N"} if is_amount else {}
        add(f"--{option}", help="; ".join(lines), **kind)


def _add_booklet_options(add: Adder) -> None:
    from solvers.render import booklet, sheets

    add("files", nargs="+", metavar="FILE", help="a file of puzzles, or -")
    add("--title", default="Puzzles", help="default: %(default)s")
    add("--subtitle", default="", help="for the cover")
    add("--author", default="", help="for the cover")
    add("--no-cover", dest="cover", action="store_false", help="start with the rules")
    add("--black-and-white", dest="color", action="store_false", help="use no colour")
    add("--paper", type=str.lower, choices=list(sheets.PAPERS), default="a4", help="default: a4")
    add("--per-page", type=int, choices=list(sheets.LAYOUTS), default=6, help="at most; default: 6")
    add("--no-solutions", dest="solutions", action="store_false", help="leave the solutions out")
    _add_time_limit(add, "it then has no par or grade", booklet.SECONDS)


def _add_solve_options(add: Adder, puzzles: Sequence[AnyPuzzle]) -> None:
    methods = "; ".join(f"{puzzle.name}: {', '.join(puzzle.methods)}" for puzzle in puzzles)
    answers = writing.formats(answers=True) if puzzles else None
    add("files", nargs="*", metavar="FILE", help="a file of puzzles, or - for standard input")
    add("--json", action="store_true", help="print one JSON answer a line, in input order")
    add("--to", choices=answers, help="print answers in this format instead")
    add("--method", default="auto", metavar="M", help=f"default: auto. {methods}")
    _add_time_limit(add, "the best answer so far is then printed")
    add("--jobs", type=_positive, default=1, metavar="N", help="puzzles at a time (default: 1)")
    add("--unique", action="store_true", help="also ask whether the solution is the only one")
    add("--trace", action="store_true", help="also print the steps of the derivation")
    add("--grade", action="store_true", help="also say how hard the puzzle is for a person")


def _add_generate_options(add: Adder, *, loads_generators: bool) -> None:
    add("puzzle", type=games.name_of, choices=list(games.every()), help="the puzzle or game")
    add("--size", metavar="ROWSxCOLS", help="such as 14 or 10x20")
    add("--colors", type=_positive, metavar="N", help="how many colours to draw from")
    add("--difficulty", metavar="D", help="easy, medium or hard, or another of the puzzle's grades")
    add("--rules", metavar="R", help="the rule set, for puzzles that have several")
    add("--start", type=_cell, metavar="ROW,COL", help="filler: the corner of the player to move")
    if loads_generators:
        _add_own_options(add)
    add("--daily", nargs="?", const=True, metavar="DATE", help="the day's puzzle")
    add("--seed", type=int, help="the same seed gives the same puzzles")
    add("--count", type=_positive, default=1, metavar="N", help="default: 1")


def _add_pack_options(add: Adder) -> None:
    add("puzzle", type=games.name_of, choices=list(games.every()), help="a game for one player")
    add(
        "--count",
        type=_positive,
        default=packing.USUAL_COUNT,
        metavar="N",
        help=f"how many levels, up to {packing.MAX_COUNT} (default: %(default)s)",
    )
    add("--seed", type=int, help="the same seed gives the same pack")
    add("--size", metavar="SIZES", help="one, or a range such as 5-9 or 7x7-10x12")
    add("--colors", metavar="N", help="how many colours, or a range such as 3-6")
    add("--difficulty", metavar="D", help="a grade, or a range such as easy-hard")
    add("--rules", metavar="R", help="the rule set, for puzzles that have several")
    _add_own_options(add)


def _puzzles_to_list(arguments: Sequence[str]) -> list[AnyPuzzle]:
    """Listing methods and formats loads every puzzle, so it is done only for options that ask."""
    # An option may be shortened: these begin --help, --format and --to.
    asks = any(word == "-h" or word.startswith(("--he", "--fo", "--to")) for word in arguments)
    return registry.among() if asks else []


def build_parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    """What is slow to load is left out, unless these arguments need it."""
    puzzles = _puzzles_to_list(arguments)
    formats = sorted({form.name for puzzle in puzzles for form in puzzle.formats()})
    chosen = arguments[0] if arguments else None
    parser = argparse.ArgumentParser(
        prog="gridproof",
        description='Solve grid puzzles. Every answer is checked, and "fewest" means proved.',
        epilog="Run 'gridproof COMMAND --help' for a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"gridproof {solvers.__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    reading = _reading_options(formats or None)

    def command(name: str, purpose: str, epilog: str = "", *, reads: bool = True) -> Adder:
        return commands.add_parser(
            name,
            help=purpose,
            description=f"{capital(purpose)}.",
            epilog=epilog,
            parents=[reading] if reads else [],
            formatter_class=argparse.RawDescriptionHelpFormatter,
        ).add_argument

    add = command("solve", "solve the puzzles in files, or on standard input", _SOLVE_EPILOG)
    _add_solve_options(add, puzzles)

    add = command("check", "test everything that answers claim about their puzzles", _CHECK_EPILOG)
    _add_time_limit(add, "the claims still open are then named")
    add("file", metavar="PUZZLES", help="a file of puzzles, or -")
    add("answers", metavar="ANSWERS", help="their JSON answers, in the same order, or -")

    add = command("certify", "write proofs that Lean can check", _CERTIFY_EPILOG)
    add("files", nargs="+", metavar="FILE", help="a file of puzzles, or -")
    add("--out", default="certificate", metavar="FOLDER", help="a new one (default: %(default)s)")
    _add_time_limit(add, "it then gets no certificate")

    add = command("convert", "write puzzles in another format")
    add("file", metavar="FILE", help="a file of puzzles, a screenshot, a link, or -")
    add("--to", required=True, choices=writing.formats() if puzzles else None, help="a format")
    add("--folder", metavar="DIR", help="write each puzzle to a new file there, numbered in order")

    add = command("generate", "print new puzzles as JSON", reads=False)
    _add_generate_options(add, loads_generators=chosen == "generate")

    add = command("pack", "print levels that get steadily harder", _PACK_EPILOG, reads=False)
    if chosen == "pack":
        _add_pack_options(add)

    add = command("make-unique", "print each puzzle, changed so that it has a single solution")
    add("file", metavar="FILE", help="a file of puzzles, or -")
    _add_time_limit(add, "the smallest change so far is then made", mending.SECONDS)

    add = command("booklet", "write puzzles as HTML to print, with solutions at the back")
    if chosen == "booklet":
        _add_booklet_options(add)

    add = command("audit", "run the long checks of our theorems", reads=False)
    add("--boards", type=_positive, default=2000, metavar="N", help="to build (default: 2000)")
    add("--seed", type=int, default=1, help="default: 1")
    add("--jobs", type=_positive, default=1, metavar="N", help="processes (default: 1)")
    return parser
