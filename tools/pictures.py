"""Draws the pictures that are kept in the repository: link previews, and the README's screenshots.

Run `.venv/bin/python -m tools.pictures` after a change to what they show.
"""

import threading
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, ViewportSize, expect, sync_playwright

from tools import browsers
from tools.environment import ROOT
from tools.server import Server
from tools.site import build

_ART = ROOT / "static/art"
# The size that link previews are made for.
_PREVIEW = ViewportSize(width=1200, height=630)
_PHONE = ViewportSize(width=360, height=640)
_WIDE = ViewportSize(width=1120, height=640)
_PHONE_SCALE = 1.5
_GAP = 30
_PATIENCE_MS = 60_000

# A page without its script already has the words, the pictures and the type. These styles lay
# them out as a card.
_CARD = """
    html { overflow: hidden; font-size: 36px }
    footer, noscript, button, ol { display: none !important }
    .game span, .actions, .about > :not(.how-to) { display: none !important }
    .page { max-width: none !important; padding: 1.4rem 1.6rem !important }
    header { height: auto; flex-wrap: wrap; padding: 0 }
    header h1 { flex: 0 0 58%; margin: 1.7rem 40% 0 0; padding: 0; border: 0; font-size: 2rem }
    .still main > .lead { width: 56%; margin: 0.6rem 0; color: var(--muted); font-size: 0.95rem }
    .how-to img { position: fixed; top: 105px; right: 60px; width: 420px }
    .front { display: block; min-height: 0; padding: 0 }
    .stuck { display: block; padding: 0.7rem 0.2rem; background: none; color: inherit }
    .stuck h1 { font-size: 1.8rem }
    .stuck p { color: var(--muted); font-size: 0.9rem }
    .games { grid-template: 6.8rem / repeat(5, 1fr); gap: 0.4rem }
    .games > .game { grid-template-rows: 1fr 2.8em; padding-top: 0.5rem; font-size: 0.75rem }
"""


def _picture(page: Page) -> Image.Image:
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def _save(picture: Image.Image, file: Path) -> None:
    picture.quantize(dither=Image.Dither.NONE).save(file, optimize=True)


def _draw_previews(browser: Browser, site: Path, address: str) -> None:
    page = browser.new_page(viewport=_PREVIEW, bypass_csp=True)
    page.route("**/*.js", lambda route: route.abort())
    games = [art.stem for art in _ART.glob("*.svg") if (site / art.stem / "index.html").exists()]
    for name, path in {"gridproof": "", **{game: f"{game}/" for game in games}}.items():
        page.goto(address + path)
        page.add_style_tag(content=_CARD)
        page.evaluate("document.fonts.ready")
        _save(_picture(page), _ART / f"{name}.png")


def _press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def _draw_phones(browser: Browser, address: str) -> None:
    page = browser.new_page(viewport=_PHONE, device_scale_factor=_PHONE_SCALE, has_touch=True)
    page.goto(address + "flow-free/")
    _press(page, "Hint", "Why?")
    hint = _picture(page)
    page.goto(address + "kami/")
    _press(page, "Hint", "Why?", "Show the move")
    kami = _picture(page)
    page.goto(address)
    expect(page.get_by_text("Today’s puzzles")).to_be_visible()
    screens = [_picture(page), hint, kami]
    step = hint.width + _GAP
    row = Image.new("RGB", (step * len(screens) - _GAP, hint.height), "white")
    for at, screen in enumerate(screens):
        row.paste(screen, (at * step, 0))
    _save(row, ROOT / "docs/phones.png")


def _draw_wide(browser: Browser, address: str) -> None:
    page = browser.new_page(viewport=_WIDE, reduced_motion="reduce")
    page.goto(address + "flood-it/")
    _press(page, "Solve", "First step", *["Next step"] * 11)
    _save(_picture(page), ROOT / "docs/screenshot.png")


def main() -> None:
    site = build()
    expect.set_options(timeout=_PATIENCE_MS)
    with Server(site) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(**browsers.chromium_options())
        _draw_previews(browser, site, server.address)
        _draw_phones(browser, server.address)
        _draw_wide(browser, server.address)
        server.shutdown()


if __name__ == "__main__":
    main()
