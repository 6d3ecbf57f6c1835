"""The commands for those who set puzzles. Each returns the exit status."""

from argparse import Namespace

import solvers
from solvers.cli import statuses, streams
from solvers.cli.files import read_puzzles
from solvers.cli.printing import print_json
from solvers.cli.progress import Progress
from solvers.core import generating, packing
from solvers.core.documents import Json
from solvers.core.errors import InputError


def _wishes(options: Namespace) -> Json:
    return {key: value for key, value in vars(options).items() if key not in ("command", "puzzle")}


def generate(options: Namespace) -> int:
    for document in generating.new_puzzles(options.puzzle, _wishes(options)):
        print_json(document)
    return statuses.DONE


def pack(options: Namespace) -> int:
    """Levels' names have no seed in them, so one that nobody chose is told."""
    is_seeded = options.seed is not None
    seed = options.seed if is_seeded else generating.any_seed()
    wishes = {**_wishes(options), "seed": seed}
    with Progress(options.count) as progress:

        def tell(news: packing.Progress) -> None:
            progress.news = f"Making levels: {news['made']} of {news['count']}"

        levels = packing.pack(options.puzzle, on_progress=tell, **wishes)
    for level in levels:
        print_json(level)
    if not is_seeded:
        streams.warn(f"To make this pack again, add --seed {seed}.")
    return statuses.DONE


def make_unique(options: Namespace) -> int:
    """A puzzle for which no change is found is left out."""
    status = statuses.DONE
    for number, entry in enumerate(read_puzzles([options.file], options), 1):
        name = entry.document.get("name", f"Puzzle {number}")
        try:
            if entry.error:
                raise entry.error
            mended = solvers.make_unique(entry.document, time_limit=options.time_limit)
        except InputError as fault:
            streams.warn(f"{name}: {fault}")
            status = statuses.BAD_INPUT
            continue
        streams.warn(f"{name}: {mended['text']}")
        if mended["proposals"]:
            print_json(mended["proposals"][0]["document"])
        elif mended["unique"]:
            print_json(entry.document)
        else:
            status = max(status, statuses.FELL_SHORT)
    return status


def booklet(options: Namespace) -> int:
    """One bad puzzle stops it, since a booklet that lacks one might be printed unnoticed."""
    streams.expect_file()
    puzzles = read_puzzles(options.files, options)
    errors = [entry.error for entry in puzzles if entry.error]
    for error in errors:
        streams.warn(error)
    if errors:
        return statuses.BAD_INPUT
    documents = [entry.document for entry in puzzles]
    names = ("title", "subtitle", "author", "cover", "color", "paper", "per_page", "solutions")
    settings = {name: getattr(options, name) for name in names}
    with Progress(len(puzzles)) as progress:

        def tell(news: str) -> None:
            progress.news = news

        html = solvers.booklet(
            documents, time_limit=options.time_limit, on_progress=tell, **settings
        )
    print(html)
    return statuses.DONE
