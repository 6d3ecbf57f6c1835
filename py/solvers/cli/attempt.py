"""One puzzle's way to an answer, in this process or another. It gets one, whatever happens."""

from collections.abc import Callable
from dataclasses import dataclass

from solvers.core import engine
from solvers.core.documents import Answer, Json
from solvers.core.errors import InputError
from solvers.formats.reading import Entry

# Takes a puzzle's place in the batch, from 0, and its best answer so far.
Report = Callable[[int, Answer], None]


@dataclass
class Attempt:
    entry: Entry
    # In this process: the run, which has the open board.
    run: engine.Run | None = None
    # In another: the best answer that it has sent so far.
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
            if not best:
                best = engine.no_answer(self.entry.document, self.entry.document["puzzle"])
            self.answer = best | {"stopped": why}
        return self.answer
