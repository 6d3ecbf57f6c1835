import json
import re
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from solvers import read

NAME = "<img src=x onerror=alert(1)>"
ROW = {"puzzle": "flood", "grid": [[2, 1, 3, 4, 2]], "start": [0, 1]}


def test_formats_pictures_and_file_names(app):
    app.open("#flood").load("https://puzz.link/p?numlin/5/5/1j2h3m1h2j3")
    app.load(app.saved() | {"name": NAME}).click("Solve", "Last step")
    assert read(app.link()) == [app.saved()]
    app.unfold("For other tools")
    app.choose("Format", "janko")
    expect(app.dialog).to_contain_text("would lose the board's classic rules")
    app.choose("Format", "svg of the answer")
    assert ElementTree.parse(app.download("Save file").path()).getroot()[0].text == NAME
    picture = Image.open(app.download("Save as PNG").path())
    assert picture.getpixel((60, 25))[:3] == (0xE5, 0x48, 0x4D)
    assert app.page.locator("img:not(.how-to *)").count() == 0

    # A board that arrives while the dialog is open is the one that is shared next.
    app.load(ROW | {"name": "★★★"})
    assert read(app.link())[0]["name"] == "★★★"
    app.unfold("For other tools")
    assert app.download("Save file").suggested_filename == "flood.json"


def test_a_board_with_a_loose_end_can_be_shared(app, new_tab):
    app.open("#numberlink").load("A.A\nB.B\nC..")
    expect(app.notice).to_contain_text("Colour C has 1 end")
    link = app.link()
    app.unfold("For other tools")
    assert json.loads(app.download("Save file").path().read_text())["loose"] == [[2, 0, 3]]
    app.click("Close", "Your boards", "Delete Flow Free, 3×3")
    assert new_tab().open(link.removeprefix(app.address)).saved()["loose"] == [[2, 0, 3]]


def test_a_link_carries_the_mode_the_moves_and_the_step(app, new_tab):
    app.start(ROW, "play").click("Colour 3", "Colour 2")
    expect(app.status).to_contain_text("2 moves")
    game = app.link().removeprefix(app.address)
    app.click("Close", "Solve", "Why?", "Next step")
    expect(app.caption).to_contain_text("2 of")
    caption, step = app.caption.inner_text(), app.link().removeprefix(app.address)
    app.click("Close", "Your boards", "Delete Flood-It, 1×5").rest()
    app.page.goto("about:blank")

    other = new_tab().open(game)
    expect(other.status).to_have_text("2 moves, 2 cells to go")
    assert other.page.url == app.address + "flood-it/"
    expect(other.open(step).caption).to_have_text(caption)


def test_a_link_draws_before_python_and_a_damaged_one_is_said_once(app_without_python):
    app = app_without_python.start(ROW, "answer")
    assert app.look((0, 2)) == "#2f6fe0"
    expect(app.dialog).to_be_hidden()
    expect(app.page.get_by_label("Loading the solver")).to_be_visible()
    link = app.link()
    app.page.goto("about:blank")
    app.page.goto(link.split("&")[0][:-12])
    expect(app.notice).to_contain_text("cut short")
    expect(app.reload().notice).to_be_empty()
    assert app.saved()["grid"] == ROW["grid"]

    app.page.evaluate("window.dispatchEvent(new Event('beforeprint'))")
    app.page.emulate_media(media="print", color_scheme="dark")
    expect(app.page.locator("#printed canvas")).to_be_visible()
    expect(app.page.get_by_role("button")).to_have_count(0)
    expect(app.page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_format_that_cannot_hold_the_game_says_so(app):
    app.start("A.A\nB.B\nC.C", "play").drag((0, 0), (0, 2))
    expect(app.status).to_contain_text("1 of 3")
    app.click("Share").unfold("For other tools")
    text = app.dialog.get_by_label("The text to copy")
    expect(text).to_have_value(re.compile('"drawn"'))
    expect(app.dialog).not_to_contain_text("without your moves")
    app.choose("Format", "grid")
    expect(app.dialog).to_contain_text("without your moves")
