import pytest
from playwright.sync_api import expect

from solvers import generate

# The first example, whose vertices a, b, c and d are at (4, 1), (2, 2), (6, 2) and (4, 4).
INK = (0x1E, 0x21, 0x33, 255)


@pytest.mark.slow
def test_editing_by_pointer_and_by_keyboard(app_without_python):
    app = app_without_python.open("#flood-graph").click("Edit", "Colour 3")
    app.drag((1, 0))
    app.drag((4, 1))
    app.drag((1, 0), (2, 0))
    assert (app.saved()["positions"][13], app.saved()["colors"][::13]) == ([2, 0], [3, 3])
    app.click("Join").drag((2, 0), (4, 1))
    app.drag((4, 1), (2, 2))
    assert [13, 0] in app.saved()["edges"]
    assert [0, 1] not in app.saved()["edges"]
    app.click("★ Start").drag((2, 0))
    app.click("Delete").drag((4, 2))
    assert [1, 2] not in app.saved()["edges"]
    app.drag((2, 2))
    assert (app.saved()["start"], app.saved()["names"][:2]) == (12, ["a", "c"])

    assert app.click("Clear").saved()["colors"] == [1]
    app.press("2", "Space", "j", "Shift+ArrowDown", "*", "Space")
    assert (app.saved()["positions"][1:], app.saved()["edges"]) == ([[0, 0], [1, 0]], [[1, 2]])
    expect(app.page.locator("#cell-note")).to_contain_text("c, colour 2, the start, joined to b")


def test_reasons_are_told_and_their_moves_are_tagged_on_a_phone(app):
    app.use_phone()
    app.open("#flood-graph").click("Solve", "Why?")
    expect(app.status).to_have_text("6 moves, proved the fewest")
    inked = []
    for words in ("contract to 13 patches", "dominating pair", "last patches", "count as free"):
        expect(app.caption).to_contain_text(words)
        inked.append({look: n for n, look in app.pixels().getcolors(10**6)}.get(INK, 0))
        app.click("Next step")
    assert inked[3] > 13 * 60 > 5 * inked[0]

    # This needs networkx, and has no positions until its first edit.
    nodes = [{"id": f"v{at}", "color": at % 2} for at in range(6)]
    links = [{"source": f"v{at}", "target": f"v{(at + 1) % 6}"} for at in range(6)]
    app.load({"nodes": nodes, "links": links}, "Answer").unfold("Search options")
    app.choose("Method", "at-free")
    app.click("Solve")
    expect(app.status).to_have_text("Not AT-free")
    expect(app.caption).to_contain_text("three ringed vertices")
    app.enter("Buttons").enter("Graphs").click("Answer").unfold("Search options")
    expect(app.page.get_by_role("combobox", name="Method")).to_have_value("at-free")


def test_random_graphs_keep_their_recipe_and_have_no_daily_or_difficulty(app):
    app.use_phone()
    app.open("#flood-graph").random(Kind="tree", Vertices=8, Colours=4, Seed=3).click(
        "Solve", "Why?"
    )
    expect(app.caption).to_contain_text("needs a last call")
    assert app.saved()["names"] == list("abcdefgh")

    app.random(Vertices=10, Colours=8, Seed=1)
    assert len(set(app.saved()["colors"])) < 8
    app.random().click("New board").unfold("More options")
    expect(app.dialog.get_by_label("Colours")).to_have_value("8")
    expect(app.dialog).not_to_contain_text("Daily")
    expect(app.dialog).not_to_contain_text("Difficulty")
    kind = app.dialog.get_by_label("Kind")
    expect(kind).to_have_value("tree")
    assert kind.bounding_box()["width"] > 180  # room for "Co-comparability"


def test_a_long_graph_opens_on_its_star_and_zooms_out_until_whole(app):
    app.use_phone()
    graph = generate("flood", graph="interval", size=90, seed=1)
    graph["start"] = max(range(90), key=lambda it: graph["positions"][it][::-1])
    app.start(graph, "answer")
    part = app.page.get_by_text("Part of the board")
    expect(part).to_be_visible()
    assert (0x1B, 0x1D, 0x23, 255) in {look for _, look in app.pixels().getcolors(10**6)}
    app.click(*["Zoom out"] * 5)
    expect(part).to_be_hidden()
