"""The commands for those who set puzzles. Each returns the exit status."""

from argparse import Namespace

import solvers
from solvers.cli import statuses, streams
from solvers.cli.files import read_puzzles
from solvers.cli.printing import print_json
from solvers.cli.progress import Progress
from solvers.core import generating
from solvers.core.errors import InputError


def generate(options: Namespace) -> int:
    asked = {key: value for key, value in vars(options).items() if key not in ("command", "puzzle")}
    for document in generating.new_puzzles(options.puzzle, asked):
        print_json(document)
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
    names = ("title", "paper", "per_page", "solutions", "time_limit")
    settings = {name: getattr(options, name) for name in names}
    with Progress(len(puzzles)) as progress:

        def tell(news: str) -> None:
            progress.news = news

        html = solvers.booklet(documents, on_progress=tell, **settings)
    print(html)
    return statuses.DONE
