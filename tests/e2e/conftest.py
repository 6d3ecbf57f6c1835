import shutil
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.e2e.driver import PATIENCE, App
from tools import browsers
from tools.server import Server

expect.set_options(timeout=PATIENCE * 1000)

_FORGET = """() => new Promise((done) => {
  localStorage.clear();
  indexedDB.deleteDatabase("gridproof").onsuccess = () => done();
})"""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    options = browsers.chromium_options()
    # Optimising costs more than these short visits get back.
    options["args"].append("--js-flags=--liftoff-only --no-opt --no-maglev --single-threaded-gc")
    # So does imitating a graphics card.
    options["args"] += ["--disable-gpu", "--disable-software-rasterizer"]
    options["executable_path"] = browsers.headless_shell() or browsers.chromium()
    return browser_type_launch_args | options


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """The service worker would hide requests, and each click would wait for an animation."""
    return browser_context_args | {"service_workers": "block", "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def address(site, tmp_path_factory):
    """Every test runs under a sub-path of a plain file server."""
    root = tmp_path_factory.mktemp("host")
    shutil.copytree(site, root / "games/grid proof")
    with Server(root) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address + "games/grid%20proof/"
        server.shutdown()


@contextmanager
def watched(page, address):
    """The page may throw nothing, and ask for nothing outside its path."""
    faults = []

    def check(request):
        if not request.url.startswith((address, "blob:")):
            faults.append(request.url)

    page.on("pageerror", lambda error: faults.append(error.stack))
    page.context.on("request", check)
    yield App(page, address)
    page.context.remove_listener("request", check)
    assert faults == []


@pytest.fixture(scope="session")
def keeper(browser, browser_context_args, address):
    """A page of the site that only keeps Python booted; see booted.js."""
    with browser.new_context(**browser_context_args) as context:
        context.add_init_script(path=Path(__file__).with_name("booted.js"))
        page = context.new_page()
        page.goto(address + "licences/README.txt")
        yield page


@pytest.fixture
def new_tab(keeper, address):
    """Gives pages, not yet opened, that share empty storage and find Python booted."""
    keeper.evaluate(_FORGET)
    with ExitStack() as stack:

        def new_tab():
            with keeper.expect_popup() as popup:
                keeper.evaluate("void open()")
            stack.callback(hand_back, popup.value)
            return stack.enter_context(watched(popup.value, address))

        yield new_tab


def hand_back(page):
    with suppress(Error):  # at worst, the next test boots its own workers
        page.wait_for_function("() => !window.busy.size", timeout=10_000)
        page.goto("about:blank")
    page.close()


@pytest.fixture
def app(new_tab):
    return new_tab()


@pytest.fixture
def cold_app(page, address):
    """A page in a profile of its own, for tests that route requests or need the real workers."""
    with watched(page, address) as app:
        yield app


@pytest.fixture
def app_without_python(cold_app):
    """Python never arrives: drawing and editing must not need it."""
    cold_app.page.context.route(
        "**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    return cold_app
