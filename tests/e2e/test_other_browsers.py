"""The main flows in Firefox and WebKit as they are released, which Playwright cannot drive."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common import NoSuchDriverException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.driver import PATIENCE
from tools import browsers

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox(monkeypatch):
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)  # as in conftest.py
    # A proxy that is not there keeps Firefox from calling home. Loopback goes round it.
    options.proxy = webdriver.Proxy({"httpProxy": "127.0.0.1:9", "sslProxy": "127.0.0.1:9"})
    # Given no driver, Selenium finds or downloads both it and the browser.
    service = webdriver.FirefoxService(browsers.firefox() and browsers.geckodriver())
    try:
        driver = webdriver.Firefox(options, service)
    except NoSuchDriverException:
        pytest.skip("needs Firefox and geckodriver, which could not be installed")
    with driver:
        yield driver


@pytest.fixture
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs WebKitWebDriver and Xvfb on PATH")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(env=env)) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver
        # A button may still be hidden, or be replaced between finding and clicking it.
        self.until = WebDriverWait(driver, PATIENCE, 0.1, [WebDriverException]).until

    def find(self, name):
        return self.driver.find_element(By.ID, name)

    def click(self, *names):
        for name in names:
            path = f'(//button | //a)[normalize-space()="{name}" or @aria-label="{name}"]'
            self.until(lambda it, path=path: it.find_element(By.XPATH, path).click() or True, name)

    def expect(self, text, where="verdict"):
        failure = f"#{where} never said {text!r}"
        self.until(lambda _: text in self.find(where).get_property("textContent"), failure)

    def drag(self, first, last):
        """Along the middle of the board, from one fraction of its width to another."""
        board = self.find("board")
        self.driver.execute_script("arguments[0].scrollIntoView()", board)
        start, end = (int((at - 0.5) * board.size["width"]) for at in (first, last))
        mouse = webdriver.ActionChains(self.driver, duration=0)
        mouse.move_to_element_with_offset(board, start, 0).click_and_hold()
        mouse.move_to_element_with_offset(board, end, 0).release().perform()


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_main_flows(name, address, request):
    page = Page(request.getfixturevalue(name))
    page.driver.set_window_size(1200, 900)
    page.driver.get(address)
    page.click("Flood-It solver", "Solve")
    page.expect("19 moves, proved the fewest")
    page.click("Last step")
    page.expect("196 of 196 cells", "caption")
    page.click("Edit")
    page.drag(0.1, 0.9)
    page.expect("Ready to solve")
    for tab in ("Buttons & Scissors", "KAMI", "Flow Free"):
        page.click("Gridproof, home", f"{tab} solver", "Solve")
        page.expect("proved")

    page.click("Type in")
    page.driver.find_element(By.TAG_NAME, "textarea").send_keys(
        Keys.ENTER.join(["A.A", "B.B", "C.C"])
    )
    page.click("Load")
    page.expect("3×3", "board-name")
    page.click("Play")
    page.expect("0 of 3 pairs joined")
    page.drag(0.38, 0.62)
    page.expect("1 of 3 pairs joined")
    page.click("Share")
    link = page.until(
        lambda it: it.find_element(By.CSS_SELECTOR, "dialog input").get_property("value")
    )
    page.driver.refresh()
    page.expect("1 of 3 pairs joined")
    page.click(*["Hint", "Show the move", "Make this move"] * 2)
    page.expect("Solved!")
    page.driver.get(link)
    page.expect("1 of 3 pairs joined")
    page.driver.back()
    page.expect("Solved!")
