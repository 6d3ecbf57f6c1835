"""The daily puzzles: which one opens, and when it counts for the streak."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from solvers import generate, solve
from solvers.formats import links

MONDAY, TUESDAY, WEDNESDAY = "2030-01-28", "2030-01-29", "2030-01-30"
CLIPBOARD = "navigator.clipboard.readText()"


def title_of(day):
    return f"Daily puzzle, {date.fromisoformat(day):%a %d %b}"


def moves_of(day):
    return [str(move) for move in solve(generate("flood", daily=day))["moves"]]


def win(app, day, played=0):
    expect(app.title).to_have_text(title_of(day))
    expect(app.status).to_contain_text(f"{played} move")
    app.press(*moves_of(day)[played:])
    expect(app.status).to_contain_text("Flooded in")


def test_dailies_open_in_play_and_a_win_is_shared_without_its_moves(app):
    app.open_at(f"{MONDAY}T12:00", "#flood")
    for streak, day in enumerate((MONDAY, TUESDAY), 1):
        app.set_clock(f"{day}T12:00").home()
        win(app.click("Today’s Flood-It"), day)
        expect(app.button("Answer")).to_be_visible()
        expect(app.facts).to_have_text(["On par", "No hints", f"{streak}-day streak"])
    assert app.page.url == f"{app.address}flood-it/#daily/flood/{TUESDAY}"

    expect(app.copy("nothing").click("Share result").notice).to_contain_text("Copied")
    shared = app.page.evaluate(CLIPBOARD)
    assert re.sub(r"\d+:\d\d", "TIME", shared, count=1).splitlines() == [
        f"Gridproof · Flood-It · {TUESDAY}",
        f"Flooded in {len(moves_of(TUESDAY))} moves! TIME · On par · No hints · 2-day streak",
        f"Can you beat that? {app.page.url}",
    ]
    expect(app.click("Next puzzle").status).to_contain_text("pairs joined")
    expect(app.button("Answer").or_(app.button("Edit"))).to_have_count(0)
    expect(app.click("Give up").notice).to_contain_text("no longer counts")
    expect(app.click("Show the answer").status).to_have_text("Solved, and proved unique")
    expect(app.home().button("Today’s Flow Free, given up")).to_be_visible()
    app.click("2-day streak")
    expect(app.button("Flood-It, Mon 28 Jan, won")).to_be_visible()
    expect(app.tile("Flow Free").button("Play")).to_have_attribute("aria-pressed", "true")
    app.paste(shared)
    expect(app.status).to_contain_text("Flooded in")


@pytest.mark.slow
def test_the_streak_outlives_its_boards_also_in_a_backup(app, keeper, new_tab):
    win(app.open_at(f"{MONDAY}T12:00", f"#daily/flood/{MONDAY}"), MONDAY)
    app.set_clock(f"{TUESDAY}T12:00").click("Your boards", f"Delete {title_of(MONDAY)}")
    backup = app.download("Back up").path().read_bytes()
    expect(app.reload().home().button("1-day streak")).to_be_visible()
    app.rest()
    app.page.goto("about:blank")
    keeper.evaluate(
        "new Promise((done) => (indexedDB.deleteDatabase('gridproof').onsuccess = done))"
    )

    other = new_tab().open_at(f"{TUESDAY}T12:00").click("Your boards")
    other.choose_file("Restore", "boards.jsonl", backup)
    expect(other.notice).to_contain_text("Restored")
    expect(other.click("Close").button("1-day streak")).to_be_visible()


def test_a_win_counts_a_day_early_and_a_minute_late_but_not_a_day_late(app):
    app.open_at(f"{TUESDAY}T23:58", f"#daily/flood/{WEDNESDAY}")
    win(app, WEDNESDAY)
    expect(app.facts.last).to_have_text("1-day streak")
    expect(app.open(f"#daily/flood/{TUESDAY}").status).to_contain_text("0 moves")
    app.press(moves_of(TUESDAY)[0])
    win(app.set_clock(f"{WEDNESDAY}T00:01"), TUESDAY, played=1)
    expect(app.facts.last).to_have_text("2-day streak")
    win(app.open(f"#daily/flood/{MONDAY}"), MONDAY)
    expect(app.facts).to_have_text(["On par", "No hints"])


def test_a_day_that_has_not_come_does_not_open(app):
    app.open_at(f"{MONDAY}T12:00")
    for day, words in (("2030-02-30", "no such day"), (WEDNESDAY, "not out yet")):
        app.page.goto(f"{app.address}#daily/flood/{day}")
        expect(app.notice).to_contain_text(words)
        expect(app.front).to_be_visible()
    expect(app.click("Play today’s").title).to_have_text(title_of(MONDAY))


def test_next_morning_every_way_leads_to_that_days_puzzle(app):
    win(app.open_at(f"{MONDAY}T22:00", f"#daily/flood/{MONDAY}"), MONDAY)
    app.set_clock(f"{TUESDAY}T08:00").click("Next puzzle")
    expect(app.title).to_have_text(title_of(TUESDAY))
    app.click("Daily puzzles").set_clock(f"{WEDNESDAY}T08:00").tile("Buttons")
    expect(app.title).to_have_text(title_of(WEDNESDAY))


@pytest.mark.parametrize("name", [f"Daily puzzle, {MONDAY}", "From a friend"])
def test_a_daily_counts_however_it_arrives(app, name):
    app.open_at(f"{MONDAY}T12:00").start(generate("flood", daily=MONDAY) | {"name": name}, "play")
    app.press(*moves_of(MONDAY))
    expect(app.facts.last).to_have_text("1-day streak")
    assert app.page.url.endswith(f"#daily/flood/{MONDAY}")
    assert "moves=" not in app.link()


def test_a_reload_does_not_make_a_deleted_daily_again(app):
    app.open_at(f"{MONDAY}T12:00", f"#daily/flood/{MONDAY}")
    expect(app.status).to_contain_text("0 moves")
    app.press(moves_of(MONDAY)[0])
    app.click("Your boards", f"Delete {title_of(MONDAY)}", "Close").reload().rest()
    assert ["deleted" in record for record in app.stored() if "daily" in record] == [True]


def test_a_board_that_only_has_a_dailys_name_is_no_daily(app):
    board = generate("flood", daily=TUESDAY) | {"name": f"Daily puzzle, {MONDAY}"}
    app.open_at("2031-01-01T12:00").start(board, "play").rest()
    expect(app.click("Solve").status).to_contain_text("proved the fewest")
    assert "daily" not in app.record()


@pytest.mark.parametrize(
    ("puzzle", "path"), [("numberlink", "flow-free"), ("buttons", "buttons-and-scissors")]
)
def test_each_puzzle_knows_its_daily_by_a_link(app, puzzle, path):
    app.open_at(f"{MONDAY}T12:00", links.write(generate(puzzle, daily=MONDAY)))
    expect(app.page).to_have_url(f"{app.address}{path}/#daily/{puzzle}/{MONDAY}")


def test_no_other_board_is_shown_while_a_daily_is_made(app_without_python):
    page, address = app_without_python.page, f"{app_without_python.address}#daily/flood/2026-01-02"
    page.goto(address)
    for _ in range(2):
        expect(page.get_by_text("Making the day’s puzzle…")).to_be_visible()
        expect(app_without_python.board).to_be_hidden()
        assert page.url == address
        page.reload()
