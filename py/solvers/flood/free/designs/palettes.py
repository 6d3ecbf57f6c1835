"""Sets of papers that look well together.

The first of a set is a quiet one, for a ground. Its colours stay apart under the three simulated
kinds of colour blindness, and each has a name of its own in hints.
"""

from random import Random

from solvers.core.documents import Document
from solvers.core.generating import pick

PALETTES = (
    ("#f1e3c2", "#c8372d", "#22304f", "#4fb3b8", "#f2b134"),
    ("#18214a", "#f4ecd2", "#f58a2e", "#7fd0e0", "#b8356b"),
    ("#f3e7cb", "#1f7a70", "#f0a02e", "#3d1020", "#c9401f"),
    ("#3a1d4d", "#f7d154", "#d93a6a", "#35b5b0", "#f7f2ea"),
    ("#0f4c55", "#f5c04a", "#f4eedd", "#dc4b34", "#8f9ee8"),
    ("#fbd9e2", "#27386e", "#dd4038", "#3fae9c", "#f5c518"),
    ("#26262b", "#efe4c8", "#d23c32", "#e5a92f", "#3f95c9"),
    ("#cfe8e4", "#6b2140", "#e8762c", "#2a6fb8", "#f7d96b"),
)


def legend(chance: Random, colors: int) -> Document:
    """Nothing, if there are more colours than a set has: those keep the usual looks."""
    looks = pick(chance, PALETTES)
    if colors > len(looks):
        return {}
    return {"palette": {str(color): look for color, look in enumerate(looks[:colors], 1)}}
