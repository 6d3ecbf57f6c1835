"""The commands for those who set puzzles. Each returns the exit status."""

from argparse import Namespace

import solvers
from solvers.cli import streams
from solvers.cli.files import read_puzzles
from solvers.cli.printing import print_json
from solvers.cli.progress import Progress
from solvers.core.errors import InputError


def make_unique(options: Namespace) -> int:
    """Status 1 if no change was found for some puzzle, which is then left out."""
    status = 0
    for number, entry in enumerate(read_puzzles([options.file], options), 1):
        name = entry.document.get("name", f"Puzzle {number}")
        try:
            if entry.error:
                raise entry.error
            mended = solvers.make_unique(entry.document, time_limit=options.time_limit)
        except InputError as fault:
            streams.warn(f"{name}: {fault}")
            status = 2
            continue
        streams.warn(f"{name}: {mended['text']}")
        if mended["proposals"]:
            print_json(mended["proposals"][0]["document"])
        elif mended["unique"]:
            print_json(entry.document)
        else:
            status = max(status, 1)
    return status


def booklet(options: Namespace) -> int:
    """One bad puzzle stops it, since a booklet that lacks one might be printed unnoticed."""
    streams.expect_file()
    puzzles = read_puzzles(options.files, options)
    if errors := [it.error for it in puzzles if it.error]:
        for error in errors:
            streams.warn(error)
        return 2
    names = ("title", "paper", "per_page", "solutions", "time_limit")
    settings = {it: getattr(options, it) for it in names}
    with Progress(len(puzzles)) as progress:

        def tell(news: str) -> None:
            progress.news = news

        html = solvers.booklet([it.document for it in puzzles], on_progress=tell, **settings)
    print(html)
    return 0
