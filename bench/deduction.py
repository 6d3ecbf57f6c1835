"""How far Numberlink's deductions get, how its grades sort the packs, and how long both take."""

import json
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from bench import rig
from solvers import generate, solve
from solvers.core.documents import GRADES, Json
from solvers.numberlink.deduction.grading import GUESSWORK

# Hints are timed in the page on boards of this side.
_HINTED_SIDE = 14
# Milliseconds from each press of Hint until its words are drawn, following the hints to the end.
_HINTS = """async () => {
  const button = (name) => [...document.querySelectorAll("#dock button")]
    .find((it) => it.textContent === name);
  const until = (test) => new Promise((done) => {
    const look = () => test() && (watch.disconnect(), done());
    const watch = new MutationObserver(look);
    watch.observe(document.body, { subtree: true, childList: true, characterData: true });
    look();
  });
  const times = [];
  while (button("Hint")) {
    const began = performance.now();
    button("Hint").click();
    await until(() => button("Show the move"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - began);
    button("Show the move").click();
    await until(() => button("Make this move"));
    button("Make this move").click();
    await until(() => !button("Make this move"));
  }
  return times;
}"""


def _reach(sets: dict[str, Sequence[Json]]) -> None:
    rig.heading("Boards", "Solvable", "Deduced with no search", "Median steps", "Median", "Worst")
    for name, boards in sets.items():
        timing = rig.time_native(boards, trace=True)
        traces = [it["trace"] for it in timing.answers if "paths" in it]
        # A trace that ran out of time ends in a step with no technique.
        whole = sum(all(it.get("technique", "search") != "search" for it in its) for its in traces)
        steps = f"{median(map(len, traces)):.0f}"
        rig.row(name, len(traces), whole, steps, rig.ms(timing.median), rig.ms(timing.worst))


def _pack(board: Json) -> str:
    """Levels are named as in "extreme_9x9_01" or "23_hexes#7". Many packs have only a number."""
    name = str(board["name"])
    if "#" not in name:
        return name.split("_")[0]
    return name.split("#")[0].partition("_")[2] or "(unnamed)"


def _sorting(levels: Sequence[Json]) -> None:
    names = (*GRADES, GUESSWORK)
    packs = defaultdict(list)
    for board in levels:
        if grade := solve(board, grade=True).get("grade"):
            packs[_pack(board)].append(grade)
    rig.heading("Pack", *names, "Median score")
    scores = {pack: median(it["score"] for it in grades) for pack, grades in packs.items()}
    for pack in sorted(packs, key=scores.__getitem__):
        tally = Counter(it["name"] for it in packs[pack])
        rig.row(pack, *(tally[name] or "" for name in names), f"{scores[pack]:.0f}")


def _play(page: Page, board: Json) -> tuple[float, list[float]]:
    """Seconds from Play until the grade shows, and for each hint."""
    rig.click(page, "Type in")
    page.locator("textarea").fill(json.dumps({**board, "expect": None}))
    rig.click(page, "Load")
    page.get_by_role("dialog").wait_for(state="detached")
    began = perf_counter()
    rig.click(page, "Play")
    page.wait_for_function("() => document.getElementById('par')?.textContent")
    graded = perf_counter() - began
    return graded, [it / 1000 for it in page.evaluate(_HINTS)]


def _in_page(boards: Sequence[Json]) -> None:
    with rig.open_browser() as (browser, address):
        page = browser.new_page(service_workers="block")
        rig.open_solved(page, address + "flow-free/")
        _play(page, generate("numberlink", size=5, seed=1))  # its packages load
        played = [_play(page, board) for board in boards]
    grades, hints = [it for it, _ in played], sorted(it for _, its in played for it in its)
    rig.heading("In the page, at 14×14", "Count", "Median", "99 in 100", "Worst")
    rig.row("Solved and graded", len(grades), rig.ms(median(grades)), "", rig.ms(max(grades)))
    figures = median(hints), hints[len(hints) * 99 // 100], hints[-1]
    rig.row("A hint", len(hints), *map(rig.ms, figures))


def run(options: Namespace) -> None:
    files = {"Flow": "flow", "App levels": "app-levels", "Janko": "janko"}
    found = {
        name: rig.find_boards(options.boards, f"numberlink-{it}") for name, it in files.items()
    }
    sets: dict[str, Sequence[Json]] = {name: its for name, its in found.items() if its}
    levels = [*found["Flow"], *found["App levels"]]
    sets = sets or {"Generated": generate("numberlink", size=14, seed=1, count=options.first or 10)}
    _reach({name: boards[: options.first] for name, boards in sets.items()})
    if levels:
        _sorting(levels[: options.first])
    every = levels or [board for boards in sets.values() for board in boards]
    hinted = [board for board in every if board["rows"] == board["cols"] == _HINTED_SIDE]
    _in_page(hinted[: options.first])
