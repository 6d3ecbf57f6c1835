"""What the page says and draws for a stuck player."""

import pytest
from playwright.sync_api import expect

PAGES = {"light": "#f8f4ec", "dark": "#13151f"}


def test_captions_and_hints_name_colours(app):
    board = {"grid": [[1, 2, 2], [1, 3, 3]], "palette": {"2": "#e8dcc0"}}
    app.start({"puzzle": "flood", "grid": [[1, 2, 3]]}, "play")
    expect(app.click("Colour 3").remark).to_contain_text("Blue (3) does not touch")
    expect(app.click("Solve", "Last step").caption).to_contain_text("Move 2 of 2, blue (3)")
    app.load({"puzzle": "flood", "rules": "free", "grid": [[1, 2, 1]]}, "Play")
    app.click("Solve", "First step", "Next step")
    expect(app.caption).to_contain_text("with red (1), tap")
    app.load({"puzzle": "buttons", **board}, "Play").click("One colour", "Colour 2")
    expect(app.remark).to_contain_text("The cream buttons go in 1 cut.")
    app.load({"puzzle": "buttons", "grid": [[3, 3]]}, "Play").click("Solve", "Last step")
    expect(app.caption).to_contain_text("2 blue buttons from")


@pytest.mark.parametrize(
    ("board", "words", "cell"),
    [
        ({"puzzle": "buttons", "grid": [[1, 1, 2]]}, "has no partner", (0, 0.25)),
        ({"puzzle": "flood", "grid": [[1, 2, None, 1]]}, "No path leads", (0, 1)),
        ("A.A\nB.B\nC.C\n.#.", "every cell must be used", (3, 0)),
    ],
    ids=["buttons", "flood", "numberlink"],
)
def test_a_hint_marks_why_a_board_is_impossible(app, board, words, cell):
    """The cell is either tinted as the cause, or faded as no part of it."""
    app.start(board, "play")
    before = app.look(cell)
    expect(app.click("Hint").remark).to_contain_text(words)
    assert app.look(cell) != before


@pytest.mark.parametrize("theme", PAGES)
def test_a_cell_of_the_pages_colour_has_an_edge_and_a_missing_one_has_none(app, theme):
    app.page.emulate_media(color_scheme=theme)
    board = {"puzzle": "flood", "rules": "free", "grid": [[1, 2, 1, None, 1]]}
    app.start(board | {"palette": {"2": PAGES[theme]}}, "play")

    def shades_at_top(col):
        """Down across the top side of a cell, wherever something is drawn."""
        looks = {app.look((step / 100 - 0.5, col)) for step in range(0, 8)} - {"#000000"}
        return [int(look[1:3], 16) for look in looks]

    page = int(PAGES[theme][1:3], 16)
    assert any(abs(shade - page) > 40 for shade in shades_at_top(1))
    assert all(shade == page for shade in shades_at_top(3))
