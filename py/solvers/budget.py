"""How much time and memory one search may spend."""

import sys
from time import monotonic

DEFAULT_SECONDS = 60.0

# What a search may keep in its tables. Working copies, the interpreter and numpy come on top,
# and a browser tab should stay under 1 GB in all.
DEFAULT_BYTES = 300_000_000 if sys.platform == "emscripten" else 2_000_000_000


class BudgetSpentError(Exception):
    """The search has to end here. `limit` is "time" or "memory"."""

    def __init__(self, limit: str) -> None:
        super().__init__(f"out of {limit}")
        self.limit = limit


class Budget:
    """A clock that starts now, and a ceiling on memory. Solvers call `check` as they go."""

    def __init__(self, seconds: float = DEFAULT_SECONDS, memory: int = DEFAULT_BYTES) -> None:
        self.memory = memory
        self._began = monotonic()
        self._deadline = self._began + seconds

    def elapsed(self) -> float:
        return monotonic() - self._began

    def remaining(self) -> float:
        return self._deadline - monotonic()

    def check(self, held: int = 0) -> None:
        """Raise if the time is up, or if `held` bytes are more than a search may keep."""
        if monotonic() > self._deadline:
            raise BudgetSpentError("time")
        if held > self.memory:
            raise BudgetSpentError("memory")
