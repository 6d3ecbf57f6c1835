import re

import networkx as nx
import pytest
from playwright.sync_api import expect

from tests.package.test_lessons import miscounts

# What each idea's last step must say, so that every board shows what its sentence claims.
ENDINGS = {
    "flood": ["Greedy has taken 8", "Move 7 of 7", "lasts 6 moves", "This game of 7 is over"],
    "flood-graph": [
        *("avoids g and all its neighbours", "1 block is left", "has 0 vertices"),
        *("one front", "2 paid and 4 free", "it is 3, which is the fewest"),
    ],
    "numberlink": ["does not add up", "nowhere to go", "that is a solution", "Band extension"],
    "buttons": [
        *("within their limits", "What is left is 3×2", "What is left is 6×2"),
        *("What is left is 2×6", "Rule 8", "the rule is wrong here"),
    ],
}


@pytest.mark.parametrize("puzzle", ENDINGS)
def test_every_idea_shows_what_it_says_on_a_phone(app, puzzle):
    app.use_phone()
    app.open(f"#{puzzle}/lesson")
    for number, ending in enumerate(ENDINGS[puzzle], 1):
        if number > 1:
            app.click("Later idea")
        expect(app.page).to_have_url(re.compile(f"#{puzzle}/lesson/{number}$"))
        expect(app.caption).not_to_have_text(re.compile("^(Working it out…|Every pair.*)?$"))
        if puzzle == "numberlink" and number == 4:
            app.click("Last step", "Previous step")  # the last is about uniqueness
        elif app.button("Last step").count():
            app.click("Last step")
        expect(app.caption).to_contain_text(ending)
        assert app.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(app.button("Later idea")).to_be_disabled()


def test_a_changed_board_is_taught_afresh_and_outlives_a_reload(app):
    app.open("#numberlink/lesson/1")
    app.click("Change the board").drag((4, 3), (4, 4))
    expect(app.status).to_contain_text("Solved")
    app.reload().click("See the steps", "Last step")
    expect(app.caption).to_contain_text("parity allows a solution")
    app.click("Later idea").page.go_back()
    expect(app.page.locator("#idea")).to_contain_text("plain and shaded")
    app.click("Leave the lesson")
    expect(app.page).to_have_url(re.compile("#numberlink$"))
    expect(app.caption).to_have_text("Every pair is joined.")


def colourings(graph, colors=()):
    """Up to renaming, with neighbours unlike: others contract to a smaller graph."""
    if (vertex := len(colors)) == len(graph):
        yield list(colors)
        return
    taken = {colors[it] for it in graph[vertex] if it < vertex}
    for color in set(range(max(colors, default=-1) + 2)) - taken:
        yield from colourings(graph, (*colors, color))


def test_no_graph_smaller_than_the_lessons_shows_the_papers_miscount():
    graphs = [it for it in nx.graph_atlas_g()[2:53] if nx.is_connected(it)]
    assert len(graphs) == 1 + 2 + 6 + 21
    for graph in graphs:
        edges = list(map(list, graph.edges))
        assert not any(miscounts(it, edges, start) for it in colourings(graph) for start in graph)
