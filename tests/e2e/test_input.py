"""Every press, paste and key arrives."""

from random import Random

import pytest
from playwright.sync_api import expect

from solvers.formats import links
from tests.e2e.test_pictures import photo
from tests.package.pictures import painting

ROW = {"puzzle": "flood", "name": "Row", "grid": [[1, 2, 3]]}
FIELDS = "input:not([type=file]), select, textarea"


@pytest.mark.parametrize(
    "is_phone", [True, pytest.param(False, marks=pytest.mark.slow)], ids=["finger", "mouse"]
)
def test_every_field_of_every_dialog_takes_a_press(app, is_phone):
    (app.use_phone() if is_phone else app).open("#numberlink")
    pressed = 0
    for buttons in (
        ["New board"],
        ["Type in"],
        ["Share"],
        ["Play the levels", "Make a pack of your own"],
    ):
        expect(app.click(*buttons).dialog).to_be_visible()
        for summary in app.dialog.locator("summary").all():
            app.hit(summary).frame()
        for field in app.dialog.locator(FIELDS).all():
            expect(app.hit(field) and field).to_be_focused()
            if field.evaluate("(it) => it.matches('select:open')"):
                app.page.keyboard.press("Enter")
            pressed += 1
        app.click("Close")
    assert pressed >= 20


def test_a_tap_beside_a_sheet_closes_it_and_presses_nothing_behind(app):
    app.use_phone().open("#flood")
    tab = app.page.get_by_role("link", name="Gridproof, home").bounding_box()
    expect(app.click("Type in").dialog).to_be_visible()
    app.stroke((tab["x"] + 9, tab["y"] + 9))
    expect(app.dialog).to_be_hidden()
    app.frame()
    assert app.page.url.endswith("flood-it/")


def test_the_pages_own_addresses_open_when_pasted(app):
    app.open("#flood")
    for text, title in (
        (f"{app.address}#daily/buttons/2026-01-02", "Daily puzzle, Fri 2 Jan 2026"),
        (f"Gridproof · Flood-It\nFlooded in 2 moves!\n{app.address}{links.write(ROW)}", "Row"),
        ("Look: https://example.org/#numberlink/lesson/3.", "Lesson: the plug DP"),
        ("#flood", "Row"),
    ):
        app.paste(text)
        expect(app.title).to_have_text(title)


def test_a_phone_has_a_button_to_paste_with(app):
    app.use_phone().open().copy(png=photo(painting.numberlink(Random(2), "dark").canvas))
    expect(app.click("Paste").title).to_have_text("Your screenshot")
    expect(app.home().copy(links.write(ROW)).click("Paste").title).to_have_text("Row")
    app.page.context.clear_permissions()
    expect(app.home().click("Paste").dialog).to_contain_text("Hold a finger in the box")


def test_the_keyboard_is_never_left_nowhere(app):
    keyboard = app.page.keyboard

    def use(name):
        app.tab_to(app.page.get_by_role("button", name=name).first)
        keyboard.press("Enter")

    app.open()
    use("Today’s Buttons")
    expect(app.title).to_contain_text("Daily puzzle")
    expect(app.board).to_be_focused()
    use("Your boards")
    use("Delete Daily")
    expect(app.button("Bring it back")).to_be_focused()
    keyboard.press("Enter")
    expect(app.dialog.locator(".tile", has_text="Daily")).to_be_focused()


def test_buttons_stay_under_the_finger(app):
    def place(name):
        return app.button(name).bounding_box()

    app.use_phone().open("#numberlink").click("Play")
    expect(app.status).to_contain_text("0 of")
    solve = place("Solve")
    for name in ("Hint", "Show the move"):
        app.click(name).rest()
        assert place("Solve") == solve

    pairs = app.click("Edit", "Clear").button("Pairs").bounding_box()
    for cell in ((0, 0), (0, 3), (2, 0), (2, 3)):
        app.drag(cell)
    expect(app.button("Map")).to_be_visible()
    assert place("Pairs") == pairs

    app.copy("nothing").link()
    close = place("Close")
    expect(app.click("Copy link").notice).to_contain_text("Copied")
    assert place("Close") == close


def test_back_closes_a_dialog_and_undo_stays_within_one_puzzle(app):
    app.open("#flood").enter("Buttons")
    expect(app.button("Undo")).to_be_disabled()
    app.click("Share").page.go_back()
    expect(app.dialog).to_be_hidden()
    expect(app.title).to_have_text("A sewing box: 6×6")
    expect(app.example("Small: 5×5").click("Undo").title).to_have_text("A sewing box: 6×6")
    expect(app.click("Return").title).to_have_text("Small: 5×5")
