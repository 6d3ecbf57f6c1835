"""What every benchmark uses: boards, one core, a browser, stopwatches and tables."""

import json
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, TypeVar

from playwright.sync_api import Browser, Page, sync_playwright

import solvers
from solvers.core.documents import Answer, Json
from tools import browsers
from tools.server import Server
from tools.site import DIST

Result = TypeVar("Result")

_SECOND_WORKER_MS = 3000
# A short measurement is made so many times, or until its runs add up to so many seconds.
_RUNS = 5
_ENOUGH_SECONDS = 15
# Shorter times are shown to a tenth of a millisecond.
_SHORT_SECONDS = 0.01
# The clock runs in the page, so it takes in the messages, the JSON and the checker.
_SOLVE_ALL = """async ([text, options]) => {
  const { solve } = await import("./gridproof.js");
  const results = [];
  for (const document of JSON.parse(text)) {
    const began = performance.now();
    const answer = await solve(document, options);
    results.push([(performance.now() - began) / 1000, answer]);
  }
  return JSON.stringify(results);
}"""


@dataclass
class Timing:
    seconds: list[float]
    answers: list[Answer]

    @property
    def total(self) -> float:
        return sum(self.seconds)

    @property
    def median(self) -> float:
        return median(self.seconds)

    @property
    def worst(self) -> float:
        return max(self.seconds)


def find_boards(folder: Path | None, name: str) -> list[Json]:
    """The puzzles in NAME.jsonl, anywhere under the folder; none if there is no such file."""
    file = next(folder.rglob(f"{name}.jsonl"), None) if folder else None
    return [json.loads(line) for line in file.read_text().splitlines()] if file else []


@contextmanager
def one_core() -> Iterator[None]:
    """Keep this process, and those that it starts, on one core. Only Linux can."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@contextmanager
def open_browser() -> Iterator[tuple[Browser, str]]:
    """Chromium, and the address of dist/."""
    with Server(DIST) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield playwright.chromium.launch(**browsers.chromium_options()), server.address
        server.shutdown()


@contextmanager
def solver_page() -> Iterator[Page]:
    """A page of the site that has loaded Python and does nothing else."""
    with open_browser() as (browser, address):
        page = browser.new_page()
        page.goto(address + "module.html")
        page.get_by_text('"solved"').wait_for()
        yield page


def click(page: Page, *names: str) -> None:
    """Each is a button's name, or a link's."""
    for name in names:
        button, link = (page.get_by_role(it, name=name, exact=True) for it in ("button", "link"))
        button.or_(link).click()


def open_solved(page: Page, address: str) -> None:
    """A game's page, with both workers loaded."""
    page.goto(address)
    click(page, "Solve")
    page.locator(".transport").wait_for()
    page.wait_for_timeout(_SECOND_WORKER_MS)


def resize_random(page: Page, side: int) -> None:
    """In the dialog for a new board."""
    page.get_by_text("More options").click()
    for label in ("Rows", "Columns"):
        field = page.get_by_role("dialog").get_by_label(label, exact=True)
        field.fill(str(side))
        field.blur()


def median_run(work: Callable[[], Result]) -> tuple[float, Result]:
    """The seconds and the result of the middle one of a few runs, or of one long run."""
    runs: list[tuple[float, Result]] = []
    while len(runs) < _RUNS and sum(seconds for seconds, _ in runs) < _ENOUGH_SECONDS:
        began = perf_counter()
        result = work()
        runs.append((perf_counter() - began, result))
    return sorted(runs, key=itemgetter(0))[len(runs) // 2]


def time_native(boards: Sequence[Json], **options: Any) -> Timing:
    brief: dict[str, Any] = options | {"time_limit": 0.2}
    solvers.solve(boards[0], **brief)  # imports
    timing = Timing([], [])
    for board in boards:
        began = perf_counter()
        timing.answers.append(solvers.solve(board, **options))
        timing.seconds.append(perf_counter() - began)
    return timing


def time_browser(page: Page, boards: Sequence[Json], **options: Any) -> Timing:
    page.evaluate(_SOLVE_ALL, [json.dumps(boards[:1]), options | {"timeLimit": 0.2}])  # packages
    results = json.loads(page.evaluate(_SOLVE_ALL, [json.dumps(boards), options]))
    return Timing([seconds for seconds, _ in results], [answer for _, answer in results])


def heap_megabytes(page: Page) -> float:
    """The WebAssembly memory of the page's worker, which is its peak: it never shrinks."""
    script = "async () => (await import('./gridproof.js')).memoryUsed()"
    return float(page.evaluate(script)) / 1e6


def ms(seconds: float) -> str:
    decimals = 1 if seconds < _SHORT_SECONDS else 0
    return f"{seconds * 1000:,.{decimals}f} ms"


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
