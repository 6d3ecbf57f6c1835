"""The manual as the site serves it."""

import pytest
from playwright.sync_api import expect

from tests.e2e.driver import manual_pages
from tools.environment import ROOT


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_it_fits_the_screen_and_axe_finds_nothing(page, address, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(address + "manual/")
    for link in manual_pages(page) if width < 1000 else [page.url + "flood.html"]:
        page.goto(link)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, link
        if link.endswith(("index.html", "flood.html")):
            page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
            assert [it["id"] for it in page.evaluate("axe.run()")["violations"]] == [], link


def test_it_follows_the_theme_chosen_in_the_page(page, address):
    page.goto(address + "manual/")
    page.evaluate("""localStorage.setItem("gridproof:preferences", '{"theme": "dark"}')""")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 22, 27)")


def test_it_follows_the_system_otherwise_and_prints_dark_on_light(page, address):
    page.goto(address + "manual/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(250, 248, 244)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 22, 27)")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(27, 29, 35)")
