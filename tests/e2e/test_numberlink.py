import re
from random import Random

import pytest
from playwright.sync_api import expect

from solvers import read
from solvers.formats import links
from tests.e2e.driver import PATIENCE

RED, YELLOW, CARD = "#e5484d", "#f7d23e", "#fffdf9"


def greens(app):
    """The share of the canvas that is green."""
    image = app.pixels()
    found = sum(n for n, (r, g, b, _) in image.getcolors(10**6) if g > r + 30 and g > b + 10)
    return found / image.width / image.height


def test_two_pairs_are_judged_live_mapped_and_explained(app):
    app.open("zig-zag/")
    expect(app.status).to_have_text("Solved")
    expect(app.click("Why?", "Next step").caption).to_contain_text("Strip reduction")

    app.click("Edit").drag((13, 3), (13, 4))
    expect(app.remark).to_contain_text("checkerboard")
    assert app.look((0, 0)) == app.look((1, 1)) == CARD != app.look((0, 1))
    app.drag((13, 4), (13, 5))
    expect(app.status).to_have_text("Solved")
    expect(app.click("Map").remark).to_contain_text("The ringed end could go on any green cell")
    assert app.look((0, 2)) == app.look((15, 1)) != app.look((0, 1))
    expect(app.click("Solve").caption).to_have_text("Every pair is joined.")
    assert greens(app) == 0

    app.use_phone()
    app.click("Edit", "Map", "Catalogue")
    expect(app.dialog.locator(".tile")).to_have_count(78)
    expect(app.click("L2, example 1").remark).to_contain_text("corner cell would join two colours")
    expect(app.board).to_be_in_viewport(ratio=1)


def test_the_map_of_a_large_board_is_green_only_where_an_end_can_go(app):
    app.use_phone()
    board = {"puzzle": "numberlink", "rows": 130, "cols": 130, "pairs": [[[20, 20], [100, 100]]]}
    app.start(board | {"loose": [[30, 90, 2]]}, "edit").click("Map")
    expect(app.remark).to_contain_text("No place works")
    assert greens(app) == 0
    app.load(board | {"loose": [[30, 91, 2]]} | {"name": "x"}, "Map")
    expect(app.remark).to_contain_text("Only every other cell")
    assert 0.3 < greens(app) < 0.55


@pytest.mark.slow
def test_a_huge_board_offers_a_move_that_works_and_shades_where_solutions_differ(app):
    pairs = [[[400, 500], [2100, 1902]], [[700, 2000], [1800, 801]]]
    board = {"puzzle": "numberlink", "rows": 2560, "cols": 2560, "pairs": pairs}
    app.start(board, "answer")
    expect(app.status).to_have_text("No solution")
    assert app.look((400, 600)) != app.look((500, 600)) == CARD  # a magnified piece
    expect(app.button("Allow empty cells")).to_be_hidden()
    app.click("Move one end by one cell")
    expect(app.status).to_have_text("Solved, but not unique")
    app.click("Last step")
    assert app.look((1280, 1280)) in (RED, YELLOW)
    expect(app.click("Second solution").caption).to_contain_text("differ in the shaded regions")
    image = app.pixels()
    assert sum(n for n, look in image.getcolors(10**6) if look[2] > 120) > image.height**2 / 20

    # A board that an earlier release left under other rules can be put right.
    app.load(board | {"name": "x"}, "Edit").choose("Rules", "classic")
    app.set("Rows", 2000)
    assert app.click("Clear").saved()["rules"] == "fill"


def test_editing_rules_and_uniqueness(app):
    app.open("#numberlink").click("Edit").set("Rows", 2000)
    expect(app.page.get_by_text("At most 1,111: this board may have 10,000 cells")).to_be_visible()
    app.click("Clear").set("Rows", 3)
    app.set("Columns", 4)
    for cell in ((0, 0), (0, 3), (1, 0), (1, 3), (2, 0)):
        app.drag(cell)
    expect(app.click("Solve").remark).to_contain_text("Colour 3 has 1 end, at row 3, column 1")
    app.click("Edit the board").drag((2, 3))
    expect(app.click("Solve").status).to_have_text("Solved, and proved unique")

    # Taps on an answer neither hide it nor change the board.
    app.click("Last step")
    solved = app.saved()
    for cell in ((0, 1), (0, 0), (0, 0)):
        app.drag(cell)
    assert (app.saved(), app.look((0.1, 1))) == (solved, RED)

    app.click("Edit").drag((2, 3), (2, 2))
    expect(app.click("Solve").status).to_have_text("No solution")
    expect(app.click("Allow empty cells").status).to_contain_text("Solved")

    app.click("Edit", "Bridge").drag((0, 2))
    expect(app.click("Solve").remark).to_contain_text("The bridge at row 1, column 3")
    assert app.look((-0.3, 2)) != CARD
    app.click("Edit").drag((0, 2))
    expect(app.page.get_by_text("The bridge at")).to_be_hidden()

    app.click("Wall").drag((0.5, 0.6), (0.5, 2.4))
    app.click("Hole").drag((2, 3))
    app.click("Warp").drag((1, 0))
    board = app.saved()
    assert board["walls"] == [[[0, 1], [1, 1]], [[0, 2], [1, 2]]]
    assert (board["holes"], board["warps"]) == ([[2, 3]], [[[1, 0], [1, 3]]])

    app.load("A....\n.B.B.\n.C.C.\n....A", "Edit").choose("Rules", "classic")
    expect(app.click("Solve", "Other solutions").caption).to_contain_text("at the marked cells")
    second = app.pixels()
    expect(app.click("Next step").caption).to_contain_text("Solution 3 differs")
    assert app.pixels() != second


def test_every_example_solves_and_random_keeps_hexagons(app):
    app.open("#numberlink")
    for name in ("Walls and holes", "Bridges and warps", "Strict: 12×12", "Hexagons"):
        expect(app.example(name).click("Solve").status).to_contain_text("proved unique")
    expect(app.remark).to_contain_text(re.compile(r"^(Easy|Medium|Hard|Expert)\. "))
    expect(app.click("Why?").caption).to_contain_text("1 of")
    before = app.pixels()
    expect(app.click("Next step").caption).to_contain_text("2 of")
    assert app.pixels() != before
    assert app.random(Seed=1).saved()["shape"] == "hex"


def test_playing_by_pointer_and_by_keyboard(app):
    app.start("A.A\nB.B\nC.C", "play").drag((0, 0), (0, 2))
    app.drag((1, 0), (1, 1), (2, 1))
    expect(app.click("Hint").remark).to_contain_text("(B) is wrong after row 2, column 2")
    app.click("Rub it out").drag((1, 2), (1, 0))
    expect(app.page.locator("#par")).to_have_text("Easy")
    expect(app.click("One colour", "Colour C").remark).to_contain_text("Look at yellow (C)")
    expect(app.click("Why?").remark).to_contain_text("only one way on")
    app.click("Whole path", "Make this move")
    expect(app.status).to_have_text("Solved!")
    expect(app.click("Restart").status).to_contain_text("0 of 3")
    app.press("Shift+ArrowRight", "Shift+ArrowRight", "ArrowDown", "Space", "ArrowLeft", "Space")
    app.press("ArrowLeft", "Space", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight")
    expect(app.status).to_have_text("Solved!")


def test_a_game_in_progress_opens_judged_and_is_the_same_board(app):
    level = read("A....A\nB....B\nC....C")[0] | {"rules": "strict"}
    detour = [[0, 0], [0, 2], [1, 2], [1, 3], [0, 3], [0, 5]]
    app.open(links.write(level | {"drawn": [detour, [[2, 5], [2, 0]]]}))
    for _ in range(2):
        expect(app.remark).to_contain_text(
            "Red (A) is wrong between row 1, column 3 and row 1, col"
        )
        expect(app.status).to_have_text("2 of 3 pairs joined")
        app.reload()
    assert (app.saved(), app.record().get("hints")) == (level, None)
    expect(app.click("Rub it out").status).to_have_text("1 of 3 pairs joined")
    app.drag((0, 3), (0, 2))
    expect(app.status).to_have_text("2 of 3 pairs joined")


def test_a_drag_or_a_hint_from_a_bridge_draws_the_right_colour(app):
    app.start(read("#A#\nB+B\n#A#", "numberlink")[0], "play")
    for end in ((0, 1), (1, 0)):
        app.drag(end, (1, 1))
    app.rest()
    app.drag((1, 1), (1, 2))
    expect(app.status).to_have_text("1 of 2 pairs joined")
    expect(app.click("Undo").status).to_have_text("0 of 2 pairs joined")
    app.take_hint().click("Make this move").take_hint().click("Make this move")
    expect(app.status).to_have_text("Solved!")


def test_warps_are_explained_and_clear_of_the_edge_and_take_a_flick(app):
    app.use_phone()
    board = read("B...B\nA###A\nC...C", "numberlink")[0] | {"warps": [[[1, 0], [1, 4]]]}
    app.start(board, "play")
    expect(app.remark).to_contain_text("comes back by the gate opposite")
    assert app.points((1, -0.5))[0][0] > 32
    app.drag((1, 4), (1.7, 5))
    expect(app.status).to_have_text("1 of 3 pairs joined")
    app.drag((1, 4), (1, 4.8), (1, 4))
    expect(app.status).to_have_text("0 of 3 pairs joined")


@pytest.mark.slow
def test_stop_ends_a_search_that_gives_no_sign_and_the_next_one_works(app, keeper):
    inner = [[row, col] for row in range(1, 39) for col in range(1, 39)]
    ends = Random(1).sample(inner, 80)
    pairs = [ends[at : at + 2] for at in range(0, 80, 2)]
    hard = {"puzzle": "numberlink", "rows": 40, "cols": 40, "rules": "classic", "pairs": pairs}
    app.start("A.A\nB.B\nC.C", "answer").click("Solve")
    expect(app.status).to_contain_text("unique")  # python-sat has loaded
    app.load(hard).click("Solve")
    app.page.wait_for_timeout(1000)  # long past the building of its formula
    expect(app.status).to_have_text("Solving…")
    ended = []
    for worker in keeper.workers:
        worker.once("close", ended.append)
    expect(app.click("Stop").status).to_have_text("Ready to solve")
    # A worker that came back by itself would have been kept.
    for _ in range(10 * PATIENCE):
        if not ended:
            app.page.wait_for_timeout(100)
    assert ended
    expect(app.load("A.A\nB.B\nC.C\nD.D").click("Solve").status).to_contain_text("unique")
