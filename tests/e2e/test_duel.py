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
    expect(app.remark).to_have_text("You are P1.")
    first, reply = calls(app)
    expect(app.click("Undo").status).to_have_text("You 1 · Computer 1")
    expect(app.click("Redo").status).to_contain_text("You 2")
    expect(app.reload().remark).to_have_text("You are P1.")
    assert calls(app) == [3, reply] == [first, reply]

    app.choose("Opponent", "friend")
    expect(app.click("Undo").remark).to_contain_text("P2 to call.")
    app.press("3")
    expect(app.remark).to_contain_text("The other player has that colour")
    expect(app.click("Solve").status).to_have_text("A loss, proved")
    expect(app.click("Why?", "Last step").caption).to_contain_text("player 2 can always reach 9")

    app.click("Edit", "P1 start").drag((0, 0))
    app.click("Swap who moves first")
    assert app.saved()["starts"] == [[3, 0], [0, 0]]
