import re
from base64 import b64encode
from io import BytesIO
from itertools import pairwise
from math import dist
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from solvers import read, solve
from tests import tagged
from tests.e2e.hands import middle
from tests.package.pictures import flow, painting, paper, test_filler, test_games
from tools.environment import ROOT

# A file manager copies a file together with its path, which no page may put on the clipboard.
PASTE_FILE = """([digits, path]) => {
  const bytes = Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0));
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([bytes], "shot.png", { type: "image/png" }));
  clipboardData.setData("text/plain", path);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def png(image):
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def photo(canvas):
    return png(Image.fromarray(canvas.pixels()))


def drop(app, canvas, folder):
    (folder / "shot.png").write_bytes(photo(canvas))
    app.drop(folder / "shot.png")
    return app.dialog


def pick(app, data):
    button = "Choose a screenshot" if app.front.count() else "Screenshot"
    app.choose_file(button, "shot.png", data, "image/png")


def corner(dialog, name):
    return middle(dialog.get_by_role("button", name=f"Move the {name} corner").bounding_box())


def test_a_clear_screenshot_goes_straight_to_its_board_and_a_choice_of_help(app, new_tab):
    app.use_phone()
    shot = painting.numberlink(Random(2), "dark")
    data = tagged.as_a_phone_saves(Image.fromarray(shot.canvas.pixels()), "PNG")
    pick(app.open(), data)
    expect(app.remark).to_contain_text("Take a hint, see one colour, or solve it all.")
    for name in ("Hint", "One colour", "Solve", "Fix the reading"):
        expect(app.button(name)).to_be_in_viewport(ratio=1)
    # The page and the command agree, with the picture on its side and in Display P3.
    ours, (theirs,) = app.saved(), read(data)
    assert (ours["pairs"], app.dialog.count()) == (theirs["pairs"], 0)
    assert theirs["pairs"] == read(shot.canvas.pixels())[0]["pairs"]
    for number, look in theirs["palette"].items():
        assert dist(bytes.fromhex(look[1:]), bytes.fromhex(ours["palette"][number][1:])) < 5
    other = new_tab().open("#numberlink")
    expect(other.button("Hint")).to_be_visible()  # and not the answer


def take(app, *names):
    for name in names:
        app.hit(app.dialog.get_by_role("button", name=name, exact=True))


@pytest.mark.slow
def test_fixes_outlast_a_new_frame_another_size_and_a_reload(app):
    app.use_phone()
    shot = painting.flood(Random(1), "ruled", 9, 9, colors=4)
    app.open("#flood").click("Play")
    app.page.evaluate(PASTE_FILE, [b64encode(photo(shot.canvas)).decode(), "/Pictures/shot.png"])
    dialog = app.click("Fix the reading").dialog
    expect(dialog).to_contain_text("Flood-It, 9 × 9.")
    assert dialog.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    grid = painting.in_reading_order(shot.grid)
    grid[8][8] = grid[8][8] % 4 + 1
    take(app, f"Colour {grid[8][8]}")
    app.drag((8.3, 8.3))

    take(app, "Frame")
    x, y = corner(dialog, "top left")
    app.stroke((x, y), (x + 20, y + 20), (x + 3, y - 3))
    expect(app.button("Use this board")).to_be_enabled()
    assert dist(corner(dialog, "top left"), (x, y)) < 1
    for rows in (8, 9):
        app.set("Rows", rows)
        expect(dialog).to_contain_text(f", {rows} × 9.")
    # A frame that leaves a row out, and takes it in again, counts its rows itself.
    (_, top), (x, y) = corner(dialog, "top left"), corner(dialog, "bottom right")
    for rows, way in ((8, -1), (9, 1)):
        x, now = corner(dialog, "bottom right")
        app.stroke((x, now), (x - 20, now - 20), (x, now + way * (y - top) / 9))
        expect(dialog).to_contain_text(f"Flood-It, {rows} × 9.")
    expect(app.button("Use this board")).to_be_enabled()
    app.reload().click("Back to your screenshot", "Use this board")
    expect(dialog).to_be_hidden()
    assert app.saved()["grid"] == grid
    assert app.look((5, 6)) in app.saved()["palette"].values()


@pytest.mark.slow
def test_a_refused_picture_is_framed_by_hand_and_by_keyboard(app, tmp_path):
    canvas = painting.Canvas(300, 300, (255, 255, 255))
    for x, y, look in ((90, 90, (200, 0, 0)), (210, 90, (0, 0, 200)), (90, 210, (0, 0, 200))):
        canvas.box(x, y, 120, 120, look)
    dialog = drop(app.open("#flood"), canvas, tmp_path)
    expect(dialog).to_contain_text("No board was found")
    expect(app.button("Use this board")).to_be_disabled()
    app.tab_to(app.button("Move the bottom right corner"))
    for key in [*["Shift+ArrowUp"] * 7, "ArrowUp", "Enter"]:
        app.page.keyboard.press(key)
    app.set("Rows", 1)
    app.set("Columns", 2)
    app.choose("Puzzle", "flood")
    expect(dialog).to_contain_text("Flood-It, 1 × 2.")
    app.click("Use this board")
    expect(dialog).to_be_hidden()
    assert app.saved()["palette"] == {"1": "#c80000", "2": "#0000c8"}


@pytest.mark.slow
def test_a_misread_end_is_mended_and_a_pipe_and_a_wall_are_drawn(app, tmp_path):
    app.use_phone()
    shot = painting.numberlink(Random(2), "dark")
    (level,) = read(shot.canvas.pixels())
    row, col = level["pairs"][0][0]
    shot.canvas.disc(*shot.middle(row, col), 0.4 * shot.pitch, (255, 255, 255))
    dialog = drop(app.open("#flood"), shot.canvas, tmp_path)
    expect(dialog).to_contain_text("twice")
    expect(app.button("Use this board")).to_be_disabled()
    # The partner is the second of the two marked cells, so from there the next is the misread one.
    take(app, "Next marked cell", "Next marked cell")
    partner = "Row {}, column {}: end ".format(*(it + 1 for it in level["pairs"][0][1]))
    expect(dialog).to_contain_text(partner)
    color = "Colour " + re.search(partner + r"(\d+)", dialog.text_content())[1]
    take(app, color, "Next marked cell")
    app.page.keyboard.press("Space")
    expect(dialog).not_to_contain_text("twice")
    expect(app.button("Next marked cell")).to_be_hidden()
    take(app, "Undo")
    expect(dialog).to_contain_text("twice")
    take(app, color)
    app.drag((row, col))
    expect(app.button("Use this board")).to_be_enabled()

    paths = solve(level)["paths"]
    path = max(paths, key=len)
    take(app, "Pipe")
    app.drag(*path[:2])
    app.rest()
    app.drag(path[2])
    app.rest()
    app.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert app.page.evaluate("axe.run('dialog')")["violations"] == []
    # A wall that no path crosses, and a hole and a bridge that are taken back.
    steps = {frozenset(map(tuple, it)) for path in paths for it in pairwise(path)}
    top = next(col for col in range(7) if frozenset({(0, col), (0, col + 1)}) not in steps)
    free = next(it for path in paths for it in path[3:-1] if 0 < min(it) <= max(it) < 7)
    take(app, "Wall")
    app.drag((0, top + 0.45))
    for name in ("Hole", "Bridge"):
        take(app, name)
        app.drag(free)
        expect(dialog).to_contain_text("no solution")
        take(app, "Undo")
        expect(dialog).not_to_contain_text("no solution")
    app.click("Use this board")
    expect(app.remark).to_have_text("The pipe drawn is part of a solution.")
    assert app.record()["steps"][1]["move"] == {"drawn": [path[:3]]}
    assert app.saved()["walls"] == [[[0, top], [0, top + 1]]]


_NOTE_PLAYERS_NAMED = """
  window.isPlayerNamed = false;
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (text === "P1") isPlayerNamed = true;
    fillText.call(this, text, ...rest);
  };
"""


def test_one_tap_says_whose_turn_it_is_in_filler(app):
    app.page.add_init_script(_NOTE_PLAYERS_NAMED)
    app.use_phone()
    pick(app.open(), photo(test_filler.filler(test_filler.position(1, 6), has_buttons=False)))
    expect(app.dialog).to_contain_text("Filler, 7 × 8.")
    expect(app.dialog).to_contain_text("Which corner is yours?")
    expect(app.button("Use this board")).to_be_disabled()
    expect(app.button("Top right")).to_be_in_viewport(ratio=1)
    stage = app.dialog.locator(".review-stage").bounding_box()
    app.frame()
    assert not app.page.evaluate("isPlayerNamed")
    expect(app.click("Top right").dialog).to_be_hidden()
    assert app.saved()["starts"] == [[0, 7], [6, 0]]
    expect(app.remark).to_contain_text("P1 (top right) to call.")
    app.page.wait_for_function("() => isPlayerNamed")
    expect(app.click("Fix the reading").button("Who moves")).to_be_visible()
    assert app.dialog.locator(".review-stage").bounding_box() == stage


def test_one_tap_says_where_the_flood_starts_or_that_cells_may_stay_empty(app):
    app.use_phone().open("#flood").paste(
        png=png(Image.fromarray(test_games.flood_with(mark=(6, 6))))
    )
    expect(app.dialog).to_contain_text("Where does the flood start?")
    expect(app.click("The marked cell").dialog).to_be_hidden()
    assert app.saved()["start"] == [6, 6]
    app.paste(png=photo(painting.printed(test_games.SPARSE).canvas))
    expect(app.click("Cells may stay empty").dialog).to_be_hidden()
    assert app.saved()["rules"] == "classic"


def test_the_game_of_a_screenshot_is_chosen_by_its_name(app):
    app.use_phone().open("#flood").paste(png=png(Image.fromarray(paper.kami(paper.squares(1)))))
    expect(app.status).to_contain_text("patches left")
    take(app.click("Fix the reading"), "Frame")
    expect(app.dialog).to_contain_text("KAMI, 16 × 10.")
    app.choose("Puzzle", "flood")
    expect(app.dialog).to_contain_text("Flood-It, 16 × 10.")
    expect(app.click("Use this board").status).to_contain_text("0 moves")
    assert app.saved().get("rules", "fixed") == "fixed"


def test_faults_and_closing_leave_the_board_alone(app):
    app.start("1 2\n2 3", "edit")
    before = app.saved()
    app.paste(png=photo(painting.Canvas(99, 99, (0, 0, 0))))
    app.click("Close")
    for data, words in (
        (png(Image.new("1", (7000, 6000))), "limit of 40 million pixels"),
        (b"not a picture", "damaged"),
    ):
        pick(app, data)
        expect(app.notice).to_contain_text(words)
    assert app.saved() == before


STRIPES = read("A....A\nB....B\nC....C\nD....D\nE....E\nF....F")[0]


def stripes_with_pipes(rows):
    drawn = [[[row, col] for col in range(6)] for row in range(rows)]
    return photo(flow.paint(Random(1), STRIPES | {"drawn": drawn}, 360).canvas)


def screenshots_in(app, group):
    tiles = app.dialog.get_by_role("list", name=group)
    expect(tiles).to_be_visible()
    return tiles.get_by_text("Your screenshot").count()


def test_a_game_goes_on_after_the_reading_is_checked_or_corrected(app):
    app.use_phone().open("#flood").paste(png=stripes_with_pipes(2))
    expect(app.status).to_have_text("2 of 6 pairs joined")
    expect(app.drag((2, 0), (2, 5)).status).to_have_text("3 of 6 pairs joined")
    game = app.record()["id"]
    expect(app.click("Fix the reading", "Use this board").dialog).to_be_hidden()
    assert app.record()["id"] == game

    take(app.click("Fix the reading"), "Wall")
    app.drag((4.45, 2)).click("Use this board").leave(game)
    expect(app.status).to_have_text("3 of 6 pairs joined")
    assert app.saved()["walls"] == [[[4, 2], [5, 2]]]
    # The misread board had only moves that went along, and the picture is now the new board's.
    expect(app.button("Fix the reading")).to_be_visible()
    assert screenshots_in(app.click("Your boards"), "Recent") == 1
    assert screenshots_in(app, "Deleted") == 1


@pytest.mark.slow
def test_a_wrong_correction_offers_the_old_board_with_its_game(app):
    app.use_phone().open("#flood").paste(png=stripes_with_pipes(2))
    expect(app.status).to_have_text("2 of 6 pairs joined")
    expect(app.drag((2, 0), (2, 5)).status).to_have_text("3 of 6 pairs joined")
    game = app.record()["id"]
    take(app.click("Fix the reading"), "Wall")
    app.drag((4.45, 2)).click("Use this board").leave(game)
    expect(app.click("Open the old one").status).to_have_text("3 of 6 pairs joined")
    assert app.record()["id"] == game
    assert "deleted" not in app.record()


@pytest.mark.slow
def test_a_misread_board_stays_while_it_has_a_name_or_moves_of_its_own(app):
    def add_wall(row):
        misread = app.record()["id"]
        take(app.click("Fix the reading"), "Wall")
        app.drag((row + 0.45, 2)).click("Use this board").leave(misread)

    app.use_phone().open("#flood").paste(png=stripes_with_pipes(2))
    expect(app.status).to_have_text("2 of 6 pairs joined")
    # A game that does not go on from the picture's position is not carried over.
    expect(app.click("Restart").status).to_have_text("0 of 6 pairs joined")
    expect(app.drag((2, 0), (2, 5)).status).to_have_text("1 of 6 pairs joined")
    add_wall(2)
    expect(app.status).to_have_text("2 of 6 pairs joined")
    app.unfold("Name and looks")
    app.set("Name, for Your boards", "Mine")
    add_wall(3)
    assert screenshots_in(app.click("Your boards"), "Recent") == 2
    expect(app.button("Delete Mine")).to_be_visible()


def test_the_same_picture_opens_on_its_own_position_and_offers_the_game(app):
    data = photo(painting.flood(Random(1), "ruled", 6, 6, colors=4).canvas)
    app.open("#flood").paste(png=data)
    expect(app.title).to_have_text("Your screenshot")
    expect(app.take_hint().click("Make this move").status).to_contain_text("1 move,")
    app.paste(png=data)
    expect(app.status).to_contain_text("0 moves")
    expect(app.click("Open that game").status).to_contain_text("1 move,")


def test_a_finished_level_is_no_win_and_its_picture_goes_with_its_board(app):
    app.open("#flood").paste(png=stripes_with_pipes(6))
    expect(app.status).to_have_text("Already finished")
    expect(app.facts).to_have_count(0)

    def pictures():
        return [note for note in app.stored("notes") if type(note) is dict and "bytes" in note]

    assert pictures()
    app.click("Your boards", "Delete Your screenshot")
    assert not pictures()
