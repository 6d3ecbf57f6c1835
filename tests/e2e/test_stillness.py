"""The board stays where it is, and what is in hand stays with its board."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from solvers import generate
from solvers.flood.fixed.generator import random_board

BLANK = {"puzzle": "numberlink", "rows": 12, "cols": 12, "pairs": []}
PRESSED = ("aria-pressed", "true")
# In pixels from the top of the window: where the board stays once the page has scrolled.
STUCK_AT = 8
OVERLAPS = """() => {
  const boxes = [...document.querySelectorAll("header a, header button")]
    .map((it) => it.getBoundingClientRect()).filter((box) => box.width);
  return boxes.filter((box, at) => box.right > (boxes[at + 1]?.left ?? innerWidth) + 0.5).length;
}"""


def test_a_level_is_entered_on_a_still_board_and_is_not_judged_half_way(app):
    app.use_phone().start(BLANK, "edit")
    cells = [(0, 3), (6, 1), (1, 1), (8, 3), (1, 2), (10, 6)]
    place = app.drawn_at()
    for point in app.points(*cells):
        app.stroke(point)
        app.rest()
        expect(app.status).to_have_text(re.compile("so far|to pair"))
        assert app.drawn_at() == place
    assert [tuple(end) for pair in app.saved()["pairs"] for end in pair] == cells

    # Nor does a first warp move it, or another mode, or a notice.
    app.click("Warp").drag((4, 0))
    assert app.saved()["warps"] and app.drawn_at() == place
    for name in ("Play", "Hint", "Solve"):
        app.click(name).rest()
        assert app.drawn_at() == place


def test_two_pairs_are_judged_live_once_that_has_been_asked(app):
    app.start(BLANK, "edit")
    for cell in ((0, 3), (6, 1), (1, 1), (8, 3)):
        app.drag(cell)
    expect(app.status).to_have_text("2 pairs so far")
    expect(app.click("Solve").status).to_contain_text("No solution")
    expect(app.click("Edit").drag((8, 3), (8, 4), (6, 4)).status).not_to_contain_text("so far")
    expect(app.status).to_have_text(re.compile("Solved|No solution"))


@pytest.mark.slow
def test_a_tool_and_the_map_stay_with_their_board(app):
    app.use_phone().open("#numberlink").click("Edit")
    for tool in ("Wall", "Paths"):
        app.click(tool).home().click_start("Study", "The map")
        expect(app.button("Map")).to_have_attribute(*PRESSED)
        before = app.saved()
        first = before["pairs"][0][0]
        app.drag(first, (first[0], first[1] + 1))
        assert app.saved()["pairs"] == [
            [[first[0], first[1] + 1], before["pairs"][0][1]],
            before["pairs"][1],
        ]
        assert not app.saved().get("walls")

    app.home().click_start("Study", "The catalogue").click("L3, example 1")
    expect(app.status).to_contain_text("No solution")
    expect(app.button("Map")).to_have_attribute("aria-pressed", "false")
    app.click("Map").home().click_start("Make", "Design a Numberlink")
    for row in (0, 1):
        expect(app.drag((row, 0), (row, 6)).status).to_contain_text(f"{42 - 7 * row} cells")
    assert app.look((0, 3)) != app.look((4, 3))


def test_a_method_and_a_brush_do_not_follow_to_the_next_board(app):
    app.open("#flood").click("Edit", "No cell").unfold("Search options")
    app.choose("Method", "greedy")
    app.example("Small: 6×6").click("Edit").unfold("Search options")
    expect(app.page.get_by_role("combobox", name="Method")).to_have_value("auto")
    expect(app.button("Colour 1")).to_have_attribute(*PRESSED)
    app.page.go_back()
    expect(app.button("No cell")).to_have_attribute(*PRESSED)


def test_a_lesson_offers_no_other_rules(app):
    for puzzle in ("flood", "flood-graph"):
        app.open(f"#{puzzle}/lesson").click("Change the board")
        expect(app.page.get_by_label("Colours", exact=True)).to_be_visible()
        expect(app.page.get_by_role("combobox", name="Rules")).to_have_count(0)


def test_another_shape_says_what_it_removed_and_offers_it_back(app):
    app.use_phone().open("#numberlink").example("Bridges and warps").click("Edit")
    before = app.saved()
    app.choose("Cells", "hex")
    expect(app.notice).to_contain_text("That removed 1 bridge and 2 warps.")
    expect(app.notice).to_be_in_viewport()
    assert app.click("Put them back").saved() == before


def test_the_moves_to_copy_are_in_view_on_a_phone(app):
    app.use_phone().open("#flood").click("Solve")
    expect(app.status).to_contain_text("19 moves, proved")
    chips = app.page.get_by_role("group", name="Moves").get_by_role("button")
    expect(chips).to_have_count(19)
    expect(chips.last).to_be_in_viewport(ratio=1)


def test_every_colour_is_in_view_to_choose_from(app):
    app.use_phone().start(generate("numberlink", size=12, pairs=16, seed=1), "play")
    colors = app.click("One colour").page.get_by_role("group", name="Colour to see")
    expect(colors.get_by_role("button")).to_have_count(16)
    expect(colors.get_by_role("button").last).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_hard_board_has_steps_while_its_search_goes_on(app):
    grid = random_board(Random(1), 14, 14, 6)["grid"]
    app.start({"puzzle": "flood", "rules": "free", "grid": grid}, "answer").click("Solve")
    expect(app.click("Next step").caption).to_contain_text("Move 1 of")
    expect(app.remark).to_have_text("Still searching…")
    app.click("Stop")


def test_large_text_leaves_the_headers_buttons_apart(app_without_python):
    page = app_without_python.use_phone().open("#flood").page
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    assert page.evaluate(OVERLAPS) == 0


def test_the_end_of_a_wide_page_does_not_push_the_board_up(app):
    app.page.set_viewport_size({"width": 1280, "height": 720})
    app.start(BLANK, "edit")
    app.page.mouse.move(1000, 600)
    app.page.mouse.wheel(0, 5000)
    expect(app.page.get_by_role("link", name="Licences")).to_be_in_viewport()
    app.rest()
    assert app.page.locator(".stage").bounding_box()["y"] == STUCK_AT
