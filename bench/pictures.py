"""Reading screenshots: accuracy on each picture and its variants, and the time in the browser.

Takes the pictures under --boards. NAME.txt holds a picture's board, as letters with dots for empty
cells or as a Tatham game ID; without one, variants are compared with the picture itself. Pictures
named notaboard-* must be refused.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np
from PIL import Image
from playwright.sync_api import Page

from bench import rig
from solvers.core.documents import Json
from solvers.pictures.decoding import decode
from solvers.pictures.reader import Reading, review

Grid = list[list[int]]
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


def _numbered(rows: Iterable[Iterable[object]]) -> Grid:
    numbers: dict[object, int] = {".": 0}
    return [[numbers.setdefault(cell, len(numbers)) for cell in row] for row in rows]


def _grid(document: Json) -> Grid:
    if "grid" in document:
        return _numbered([it or "." for it in row] for row in document["grid"])
    ends = {tuple(end): at for at, pair in enumerate(document["pairs"]) for end in pair}
    rows, cols = range(document["rows"]), range(document["cols"])
    return _numbered([ends.get((row, col), ".") for col in cols] for row in rows)


def _label(file: Path) -> Grid | None:
    if not file.exists():
        return None
    size, colon, rest = (text := file.read_text()).partition(":")
    if not colon:
        return _numbered(text.split())
    cols, cells = int(size.split("x")[0]), rest.split(",")[0]
    return _numbered(cells[at : at + cols] for at in range(0, len(cells), cols))


def _outcome(reading: Reading, expected: Grid | None) -> str:
    if "problem" in reading:
        return "refused"
    if reading["doubts"]:
        return "flagged"
    return "exact" if _grid(reading["document"]) == expected else "MISREAD"


def _browser_seconds(page: Page, file: Path) -> float:
    rig.click(page, "Gridproof, home")
    page.evaluate(_WATCH)
    page.locator(".ways input").set_input_files(file)
    seconds = float(page.evaluate("took"))
    page.keyboard.press("Escape")
    page.locator(".review").wait_for(state="detached")
    return seconds


def run(options: Namespace) -> None:
    found = sorted(options.boards.rglob("*")) if options.boards else []
    files = [file for file in found if file.suffix in (".png", ".jpg")][: options.first]
    if not files:
        print("\nPictures: skipped; --boards names no folder with screenshots.")
        return
    with rig.open_browser() as (browser, address):
        page = browser.new_page()
        page.goto(address)
        page.locator("#verdict.good").wait_for()
        times = [_browser_seconds(page, file) for file in files]

    tally: Counter[tuple[str, str]] = Counter()
    rig.heading("Picture", "Native CPU", "Browser", *VARIANTS)
    for file, seconds in zip(files, times, strict=True):
        pixels = decode(file.read_bytes())
        began = process_time()
        reading = review(pixels)
        native = process_time() - began
        image, label = Image.fromarray(pixels), _label(file.with_suffix(".txt"))
        box = [0, image.height / 8, image.width, image.height * 7 / 8]
        if "frame" in reading:
            box = [reading["frame"][side] for side in ("left", "top", "right", "bottom")]
        kind = "No board" if file.name.startswith("notaboard-") else "Unlabelled"
        expected = (
            None if kind == "No board" else label or _grid(reading.get("document", {"grid": []}))
        )
        outcomes = [
            _outcome(review(np.asarray(vary(image, box))), expected) for vary in VARIANTS.values()
        ]
        tally.update(("Labelled" if label else kind, outcome) for outcome in outcomes)
        rig.row(file.name, rig.ms(native), rig.ms(seconds), *outcomes)

    columns = "exact", "flagged", "refused", "MISREAD"
    rig.heading("Pictures and variants", *columns)
    for kind in ("Labelled", "Unlabelled", "No board"):
        rig.row(kind, *(tally[kind, outcome] for outcome in columns))
    print(f"\nIn the browser: median {rig.ms(median(times))}, worst {rig.ms(max(times))}.")
