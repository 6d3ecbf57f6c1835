import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.e2e.driver import App
from tools import chromium
from tools.server import Server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | chromium.launch_options()


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """Only the offline tests want the service worker, which would hide requests from the rest."""
    return browser_context_args | {"service_workers": "block"}


@pytest.fixture(scope="session")
def address(site, tmp_path_factory):
    """Every test runs under a sub-path of a plain file server."""
    root = tmp_path_factory.mktemp("host")
    shutil.copytree(site, root / "games/grid proof")
    with Server(root) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.address + "games/grid%20proof/"
        server.shutdown()


@pytest.fixture
def app(page, address):
    """The page, not yet opened. It may throw nothing, and ask for nothing outside its path."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.context.on(
        "request", lambda it: it.url.startswith((address, "blob:")) or faults.append(it.url)
    )
    yield App(page, address)
    assert faults == []
