"""A setter's work: new boards, packs, making a solution unique, and booklets."""

import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean, median
from time import perf_counter, process_time
from typing import Any

from playwright.sync_api import Page

import solvers
from bench import rig
from solvers.core.documents import Json
from solvers.formats import links
from solvers.numberlink.setting.generator import GENERATOR
from solvers.numberlink.setting.styles import SHORT, STYLES

_FITTINGS = ("walls", "holes", "bridges", "warps")
_LARGEST = {"size": (18, 15)}
_WISHES: dict[str, dict[str, Any]] = {
    "7×7, hard": {"size": (7, 7), "difficulty": "hard"},
    **{f"14×14, {it}": {"size": (14, 14), "difficulty": it} for it in GENERATOR.difficulties},
    "14×14, 12 pairs": {"size": (14, 14), "pairs": 12},
    "18×15, hard": _LARGEST | {"difficulty": "hard"},
    **{f"18×15, {it}": _LARGEST | {it: True} for it in _FITTINGS},
    "18×15, all four": _LARGEST | dict.fromkeys(_FITTINGS, True),
    "18×15, hexagons": _LARGEST | {"shape": "hex"},
    "5×5, expert": {"size": (5, 5), "difficulty": "expert"},
}
_PACKS: list[tuple[str, dict[str, Any]]] = [
    ("flow", {}),
    ("flow", {"bridges": True}),
    ("flow", {"warps": True}),
    ("flow", {"shape": "hex"}),
    ("flow", {"style": "book"}),
    ("flood", {}),
    ("kami", {}),
    ("buttons", {}),
]

# Seconds from a click on a button until an element is there.
_UNTIL = """([name, awaited]) => new Promise((done) => {
  const began = performance.now();
  const buttons = [...document.querySelectorAll("button")];
  buttons.findLast((it) => (it.ariaLabel ?? it.textContent) === name).click();
  const look = () =>
    document.querySelector(awaited) ? done((performance.now() - began) / 1000) : setTimeout(look);
  setTimeout(look);
})"""


def _timed(work: Callable[[], object]) -> tuple[float, Any]:
    began, result = perf_counter(), None
    with suppress(solvers.InputError):
        result = work()
    return perf_counter() - began, result


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds):.2f} s, {max(seconds):.2f} s"


def _generate_in(page: Page, wish: Json, seed: int) -> float:
    rig.click(page, "New board")
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("More options").click()
    numbers = (*wish["size"], wish.get("pairs", ""), seed)
    for label, number in zip(("Rows", "Columns", "Pairs", "Seed"), numbers, strict=True):
        dialog.get_by_label(label, exact=True).fill(str(number))
        page.keyboard.press("Tab")
    rig.click(page, wish.get("difficulty", "any").title())
    dialog.get_by_label("Cells").select_option(wish.get("shape", "square"))
    for it in _FITTINGS:
        dialog.get_by_label(it.capitalize()).set_checked(it in wish)
    seconds = page.evaluate(
        _UNTIL, ["Start a new board", "#page:not(:has(dialog)), .notice.remark"]
    )
    page.keyboard.press("Escape")
    return float(seconds)


def _generating(page: Page, seeds: range) -> None:
    rig.heading("A new Numberlink", "Made", "Pairs", "Native: median, worst", "In the page")
    for name, wish in _WISHES.items():
        runs = [_timed(partial(solvers.generate, "numberlink", seed=it, **wish)) for it in seeds]
        pairs = [len(made["pairs"]) for _, made in runs if made]
        shown = [_generate_in(page, wish, it) for it in seeds]
        span = f"{min(pairs)} to {max(pairs)}" if pairs else ""
        native = _spread([seconds for seconds, _ in runs])
        rig.row(name, f"{len(pairs)} of {len(seeds)}", span, native, _spread(shown))


def _span(path: list[list[int]]) -> int:
    return sum(abs(first - last) for first, last in zip(path[0], path[-1], strict=True))


def _styles(seeds: range) -> None:
    rig.heading("At 12×12", "Pairs", "Short paths", "Winding of a path", "Of all together", "Time")
    for style in STYLES:
        began = process_time()
        boards = solvers.generate("flow", size=12, style=style, seed=seeds[0], count=4 * len(seeds))
        seconds = (process_time() - began) / len(boards)
        paths = [path for board in boards for path in solvers.solve(board)["paths"]]
        short = mean(len(path) <= SHORT for path in paths)
        winding = mean((len(path) - 1) / _span(path) for path in paths)
        together = sum(len(path) - 1 for path in paths) / sum(map(_span, paths))
        figures = f"{len(paths) / len(boards):.1f}", f"{short:.1%}", f"{winding:.2f}"
        rig.row(style, *figures, f"{together:.2f}", f"{seconds:.2f} s")


def _packs(seeds: range) -> None:
    rig.heading("Thirty levels", "Ties", "Largest step, in mean steps", "Median, worst")
    for game, wishes in _PACKS:
        seconds = []
        steps = []
        for seed in seeds:
            began = process_time()
            scores = [level["grade"]["score"] for level in solvers.pack(game, seed=seed, **wishes)]
            seconds.append(process_time() - began)
            rises = [later - earlier for earlier, later in pairwise(scores)]
            steps += [rise / mean(rises) for rise in rises]
        ties = f"{steps.count(0)} of {len(steps)}"
        rig.row(f"{game} {wishes or ''}", ties, f"{max(steps):.1f}", _spread(seconds))


def loose_design(side: int, seed: int) -> Json:
    """A generated board whose paths are joined, end to end, until it has a second solution."""
    chance = Random(seed)
    while True:
        board = solvers.generate("numberlink", size=side, seed=chance.randrange(10**6))
        paths = solvers.solve(board)["paths"]
        for _ in range(200):
            one, other = (it[:: chance.choice((1, -1))] for it in chance.sample(paths, 2))
            if sum(abs(a - b) for a, b in zip(one[-1], other[0], strict=True)) == 1:
                paths = [it for it in paths if it[0] not in one + other] + [one + other]
                design = {**board, "pairs": [[it[0], it[-1]] for it in paths], "design": paths}
                if solvers.solve(design, unique=True, time_limit=5).get("unique") is False:
                    return design


def _mending(page: Page, address: str, seeds: range) -> None:
    rig.heading("Make it unique", "Changes", "Native: median, worst", "In the page")
    for side in (7, 10, 14):
        native, shown, sizes = [], [], []
        for design in (loose_design(side, it) for it in seeds):
            seconds, mended = _timed(
                partial(solvers.make_unique, design, design["design"], time_limit=5)
            )
            native.append(seconds)
            sizes.append(mended["proposals"][0]["changes"] if mended["proposals"] else "none")
            page.goto(f"{address}{links.write(json.loads(json.dumps(design)))}&mode=edit")
            page.get_by_role("button", name="Show another").wait_for()
            shown.append(page.evaluate(_UNTIL, ["Make it unique", "#verdict.good, .notice.remark"]))
        rig.row(f"{side}×{side}", ", ".join(map(str, sizes)), _spread(native), _spread(shown))


def _designing(page: Page, address: str) -> None:
    """Each path in turn is rubbed out, and brought back."""
    design = loose_design(14, 1)
    page.goto(f"{address}{links.write(json.loads(json.dumps(design)))}&mode=edit")
    page.get_by_role("button", name="Show another").wait_for()
    taps, verdicts = [], []
    for path in design["design"]:
        box = page.locator("#board").bounding_box()
        assert box
        unit, (row, col) = min(box["width"], box["height"]) // 14, path[0]
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x + (col - 6.5) * unit, y + (row - 6.5) * unit)
        page.mouse.down()
        began = perf_counter()
        page.mouse.up()
        page.wait_for_function("() => verdict.textContent.includes('still empty')")
        taps.append(perf_counter() - began)
        verdicts.append(page.evaluate(_UNTIL, ["Undo", ".offers button"]))
    rig.heading("Designing at 14×14", "In the page: median, worst")
    rig.row("From a stroke to its verdict, with cells empty", _spread(taps))
    rig.row("From Undo to the verdict on uniqueness", _spread(verdicts))


def _booklets(page: Page) -> None:
    rig.heading("A booklet of all three kinds", "Pages", "Size", "Native", "In the page")
    kinds = (("numberlink", 9), ("flood", 14), ("buttons", 6))
    for number in (10, 200):
        boards = [
            solvers.generate(kinds[n % 3][0], size=kinds[n % 3][1], seed=n) for n in range(number)
        ]
        seconds, html = _timed(partial(solvers.booklet, boards))
        rig.click(page, "Type in")
        page.locator("textarea").fill("\n".join(map(json.dumps, boards)))
        rig.click(page, "Load", "Booklet")
        shown = page.evaluate(_UNTIL, ["Make booklet", "dialog iframe"])
        rig.click(page, "Close")
        size = f"{len(html) / 1e6:.1f} MB"
        rig.row(
            f"{number} puzzles", html.count("<section>"), size, f"{seconds:.1f} s", f"{shown:.1f} s"
        )


def run(options: Namespace) -> None:
    seeds = range(101, 101 + (options.first or 10))
    solvers.generate("numberlink")  # imports
    _styles(seeds)
    _packs(seeds)
    with rig.open_browser() as (browser, address):
        page = browser.new_page(service_workers="block", reduced_motion="reduce")
        rig.open_solved(page, address + "flow-free/")
        _generating(page, seeds)
        _mending(page, address, seeds)
        _designing(page, address)
        _booklets(page)
