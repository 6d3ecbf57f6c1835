"""Free Flood-It, triangles and missing cells in the page."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.e2e.test_pictures import pick, png
from tests.package.pictures import paper

ROW = {"puzzle": "flood", "rules": "free", "grid": [[1, 2, 1, 3, 4, 3]]}


def test_a_free_game_is_played_hinted_shown_and_edited(app):
    fetched = []
    app.page.on("request", lambda it: fetched.append(it.url))
    app.open("#flood")
    assert not [it for it in fetched if "/free-" in it]
    app.start(ROW, "play")
    assert [it for it in fetched if "/free-" in it]
    red = app.look((0, 0))
    app.click("Colour 1").drag((0, 1))
    expect(app.status).to_have_text("1 move, 4 patches left")
    app.reload()
    expect(app.status).to_have_text("1 move, 4 patches left")
    assert app.look((0, 1)) == red
    for _ in range(2):
        app.take_hint()
        app.click("Make this move")
    expect(app.status).to_contain_text("Flooded in 3")

    app.click("Answer")
    app.click("Next step")
    expect(app.caption).to_contain_text("Move 1 of 3: with red (1)")
    app.click("Edit", "No cell").drag((0, 2))
    app.choose("Rules", "fixed")
    app.choose("Cells", "triangle")
    app.click("Solve")
    expect(app.status).to_have_text("No solution")
    assert (app.saved()["grid"], app.saved()["shape"]) == ([[1, 2, None, 3, 4, 3]], "triangle")


def test_a_kami_screenshot_is_corrected_and_opens_under_free_rules(app):
    pixels = paper.kami2(columns := paper.triangles(1))
    pixels[245:275, 35:50] = 255  # something lies over a triangle or two
    pick(app.open(), png(Image.fromarray(pixels)))
    expect(app.dialog).to_contain_text("could not be read for sure")
    while (onward := app.button("Next marked cell")).count():
        app.hit(onward)
        note = app.dialog.get_by_text("doubtful").text_content()
        row, col = (int(it) - 1 for it in re.findall(r"\d+", note)[:2])
        app.hit(app.dialog.get_by_role("button", name=f"Colour {columns[col][row]}"))
        app.press("Space")
        expect(app.button("Use this board")).to_be_enabled()
    app.click("Use this board")
    expect(app.status).to_contain_text("patches left")
    assert app.saved()["grid"] == columns
