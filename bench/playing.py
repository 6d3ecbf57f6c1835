"""How quickly the page answers a player, makes new puzzles, and pans a huge board."""

import json
from argparse import Namespace
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from bench import rig
from solvers import solve
from solvers.flood.fixed.generator import random_board

# Milliseconds from a click until a frame has been drawn with new text in an element.
_CLICK = """([button, watched]) => new Promise((done) => {
  const began = performance.now();
  const stop = () => done(performance.now() - began);
  const drawn = () => requestAnimationFrame(() => setTimeout(stop));
  new MutationObserver((_, it) => { it.disconnect(); drawn(); })
    .observe(document.querySelector(watched), { subtree: true, characterData: true });
  document.querySelector(button).click();
})"""

_PAN = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const times = [await frame()];
  for (let at = 0; at < 180; at++) {
    const wheel = { ctrlKey: at % 2 === 0, deltaY: at % 2 ? 30 : -6, clientX: 400, clientY: 400 };
    board.dispatchEvent(new WheelEvent("wheel", wheel));
    times.push(await frame());
  }
  return times.slice(1).map((time, at) => time - times[at]);
}"""


def _row(name: str, millis: list[float]) -> None:
    rig.row(name, rig.ms(median(millis) / 1000), rig.ms(max(millis) / 1000))


def _time_random(page: Page) -> float:
    rig.click(page, "New board", "Hard")
    began = perf_counter()
    page.locator("dialog .primary").dispatch_event("click")
    page.wait_for_function("() => !document.querySelector('dialog')")
    return (perf_counter() - began) * 1000


def run(_options: Namespace) -> None:
    rig.heading("In the page", "Median", "Worst")
    with rig.open_browser() as (browser, address):
        page = browser.new_page(service_workers="block")
        rig.open_solved(page, address + "flood-it/")
        for game in ("Flood-It", "Buttons & Scissors"):
            rig.click(page, "Gridproof, home", game)
            _row(f"A new hard {game} puzzle", [_time_random(page) for _ in range(12)])

        rig.click(page, "Zig-Zag solver", "New board", "Zig-Zag: 2,560×2,560")
        page.get_by_text("Every pair is joined").wait_for()
        _row("A frame of pan and zoom at 2,560×2,560", page.evaluate(_PAN))

        hard = random_board(Random(1), 30, 30, 6)
        rig.click(page, "Type in")
        page.locator("textarea").fill(json.dumps(hard))
        rig.click(page, "Load")
        page.get_by_role("dialog").wait_for(state="detached")
        rig.click(page, "Play")  # the search for par now runs for some seconds
        page.get_by_text("0 moves").wait_for()
        moves = [
            f".swatch:nth-child({color})" for color in solve(hard, method="greedy")["moves"][:30]
        ]
        _row(
            "A move on 30×30, during a search",
            [page.evaluate(_CLICK, [it, "#verdict"]) for it in moves],
        )
