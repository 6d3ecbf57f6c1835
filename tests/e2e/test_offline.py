"""Installing, offline use and updates. A test that stops or changes the server has its own."""

import json
import os
import shutil
import threading
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.e2e.driver import App, manual_pages
from tests.package.pictures import painting
from tools import browsers, manual, offline
from tools.server import Server

FORM = """([action, { method, enctype, params }]) => {
  const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
  const form = document.body.appendChild(make("form", { action, method, enctype }));
  form.append(make("input", { type: "file", name: params.files[0].name }));
}"""
CONTROLLED = """() => new Promise((done) => navigator.serviceWorker.controller
  ? done() : navigator.serviceWorker.addEventListener("controllerchange", () => done()))"""


@pytest.fixture
def visit(site, tmp_path, browser):
    """A first visit, finished, and the folder that is being served."""
    folder = shutil.copytree(site, tmp_path / "a sub-path")
    with Server(tmp_path) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        app = App(context.new_page(), server.address + "a%20sub-path/").open("#flood")
        app.page.evaluate(CONTROLLED)
        yield app, folder
        server.shutdown()


def release(folder, mark):
    """Turn the served site into a newer version, whose scripts have other addresses."""
    (old,) = folder.glob("static-*")
    new = old.rename(folder / f"static-{mark}")
    for file in (*folder.rglob("index.html"), folder / "gridproof.js"):
        text = file.read_text("utf-8")
        file.write_text(text.replace(old.name, new.name), "utf-8")
    worker = folder / "sw.js"
    later = worker.stat().st_mtime + 60  # the server tells versions apart by whole seconds
    worker.unlink()
    offline.write(folder, new.name)
    os.utime(worker, (later, later))
    return new


@pytest.mark.slow
def test_the_site_is_installable(browser_type, address):
    """In the whole browser, since the headless shell finds fault with no page."""
    with browser_type.launch(**browsers.chromium_options()) as browser:
        page = browser.new_page()
        page.route("**/python/**", lambda route: route.abort())
        App(page, address).open("#flood")
        problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert [it for it in problems["installabilityErrors"] if it["errorId"] != "in-incognito"] == []


def test_after_one_visit_every_puzzle_and_all_of_the_manual_work_offline(visit, tmp_path):
    app, folder = visit
    manifest = (folder / "manifest.json").read_text()
    shutil.rmtree(folder)
    app.page.context.set_offline(True)
    app.open("filler/")
    for tab in ("Flood-It", "Flow Free", "Buttons", "Graphs"):
        app.enter(tab).click("Solve")
        expect(app.status).to_contain_text("proved")

    # Another app shares a picture as a form, which no server ever sees.
    target = json.loads(manifest)["share_target"]
    picture = Image.fromarray(painting.flood(Random(1), "ruled", 6, 7, colors=4).canvas.pixels())
    picture.save(tmp_path / "shot.png")
    app.page.goto(app.address + "licences/README.txt")
    app.page.evaluate(FORM, [app.address + target["action"], target])
    app.page.locator("input").set_input_files(tmp_path / "shot.png")
    app.page.evaluate("document.forms[0].submit()")
    expect(app.title).to_have_text("Your screenshot")
    assert len(app.saved()["grid"]) == 6

    page = app.page
    page.goto(page.locator('a[href$="manual/"]').first.evaluate("(it) => it.href"))
    pages = manual_pages(page)
    assert len(pages) == len(manual.PAGES)
    for address in pages:
        page.goto(address)
        expect(page.locator("[aria-current]")).to_have_js_property("href", address)
        expect(page.locator("nav")).to_have_css("display", "grid")
        assert page.evaluate("[...document.images].every((it) => it.naturalWidth > 0)"), address


@pytest.mark.slow
def test_an_update_comes_whole_and_keeps_the_game(visit):
    app, folder = visit
    app.click("Play", "Colour 3")
    expect(app.status).to_contain_text("1 move,")

    def version():
        return app.page.locator("script[type=module]").get_attribute("src").split("/")[1]

    def look_for_update():
        return app.page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          const worker = (await registration.update()).installing;
          await new Promise((done) => { worker.onstatechange = done; });
          return worker.state;
        }""")

    old = version()
    script = release(folder, "half") / "app.js"
    whole = script.read_bytes()
    script.write_bytes(b"// an upload that broke off")
    assert look_for_update() == "redundant"
    app.page.reload()
    assert version() == old

    script.write_bytes(whole)
    release(folder, "new")
    app.page.reload()
    expect(app.notice).to_contain_text("A new version is ready")
    assert version() == old
    app.click("Solve", "Play")
    with app.page.expect_navigation():
        app.click("Update")
    expect(app.status).to_contain_text("1 move,")
    assert version() == "static-new"
    assert len(set(app.page.evaluate("caches.keys()")) - {"gridproof snapshot"}) == 1
