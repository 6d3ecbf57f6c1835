"""Pasted grids become the games that people know them as."""

from playwright.sync_api import expect

GAPPED = "**GGGG**\n*GGBBGG*\nGGBYYBGG\n**GGGG**"
FILLER = "43513245654245245161361536534541523163652426513441343645"


def test_a_grid_asks_for_its_game_and_the_next_is_taken_as_that(app):
    app.use_phone()
    app.open("#flood").paste(GAPPED)
    expect(app.notice).to_contain_text("Which game is this?")
    expect(app.click("KAMI").title).to_have_text("KAMI, 4×8")
    assert app.saved()["grid"][0][:3] == [None, None, 16]

    expect(app.load("\n".join(["RRGG"] * 5 + ["BBBB"] * 5)).title).to_have_text("KAMI, 10×4")
    expect(app.click("Open as KAMI 2").title).to_have_text("KAMI 2, 10×4")
    expect(app.click("Solve").status).to_have_text("2 moves, proved the fewest")


def test_a_typed_filler_board_asks_only_for_the_players_corner(app):
    app.use_phone()
    app.open("#flood").paste(FILLER)
    expect(app.notice).to_contain_text("Which corner is yours?")
    expect(app.click("Top right").title).to_have_text("Filler, 7×8")
    assert app.saved()["starts"] == [[0, 7], [6, 0]]

    app.paste("\n".join(FILLER[at : at + 8] for at in range(48, -1, -8)))
    expect(app.notice).to_contain_text("Which corner is yours?")
    expect(app.click("Bottom left").dialog).to_be_hidden()
    expect(app.title).to_have_text("Filler, 7×8")
    assert app.saved()["starts"] == [[6, 0], [0, 7]]
