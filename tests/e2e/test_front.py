"""The home page, and each game's own page: with a script and without one."""

import re
import shutil
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from solvers.formats import links
from tests.e2e.test_pictures import photo
from tests.package.pictures import painting
from tools import pages

TILES = {
    "Flow Free": "flow-free/",
    "Flood-It": "flood-it/",
    "KAMI": "kami/",
    "Filler": "filler/",
    "Buttons & Scissors": "buttons-and-scissors/",
}
PAGES = TILES | {"Zig-Zag": "zig-zag/"}
ROW = {"puzzle": "flood", "grid": [[1, 2, 3]]}


def test_each_page_can_be_read_without_a_script(browser, address, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        for title, path in PAGES.items():
            page.goto(address)
            expect(page.locator("input[type=file]")).to_have_count(1)
            expect(page.get_by_role("button", name="Your boards")).to_be_visible()
            page.goto(page.get_by_role("link", name=f"{title} solver").evaluate("(it) => it.href"))
            assert page.url == address + path
            assert page.title().startswith(f"{title} solver")
            expect(page.get_by_role("heading", level=1)).to_have_text(f"{title} solver")
            expect(page.get_by_role("listitem")).to_have_count(3)
            expect(page.get_by_role("heading", name="What we prove")).to_be_visible()
            assert page.get_by_role("img").evaluate("(it) => it.naturalWidth") > 0
            expect(page.get_by_text("not connected with them")).to_have_count(1)
            preview = page.locator("[property='og:image']").get_attribute("content")
            assert Image.open(site / path / preview).size == (1200, 630)


def test_given_its_address_the_site_names_its_pages(site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("python"))
    (static,) = folder.glob("static-*")
    still = {"path": "kami/", "title": "<", "description": '"', "preview": "kami.png", "body": ""}
    address = "https://example.org/a&b/"
    pages.write(folder, static, [still], address)
    pages.publish_at(folder, address)
    written = (folder / "kami/index.html").read_text("utf-8")
    assert '<link rel="canonical" href="https://example.org/a&amp;b/kami/">' in written
    assert f'content="https://example.org/a&amp;b/{static.name}/art/kami.png"' in written
    listed = [url[0].text for url in ElementTree.parse(folder / "sitemap.xml").getroot()]
    assert {address + path for path in ("", "manual/", *PAGES.values())} <= set(listed)
    assert '<iframe src="https://example.org/' in (folder / "embed.html").read_text("utf-8")
    assert not (site / "sitemap.xml").exists()


def follow_the_finger(app):
    trail = app.page.locator(".coach polyline").get_attribute("points")
    box = app.board.bounding_box()
    points = [[float(it) for it in point.split(",")] for point in trail.split()]
    app.stroke(*[(box["x"] + x, box["y"] + y) for x, y in points])


@pytest.mark.parametrize(
    "title",
    [
        "Filler",
        pytest.param("Flood-It", marks=pytest.mark.slow),
        pytest.param("KAMI", marks=pytest.mark.slow),
    ],
)
def test_a_tap_before_python_has_loaded_is_a_move(cold_app, title):
    held = []

    def hold(route):
        held.append(route)

    cold_app.page.context.route("**/worker.js", hold, times=1)
    app = cold_app.use_phone().open(TILES[title])
    follow_the_finger(app)
    expect(app.button("Undo")).to_be_disabled()
    while not held:
        app.page.wait_for_timeout(50)
    held[0].continue_()
    expect(app.button("Undo")).to_be_enabled()


def test_each_game_is_one_tap_from_home_and_shows_its_gesture_once(app):
    page = app.use_phone().open().page
    assert app.stored() == []
    for title, path in TILES.items():
        app.hit(page.get_by_role("navigation", name="Games").get_by_text(title))
        expect(page).to_have_url(app.address + path)
        expect(app.game).to_contain_text(title)
        expect(app.button("Hint")).to_be_visible()
        expect(page.locator(".coach p")).to_be_visible()
        follow_the_finger(app)
        expect(app.button("Undo")).to_be_enabled()
        app.rest()
        page.go_back()
        expect(app.button(re.compile(f"^Continue {title}"))).to_be_visible()
    app.enter("Flood-It").example("Small: 6×6")
    expect(app.title).to_have_text("Small: 6×6")
    expect(page.locator(".coach")).to_have_count(0)
    expect(app.home().reload().click_start("Continue").game).to_contain_text("Buttons")


def test_home_needs_no_python(app_without_python):
    app = app_without_python.use_phone().open()
    expect(app.page.get_by_role("progressbar")).to_have_count(0)
    expect(app.enter("KAMI").title).to_have_text("Lanterns")


def test_a_picture_chosen_before_the_script_has_come_is_read(app):
    held = []
    app.page.route("**/app.js", lambda route, _: held.append(route))
    app.page.goto(app.address, wait_until="commit")
    shot = photo(painting.numberlink(Random(2), "dark").canvas)
    app.choose_file("Choose a screenshot", "shot.png", shot, "image/png")
    held.pop().continue_()
    expect(app.title).to_have_text("Your screenshot")


def test_a_picture_is_read_as_the_pages_game_unless_it_is_plainly_another(app):
    tiles = photo(painting.flood(Random(1), "flat", 6, 7, colors=4).canvas)
    app.use_phone().open("kami/").choose_file("Screenshot", "shot.png", tiles, "image/png")
    expect(app.title).to_have_text("Your screenshot")
    expect(app.game).to_contain_text("KAMI")
    pipes = photo(painting.numberlink(Random(2), "dark").canvas)
    app.choose_file("Screenshot", "shot.png", pipes, "image/png")
    expect(app.page).to_have_url(app.address + "flow-free/")


@pytest.mark.parametrize(
    ("old", "path", "status"),
    [
        ("#flood", "flood-it/", "0 moves"),
        ("index.html#numberlink", "flow-free/", "0 of 9 pairs"),
        ("#flood-graph", "#flood-graph", "0 moves"),
        ("kami/index.html", "kami/", "0 moves"),
        (links.write(ROW | {"rules": "free"}), "kami/", "0 moves"),
        ("zig-zag/", "zig-zag/", "Solved"),
    ],
)
def test_an_address_opens_its_game_and_a_reload_stays(app, old, path, status):
    expect(app.open(old).status).to_contain_text(status)
    expect(app.page).to_have_url(app.address + path)
    expect(app.reload().status).to_contain_text(status)
    assert app.page.request.get(app.page.locator("link[rel=icon]").evaluate("(it) => it.href")).ok


def test_a_board_stays_with_the_game_that_it_was_typed_for(app):
    app.open("flow-free/").load("R...R\n.....\n.....\nB...B")
    expect(app.status).to_have_text("0 of 2 pairs joined")
    expect(app.reload().title).to_have_text("Flow Free, 4×5")


def test_back_closes_a_dialog_even_as_the_visit_begins(app):
    expect(app.open().click_start("Study").dialog).to_be_visible()
    app.page.go_back()
    expect(app.dialog).to_be_hidden()
    expect(app.front).to_be_visible()


def test_a_grade_that_a_size_does_not_allow_is_said(app):
    app.open("#levels/buttons/1").click("New board", "Expert", "Start a new board")
    expect(app.notice).to_contain_text("No expert board was found at this size")


def test_kami_and_filler_make_their_own_kind_and_no_board_is_named_by_its_seed(app):
    for game, size, rules in (("KAMI", "10×6", "free"), ("Filler", "5×6", "duel")):
        app.open(TILES[game]).click("New board")
        expect(app.dialog.get_by_label("Seed")).to_be_hidden()
        expect(app.click(size, "Start a new board").title).to_have_text(f"{game}, {size}")
        assert app.saved()["rules"] == rules
        expect(app.button("Play")).to_have_attribute("aria-pressed", "true")
    app.open("kami/").click("New board", "Triangles", "Start a new board")
    expect(app.title).to_have_text("KAMI 2, 29×10")
    assert app.saved()["transposed"]
