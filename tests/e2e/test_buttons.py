import re

from playwright.sync_api import expect

from solvers import write

BOARD = {"puzzle": "buttons", "grid": [[1, 1, 1], [2, 2, 0]]}


def test_the_game_is_solved_played_and_explained(app):
    app.open("#buttons").click("Solve")
    expect(app.status).to_have_text("15 cuts, proved the fewest")
    expect(app.caption).to_contain_text(re.compile(r"Cut ([2-9]|1\d) of 15"))  # it plays by itself
    expect(app.click("Last step").caption).to_contain_text("Cut 15 of 15")
    expect(app.click("Why?", "Next step").caption).to_contain_text("waits for")
    app.load({"puzzle": "buttons", "grid": [[1, 2, 1, 2]]}).click("Solve")
    expect(app.status).to_have_text("No solution")
    expect(app.caption).to_contain_text("These 2 buttons cannot all go")


def test_painting_rules_and_the_limit(app):
    app.start({"puzzle": "buttons", "grid": [[1, 1, 1], [2, 2, 2], [1, 1, 1]]}, "edit")
    app.set("Colours", 1)
    expect(app.notice).to_contain_text("That removed 3 buttons.")
    app.click("Put them back", "Blank").drag((2, 0), (2, 2))
    app.press("2", "Space", "Delete", "ArrowRight", "Space")
    app.set("Rows", 2)
    assert app.saved()["grid"] == [[2, 0, 1], [2, 2, 2]]
    app.choose("Rules", "orthogonal")
    app.set("Most cuts", 2)
    expect(app.page.locator("#rules")).to_contain_text("at most 2 cuts")
    expect(app.click("Solve").status).to_have_text("No solution in 2 cuts")
    app.click("Edit").set("Most cuts", "")
    expect(app.click("Solve").status).to_have_text("3 cuts, proved the fewest")

    grid = [[1, 0, 1], [2, 0, 3], [2, 0, 3]]
    board = app.load(write({"puzzle": "buttons", "grid": grid}, "grid")).saved()
    assert (board["puzzle"], board["grid"]) == ("buttons", grid)
    expect(app.click("Open as Numberlink").title).to_have_text("Flow Free, 3×3")


def test_playing_by_pointer_and_by_keyboard(app):
    app.start(BOARD, "play").drag((0, 0), (1, 0))
    expect(app.remark).to_contain_text("same colour")
    app.drag((1, 0), (1, 1))
    app.drag((0, 0), (0, 1))
    expect(app.status).to_have_text("No way on, with 1 button left")
    expect(app.page.locator("#par")).to_be_empty()
    expect(app.click("Hint").remark).to_contain_text("This position is lost")
    expect(app.click("Back to move 1").status).to_contain_text("1 cut,")
    app.click("One colour", "Colour 1")
    expect(app.remark).to_contain_text("The red buttons go in 1 cut.")
    expect(app.click("Restart").status).to_contain_text("0 cuts")

    # Neither a blank nor a button that was tapped before Restart is the first end of a cut.
    for stray in ((1, 2), (1, 0)):
        app.drag(stray)
        app.click("Restart").drag((0, 0))
        app.click("Restart")
    expect(app.remark).to_contain_text("Swipe from one end")
    app.press("Space", *["ArrowRight"] * 2, "Space", "ArrowDown", "ArrowLeft", "Shift+ArrowLeft")
    expect(app.status).to_have_text("Cleared in 2 cuts!")


def test_playback_follows_the_cut_down_a_tall_board(app):
    app.use_phone()
    app.open("#buttons").example("Orthogonal weave: 60×7").click("Answer").unfold("Search options")
    app.choose("Method", "fpt")
    app.click("Solve", "First step")
    expect(app.page.get_by_text("Part of the board")).to_be_visible()
    app.board.hover()
    app.page.mouse.wheel(0, -100_000)
    (answer,) = [it for it in app.stored("answers") if it["method"] == "fpt"]
    for step, (_, (row, _)) in enumerate(answer["cuts"], 1):
        expect(app.click("Next step").caption).to_contain_text(f"Cut {step} of")
        # The scroll bar's thumb shows which rows are in view.
        image = app.pixels()
        thumb = [y for y in range(image.height) if image.getpixel((image.width - 4, y))[3]]
        assert thumb[0] <= (row + 0.5) / 60 * image.height <= thumb[-1]
    expect(app.click("Why?").caption).to_contain_text("removes")
