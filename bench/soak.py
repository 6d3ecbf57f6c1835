"""200 solves and 50 stops in one page, watching the memory of its process. Needs Linux."""

import re
from argparse import Namespace
from pathlib import Path

from playwright.sync_api import expect

from bench import rig


def run(_options: Namespace) -> None:
    rig.heading("Solves", "Stops", "The tab's resident memory")
    expect.set_options(timeout=60_000)
    with rig.open_browser() as (browser, address):
        page, session = browser.new_page(), browser.new_browser_cdp_session()
        page.goto(address)
        status = page.get_by_role("status")

        def click(*names: str) -> None:
            for name in names:
                page.get_by_role("button", name=name, exact=True).click()

        def solve_new(tab: str) -> None:
            click(tab, "Random")
            expect(page.locator("#random")).not_to_have_attribute("aria-busy", "true")
            click("Solve")

        def resize(side: int) -> None:
            for label in ("Rows", "Columns"):
                page.get_by_label(label, exact=True).fill(str(side))
                page.get_by_label(label, exact=True).blur()

        for stops in range(1, 51):
            for tab in ("Numberlink", "Buttons", "Graphs", "Flood-It"):
                solve_new(tab)
                expect(status).to_contain_text("proved")
            resize(50)
            solve_new("Flood-It")
            expect(status).to_contain_text("at least")
            click("Stop")
            resize(14)
            if stops % 10 == 0:
                page.wait_for_timeout(4000)  # the new worker loads, and the old one is freed
                processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
                reports = (
                    Path(f"/proc/{it['id']}/status").read_text()
                    for it in processes
                    if it["type"] == "renderer"
                )
                kilobytes = max(int(re.findall(r"VmRSS:\s*(\d+)", it)[0]) for it in reports)
                rig.row(4 * stops, stops, f"{kilobytes // 1000} MB")
