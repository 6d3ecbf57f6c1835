"""Reading screenshots: accuracy on each picture and its variants, and the time in the browser.

Takes the pictures under --boards, with the labels that bench/labels.py describes; without one,
variants are compared with the picture itself. The levels of numberlink-app-levels.jsonl, if it is
there, are painted in the app's style, part played, and read back.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import numpy as np
from PIL import Image
from playwright.sync_api import Page

from bench import labels, rig
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Json
from solvers.numberlink import model
from solvers.numberlink.solving.search import strict_solution
from solvers.pictures.decoding import decode
from solvers.pictures.reader import review

Box = Sequence[float]

# From the choice of the file until the board, or the dialog, is there.
_WATCH = """() => {
  window.took = new Promise((done) => {
    addEventListener("change", ({ timeStamp }) => {
      const watch = new MutationObserver(() => {
        if (document.querySelector(".notices progress")) return;
        watch.disconnect();
        done((performance.now() - timeStamp) / 1000);
      });
      watch.observe(document.body, { subtree: true, childList: true });
    }, { capture: true, once: true });
  });
}"""


def _scaled(image: Image.Image) -> Image.Image:
    size = round(0.6 * image.width), round(0.6 * image.height)
    return image.resize(size, Image.Resampling.LANCZOS)


def _recompressed(image: Image.Image, quality: int) -> Image.Image:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)


def _cropped(image: Image.Image, box: Box, margin: int) -> Image.Image:
    left, top = (max(round(side) - margin, 0) for side in box[:2])
    right, bottom = (round(side) + margin for side in box[2:])
    return image.crop((left, top, min(right, image.width), min(bottom, image.height)))


VARIANTS: dict[str, Callable[[Image.Image, Box], Image.Image]] = {
    "As it is": lambda image, _: image,
    "60%": lambda image, _: _scaled(image),
    "JPEG 60": lambda image, _: _recompressed(image, 60),
    "Cropped to the board": lambda image, box: _cropped(image, box, 0),
    "Cropped, 60%, JPEG 70": lambda image, box: _recompressed(
        _scaled(_cropped(image, box, 20)), 70
    ),
}


def _browser_seconds(page: Page, file: Path) -> float:
    rig.click(page, "Gridproof, home")
    page.evaluate(_WATCH)
    page.locator("#screenshot").set_input_files(file)
    seconds = float(page.evaluate("took"))
    page.keyboard.press("Escape")
    page.locator(".review").wait_for(state="detached")
    return seconds


def _print_tally(title: str, tally: Counter[tuple[str, str]]) -> None:
    rig.heading(title, *labels.OUTCOMES)
    for kind in sorted({kind for kind, _ in tally}):
        rig.row(kind, *(tally[kind, outcome] for outcome in labels.OUTCOMES))


def _screenshots(files: list[Path]) -> None:
    with rig.open_browser() as (browser, address):
        page = browser.new_page()
        page.goto(address)
        _browser_seconds(page, files[0])  # loads Python
        times = [_browser_seconds(page, file) for file in files]

    tally: Counter[tuple[str, str]] = Counter()
    rig.heading("Picture", "Native CPU", "Browser", *VARIANTS)
    for file, seconds in zip(files, times, strict=True):
        pixels = decode(file.read_bytes())
        name, stated = labels.said(file)
        began = process_time()
        reading = review(pixels, name, stated=stated)
        native = process_time() - began
        image, label = Image.fromarray(pixels), labels.label(file)
        box = [0, image.height / 8, image.width, image.height * 7 / 8]
        if "frame" in reading:
            box = [reading["frame"][side] for side in ("left", "top", "right", "bottom")]
        kind = "No board" if label is labels.NO_BOARD else "Labelled" if label else "Unlabelled"
        # Labels have no pipes, so those must be the same in every variant.
        first = reading.get("document", labels.NO_BOARD)
        expected = {**(label or first), "drawn": first.get("drawn", [])}
        variants = (
            review(np.asarray(vary(image, box)), name, stated=stated) for vary in VARIANTS.values()
        )
        outcomes = [labels.outcome(it, expected) for it in variants]
        tally.update((kind, outcome) for outcome in outcomes)
        rig.row(file.name, rig.ms(native), rig.ms(seconds), *outcomes)
    _print_tally("Pictures and variants", tally)
    print(f"\nIn the browser: median {rig.ms(median(times))}, worst {rig.ms(max(times))}.")


def _painted(levels: list[Json]) -> None:
    flow = import_module("tests.package.pictures.flow")  # the tests have no type annotations
    tally: Counter[tuple[str, str]] = Counter()
    for seed, level in enumerate(levels):
        random, board = Random(f"bench {seed}"), model.from_document(level)
        paths = board.as_paths(strict_solution(board, UNLIMITED) or [])
        played = flow.in_progress(random, level, paths)
        painter = flow.paint(random, played, random.choice([480, 640, 750, 1080]))
        image = Image.fromarray(painter.canvas.pixels())
        if quality := random.choice([0, 90, 75, 60]):
            image = _recompressed(image, quality)
        outcome = labels.outcome(review(np.asarray(image)), played)
        kinds = [it for it in (*model.FITTINGS, "shape") if level.get(it)] or ["plain"]
        for kind in ("all", *kinds):
            tally["Hexagons" if kind == "shape" else kind.title(), outcome] += 1
    _print_tally("Painted levels", tally)


def run(options: Namespace) -> None:
    found = sorted(options.boards.rglob("*")) if options.boards else []
    if files := [file for file in found if file.suffix in (".png", ".jpg", ".gif")]:
        _screenshots(files[: options.first])
    else:
        print("\nPictures: skipped; --boards names no folder with screenshots.")
    if levels := rig.find_boards(options.boards, "numberlink-app-levels"):
        _painted(levels[: options.first])
