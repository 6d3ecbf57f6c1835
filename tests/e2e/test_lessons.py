import re
from pathlib import Path
from typing import NamedTuple

import networkx as nx
import pytest
from playwright.sync_api import expect

from tests.package.test_lessons import miscounts

# What each idea's last step must say, so that every board shows what its sentence claims.
ENDINGS = {
    "flood": ["Greedy has taken 8", "Move 7 of 7", "lasts 6 moves", "A* took 14 positions"],
    "flood-graph": [
        *("avoids g and all its neighbours", "2 blocks are left", "has 0 vertices"),
        *("one front", "2 paid and 4 free", "The paper's 4 is too many"),
    ],
    "numberlink": ["do not add up", "nowhere to go", "at most 57 ways", "Band extension"],
    "buttons": [
        *("within their limits", "What is left is 3×2", "What is left is 6×2"),
        *("What is left is 2×6", "Rule 8", "the rule is wrong here"),
    ],
}


RED, YELLOW, BLUE = "Colour 1", "Colour 2", "Colour 3"


class Change(NamedTuple):
    """A prompt, how to follow it, and what the dock and the verdict then say."""

    prompt: str
    sentence: str
    verdict: str
    tool: str = ""
    cells: tuple = ()
    setting: tuple = ()


CHANGES = {
    "flood": [
        Change(
            "Paint the top row red, all but the star",
            "The best gain is 4 cells",
            "moves",
            RED,
            ((0, 1), (0, 4)),
        ),
        Change(
            "Paint the last cell of the middle row blue",
            "Greedy takes 5 moves, and no game is shorter.",
            "5 moves",
            BLUE,
            ((2, 4),),
        ),
        Change(
            "Paint the top right cell yellow",
            "the easier game lasts 7 moves",
            "7 moves",
            YELLOW,
            ((0, 4),),
        ),
        Change("Paint the middle cell red", "A* took 7 positions", "6 moves", RED, ((2, 2),)),
    ],
    "flood-graph": [
        Change(
            "Choose Join and drag from c to a",
            "This graph is AT-free",
            "moves",
            "Join",
            ((1, 6), (3, 6), (5, 6)),
        ),
        Change(
            "Choose Join and drag from d to e",
            "Without a and its neighbours, 1 block is left.",
            "moves",
            "Join",
            ((6, 3), (6, 7)),
        ),
        Change("Choose Start and tap d", "has 2 vertices", "moves", "★ Start", ((2, 5),)),
        Change("Choose Start and tap f", "the flood has two fronts", "moves", "★ Start", ((4, 7),)),
        Change("Choose yellow and tap j", "and 3 free", "moves", YELLOW, ((4, 10),)),
        Change(
            "Choose Delete and tap c",
            "the count is 3, the fewest. The paper's agrees.",
            "3 moves",
            "Delete",
            ((6, 2),),
        ),
    ],
    "numberlink": [
        Change(
            "Drag the 2 in the bottom row one cell to the right",
            "parity is no obstacle",
            "Solved",
            cells=((4, 3), (4, 4)),
        ),
        Change(
            "Drag the 1 in the top row two cells to the right",
            "no pattern occurs, so there is a solution",
            "Solved",
            cells=((0, 2), (0, 3), (0, 4)),
        ),
        Change("set Columns to 7", "at most 381 ways", "Solved", setting=("Columns", 7)),
        Change(
            "Drag the upper 2 along its row to the right edge",
            "Those used: compression, interior compression.",
            "Solved",
            cells=((3, 15), (3, 18), (3, 21)),
        ),
    ],
    "buttons": [
        Change(
            "Tap a gap in the second row",
            "Heavy rows, with more than 3 buttons: 2.",
            "No solution",
            cells=((1, 1),),
        ),
        Change(
            "Choose Blank and tap the button in the middle row",
            "What is left is 2×2.",
            "2 cuts",
            "Blank",
            ((2, 0),),
        ),
        Change(
            "Make the yellow button in the fourth row red",
            "no rule can shrink this 8×2 board",
            "No solution",
            RED,
            ((3, 1),),
        ),
        Change(
            "set Most cuts to 3",
            "no rule can shrink this 2×8 board",
            "2 cuts",
            setting=("Most cuts", 3),
        ),
        Change(
            "Choose Blank and tap a yellow button",
            "no rule can shrink this 3×3 board",
            "No solution",
            "Blank",
            ((0, 1),),
        ),
        Change("Tap the middle cell", "No rule changes this board", "No solution", cells=((1, 1),)),
    ],
}


def is_all_in_view(app):
    """Whether the card's words fit without scrolling."""
    return app.page.locator(".told").evaluate("(it) => it.scrollHeight <= it.clientHeight")


def card_height(app):
    app.frame()
    return app.page.locator(".lesson").bounding_box()["height"]


def test_every_prompt_of_every_lesson_is_followed_here():
    static = Path(__file__).parents[2] / "static"
    prompts = {
        "-".join(file.parent.relative_to(static).parts): file.read_text("utf-8").count(" change:")
        for file in static.rglob("lesson.js")
    }
    assert prompts == {puzzle: len(changes) for puzzle, changes in CHANGES.items()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "number"),
    [(puzzle, at + 1) for puzzle, changes in CHANGES.items() for at in range(len(changes))],
)
def test_a_prompt_does_what_it_says_on_a_phone(app, puzzle, number):
    change, words = CHANGES[puzzle][number - 1], app.page.locator("#idea")
    app.use_phone().open(f"#{puzzle}/lesson/{number}")
    height = card_height(app)
    app.click("Change the board")
    expect(words).to_contain_text(change.prompt)
    assert is_all_in_view(app)
    if change.tool:
        app.click(change.tool)
    if change.setting:
        app.set(*change.setting)
    else:
        app.drag(*change.cells)
    outcome = app.page.locator("#outcome")
    expect(outcome).to_contain_text(change.sentence)
    expect(outcome).to_be_in_viewport(ratio=0.98)
    expect(words).to_contain_text(change.prompt)
    expect(app.status).to_contain_text(change.verdict)
    assert is_all_in_view(app)
    assert card_height(app) == height
    app.click("Reset the board")
    expect(outcome).to_be_empty()
    expect(app.button("Reset the board")).to_be_hidden()


def test_a_prompt_outlasts_a_change_that_is_half_made(app):
    app.use_phone().open("#flood/lesson/1").click("Change the board", RED).drag((0, 2))
    expect(app.page.locator("#outcome")).to_contain_text("The best gain is 3 cells")
    expect(app.page.locator("#idea")).to_contain_text("Paint the top row red")
    app.click("Your boards")
    expect(app.dialog).to_contain_text("Lesson: Each colour's gain")


_WATCH_HEIGHT = """(card) => {
  window.heights = new Set();
  new ResizeObserver(() => heights.add(card.getBoundingClientRect().height)).observe(card);
}"""


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 1280])
def test_the_card_keeps_its_height_through_modes_steps_drags_and_refusals(app, width):
    app.use_phone({"width": width, "height": 640}).open("#flood/lesson/4")
    app.page.locator(".lesson").evaluate(_WATCH_HEIGHT)
    app.click("Last step", "Play", "Edit", RED).drag((3, 0), (3, 2), (3, 4))
    assert app.saved()["grid"][2:4] == [[4, 4, 3, 1, 3], [1] * 5]
    app.click("No cell").drag((3, 0), (3, 4))
    expect(app.page.locator("#outcome")).to_contain_text("within reach of the star")
    app.click("Clear", "See the steps")
    expect(app.caption).to_contain_text("several colours")
    app.click("Reset the board")
    expect(app.caption).to_contain_text("1 of 14")
    assert app.page.evaluate("heights.size") == 1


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
        assert is_all_in_view(app)
    expect(app.button("Later idea")).to_be_disabled()


def test_a_changed_board_is_taught_afresh_and_outlives_a_reload(app):
    app.open("#numberlink/lesson/1")
    app.click("Change the board").drag((4, 3), (4, 4))
    expect(app.status).to_contain_text("Solved")
    app.reload().click("See the steps", "Last step")
    expect(app.caption).to_contain_text("parity is no obstacle")
    app.click("Later idea").page.go_back()
    expect(app.page.locator("#idea")).to_contain_text("plain and shaded")
    app.click("Leave the lesson")
    expect(app.page).to_have_url(re.compile("/zig-zag/$"))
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
