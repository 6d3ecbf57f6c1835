"""What a real visit to release 0.2 (bbfc2cb) stored opens whole, and so do its backup and links."""

import json
import re

from playwright.sync_api import expect

from solvers import read
from tools.environment import ROOT

# "seen" has each board's name and verdict, as that release showed them.
STORED = json.loads((ROOT / "tests/stored-by-0.2.json").read_text("utf-8"))
GRAPH, BUTTONS = "3851523144271148522", "10973181112742687915"
NEXT_DAY = "2030-01-30T09:00"
PUT_BACK = """({ tables, local }) => new Promise((done) => {
  Object.assign(localStorage, local);
  const { picture } = tables.notes;
  picture.bytes = Uint8Array.from(atob(picture.bytes), (letter) => letter.charCodeAt(0)).buffer;
  const request = indexedDB.open("gridproof", 1);
  request.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(tables)) {
      const store = request.result.createObjectStore(name);
      for (const [key, row] of Object.entries(rows)) store.put(row, key);
    }
  };
  request.onsuccess = () => done(request.result.close());
})"""


RETITLED = {
    "Daily puzzle, 2030-01-28": "Daily puzzle, Mon 28 Jan",
    "Daily puzzle, 2030-01-29": "Daily puzzle, Tue 29 Jan",
    "Numberlink, 7×7": "Flow Free, 7×7",
}


def expect_every_board_and_the_streak(app):
    for record, (title, status) in STORED["seen"].items():
        app.click("Your boards").hit(app.dialog.locator(f'[data-id="{record}"] .tile'))
        expect(app.title).to_have_text(RETITLED.get(title, title))
        expect(app.status).to_have_text(status)
        assert app.record()["steps"] == STORED["tables"]["boards"][record]["steps"]
    expect(app.home().button("2-day streak")).to_be_visible()


def test_its_storage(keeper, app):
    keeper.evaluate(PUT_BACK, STORED)
    app.open_at(NEXT_DAY, "#numberlink")
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert len(app.stored("answers")) == len(STORED["tables"]["answers"])
    game = app.record()["id"]
    assert app.click("Fix the reading", "Use this board").record()["id"] == game
    # What that release proved is not said until this one has proved it too.
    expect(app.click("Your boards").dialog).not_to_contain_text("proved")
    app.hit(app.dialog.locator(f'[data-id="{BUTTONS}"] .tile'))
    expect(app.page.locator("#par")).to_have_text("Par 15")
    expect_every_board_and_the_streak(app)
    expect(app.click("Your boards").dialog).to_contain_text("6 moves, proved the fewest")
    expect(app.click_start("Pasted list").click("Arrange").dialog).to_contain_text("No solution")
    booklet = STORED["tables"]["notes"]["booklet"]
    app.click("All packs").click_start(booklet["title"]).click("Arrange")
    (printed,) = read(app.download("Save file").path())
    assert printed | {"name": ""} == read(json.dumps(booklet["documents"][0]))[0] | {"name": ""}


def test_its_backup_and_links(app):
    app.open_at(NEXT_DAY, STORED["links"]["game"])
    expect(app.status).to_contain_text("2 moves")
    expect(app.open(STORED["links"]["design"]).status).to_contain_text("Proved unique")
    app.click("Your boards").choose_file("Restore", "boards.jsonl", STORED["backup"].encode())
    expect(app.notice).to_have_text(re.compile(rf"^Restored {len(STORED['seen'])} boards\.\s*$"))
    app.click("Close")
    expect_every_board_and_the_streak(app)


def test_a_false_claim_in_a_backup_is_never_shown_and_is_put_right(app):
    title, truth = STORED["seen"][GRAPH]
    (line,) = (
        it for it in map(json.loads, STORED["backup"].splitlines()) if it.get("name") == title
    )
    # All that a forger can see is copied, a seal of this release too.
    expect(app.open("#flood").click("Solve").status).to_contain_text("proved the fewest")
    answer = line["backup"]["answer"]
    answer |= {
        "moves": answer["moves"] * 2,
        "lower_bound": 12,
        "seal": app.stored("answers")[0]["seal"],
    }
    answer["summary"] = "12 moves, proved the fewest"
    app.click("Your boards").choose_file("Restore", "boards.jsonl", json.dumps(line).encode())
    tile = app.dialog.locator(f'[data-id="{GRAPH}"] .tile')
    expect(tile).to_contain_text(title)
    expect(tile).not_to_contain_text("proved")
    app.hit(tile)
    expect(app.status).to_have_text(truth)
