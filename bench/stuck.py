"""The stuck player: open the site on the slow line, choose a screenshot at once, and press Hint.

Each visit has a picture of its own, from --boards. `--busy` gives the browser one core, and a busy
loop to share it with.
"""

import subprocess
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from bench import rig
from bench.line import Line
from bench.startup import OFFLINE, tab
from solvers.pictures.decoding import decode
from solvers.pictures.reader import review
from tools.site import DIST

_RUNS = 3
# A game's title, and how its pictures' names begin.
_GAMES = {"Flow Free": "flow-", "Flood-It": "flood-", "KAMI": "kami"}
# In the page, so that no time goes on a script's way there and back.
_PRESS_HINT = """new MutationObserver(() => {
  const button = document.querySelector(".helps .primary");
  if (!button) return;
  if (!window.isPressed) button.click();
  window.isPressed = true;
  if (button.textContent !== "Hint" || document.querySelector(".said .link + .link")) {
    window.hintedAt ??= performance.now() / 1000;
  }
}).observe(document, { subtree: true, childList: true, characterData: true });"""


def _clear_pictures(folder: Path, start: str, count: int) -> list[Path]:
    """The first that read without a doubt, and so need no look."""
    found: list[Path] = []
    for file in sorted(folder.rglob(f"{start}*.[jp][pn]g"), key=lambda file: file.name):
        reading = review(decode(file.read_bytes()))
        if "document" in reading and not reading["doubts"] and "drawn" not in reading["document"]:
            found.append(file)
        if len(found) == count:
            break
    return found


@contextmanager
def _beside_a_busy_loop() -> Iterator[None]:
    with rig.one_core(), subprocess.Popen([sys.executable, "-c", "while True: pass"]) as loop:
        try:
            yield
        finally:
            loop.kill()


def _visit(page: Page, line: Line, picture: Path) -> tuple[float, int]:
    """The seconds until the hint, and the bytes by then."""
    page.add_init_script(_PRESS_HINT)
    line.sent = 0
    page.goto(line.address, wait_until="commit")
    page.locator("#screenshot").set_input_files(picture)
    seconds = page.wait_for_function("() => window.hintedAt", polling=20).json_value()
    sent = line.sent
    page.evaluate(OFFLINE)
    return seconds, sent


def run(options: Namespace) -> None:
    if not options.boards:
        print("\nThe suite `stuck` needs screenshots: give --boards.")
        return
    runs = options.first or _RUNS
    pictures = {
        title: _clear_pictures(options.boards, start, 2 * runs) for title, start in _GAMES.items()
    }
    with Line(DIST) as line, ExitStack() as stack:
        threading.Thread(target=line.serve_forever, daemon=True).start()
        if options.busy:
            stack.enter_context(_beside_a_busy_loop())
        playwright = stack.enter_context(sync_playwright())
        rig.heading(f"Median of {runs}", "First visit", "Worst", "MB", "A later visit", "Worst")
        for title, files in pictures.items():
            visits = []
            for pair in zip(files[::2], files[1::2], strict=False):
                with TemporaryDirectory() as profile:
                    for picture in pair:
                        with tab(playwright, profile) as page:
                            visits.append(_visit(page, line, picture))
            first = [seconds for seconds, _ in visits[::2]]
            later = [seconds for seconds, _ in visits[1::2]]
            megabytes = median(sent for _, sent in visits[::2]) / 1e6
            first_times = (f"{seconds:.1f} s" for seconds in (median(first), max(first)))
            later_times = (f"{seconds:.1f} s" for seconds in (median(later), max(later)))
            rig.row(title, *first_times, f"{megabytes:.2f}", *later_times)
        line.shutdown()
