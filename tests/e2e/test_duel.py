import re

from playwright.sync_api import expect

from solvers.formats import links

# Colour 3 wins, and no other does.
BOARD = {
    "puzzle": "flood",
    "rules": "duel",
    "grid": [[4, 5, 2, 4], [2, 4, 1, 3], [4, 1, 5, 4], [1, 3, 4, 3]],
}


def calls(app):
    record = app.record()
    return [step["move"] for step in record["steps"][: record["at"] + 1] if "move" in step]


def test_a_duel_is_played_studied_and_edited(app):
    app.open(f"{links.write(BOARD)}&mode=play")
    expect(app.status).to_have_text("You 1 · Computer 1")
    app.choose("Opponent", "hard")
    expect(app.click("Hint").remark).to_contain_text("Call blue (3): a proved win.")
    expect(app.button("Colour 3")).to_contain_text("win")
    # A second tap must not play for the computer.
    app.press("3", "2")
    expect(app.status).to_have_text(re.compile(r"You 2 · Computer [2-9]"))
    expect(app.remark).to_contain_text("You are P1 (bottom left).")
    first, reply = calls(app)
    expect(app.click("Undo").status).to_have_text("You 1 · Computer 1")
    expect(app.click("Redo").status).to_contain_text("You 2")
    expect(app.reload().remark).to_contain_text("You are P1 (bottom left).")
    assert calls(app) == [3, reply] == [first, reply]

    app.choose("Opponent", "friend")
    expect(app.click("Undo").remark).to_contain_text("P2 (top right) to call.")
    app.press("3")
    expect(app.remark).to_contain_text("The other player has blue (3) now")
    game = app.record()["id"]
    expect(app.click("Solve").status).to_have_text("A loss for P2, proved")
    expect(app.caption).to_contain_text("a proved loss for P2")
    expect(app.click("Next step").caption).to_contain_text("P2 calls")
    expect(app.click("Why?", "Last step").caption).to_contain_text("player 1 can always reach 9")
    expect(app.reload().status).to_have_text("A loss for P2, proved")
    expect(app.click("Play").remark).to_contain_text("P2 (top right) to call.")
    assert (app.record()["id"], calls(app)) == (game, [3])

    app.click("Edit", "P1 start").drag((0, 0))
    app.click("Swap who moves first")
    assert app.saved()["starts"] == [[0, 3], [0, 0]]


def test_an_answer_and_its_link_speak_of_the_position_on_the_board(app, new_tab):
    app.use_phone().open(f"{links.write(BOARD)}&mode=play").choose("Opponent", "friend")
    expect(app.click("Solve").status).to_contain_text("P1: Call")
    opening = app.click("Edit").pixels()
    expect(app.click("Play", "Colour 3").remark).to_contain_text("P2 (top right) to call.")
    expect(app.click("Answer").status).to_have_text("A loss for P2, proved")
    expect(app.page.locator(".tracks button").first).to_have_text(re.compile(r"^\d loses$"))
    assert app.pixels() != opening
    expect(app.click("Why?", "Next step").caption).to_contain_text("2 of 5")
    caption, link = app.caption.inner_text(), app.link().removeprefix(app.address)
    other = new_tab().open(link)
    expect(other.status).to_have_text("A loss for P2, proved")
    expect(other.caption).to_have_text(caption)


def test_a_small_phone_shows_the_opponents_label_and_the_whole_row_of_moves(app):
    app.use_phone().open(f"{links.write(BOARD)}&mode=play")
    expect(app.page.get_by_text("Opponent", exact=True)).to_be_in_viewport(ratio=1)
    expect(app.click("Answer").status).to_contain_text("P1: Call")
    expect(app.page.locator(".chip").first).to_be_in_viewport(ratio=1)
    expect(app.caption).to_be_in_viewport(ratio=1)


def test_a_finished_game_keeps_its_players_and_the_next_its_opponent(app):
    row = {"puzzle": "flood", "rules": "duel", "grid": [[1, 3, 3, 2]]}
    app.use_phone().open(f"{links.write(row)}&mode=play").choose("Opponent", "friend")
    expect(app.reload().remark).to_contain_text("P1 (bottom left) to call.")
    expect(app.click("Colour 3").status).to_have_text("P1 wins, 3 to 1")
    app.choose("Next opponent", "hard")
    expect(app.reload().status).to_have_text("P1 wins, 3 to 1")
    app.click("New game")
    expect(app.page.get_by_label("Opponent", exact=True)).to_have_value("friend")
