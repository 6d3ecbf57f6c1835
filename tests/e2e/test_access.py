"""Every screen fits a phone, passes axe, and says plainly when it cannot run."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from solvers.flood.fixed.generator import random_board
from tests.e2e.hands import PHONE
from tools.environment import ROOT

# Whatever of these is on show must be wholly in the window, with the page not scrolled.
OUT_OF_SIGHT = """() => [...document.querySelectorAll("#board, .front > *, .bar button, #dock *")]
  .filter((it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    return Math.min(left, top) < 0 || right > innerWidth || bottom + scrollY > innerHeight + 1;
  })
  .map((it) => it.outerHTML.slice(0, 80))"""


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'], iframes: false })")["violations"]
    return [(it["id"], it["nodes"][0]["html"]) for it in found]


@pytest.mark.parametrize(
    ("scheme", "size"),
    [
        pytest.param("light", {"width": 1280, "height": 720}, marks=pytest.mark.slow),
        ("dark", PHONE),
    ],
)
def test_each_screen_is_in_view_at_once_and_axe_finds_nothing(app, scheme, size):
    page = app.page
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    (app.use_phone if size == PHONE else page.set_viewport_size)(size)
    app.open()

    def audit(view, by_axe=True):
        assert page.evaluate(OUT_OF_SIGHT) == [], view
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], view
        assert not re.search(r"\bauto\b|positions", page.locator("main").inner_text()), view
        if by_axe:
            assert axe_faults(page) == [], view

    audit("home")
    app.click_start("Study")
    for link in app.dialog.locator("a[href*='manual/']").all():
        assert page.request.get(link.get_attribute("href")).ok
    audit("study")
    app.click("Close").click_start("Make")
    audit("make")
    app.click("Close").enter("KAMI")
    audit("a first game")
    for tab in ("Flood-It", "Buttons", "Graphs", "Flow Free"):
        # Each puzzle is in front of axe in one of the two runs.
        by_axe = (tab in ("Flood-It", "Buttons")) == (scheme == "light")
        app.enter(tab).click("Solve", "Why?", "Next step")
        audit(f"{tab}: why", by_axe)
        assert app.status.bounding_box()["height"] < 30, "the verdict is one line"
        app.click("Play").take_hint()
        audit(f"{tab}: a hint", by_axe)
        app.click("Edit")
        audit(f"{tab}: the editor", by_axe)
    for buttons in (
        ["Share"],
        ["Your boards"],
        ["New board"],
        ["Type in"],
        ["New board", "Daily"],
    ):
        app.click(*buttons)
        audit(buttons)
        page.keyboard.press("Escape")
    app.load({"puzzle": "flood", "grid": [[1, 2]]}, "Play").click("Colour 2")
    expect(app.button("Next puzzle")).to_be_visible()
    audit("a win")
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.evaluate("document.activeElement.closest('#dock') !== null")
    app.home()
    audit("home, with a game to continue")


def test_a_long_board_opens_whole_and_a_longer_says_that_it_scrolls(app_without_python):
    app = app_without_python
    app.use_phone()
    board = random_board(Random(1), 8, 40, 2)
    board["grid"][7][39] = 3
    assert app.start(board, "edit").look((7, 39)) == "#2f6fe0"
    app.set("Columns", 120)
    expect(app.page.get_by_text("Part of the board")).to_be_visible()


def test_an_old_browser_is_told_which_ones_work(cold_app, site):
    cold_app.page.add_init_script("delete CanvasRenderingContext2D.prototype.roundRect")
    cold_app.page.goto(cold_app.address)
    expect(cold_app.page.get_by_text("It works in Safari 16.4")).to_be_visible()
    assert cold_app.board.count() == 0
    styles = next(site.glob("static-*/style.css")).read_text("utf-8")
    for name in ("user-select", "text-size-adjust"):
        assert styles.count(f" -webkit-{name}") == styles.count(f" {name}") > 0
    assert not re.search("=>|const |let ", next(site.glob("static-*/check.js")).read_text("utf-8"))


def test_the_policy_refuses_inline_scripts(app_without_python):
    page = app_without_python.open("#flood").page
    assert not page.evaluate("""() => {
      const script = document.createElement("script");
      document.body.append(Object.assign(script, { text: "window.ran = 1" }));
      return "ran" in window;
    }""")
    policy = page.locator("meta[http-equiv]").get_attribute("content")
    assert re.sub(r"sha256-[\w+/=]{44}", "BOOKLET", policy).startswith(
        "default-src 'self'; style-src 'self' 'BOOKLET'; script-src 'self' 'wasm-unsafe-eval';"
    )
