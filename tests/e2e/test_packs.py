"""Packs in the page: the shipped levels, a pasted file, and a setter's own."""

import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from solvers import pack, read, solve
from solvers.core.measures import MEASURES
from tests.e2e.test_access import axe_faults
from tools.environment import ROOT

SHIPPED = json.loads((ROOT / "levels/index.json").read_text("utf-8"))
ROWS = [{"puzzle": "flood", "grid": [list(range(1, length + 1))]} for length in (2, 3, 4)]
FILE = "\n".join(map(json.dumps, ROWS))
CLIPBOARD = "navigator.clipboard.readText()"


def level_of(name, number):
    return read(ROOT / f"levels/{name}.jsonl")[number - 1]


def on_hexagons(cell):
    """Where a hexagon lies, in the driver's square cells."""
    row, col = cell
    radius = MEASURES["numberlink"]["hexagon_radius"]
    return row + col % 2 / 2, radius * (1 + 1.5 * col) - 0.5


def draw_path(app, level, path):
    """A finger goes out through a warp's gate, and starts again at the other."""
    if level.get("shape") == "hex":
        app.drag(*map(on_hexagons, path))
        return
    stroke = [path[0]]
    for before, after in pairwise(path):
        is_warp = sorted([before, after]) in level.get("warps", [])
        if is_warp:
            outward = [(a > b) - (a < b) for a, b in zip(before, after, strict=True)]
            app.drag(*stroke, [a + 0.8 * way for a, way in zip(before, outward, strict=True)])
            stroke = []
        stroke.append(after)
    if len(stroke) > 1:
        app.drag(*stroke)


def play_perfectly(app, level):
    expect(app.status).to_have_text(re.compile("^0 "))
    answer = solve(level)
    for path in answer.get("paths", []):
        draw_path(app, level, path)
    for cut in answer.get("cuts", []):
        app.drag(*cut)
    for move in answer.get("moves", []):
        if level.get("rules") == "free":
            app.click(f"Colour {move[1]}").drag(move[0])
        else:
            app.click(f"Colour {move}")
    expect(app.facts.last).to_have_text("★ Star")


@pytest.mark.slow
@pytest.mark.parametrize("shipped", SHIPPED, ids=lambda shipped: shipped["name"])
def test_the_first_ten_levels_are_played_by_taps(app, shipped):
    app.use_phone().open(f"#levels/{shipped['name']}/1")
    for number in range(1, 11):
        expect(app.title).to_have_text(f"{shipped['title']}: Level {number}")
        play_perfectly(app, level_of(shipped["name"], number))
        app.click("Next level")
    expect(app.click("All levels").dialog).to_contain_text("10 of 30 won · 10 ★")


def test_levels_draw_without_python(app_without_python):
    app = app_without_python.use_phone().open()
    app.click("Levels").click_start("Bridges")
    expect(app.dialog.locator(".level")).to_have_count(30)
    expect(app.dialog.locator(".level").last).to_be_in_viewport(ratio=1)
    expect(app.click_start("Level 30").title).to_have_text("Bridges: Level 30")
    assert app.saved()["pairs"] == level_of("flow-bridges", 30)["pairs"]
    assert app.page.url == f"{app.address}flow-free/#levels/flow-bridges/30"


def test_a_level_earns_a_star_and_a_time_that_outlive_its_board_in_a_backup(app, keeper, new_tab):
    app.use_phone().open().click("Levels")
    assert axe_faults(app.page) == []
    app.click_start("Classic", "Level 1,")
    play_perfectly(app, level_of("flow", 1))
    expect(app.remark).to_have_text(re.compile(r"^Time 0:\d\d, your best so far\.$"))
    expect(app.copy("nothing").click("Share result").notice).to_contain_text("Copied")
    title, result, dare = app.page.evaluate(CLIPBOARD).splitlines()
    assert title == "Gridproof · Flow Free · Classic: Level 1"
    assert re.fullmatch(r"Solved! 0:\d\d · No hints · ★ Star", result)
    assert dare == f"Can you beat that? {app.address}flow-free/#levels/flow/1"

    expect(app.home().click_start("Continue").title).to_have_text("Classic: Level 2")
    app.click("Your boards", "Delete Classic: Level 1")
    backup = app.download("Back up").path().read_bytes()
    app.rest()
    app.page.goto("about:blank")
    keeper.evaluate("new Promise((ok) => (indexedDB.deleteDatabase('gridproof').onsuccess = ok))")
    other = new_tab().open().click("Your boards")
    other.choose_file("Restore", "boards.jsonl", backup)
    expect(other.notice).to_contain_text("Restored")
    other.click("Close", "Levels").click_start("Classic")
    expect(other.button("Level 1, easy, starred")).to_be_visible()
    assert axe_faults(other.page) == []


def test_a_pasted_pack_goes_level_by_level_and_a_star_takes_a_whole_clean_game(app):
    app.use_phone().open().paste(FILE)
    app.click("Level 2").take_hint().click("Make this move", "Colour 3")
    expect(app.facts).to_have_text(["On par", "1 hint"])
    # Neither Undo nor a restart that is undone makes it a new game.
    expect(app.click("Undo", "Colour 3").facts).to_have_text(["On par", "1 hint"])
    expect(app.click("Restart").status).to_contain_text("0 moves")
    expect(app.click("Undo", "Undo", "Colour 3").status).to_contain_text("Flooded")
    expect(app.click("All levels").button("Level 2, won")).to_be_visible()
    app.click("Close", "Restart", "Colour 2", "Colour 3")
    expect(app.facts).to_have_text(["On par", "No hints", "★ Star"])
    expect(app.reload().click("Next level").title).to_have_text("3 puzzles: Level 3")
    expect(app.button("Undo")).to_be_disabled()
    app.click("Colour 2", "Colour 3", "Colour 4", "Next level")
    expect(app.dialog).to_contain_text("2 of 3 won · 2 ★")


def test_a_pack_is_arranged_and_follows_its_boards_edits(app):
    def saved_grids():
        return [level["grid"] for level in read(app.download("Save file").path())]

    app.use_phone().open().paste(FILE)
    app.click("Level 1", "Colour 2", "Edit", "Colour 1").drag((0, 1))
    app.click("Colour 2").drag((0, 0))
    app.click("All levels", "Arrange", "Move Level 2 up").set("Name", "<b>Mine")
    assert axe_faults(app.page) == []
    assert saved_grids() == [[[1, 2, 3]], [[2, 1]], [[1, 2, 3, 4]]]
    app.set("Place of Level 3", 1)
    app.click("Take out Level 2", "Put it back", "Delete pack", "Bring it back")
    assert saved_grids() == [[[1, 2, 3, 4]], [[1, 2, 3]], [[2, 1]]]
    expect(app.reload().title).to_have_text("<b>Mine: Level 3")


def test_a_shipped_pack_is_changed_only_in_a_copy(app):
    app.open("#levels/flow/1").click("All levels", "Arrange", "Take out Level 1")
    expect(app.dialog.get_by_role("heading").first).to_have_text("My Classic")
    expect(app.click("All packs").dialog).to_contain_text("29 levels")
    expect(app.click_start("Classic").dialog.locator(".level")).to_have_count(30)


def test_making_a_pack_can_be_cancelled_and_a_second_has_its_own_name(app):
    app.use_phone().open().click_start("Make", "A pack of levels").set("How many", 200)
    app.click("Make the levels")
    expect(app.dialog.locator("progress[value^='0.']")).to_be_visible()
    expect(app.dialog).to_contain_text("of 200")
    app.click("Cancel")
    expect(app.dialog.locator("progress")).to_be_hidden()
    expect(app.dialog.get_by_label("How many")).to_have_value("200")
    for title in ("My Flow Free", "My Flow Free (2)"):
        app.set("How many", 1)
        app.choose("Last size", "5×5")
        app.click("Make the levels")
        expect(app.dialog.get_by_role("heading").first).to_have_text(title)
        app.click("All packs").click_start("Make a pack")


def test_the_page_makes_the_same_pack_as_the_command(app):
    app.use_phone().open().click_start("Make", "A pack of levels").set("How many", 3)
    app.choose("Last size", "5×5")
    app.choose("Last grade", "easy")
    app.unfold("More options")
    app.set("Seed", 4)
    assert axe_faults(app.page) == []
    app.click("Make the levels", "Arrange")
    made = read(app.download("Save file").path())
    assert made == pack("flow", count=3, seed=4, size=5, difficulty="easy")
