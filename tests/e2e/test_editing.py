import json

import pytest
from playwright.sync_api import expect


def test_a_flood_board_is_edited_before_python_arrives(app_without_python):
    app = app_without_python.open("#flood").click("Edit", "Colour 3")
    app.drag((2, 1), (2, 12))  # one jump: the cells between are painted too
    painted = app.saved()["grid"]
    assert painted[2][1:13] == [3] * 12
    assert app.click("Undo").saved()["grid"] != painted
    expect(app.button("Undo")).to_be_disabled()
    app.page.keyboard.press("Control+Shift+Z")
    app.page.reload()
    assert {app.look((2, col)) for col in (1, 6, 12)} == {"#2f6fe0"}

    app.drag((0, 0), (5, 6))
    assert app.saved()["start"] == [5, 6]
    app.click("★ Start cell").drag((13, 2))
    assert (app.saved()["start"], app.saved()["grid"]) == ([13, 2], painted)
    app.press("5", "ArrowDown", "Space", "Shift+ArrowRight")
    assert app.saved()["grid"][1][:2] == [5, 5]

    app.set("Rows", 3)
    top = app.saved()["grid"]
    app.set("Columns", 20)
    assert [row[:14] for row in app.saved()["grid"]] == top
    app.set("Colours", 2)
    assert {cell for row in app.saved()["grid"] for cell in row} == {1, 2}
    app.set("Colours", 36)
    expect(app.button("Colour 36")).to_be_attached()
    app.set("Rows", 0)
    expect(app.page.get_by_text("Type a whole number from 1.")).to_be_visible()
    assert len(app.saved()["grid"]) == 3


@pytest.mark.slow
def test_the_theme_follows_the_system_until_chosen_and_damage_is_set_aside(app_without_python):
    page = app_without_python.open().page
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(19, 21, 31)")
    app_without_python.click("Switch between light and dark")
    page.evaluate("localStorage.setItem('gridproof:board:flood', '{\"grid\": 7')")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(248, 244, 236)")
    expect(app_without_python.notice).to_contain_text("set aside")
    assert "grid" in page.evaluate("localStorage.getItem('gridproof:board:flood')")


def test_text_and_files_are_read_and_what_was_passed_over_is_said(app):
    app.open("#flood").load("Level 1\r\n1;2;3\r\n2;3;1\r\n")
    assert app.saved()["grid"] == [[1, 2, 3], [2, 3, 1]]
    expect(app.notice).to_contain_text("Passed over a title")
    for text, words in (
        ("1 2 3\n1 2\n3 2 1", "Line 2 has 2 cells"),
        ("https://puzz.link/p?nurikabe/5/5/1j2h3m", "This is Nurikabe."),
    ):
        app.paste(text)
        expect(app.dialog.get_by_role("alert")).to_contain_text(words)
        expect(app.dialog.get_by_role("textbox")).to_have_value(text)
    assert app.saved()["name"] == "Level 1"

    name = "<img src=x onerror=alert(1)>"
    two = [{"puzzle": "flood", "grid": [[1]]}, {"puzzle": "flood", "name": name, "grid": [[4, 5]]}]
    app.choose_file("Choose a file", "two.json", json.dumps(two).encode())
    expect(app.click("Level 2").title).to_have_text(f"two: {name}")

    app.click("Type in")
    app.choose_file("Choose a file", "a.txt", "Level 3\r\nA . A\r\nB . B\r\n".encode("utf-16"))
    expect(app.title).to_have_text("Level 3")
    app.paste("1 1 2\n1 2 2\n1 2 2")
    expect(app.notice).to_contain_text("Which game is this?")
    expect(app.click("Buttons & Scissors").title).to_have_text("Buttons & Scissors, 3×3")
