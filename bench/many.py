"""Many boards at once, in the page: a library, a pasted pack, a made pack, and embedded boards.

Each is timed at a usual size and at ten times it.
"""

import json
from argparse import Namespace
from collections.abc import Callable
from html import escape
from time import perf_counter

from playwright.sync_api import Browser, Page

import solvers
from bench import rig

_USUAL_BOARDS = 200
_USUAL_LEVELS = 10
_TIMES = 10
_MOVES = 12
_PATIENCE_MS = 60_000
_IS_STORED = """(count) => new Promise((done) => {
  indexedDB.open("gridproof").onsuccess = ({ target: { result } }) => {
    const ask = () => {
      result.transaction("boards").objectStore("boards").count().onsuccess = ({ target }) =>
        target.result >= count ? done(result.close()) : setTimeout(ask, 50);
    };
    ask();
  };
})"""

Times = dict[str, float]


def _timed(page: Page, work: Callable[[], object], awaited: str) -> float:
    began = perf_counter()
    work()
    page.locator(awaited).first.wait_for()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return perf_counter() - began


def _choose(page: Page, name: str, lines: list[object]) -> None:
    text = "\n".join(json.dumps(line, separators=(",", ":")) for line in lines)
    field = page.locator("dialog input[type=file]")
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def backed_up(number: int, board: solvers.Document) -> object:
    steps = [{"document": board}, *({"move": 1 + turn % 6} for turn in range(_MOVES))]
    record = {"version": 2, "id": str(number), "stamp": "1", "updated": number, "puzzle": "flood"}
    return {"backup": {"record": record | {"steps": steps, "at": 0, "touched": True}}, **board}


def _library(page: Page, address: str, count: int) -> Times:
    boards = solvers.generate("flood", seed=1, count=count)
    times = {}
    page.goto(address)
    rig.click(page, "Your boards")
    backup = [backed_up(number, board) for number, board in enumerate(boards)]
    times["Restore a library"] = _timed(page, lambda: _choose(page, "b.jsonl", backup), ".tile")
    page.evaluate(_IS_STORED, count)
    times["Open the home page with it"] = _timed(page, page.reload, ".continue")
    times["List it"] = _timed(page, lambda: rig.click(page, "Your boards"), ".tile")
    rig.click(page, "Close", "Flood-It", "New board", "The classic 14×14")
    page.locator("#verdict:has-text('0 moves')").wait_for()  # so Python has loaded
    calling = page.get_by_role("button", name="Colour 3")
    times["A move beside it"] = _timed(page, calling.click, "#verdict:has-text('1 move')")
    rig.click(page, "Type in")
    times["Read a pack"] = _timed(page, lambda: _choose(page, "p.jsonl", list(boards)), ".level")
    times["Open one of its levels"] = _timed(page, page.locator(".level").nth(1).click, "#par")
    rig.click(page, "All levels", "Arrange")
    moving = page.get_by_role("button", name="Move Level 2 up", exact=True)
    times["Move one"] = _timed(page, moving.click, ".list")
    return times


def _levels(page: Page, count: int) -> float:
    rig.click(page, "All packs", "Make a pack of your own")
    page.get_by_label("How many").fill(str(count))
    return _timed(page, lambda: rig.click(page, "Make the levels"), ".level")


def _embeds(page: Page, address: str, count: int) -> Times:
    """All are in view at once, which is the worst case."""
    boards = solvers.generate("flow", size=6, seed=1, count=count)
    urls = (escape(f"{address}{solvers.write(board, 'link')}&embed") for board in boards)
    page.goto(address + "licences/README.txt")
    page.set_viewport_size({"width": 1500, "height": 1000})
    began = perf_counter()
    page.set_content("".join(f'<iframe src="{url}" width=280 height=480></iframe>' for url in urls))
    ready = []
    waiting = [frame.get_by_text("pairs joined") for frame in page.frames[1:]]
    while waiting:
        page.wait_for_timeout(50)
        still = [status for status in waiting if not status.count()]
        ready += [perf_counter() - began] * (len(waiting) - len(still))
        waiting = still
    return {"The first embedded board is ready": ready[0], "All are": ready[-1]}


def _measure(browser: Browser, address: str, scale: int) -> Times:
    with browser.new_context(service_workers="block", reduced_motion="reduce") as context:
        context.set_default_timeout(_PATIENCE_MS)
        page = context.new_page()
        times = _library(page, address, _USUAL_BOARDS * scale)
        times["Make Flow levels"] = _levels(page, _USUAL_LEVELS * scale)
        return times | _embeds(page, address, scale)


def run(_options: Namespace) -> None:
    with rig.open_browser() as (browser, address):
        usual, large = (_measure(browser, address, scale) for scale in (1, _TIMES))
    rig.heading(
        "In the page", f"{_USUAL_BOARDS} boards, {_USUAL_LEVELS} levels, 1 frame", "Ten times"
    )
    for job, seconds in usual.items():
        rig.row(job, rig.ms(seconds), rig.ms(large[job]))
