"""The entry point for the page's workers: one JSON request in, one JSON reply out."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import islice

from solvers import bundles
from solvers.core import claims, engine, games, generating, hints, mending, plugin, registry, seals
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Answer, Document, Json, Moves, Value
from solvers.core.errors import AmbiguousError, InputError, UnfinishedError
from solvers.core.opening import Opened, open_document
from solvers.core.packing import pack
from solvers.formats import writing
from solvers.formats.reading import Entry, entries, is_also, is_written_out, remarks

MAX_LISTED = 2000
Reply = Mapping[str, object]


def _listed(entry: Entry) -> Reply:
    can_be_shown = entry.error is None or isinstance(entry.error, UnfinishedError)
    return {
        "document": entry.document if can_be_shown else None,
        "error": str(entry.error) if entry.error else None,
    }


def _read(text: str, open_puzzle: str, puzzle: str | None = None) -> Reply:
    """A text's "entries", and as "choices" the other games that it could be.

    A bare grid is the open game's if it suits it. One that suits several others has no entries.
    "asks_turn" is for a board of two players that does not say who is to move.
    """
    found = list(islice(entries(text, puzzle), MAX_LISTED + 1))
    if len(found) > MAX_LISTED:
        raise InputError(f"The page lists up to {MAX_LISTED:,} puzzles; the command takes more.")
    first = found[0]
    doubt = first.error if isinstance(first.error, AmbiguousError) else None
    choices = list(doubt.games) if doubt else [first.document.get("puzzle")]
    if doubt and "\n" not in text.strip():
        # Only a game that has one size can fold a line into rows.
        sized = [name for name in doubt.games if games.find(name).size]
        if len(sized) == 1:
            return _read(text, open_puzzle, sized[0])
    others = [name for name in choices if name and name != open_puzzle]
    if others and not puzzle and (open_puzzle in choices or is_also(text, open_puzzle)):
        return {**_read(text, open_puzzle, open_puzzle), "choices": others}
    if doubt:
        return {"choices": others}
    return {
        "entries": [_listed(entry) for entry in found],
        "remarks": remarks(found),
        "asks_turn": "starts" in first.document and not is_written_out(text),
    }


def _playback(opened: Opened, answer: Answer) -> Reply:
    """All that the page needs, beside the answer, to show it and to say why."""
    if opened.puzzle.playback:
        playback = opened.puzzle.playback()
        return playback(opened.board, answer)
    return {"steps": list(engine.steps(opened, answer, UNLIMITED))}


def _replay(document: Json, answer: Answer) -> Reply:
    """For an answer that was stored, or whose search was stopped. It is checked again."""
    opened = open_document(document)
    claims.replay(opened, answer)
    if not seals.is_sealed(opened.puzzle, opened.board, answer):
        raise InputError("The stored answer was not proved for this board. Solve it again.")
    return _playback(opened, answer)


def _solve(
    document: Json,
    on_progress: Callable[[Answer], None] | None = None,
    playback: bool = False,
    earlier: Json | None = None,
    **options: Value,
) -> Reply:
    run = engine.Run(document, **options)
    run.resume(earlier or {})
    answer = run.finish(on_progress)
    return {**answer, "playback": _playback(run.opened, answer)} if playback else answer


def _formats(puzzle: str) -> Reply:
    """The formats for a "puzzle", for an "answer", and those of the first that keep "games"."""
    return {
        "puzzle": writing.formats(puzzle),
        "answer": writing.formats(puzzle, answers=True),
        "games": writing.GAME_FORMATS,
    }


def _ask(document: Json, question: str, **details: Value) -> plugin.Reply:
    opened = open_document(document)
    if question not in opened.puzzle.questions:
        raise InputError("This is not shown under these rules.")
    reply_to = opened.puzzle.questions[question]()
    return reply_to(opened.board, **details)


def _edit(document: Json, edit: str, **details: Value) -> plugin.Reply:
    game = games.find(document.get("puzzle"))
    apply = registry.find(game.puzzle).edits[edit]()
    return apply(document, **details)


def _booklet(**details: Value) -> str:
    from solvers.render.booklet import booklet  # most visits never need it

    return booklet(**details)


def _pack(puzzle: str, **details: Value) -> list[Document]:
    """It names the game as a request to generate does."""
    return pack(puzzle, **details)


def _play(document: Json, moves: Moves) -> Reply:
    opened = open_document(document)
    game = opened.puzzle.need(opened.puzzle.game, "game")
    return game.play(opened.board, moves)


def _picture(step: str, **details: Value) -> object:
    from solvers.pictures import reader  # on first use, since it needs numpy

    if step == "recheck":
        return reader.recheck(**details)
    return reader.review_bytes(**details)


_REQUESTS: dict[str, Callable[..., object]] = {
    "solve": _solve,
    "playback": _replay,
    "read": _read,
    "write": writing.write,
    "formats": _formats,
    "generate": generating.generate,
    "pack": _pack,
    "play": _play,
    "hint": hints.hint,
    "ask": _ask,
    "edit": _edit,
    "make_unique": mending.make_unique,
    "booklet": _booklet,
    "preload": bundles.preload,
    "review_picture": partial(_picture, "review"),
    "recheck_picture": partial(_picture, "recheck"),
}


def prepare() -> None:
    """Before the snapshot, so that no later start has to import what a first answer takes."""
    bundles.expect()
    for name in ("pickle", "platform"):  # the slowest that numpy asks for
        import_module(name)
    for puzzle in registry.among():
        for part in filter(None, (puzzle.methods["auto"], puzzle.playback, puzzle.game)):
            with suppress(bundles.BundleNeeded):
                part()


def handle(
    name: str, arguments: str, report: Callable[[str], None] | None, data: Value = None
) -> str:
    """Reply with the "result", the message for "refused" input, or a "missing" bundle's name.

    The page fetches a missing bundle and asks again, so packages load on first need.
    """
    details = json.loads(arguments)
    if data is not None:
        details["data"] = data.to_bytes()  # from a JavaScript Uint8Array
    if report and name in ("solve", "pack", "booklet"):
        details["on_progress"] = lambda news: report(json.dumps(news))
    try:
        return json.dumps({"result": _REQUESTS[name](**details)})
    except InputError as error:
        return json.dumps({"refused": str(error), "cells": error.cells})
    except bundles.BundleNeeded as needed:
        return json.dumps({"missing": str(needed)})
