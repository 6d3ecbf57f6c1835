"""`gridproof convert`: puzzles in another format."""

from argparse import Namespace

from solvers.cli import statuses, streams
from solvers.cli.files import read_puzzles
from solvers.cli.printing import too_many
from solvers.core import registry
from solvers.core.errors import InputError
from solvers.formats import writing
from solvers.formats.reading import Entry, entries


def _written(entry: Entry, form: str) -> str:
    if entry.error:
        raise entry.error
    text = writing.write(entry.document, form)
    position = registry.find(entry.document["puzzle"]).position
    if position in entry.document and form not in writing.GAME_FORMATS:
        streams.warn(
            f'The format {form} holds the board, but not "{position}", the game so far. '
            f"These keep it: {', '.join(writing.GAME_FORMATS)}."
        )
    return text


def _keeps_apart(text: str, form: str, kinds: list[str]) -> bool:
    """Whether a text of several puzzles is a sound file, in which none runs into another."""
    # XML has a single root, and DIMACS a single header.
    if text.startswith(("<?xml", "<svg", "<graphml")) or form == "cnf":
        return False
    if form in ("json", "link"):
        return True
    errors = [entry.error for entry in entries(text, kinds[0], form)]
    return len(errors) == len(kinds) or any(errors)  # a reader that asks is not misled


def convert(options: Namespace) -> int:
    streams.expect_file()
    puzzles = read_puzzles([options.file], options)
    texts = []
    kinds = []
    for entry in puzzles:
        try:
            texts.append(_written(entry, options.to))
            kinds.append(entry.document["puzzle"])
        except InputError as problem:
            streams.warn(problem)
    separator = "\n\n" if any("\n" in text for text in texts) else "\n"
    whole = separator.join(texts)
    if len(texts) > 1 and not _keeps_apart(whole, options.to, kinds):
        raise too_many(len(texts), options.to)
    if texts:
        print(whole)
    return statuses.DONE if len(texts) == len(puzzles) else statuses.BAD_INPUT
