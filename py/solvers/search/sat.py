"""python-sat under a budget.

>>> with Sat(Budget()) as sat:
...     rain, wet = sat.variables(), sat.variables()
...     sat.add([[-rain, wet]])
...     sat.solve([rain]), sat.solve([rain, -wet])
(True, False)
"""

import signal
import sys
from collections.abc import Iterable, Sequence
from typing import Self

from pysat.solvers import Solver, pysolvers

from solvers.core.budget import Budget

# A SAT call cannot be interrupted, so it runs in slices of conflicts that take about this long.
_SLICE_SECONDS = 0.2
# In conflicts.
_FIRST_SLICE = 1000
_LEAST_SLICE = 10
# A conflict costs more in a large formula, so there the first slice is cut by this many clauses.
_CLAUSES_A_CUT = 50_000


def _restore_ctrl_c() -> None:
    """python-sat jumps out of its own handler, which stays installed, with the signal blocked."""
    signal.signal(signal.SIGINT, signal.getsignal(signal.SIGINT) or signal.SIG_DFL)
    if sys.platform != "win32" and sys.platform != "emscripten":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


class Sat:
    """One incremental solver. Use it in a `with` block: its memory is outside Python's."""

    def __init__(self, budget: Budget, engine: str = "cadical195") -> None:
        self.budget = budget
        self._variables = 0
        self._clauses = 0
        self._slice = 0
        self._owner = Solver(name=engine)  # it deletes the engine when it is collected
        self.solver = self._owner.solver

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._owner.delete()

    def variables(self, count: int = 1) -> int:
        """The first of so many new, consecutive variables."""
        self._variables += count
        return self._variables - count + 1

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        """Raises when time is up."""
        receipts = list(map(self.solver.add_clause, self.budget.paced(clauses)))
        self._clauses += len(receipts)

    def solve(self, assumptions: Sequence[int] = (), conflicts: int | None = None) -> bool | None:
        """None if it is still open after about so many `conflicts`. Raises when time is up."""
        if not self._slice:
            self._slice = max(_FIRST_SLICE // (1 + self._clauses // _CLAUSES_A_CUT), _LEAST_SLICE)
        while conflicts is None or conflicts > 0:
            self.budget.check()
            size = self._slice if conflicts is None else min(self._slice, conflicts)
            began = self.budget.elapsed()
            verdict = self._solve_slice(assumptions, size)
            if verdict is not None:
                return verdict
            self._fit_slice(size, self.budget.elapsed() - began, is_limited=conflicts is not None)
            if conflicts is not None:
                conflicts -= size
        return None

    def _solve_slice(self, assumptions: Sequence[int], size: int) -> bool | None:
        self.solver.conf_budget(size)
        try:
            verdict: bool | None = self.solver.solve_limited(assumptions)
        except pysolvers.error as fault:  # how python-sat reports Ctrl-C
            _restore_ctrl_c()
            raise KeyboardInterrupt from fault
        return verdict

    def _fit_slice(self, size: int, seconds: float, *, is_limited: bool) -> None:
        """Conflicts grow dearer as clauses are learnt, so slices shrink as well as grow."""
        may_grow = not is_limited or self._slice < _FIRST_SLICE
        if seconds > 2 * _SLICE_SECONDS:
            self._slice = max(int(size * _SLICE_SECONDS / seconds), _LEAST_SLICE)
        elif seconds < _SLICE_SECONDS and may_grow:
            self._slice *= 2

    def model(self) -> list[int]:
        """After a yes: `model()[v - 1]` is positive if variable v is true."""
        model: list[int] = self.solver.get_model() or []
        return model + [0] * (self._variables - len(model))

    def core(self) -> list[int]:
        """After a no: assumptions that cannot all hold."""
        return self.solver.get_core() or []
