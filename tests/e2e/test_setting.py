import json
import re
import zlib
from base64 import urlsafe_b64decode
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from solvers import booklet, solve
from tools.environment import ROOT


def packed(link):
    digits = re.search(r"#v1\.([\w-]+)", link)[1]
    return json.loads(zlib.decompress(urlsafe_b64decode(digits + "==")))


def cells(turns):
    """Every cell of a path that is given by its turns."""
    for (top, left), (bottom, right) in pairwise(turns):
        length = abs(bottom - top) + abs(right - left)
        for at in range(length):
            yield top + (bottom - top) * at // length, left + (right - left) * at // length
    yield tuple(turns[-1])


@pytest.mark.slow
def test_a_design_is_drawn_made_unique_kept_and_printed(new_tab):
    app = new_tab().open()
    app.use_phone()
    app.click_start("Make", "Design a Numberlink")
    for empty, *stroke in (
        (39, (0, 0), (0, 6), (3, 6)),
        (21, (1, 0), (1, 5), (2, 5), (2, 0), (3, 0), (3, 5)),
        (6, (4, 0), (4, 6), (6, 6), (6, 0)),
    ):
        app.drag(*stroke)
        expect(app.status).to_have_text(f"{empty} cells still empty")
    app.drag((5, 0), (5, 5))
    expect(app.status).to_have_text("Not unique")
    drawn = app.saved()
    assert drawn["pairs"][::3] == [[[0, 0], [3, 6]], [[5, 0], [5, 5]]]

    expect(app.click("Make it unique").status).to_have_text("This makes it unique")
    expect(app.button("Apply")).to_be_in_viewport(ratio=1)
    assert app.saved() == drawn
    expect(app.click("Apply").status).to_have_text(re.compile(r"Proved unique · \w+"))
    mended = app.saved()
    assert solve(mended, unique=True)["unique"]
    expect(app.click("Undo").status).to_have_text("Not unique")
    expect(app.click("Redo").reload().status).to_contain_text("Proved unique")
    expect(app.button("Paths")).to_have_attribute("aria-pressed", "true")
    other = new_tab().open("#numberlink")
    expect(other.click("Edit").button("Paths")).to_have_attribute("aria-pressed", "true")
    assert other.look((0, 3)) != other.look((0.4, 3)), "the drawn path is there"

    app.click("Share").unfold("Add to a pack")
    app.click("A new pack", "Booklet").set("Title", "<b>Mine</b>")
    app.choose("Paper", "a4")
    app.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert app.page.evaluate("axe.run('dialog')")["violations"] == []
    app.click("Make booklet")
    sheets = app.page.frame_locator("iframe").locator("section")
    expect(sheets.first.locator("h1")).to_have_text("<b>Mine</b>")
    expect(sheets.first).to_have_css("aspect-ratio", "186 / 264")  # the policy admits its style
    same = booklet([mended | {"name": "Level 1"}], title="<b>Mine</b>")
    assert app.download("Save as HTML").path().read_text("utf-8") == same + "\n"

    app.click("Close", "Play")
    assert packed(app.link()).keys() == mended.keys() - {"design"} | {"version"}
    app.rest()
    app.page.goto("about:blank")
    app.page.set_content(same)
    assert app.page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 4


def test_a_setters_paths_are_the_solution_everywhere_and_leave_only_when_asked(app):
    bare = {"puzzle": "numberlink", "rows": 4, "cols": 4, "rules": "fill"}
    bare["pairs"] = [[[0, 0], [2, 3]], [[3, 0], [3, 3]]]
    found = solve(bare, unique=True)
    app.use_phone().start(bare, "answer").click("Solve")  # the solver's own choice is stored
    expect(app.status).to_have_text("Solved, but not unique")
    app.start(bare | {"design": found["second"]}, "edit")
    expect(app.status).to_have_text("Not unique")
    mine = app.pixels()
    expect(app.click("Solve").status).to_have_text("Solved, but not unique")
    assert app.click("Last step").pixels() == mine

    def steps(paths):
        return {frozenset(map(tuple, step)) for path in paths for step in pairwise(cells(path))}

    app.click("Make it unique", "Apply")
    expect(app.status).to_contain_text("Proved unique")
    assert steps(app.saved()["design"]) <= steps(found["second"])

    assert "design" not in packed(link := app.link()) and link.endswith("&mode=play")
    app.unfold("For other tools")
    expect(app.dialog.get_by_label("The text to copy")).to_have_value(re.compile("pairs"))
    assert "design" not in app.dialog.get_by_label("The text to copy").input_value()
    field = app.tick("with my solution").dialog.get_by_label("Link", exact=True)
    expect(field).to_have_value(re.compile("mode=edit"))
    assert packed(field.input_value())["design"] == app.saved()["design"]
