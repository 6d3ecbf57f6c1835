"""What release 0.1 stored opens whole: from a capture, and from a real build upgraded in place."""

import io
import json
import os
import shutil
import subprocess
import sys
import threading
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.e2e.driver import App
from tools.environment import CACHE, ROOT, digest
from tools.server import Server

RELEASE = "115b9e8"
STORED = json.loads((ROOT / "tests/stored-by-0.1.json").read_text("utf-8"))
# That release's own build, with the tools that this checkout has already installed. Packages that
# these games never load are not compiled.
BUILD = """import sys
from tools import environment, site, wheels
environment.PYTHON = sys.executable
site.install_node_packages = wheels.create_venv = lambda: None
compiled, idle = site._as_bytecode, ("networkx", "python_sat", "six")
site._as_bytecode = lambda it: it if it.name.startswith(idle) else compiled(it)
site.build()"""


def test_the_captured_storage_opens_with_its_games_and_preferences(keeper, app):
    keeper.evaluate("(items) => Object.assign(localStorage, items) && 0", STORED["storage"])
    app.open().click_start("Continue")
    expect(app.title).to_have_text("Bridges and warps")
    expect(app.status).to_have_text("1 of 6 pairs joined")
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")
    app.click("See them")
    app.tile("Painted")
    expect(app.status).to_contain_text("2 moves")
    expect(app.click("Redo").status).to_contain_text("3 moves")
    boards = len(app.stored())
    app.reload().open(STORED["link"])
    expect(app.status).to_have_text("1 of 6 pairs joined")
    assert len(app.stored()) == boards


@pytest.fixture
def old_site(site):
    folder = CACHE / "releases" / f"{RELEASE}-{digest(ROOT / 'package-lock.json')}"
    if not (folder / "dist/sw.js").exists():
        command = ["git", "-C", ROOT, "archive", "--format=zip", RELEASE]
        export = shutil.which("git") and subprocess.run(command, capture_output=True, check=False)
        if not export or export.returncode or os.name != "posix":
            pytest.skip(f"needs symbolic links, and the commit {RELEASE} in git's history")
        shutil.rmtree(folder.parent, ignore_errors=True)
        ZipFile(io.BytesIO(export.stdout)).extractall(folder)
        # A copy, since Pyodide follows no link out of the folder that it is given.
        shutil.copytree(ROOT / "node_modules", folder / "node_modules", symlinks=True)
        shutil.copytree(CACHE / "wheels", folder / ".cache/wheels")
        subprocess.run([sys.executable, "-c", BUILD], cwd=folder, check=True)
    return folder / "dist"


def old_tab(context, address):
    app = App(context.new_page(), address)
    app.page.goto(address)
    return app


@pytest.mark.slow
def test_two_tabs_of_the_release_are_upgraded_in_the_middle_of_their_games(
    old_site, site, tmp_path, browser
):
    folder = shutil.copytree(old_site, tmp_path / "site")
    with Server(folder) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first = old_tab(context, server.address).click("Play it", "Colour 3")
        expect(first.status).to_contain_text("1 move,")
        first.page.wait_for_function("() => navigator.serviceWorker.controller")
        second = old_tab(context, server.address).click("Graphs", "Colour 2")
        expect(second.status).to_contain_text("1 move,")

        shutil.rmtree(folder)
        shutil.copytree(site, folder)
        later = max(it.stat().st_mtime for it in (site / "sw.js", old_site / "sw.js")) + 60
        os.utime(folder / "sw.js", (later, later))
        second.page.evaluate("navigator.serviceWorker.ready.then((it) => it.update() && 0)")
        expect(first.button("Update")).to_be_visible()
        expect(first.click("Colour 2").status).to_contain_text("2 moves,")
        games = [it.status.inner_text() for it in (first, second)]
        with first.page.expect_navigation(), second.page.expect_navigation():
            first.click("Update")

        # That release kept one place for all tabs, so both offer the last that was chosen.
        expect(second.click_start("Continue").status).to_have_text(games[1])
        first.click("Your boards").tile("The classic")
        expect(first.status).to_have_text(games[0])
        assert len(first.stored()) == 2
        server.shutdown()
