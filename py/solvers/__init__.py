"""Gridproof's solvers. Puzzles and answers are plain JSON-shaped dicts; see docs/python.md.

Read `core` first: `core.engine` is the road from a document to an answer. Then take one puzzle,
`flood`, `numberlink` or `buttons`. docs/architecture.md is the map.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solvers.core.claims import check
from solvers.core.documents import Answer, Document
from solvers.core.engine import solve
from solvers.core.errors import InputError
from solvers.core.exploring import play, solutions
from solvers.core.generating import generate
from solvers.core.hints import hint
from solvers.core.mending import make_unique
from solvers.core.packing import pack
from solvers.formats.reading import read
from solvers.formats.writing import draw, write

if TYPE_CHECKING:
    from solvers.flood.graphs.networks import asteroidal_triple, solve_graph
    from solvers.render.booklet import booklet

__all__ = [
    "Answer", "Document", "InputError", "asteroidal_triple", "booklet", "check", "draw",
    "generate", "hint", "make_unique", "pack", "play", "read", "solutions", "solve",
    "solve_graph", "write",
]  # fmt: skip
__version__ = "0.3.0.dev0"

# These load only when they are used.
_HOMES = {
    "asteroidal_triple": "flood.graphs.networks",
    "booklet": "render.booklet",
    "solve_graph": "flood.graphs.networks",
}


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'solvers' has no attribute {name!r}")
        return getattr(import_module(f"solvers.{_HOMES[name]}"), name)
