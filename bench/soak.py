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

        def solve_new(game: str, side: int = 0) -> None:
            page.evaluate("(game) => (location.hash = game)", game)
            rig.click(page, "New board")
            if side:
                rig.resize_random(page, side)
            rig.click(page, "Start a new board")
            expect(page.get_by_role("dialog")).to_be_hidden()
            rig.click(page, "Solve")

        for stops in range(1, 51):
            for game, side in (("flow", 0), ("buttons", 0), ("flood-graph", 0), ("flood", 14)):
                solve_new(game, side)
                expect(status).to_contain_text("proved")
            solve_new("flood", 50)
            expect(status).to_contain_text("at least")
            rig.click(page, "Stop")
            if stops % 10 == 0:
                page.wait_for_timeout(4000)  # the new worker loads, and the old one is freed
                page.request_gc()  # so that only a leak would show as growth
                processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
                reports = (
                    Path(f"/proc/{it['id']}/status").read_text()
                    for it in processes
                    if it["type"] == "renderer"
                )
                kilobytes = max(int(re.findall(r"VmRSS:\s*(\d+)", it)[0]) for it in reports)
                rig.row(4 * stops, stops, f"{kilobytes // 1000} MB")
