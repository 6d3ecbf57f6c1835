"""A board alone, in a frame of a page on another origin."""

import re
import threading
from contextlib import contextmanager
from html import escape

import pytest
from playwright.sync_api import expect

from solvers.formats import links
from tests.e2e.driver import App
from tests.e2e.test_access import axe_faults
from tools.server import Server

ROW = {"puzzle": "flood", "grid": [[1, 2, 3]], "name": '"><b>Row'}
# Longer than an embedded board keeps Python out of view.
ASLEEP_MS = 8000
NO_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@contextmanager
def host(folder, body):
    (folder / "index.html").write_text(f"<!doctype html><title>Class</title>{body}", "utf-8")
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address
        server.shutdown()


def frame_of(address):
    url = escape(f"{address}{links.write(ROW)}&embed")
    return f'<iframe src="{url}" width="280" height="500" title="Row"></iframe>'


def test_the_snippet_is_played_on_another_origin_once_in_view_and_with_no_storage(
    app, page, tmp_path
):
    app.start(ROW, "play").click("Share").unfold("Put it on your own page")
    field = app.tick("With the answer").dialog.get_by_label("The HTML to copy")
    expect(field).to_have_value(re.compile('&amp;embed&amp;answer=no"'))
    snippet = field.input_value().replace('loading="lazy"', "")
    visitor = App(page, app.address).use_phone({"width": 300, "height": 640})
    page.add_init_script(NO_STORAGE)
    requests, errors = [], []
    page.context.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error.stack))
    with host(tmp_path, f'<p style="height: 1500px">A lesson</p>{snippet}') as address:
        page.goto(address)
        frame = page.frame_locator("iframe")
        expect(frame.locator("#board-name")).to_have_text(ROW["name"])
        visitor.frame()
        assert [url for url in requests if "/python/" in url] == []
        turns = page.evaluate("history.length")

        page.keyboard.press("End")
        expect(frame.get_by_role("status")).to_contain_text("0 moves")
        names = frame.get_by_role("button").evaluate_all("(all) => all.map((it) => it.innerText)")
        assert "Hint" in names
        assert not {"Solve", "Answer", "Edit", "New"} & set(names)
        for colour in ("Colour 2", "Colour 3"):
            visitor.hit(frame.get_by_role("button", name=colour))
        expect(frame.get_by_role("status")).to_contain_text("Flooded in 2 moves")
        expect(frame.locator("body")).not_to_contain_text("storage")
        inside = page.frames[1]
        assert inside.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert inside.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert (page.evaluate("history.length"), errors) == (turns, [])
        way_out = frame.get_by_role("link", name="Open in Gridproof")
        expect(way_out).to_have_attribute("href", re.compile("/flood-it/#v1.*moves="))


def test_a_board_alone_has_what_its_author_allows_and_stores_nothing(app):
    app.page.set_viewport_size({"width": 280, "height": 480})
    app.open(f"{links.write(ROW)}&embed").take_hint().click("Make this move")
    assert axe_faults(app.page) == []
    expect(app.click("Solve").status).to_contain_text("2 moves, proved the fewest")
    app.rest()
    app.open(f"{links.write(ROW)}&mode=answer&embed&hints=no&answer=no")
    expect(app.page.get_by_role("button", name=re.compile("Hint|Solve|Answer"))).to_have_count(0)
    expect(app.status).to_contain_text("0 moves")
    assert app.page.evaluate("indexedDB.databases()") == []
    app.rest()
    app.page.goto(app.address + links.write(ROW)[:-9] + "&embed")
    expect(app.notice).to_contain_text("damaged or cut short")


@pytest.mark.slow
def test_ten_on_a_page_are_all_played_and_those_out_of_view_give_python_back(
    page, address, tmp_path
):
    visitor = App(page, address).use_phone()
    with host(tmp_path, frame_of(address) * 10 + '<p style="height: 1500px">The end</p>') as own:
        page.goto(own)
        for number in (*range(10), 0):
            frame = page.frame_locator("iframe").nth(number)
            page.locator("iframe").nth(number).scroll_into_view_if_needed()
            is_second_visit = frame.get_by_text("1 move,").count()
            visitor.hit(frame.get_by_role("button", name=f"Colour {2 + is_second_visit}"))
            expect(frame.get_by_role("status")).to_contain_text(re.compile("1 move,|Flooded"))
        page.locator("p").scroll_into_view_if_needed()
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert page.workers
        page.wait_for_timeout(ASLEEP_MS)
        assert page.workers == []


def test_every_board_of_the_example_page_opens(app_without_python):
    page = app_without_python.page
    page.goto(app_without_python.address + "embed.html")
    assert axe_faults(page) == []
    for frame in page.locator("iframe").all():
        frame.scroll_into_view_if_needed()
        expect(frame.content_frame.locator("#board")).to_be_visible()
