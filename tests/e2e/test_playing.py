import re
from datetime import datetime
from random import Random

from playwright.sync_api import expect

from solvers import generate, solve
from solvers.flood.generate import random_board
from solvers.formats import links

FLOOD = {"puzzle": "flood", "grid": [[2, 1, 3, 4, 2]], "start": [0, 1]}


def facts(app):
    return app.page.get_by_role("list", name="Result").get_by_role("listitem")


def test_flood_by_pointer_and_by_keyboard(app):
    app.start(FLOOD, "play")
    expect(app.page.locator("#par")).to_have_text("Par 3")
    expect(app.click("Colour 4").remark).to_contain_text("does not touch")
    app.click("Colour 3", "Colour 2", "Hint")
    expect(app.remark).to_contain_text("Par, 3, is out of reach")
    app.click("Back to move 1").drag((0, 3))
    app.take_hint().click("Make this move")
    expect(app.status).to_have_text("Flooded in 3 moves!")
    expect(facts(app)).to_have_text(["On par", "2 hints"])
    expect(app.click("Undo").status).to_contain_text("2 moves")
    app.click("Redo", "Restart").press("2", "3", "4", "2")
    expect(facts(app).first).to_have_text("1 over par")
    app.click("Next puzzle")
    expect(app.title).to_contain_text("Seed")


def test_a_game_that_cannot_be_played_says_why_and_has_a_way_out(app):
    moves = links.write([9]).removeprefix("#v1.")
    app.open(f"{links.write(FLOOD)}&mode=play&moves={moves}")
    expect(app.status).to_have_text("Not playable")
    expect(app.remark).to_contain_text("does not touch")
    expect(app.click("Start again").status).to_contain_text("0 moves")


def test_each_puzzle_is_won_by_touch_on_a_phone(app):
    app.use_phone()
    app.start("A.A\nB.B\nC.C", "play")
    for row in range(3):
        app.drag((row, 0), (row, 2))
    expect(app.status).to_have_text("Solved!")
    app.load({"puzzle": "buttons", "grid": [[1, 1, 1], [2, 2, 0]]})
    app.drag((0, 0), (0, 2))
    app.drag((1, 1), (1, 0))
    expect(app.status).to_have_text("Cleared in 2 cuts!")
    app.load(FLOOD)
    for color in (3, 4, 2):
        app.click(f"Colour {color}")
    expect(app.status).to_have_text("Flooded in 3 moves!")


def test_daily_puzzles_open_in_play_and_a_win_is_shared_without_its_moves(app):
    page = app.page
    page.add_init_script("navigator.clipboard.writeText = async (it) => { window.copied = it; }")
    # Only the date: the page's own clock goes on, for its animations.
    page.add_init_script("""const Real = Date, shift = () => Number(sessionStorage.shift ?? 0);
      window.Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [Real.now() + shift()])); }
      }""")
    app.open("#flood")
    for streak, day in enumerate(("2030-01-30", "2030-01-31"), 1):
        noon = datetime.fromisoformat(f"{day}T12:00").timestamp() * 1000
        page.evaluate("(noon) => { sessionStorage.shift = noon - Date.now(); }", noon)
        app.home()
        app.click_start("Play Today’s three")
        app.tile("Flood-It")
        expect(app.title).to_have_text(f"Daily puzzle, {day}")
        expect(app.status).to_contain_text("0 moves")
        board = generate("flood", daily=day)
        assert app.saved()["grid"] == board["grid"]
        app.press(*map(str, solve(board)["moves"]))
        expect(facts(app)).to_have_text(["On par", "No hints", f"{streak}-day streak"])

    app.click("Share result")
    assert page.evaluate("copied").splitlines() == [
        "Gridproof · Flood-It · 2030-01-31",
        f"Flooded in {board['par']} moves! On par · No hints · 2-day streak",
        app.address + "#daily/flood/2030-01-31",
    ]
    expect(app.click("Next puzzle").status).to_contain_text("pairs joined")
    expect(app.click("Solve").status).to_have_text("The answer is hidden")
    expect(app.click("Solve").status).to_have_text("Solved, and proved unique")
    app.click("New board", "Daily")
    expect(app.button("Flood-It, Wed 30 Jan, won")).to_be_visible()
    app.tile("Numberlink")
    expect(app.button("Play")).to_have_attribute("aria-pressed", "true")
    app.open("#daily/buttons/2030-01-02")
    expect(app.title).to_have_text("Daily puzzle, 2030-01-02")
    expect(app.status).to_contain_text("0 cuts")


def test_a_refused_random_board_leaves_the_hint_on_its_way(app):
    app.start(random_board(Random(1), 6, 40, 6), "play").click("Hint", "New board")
    app.choose("Difficulty", "hard")
    expect(app.click("Random").notice).to_contain_text("Choose a smaller board")
    expect(app.click("Close").remark).to_contain_text(re.compile("Call colour|Look at"))
    expect(app.page.locator("#par")).to_have_text(re.compile(r"Par \d+"))


def test_a_seed_gives_the_same_puzzle_as_natively(app):
    app.open("#flood")
    for tab, name in (("Flood-It", "flood"), ("Numberlink", "numberlink"), ("Buttons", "buttons")):
        made = app.tab(tab).random(Difficulty="hard", Seed=7).saved()
        expect(app.title).to_have_text("Seed 7, hard")
        rows, colors = made.get("rows") or len(made["grid"]), len(made.pop("swatches", ())) or None
        assert made == generate(name, size=rows, colors=colors, difficulty="hard", seed=7)
