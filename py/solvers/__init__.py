"""Gridproof's solvers. Puzzles and answers are plain JSON-shaped dicts; see docs/python.md."""

from solvers.engine import check, solve
from solvers.errors import InputError
from solvers.reading.read import read

__all__ = ["InputError", "check", "read", "solve"]
__version__ = "0.1.0"
