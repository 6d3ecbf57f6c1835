"""Solving a list of puzzles.

Every puzzle gets an answer, in input order: the best so far, if its search was cut short.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial

from solvers.cli.interrupts import Interrupts
from solvers.core import engine
from solvers.core.documents import Answer, Json
from solvers.core.errors import InputError
from solvers.formats.reading import Entry

Report = Callable[[int, Answer], None]


@dataclass
class Attempt:
    """One puzzle's way to its answer. The `run`, if it was here, has the open board."""

    entry: Entry
    run: engine.Run | None = None
    reported: Answer | None = None
    answer: Answer | None = None

    def make(self, settings: Json, report: Callable[[Answer], None]) -> None:
        if self.entry.error:
            return
        try:
            self.run = engine.Run(self.entry.document, **settings)
            self.answer = self.run.finish(report)
        except InputError as error:
            self.answer = engine.refusal(error, self.entry.document)
        except MemoryError:
            self.end("memory")
        except Exception as fault:  # our own fault, and no reason to give up the other puzzles
            failure = InputError(f"Gridproof failed on this puzzle: {fault!r}")
            self.answer = engine.refusal(failure, self.entry.document)

    def end(self, why: str) -> Answer:
        """The answer; if there is none yet, then the best so far, stopped for this reason."""
        if self.entry.error:
            return engine.refusal(self.entry.error, self.entry.document)
        if self.answer is None:
            best = self.run.best if self.run else self.reported
            best = best or engine.no_answer(self.entry.document, self.entry.document["puzzle"])
            self.answer = best | {"stopped": why}
        return self.answer


def attempts(
    puzzles: Sequence[Entry], settings: Json, report: Report, interrupts: Interrupts, jobs: int
) -> Generator[Attempt, None, None]:
    if jobs > 1 and len(puzzles) > 1:
        from solvers.cli.pool import Pool  # multiprocessing takes longer to load than most solves

        yield from Pool(puzzles, settings, report, interrupts).run(jobs)
        return
    for number, attempt in enumerate(map(Attempt, puzzles)):
        with interrupts.allowed():
            if not interrupts.pressed:
                attempt.make(settings, partial(report, number))
        yield attempt
