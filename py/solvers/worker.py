"""The entry point for the page's workers: one JSON request in, one JSON reply out."""

import json
from collections.abc import Callable
from random import Random
from typing import Any

from solvers import engine, registry
from solvers.documents import Answer, Document
from solvers.errors import InputError
from solvers.plugin import Recipe
from solvers.reading.read import read


def _generate(puzzle: str, **recipe: Any) -> Document:
    return engine.normalise(registry.find(puzzle).generate(Random(), Recipe(**recipe)))


def _ask(document: Document, question: str, **details: Any) -> Any:
    puzzle, board = engine.open_document(document)
    return puzzle.calls[question](board, **details)


def _explain(document: Document, answer: Answer) -> Any:
    puzzle, board = engine.open_document(document)
    return puzzle.explain(board, answer)


_CALLS: dict[str, Callable[..., Any]] = {
    "solve": engine.solve,
    "explain": _explain,
    "read": read,
    "generate": _generate,
    "ask": _ask,
}


def handle(name: str, arguments: str, report: Callable[[str], None]) -> str:
    """Reply with the "result", the message for "refused" input, or a "missing" module's name.

    The worker installs a missing module's package and asks again, so packages load on first need.
    """
    details = json.loads(arguments)
    if name == "solve":
        details["on_progress"] = lambda answer: report(json.dumps(answer))
    try:
        return json.dumps({"result": _CALLS[name](**details)})
    except InputError as error:
        return json.dumps({"refused": str(error)})
    except ModuleNotFoundError as missing:
        return json.dumps({"missing": missing.name})
