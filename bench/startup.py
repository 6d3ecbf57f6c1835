"""From a link to a board never seen before, over a slow line, to its verdict; and Stop."""

import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

import solvers
from bench import rig
from bench.line import Line
from solvers.core.documents import Json
from tools import browsers
from tools.site import DIST

_RUNS = 5
_BOARDS: dict[str, tuple[str, Json]] = {
    "Flood-It 14×14": ("flood", {"size": 14, "colors": 6}),
    "Flow 9×9": ("numberlink", {"size": 9}),
}
_WATCH = """new MutationObserver(() => {
  const verdict = document.querySelector("#verdict")?.textContent;
  if (/proved/.test(verdict)) window.provedAt ??= performance.now() / 1000;
}).observe(document, { subtree: true, childList: true, characterData: true });"""
_DRAWN = "performance.getEntriesByName('board-drawn')[0].startTime / 1000"
OFFLINE = "navigator.serviceWorker.ready.then(() => {})"
_STOP_AND_SOLVE = """async () => {
  const press = (name) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();
  press("Stop");
  await new Promise((done) => setTimeout(done));
  const { postMessage } = Worker.prototype;
  const began = performance.now();
  return new Promise((done) => {
    Worker.prototype.postMessage = function (message) {
      if (message.name === "solve") {
        this.addEventListener("message", () => done((performance.now() - began) / 1000));
      }
      postMessage.call(this, message);
    };
    press("Solve");
  });
}"""


class _Visit(NamedTuple):
    drawn: float
    proved: float
    bytes_to_verdict: int
    bytes_in_all: int


@contextmanager
def tab(playwright: Playwright, profile: str) -> Iterator[Page]:
    """A browser of its own, so that only the profile on disk outlives a visit."""
    with playwright.chromium.launch_persistent_context(
        profile, **browsers.chromium_options()
    ) as it:
        page = it.pages[0]
        page.set_default_timeout(60_000)
        page.add_init_script(_WATCH)
        page.wait_for_timeout(1500)  # the browser is still starting
        yield page


def _link(line: Line, board: Json) -> str:
    return f"{line.address}#{solvers.write(board, 'link').split('#')[1]}&mode=answer&step=0"


def _visit(page: Page, line: Line, board: Json) -> _Visit:
    line.sent = 0
    page.goto(_link(line, board))
    proved = page.wait_for_function("() => window.provedAt", polling=20).json_value()
    sent = line.sent
    page.evaluate(OFFLINE)
    return _Visit(page.evaluate(_DRAWN), proved, sent, line.sent)


def _after_stop(page: Page, line: Line, seed: int) -> float:
    """From pressing Solve, straight after Stop, to the new search's first report."""
    page.goto(_link(line, solvers.generate("flood", size=50, colors=6, seed=seed)))
    page.get_by_text("at least").first.wait_for()
    page.wait_for_timeout(5000)
    return float(page.evaluate(_STOP_AND_SOLVE))


def run(options: Namespace) -> None:
    runs = options.first or _RUNS
    with Line(DIST) as line, sync_playwright() as playwright:
        threading.Thread(target=line.serve_forever, daemon=True).start()
        rig.heading(
            f"Median of {runs}", "Board drawn", "Verdict", "Worst", "MB by then", "MB in all"
        )
        stops = []
        for name, (puzzle, recipe) in _BOARDS.items():
            visits: dict[str, list[_Visit]] = {"first": [], "second": []}
            for seed in range(runs):
                with TemporaryDirectory() as profile:
                    boards = solvers.generate(puzzle, seed=2 * seed, count=2, **recipe)
                    for board, made in zip(boards, visits.values(), strict=True):
                        with tab(playwright, profile) as page:
                            made.append(_visit(page, line, board))
                    if puzzle == "flood":
                        with tab(playwright, profile) as page:
                            stops.append(_after_stop(page, line, seed))
            for which, made in visits.items():
                drawn, proved, *sizes = map(median, zip(*made, strict=True))
                times = map(rig.ms, (drawn, proved, max(it.proved for it in made)))
                rig.row(f"{name}, {which} visit", *times, *(f"{it / 1e6:.2f}" for it in sizes))
        rig.heading("After Stop", "Median", "Worst")
        rig.row("The next search's first report", rig.ms(median(stops)), rig.ms(max(stops)))
        line.shutdown()
