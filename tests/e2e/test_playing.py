import re
from random import Random

import pytest
from playwright.sync_api import expect

from solvers import generate, read
from solvers.flood.fixed.generator import random_board
from solvers.formats import links

FLOOD = {"puzzle": "flood", "grid": [[2, 1, 3, 4, 2]], "start": [0, 1]}
# As on a slow phone: the first search ends short of its proof.
FIRST_SEARCH_CUT_SHORT = """window.limits = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (message.name === "solve") {
    const details = JSON.parse(message.details);
    if (limits.push(details.time_limit) === 1) details.time_limit = 0.3;
    message.details = JSON.stringify(details);
  }
  postMessage.call(this, message);
};"""


def test_flood_by_pointer_and_by_keyboard(app):
    app.start(FLOOD, "play")
    expect(app.page.locator("#par")).to_have_text("Par 3")
    expect(app.click("Colour 4").remark).to_contain_text("does not touch")
    app.click("Colour 3", "Colour 2", "Hint")
    expect(app.remark).to_contain_text("Par, 3, is out of reach")
    app.click("Back to move 1").drag((0, 3))
    app.take_hint().click("Make this move")
    expect(app.status).to_have_text("Flooded in 3 moves!")
    expect(app.facts).to_have_text(["On par", "2 hints"])
    expect(app.click("Undo").status).to_contain_text("2 moves")
    app.click("Redo", "Restart").press("2", "3", "4", "2")
    expect(app.facts.first).to_have_text("1 over par")
    app.click("Next puzzle")
    expect(app.title).to_have_text("Flood-It, 1×5")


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


def test_a_refused_random_board_leaves_the_hint_on_its_way(app):
    app.start(random_board(Random(1), 6, 40, 6), "play").click("Hint", "New board")
    app.click("Hard")
    expect(app.click("Start a new board").notice).to_contain_text("Choose a smaller board")
    expect(app.click("Close").remark).to_contain_text(re.compile("Call colour|Look at"))
    expect(app.page.locator("#par")).to_have_text(re.compile(r"Par \d+"))


@pytest.mark.slow
def test_par_that_is_within_reach_is_sought_further(app):
    app.page.add_init_script(FIRST_SEARCH_CUT_SHORT)
    app.start(random_board(Random(1), 22, 22, 6), "play")
    expect(app.page.locator("#par")).to_have_text(re.compile(r"^Par \d+$"))
    assert app.page.evaluate("limits") == [4, 20]


@pytest.mark.slow
def test_a_seed_gives_the_same_puzzle_as_natively(app):
    app.open("#flood")
    for tab, name in (("Flood-It", "flood"), ("Flow Free", "numberlink"), ("Buttons", "buttons")):
        made = app.enter(tab).random(Difficulty="hard", Seed=7).saved()
        expect(app.title).to_have_text(re.compile(rf"^{tab}.*, \d+×\d+, \w+$"))
        rows, colors = made.get("rows") or len(made["grid"]), len(made.pop("swatches", ())) or None
        assert made == generate(name, size=rows, colors=colors, difficulty="hard", seed=7)


def test_a_board_with_nothing_to_do_and_a_game_that_came_finished_are_no_wins(app):
    app.open(f"{links.write({'puzzle': 'buttons', 'grid': [[0, 0]]})}&mode=play")
    expect(app.status).to_have_text("Nothing to play")
    expect(app.page.locator("#dock")).not_to_contain_text(re.compile("par", re.I))
    moves = links.write([3, 4, 2]).removeprefix("#v1.")
    expect(app.open(f"{links.write(FLOOD)}&mode=play&moves={moves}").status).to_have_text(
        "Already finished"
    )
    expect(app.facts).to_have_count(0)
    app.click("Restart", "Colour 3", "Colour 4", "Colour 2")
    expect(app.facts).to_have_text(["On par", "No hints"])


def test_a_board_that_comes_again_says_that_it_has_a_game(app):
    expect(app.start(FLOOD, "play").click("Colour 3").status).to_contain_text("1 move,")
    app.enter("Buttons").paste(links.write(FLOOD))
    expect(app.notice).to_contain_text("your earlier game")
    expect(app.click("Start again").status).to_contain_text("0 moves")


def test_play_on_a_phone_shows_the_name_and_the_goal(app):
    app.use_phone().start({**read("A.A\nB.B\nC.C")[0], "name": "Level 9"}, "play")
    expect(app.drag((0, 0), (0, 2)).status).to_contain_text("1 of 3")
    for text in ("Level 9", "Every cell must be used"):
        expect(app.page.locator(".screen").get_by_text(text)).to_be_in_viewport(ratio=1)
