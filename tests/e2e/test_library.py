"""No work is lost: not to a name, a new board, a reload, another tab or another search."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from solvers import read, solve
from solvers.flood.fixed.generator import random_board
from tests.e2e.driver import document_of
from tests.e2e.hands import middle

ROW = {"puzzle": "flood", "grid": [[1, 2, 3, 4, 5]]}
SQUARE = {"puzzle": "flood", "grid": [[1, 2, 3], [2, 3, 1], [3, 1, 2]]}


def test_a_name_and_a_layout_leave_the_game_and_its_answer(app):
    app.start(ROW, "play").click("Colour 2", "Colour 3")
    expect(app.status).to_contain_text("2 moves")
    app.unfold("Name and looks")
    app.set("Name, for Your boards", "<b>Mine</b>")
    app.enter("Graphs").click("Play", "Colour 2", "Colour 3", "Colour 4")
    expect(app.status).to_contain_text("3 moves,")
    app.click("Edit", "Lay out")
    expect(app.notice).to_be_empty()
    assert [*app.record()["steps"][-1]] == ["document"]
    expect(app.status).to_have_text("6 moves, proved the fewest")
    expect(app.click("Play").status).to_contain_text("3 moves,")

    app.reload().click("Your boards")
    named = app.page.get_by_role("list", name="Named")
    expect(named).to_contain_text("<b>Mine</b>Flood-It · 2 moves, 2 cells to go")
    app.click("Delete <b>Mine</b>")
    expect(named.locator(".tile")).to_be_disabled()
    app.click("Bring it back")
    app.tile("Mine")
    expect(app.status).to_have_text("2 moves, 2 cells to go")


def test_each_tab_keeps_its_own_board_and_one_board_is_shared(app, new_tab):
    app.start(ROW, "edit").click("Colour 2").drag((0, 4))
    app.click("Play", "Colour 2")
    expect(app.status).to_contain_text("1 move,")
    other = new_tab().open("#flood")
    other.click("Colour 3")
    expect(app.status).to_contain_text("2 moves")
    other.random().click("New board", "Daily")
    other.tile("Flood-It")
    expect(other.title).to_contain_text("Daily puzzle")
    app.click("Colour 4")
    expect(app.status).to_contain_text("3 moves")
    expect(app.reload().status).to_have_text("3 moves, 1 cell to go")
    assert app.saved()["grid"] == [[1, 2, 3, 4, 2]]
    expect(other.reload().title).to_contain_text("Daily puzzle")


def test_undo_outlives_a_reload_and_leads_back_from_other_boards(app):
    app.start(SQUARE, "edit").click("Colour 3")
    for row in (1, 2):
        app.drag((row, 0), (row, 2))
    app.reload().page.keyboard.press("Control+Z")
    assert app.saved()["grid"][1:] == [[3, 3, 3], [3, 1, 2]]
    app.drag((0, 2))
    mine = app.saved()
    assert mine["grid"] == [[1, 2, 1], [3, 3, 3], [3, 1, 2]]
    for leave in (
        lambda: app.random().random(),
        lambda: app.click("Clear"),
        lambda: app.example("Small: 6×6").example("The classic 14×14"),
    ):
        leave()
        assert app.saved() != mine
        assert app.reload().click("Undo").saved() == mine
    assert app.click("Play").random().click("Undo").saved() == mine


def test_back_and_forward_go_between_boards_and_each_puzzle_has_an_address(app):
    app.open("#buttons").example("Small: 5×5").enter("Flow Free")
    assert app.page.url == app.address + "flow-free/"
    app.page.go_back()
    for name in ("Small: 5×5", "A sewing box: 6×6"):
        app.page.go_back()
        expect(app.title).to_have_text(name)
    app.page.go_forward()
    expect(app.title).to_have_text("Small: 5×5")
    app.home()
    expect(app.page.get_by_text("Stuck? Bring a screenshot")).to_be_visible()
    assert app.page.url == app.address


def test_an_answer_outlives_a_reload_and_no_search_worsens_it(app):
    board = random_board(Random(1), 40, 40, 6)
    greedy = len(solve(board, method="greedy")["moves"])
    app.start(board, "answer").click("Solve")
    expect(app.status).to_have_text(re.compile(rf"^(?!{greedy} )\d+ moves"))
    app.click("Stop")
    expect(app.remark).to_contain_text("Stopped.")
    expect(app.page.get_by_role("button", name="Best found")).to_be_visible()
    best = app.status.inner_text()
    assert re.fullmatch(r"\d+ moves; at least \d+ are needed", best)

    app.unfold("Search options")
    app.choose("Method", "greedy")
    app.click("Solve")
    expect(app.page.locator("#work")).to_contain_text("Greedy")
    expect(app.status).to_have_text(best)
    expect(app.reload().status).to_have_text(best)
    app.click("Next step")
    expect(app.caption).to_contain_text(f"Move 1 of {best.split()[0]}")


def test_a_list_and_its_verdicts_stay(app):
    app.open("#numberlink").paste("3 2\nA.A\nB.B\n\n2 2\nAB\nBA\n\n3 2\nA.\n..A")
    verdicts = ["Solved", "No solution", "Line 10 has 2 cells"]
    app.click("Solve all")
    expect(app.dialog.get_by_role("listitem")).to_contain_text(verdicts)
    app.click_start("Level 2")
    expect(app.status).to_contain_text("No solution")
    app.reload().click("All levels", "Arrange")
    expect(app.dialog.get_by_role("listitem")).to_contain_text(verdicts)


def test_a_backup_restores_games_and_the_package_reads_it(app):
    app.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    app.start(ROW | {"name": "Row"}, "play").click("Colour 2")
    expect(app.status).to_contain_text("1 move,")
    assert app.page.evaluate("window.asked")
    backup = app.click("Your boards").download("Back up").path()
    assert [it["grid"] for it in read(backup)] == [ROW["grid"]]
    app.click("Delete Row").choose_file("Restore", "boards.jsonl", backup.read_bytes())
    expect(app.notice).to_contain_text("Restored 1 board.")
    app.tile("Row")
    expect(app.reload().status).to_contain_text("1 move,")


@pytest.mark.parametrize(
    "fault",
    [
        "IDBObjectStore.prototype.put = () => { throw new Error(); }",
        """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
             Object.defineProperty(window, name, { get() { throw new Error(); } })""",
    ],
    ids=["full", "blocked"],
)
def test_play_goes_on_without_storage_and_can_be_backed_up(app, fault):
    app.page.add_init_script(fault)
    app.start(ROW, "play").press("2", "3", "4", "5")
    expect(app.status).to_have_text("Flooded in 4 moves!")
    expect(app.notice).to_contain_text("full or blocked")
    assert json.loads(app.download("Back up").path().read_text())["backup"]["record"]["at"] == 4


@pytest.mark.slow
def test_a_random_walk_in_two_tabs_loses_no_board_and_no_game(new_tab):
    """Boards are one row of rising colours, so the next move is always the next cell's."""
    chance, tabs = Random(5), [new_tab().start(ROW, "edit"), new_tab().open("#flood")]
    work, games, made = {}, {}, iter(range(6, 40))

    def state(record):
        moves = [it["move"] for it in record["steps"][: record["at"] + 1] if "move" in it]
        return document_of(record)["grid"][0], moves

    def edit(app):
        row, _ = state(app.record())
        app.click("Edit", f"Colour {min(set(row) - {row[-1]})}").drag((0, 4))
        assert state(app.record())[0][-1] != row[-1]

    def move(app):
        row, moves = state(app.record())
        if len(moves) < 3:
            app.click("Play", f"Colour {row[len(moves) + 1]}")
            expect(app.status).to_contain_text(f"{len(moves) + 1} move")
            games[app.record()["id"]] = (row, row[1 : len(moves) + 2])

    def bring_in(app):
        app.load({"puzzle": "flood", "grid": [[1, 2, 3, next(made), 5]]})

    def reload(app):
        before = app.record()["id"]
        assert app.reload().record()["id"] == before

    def revisit(app):
        app.click("Your boards")
        app.hit(app.page.locator(f'[data-id="{chance.choice([*work])}"] .tile'))

    edit(tabs[0])
    for action in [reload, *chance.sample([edit, move, move, bring_in, reload, revisit] * 4, 24)]:
        if action is reload or chance.random() < 0.4:
            tabs.reverse()
        app = tabs[0]
        # As a person's would, this tab has had time to hear of the other's last change.
        app.stored()
        app.frame()
        app.rest()
        action(app)
        if (record := app.record()).get("touched"):
            work[record["id"]] = state(record)
        work |= {
            it["id"]: state(it) for it in app.stored() if it["id"] not in work and it.get("touched")
        }

    assert len(work) > 5
    assert games.items() <= work.items()
    app = tabs[0].reload()
    for record, (row, moves) in work.items():
        app.click("Your boards")
        app.hit(app.page.locator(f'[data-id="{record}"] .tile'))
        expect(app.click("Play").status).to_contain_text(f"{len(moves)} move")
        assert state(app.record()) == (row, moves)


def test_a_long_library_is_shown_a_part_at_a_time(app):
    app.start(ROW, "play").click("Colour 2")
    expect(app.status).to_contain_text("1 move,")
    saved = json.loads(app.click("Your boards").download("Back up").path().read_text("utf-8"))
    record = saved["backup"]["record"]
    app.paste(
        "\n".join(json.dumps({"backup": {"record": record | {"id": f"{n}"}}}) for n in range(39))
    )
    tiles = app.dialog.locator(".tile")
    expect(tiles).to_have_count(36)
    app.click("Show more")
    expect(tiles).to_have_count(40)
    expect(app.button("Show more")).to_be_hidden()


def test_every_deleted_board_can_be_brought_back_and_a_double_tap_deletes_one(app):
    app.use_phone()
    for name in "ABC":
        expect(app.start(ROW | {"name": name}, "play").click("Colour 2").status).to_contain_text(
            "1"
        )
    bin_of_c = middle(app.click("Your boards").button("Delete C").bounding_box())
    app.stroke(bin_of_c)
    app.stroke(bin_of_c)
    expect(app.button("Bring it back")).to_have_count(1)
    app.click("Delete B", "Close").reload().click("Your boards")
    deleted = app.page.get_by_role("list", name="Deleted")
    expect(deleted.get_by_role("listitem")).to_contain_text(["C", "B"])
    expect(app.hit(app.button("Bring it back").last).notice).to_contain_text("B is back.")
    app.click("Empty the bin", "Delete 1 board for good")
    expect(app.tile("B").status).to_contain_text("1 move,")
    assert sorted(document_of(it)["name"] for it in app.stored()) == ["A", "B"]


def test_two_copies_of_a_puzzle_are_one_choice_for_the_booklet(app):
    for name in ("First", "Second"):
        app.start(ROW | {"name": name}, "play")
    expect(app.click("Your boards").dialog.locator(".tile")).to_have_count(2)
    app.click("Close").home().click_start("Make", "A booklet")
    expect(app.dialog.locator(".tile")).to_have_text(["Second"])


def test_a_restore_brings_a_name_and_shows_a_win(app):
    app.start(ROW, "play").press("2", "3", "4", "5")
    expect(app.status).to_contain_text("Flooded")
    elsewhere = json.loads(app.click("Your boards").download("Back up").path().read_text("utf-8"))
    record = elsewhere["backup"]["record"]
    expect(app.click("Close", "Restart").status).to_contain_text("0 moves")
    lines = [{"backup": {"record": record | it}} for it in ({"name": "Mine"}, {"id": "other"})]
    text = "\n".join(map(json.dumps, lines))
    app.click("Your boards").choose_file("Restore", "boards.jsonl", text.encode())
    expect(app.notice).to_contain_text("Restored 2 boards.")
    expect(app.dialog.locator(".tile")).to_contain_text(
        ["MineFlood-It · Won", "Flooded in 4 moves!"]
    )


def test_an_empty_backup_and_a_wrong_file_get_a_word(app):
    app.open("#flood").click("Your boards", "Back up")
    expect(app.notice).to_contain_text("nothing to back up")
    app.choose_file("Restore", "notes.txt", b"Milk, eggs")
    expect(app.notice).to_contain_text("“notes.txt” is not a backup")
