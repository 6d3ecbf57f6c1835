"""The main flows in Firefox and WebKit, through WebDriver. Skipped without their drivers."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

import pytest

# Keeps Firefox from calling home.
QUIET = {"network.proxy.type": 1, "network.proxy.http": "127.0.0.1", "network.proxy.http_port": 9}
QUIET |= {"network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 9}
BROWSERS = {
    "firefox": (["geckodriver"], {"moz:firefoxOptions": {"args": ["-headless"], "prefs": QUIET}}),
    "webkit": (["xvfb-run", "WebKitWebDriver"], {}),
}


def eventually(attempt, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except (AssertionError, OSError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


class Session:
    def __init__(self, port, capabilities):
        self.port, self.prefix = port, ""
        eventually(lambda: self.send("GET", "/status"))
        made = self.send("POST", "/session", capabilities={"alwaysMatch": capabilities})
        self.prefix = f"/session/{made['sessionId']}"

    def send(self, method, path, /, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(
            method, self.prefix + path, json.dumps(body) if method == "POST" else None
        )
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def find(self, xpath):
        (found,) = self.send("POST", "/element", using="xpath", value=xpath).values()
        return f"/element/{found}"

    def run(self, script, *args):
        return self.send("POST", "/execute/sync", script=script, args=args)

    def click(self, *names):
        for name in names:
            xpath = f'//button[normalize-space()="{name}" or @aria-label="{name}"]'
            eventually(lambda xpath=xpath: self.send("POST", f"{self.find(xpath)}/click"))

    def expect(self, text, where="verdict"):
        def look():
            shown = self.run("return document.getElementById(arguments[0]).textContent", where)
            assert text in shown, self.run("return document.body.innerText")

        eventually(look)

    def drag(self, *points):
        """Across the board, by fractions of its width and height."""
        box = self.run("board.scrollIntoView(); return board.getBoundingClientRect().toJSON()")
        first, *rest = (
            {
                "type": "pointerMove",
                "x": int(box["x"] + x * box["width"]),
                "y": int(box["y"] + y * box["height"]),
            }
            for x, y in points
        )
        steps = [
            first,
            {"type": "pointerDown", "button": 0},
            *rest,
            {"type": "pointerUp", "button": 0},
        ]
        self.send(
            "POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}]
        )


@contextmanager
def session_of(name):
    programs, capabilities = BROWSERS[name]
    if not all(map(shutil.which, programs)):
        pytest.skip(f"needs {' and '.join(programs)} on PATH")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [programs[0], *(["-a", programs[1]] if name == "webkit" else []), f"--port={port}"]
    driver = subprocess.Popen(command, start_new_session=True)
    try:
        session = Session(port, capabilities)
        yield session
        session.send("DELETE", "")
    finally:
        with suppress(ProcessLookupError):
            os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@pytest.mark.parametrize("name", BROWSERS)
def test_the_main_flows(name, address):
    with session_of(name) as browser:
        browser.send("POST", "/window/rect", width=1200, height=900)
        browser.send("POST", "/url", url=address)
        browser.expect("19 moves, proved the fewest")
        browser.click("Last step")
        browser.expect("196 of 196 cells", "caption")
        browser.drag((0.5, 0.5))
        browser.drag((0.1, 0.5), (0.9, 0.5))
        browser.expect("Ready to solve")
        for tab in ("Numberlink", "Buttons", "Graphs"):
            browser.click(tab, "Solve")
            browser.expect("proved")

        browser.click("Paste or open")
        browser.run("document.getElementById('import-text').value = arguments[0]", "A.A\nB.B\nC.C")
        browser.click("Load", "Play it")
        browser.expect("0 of 3 pairs joined")
        browser.drag((0.35, 0.5), (0.65, 0.5))
        browser.expect("1 of 3 pairs joined")
        eventually(lambda: browser.find('//button[@id="undo" and not(@disabled)]'))
        browser.send("POST", "/refresh")
        browser.expect("1 of 3 pairs joined")
        browser.click("Hint", "Make this move", "Hint", "Make this move")
        browser.expect("Solved!")
