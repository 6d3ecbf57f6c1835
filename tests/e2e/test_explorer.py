"""Random walks from every screen, dialog and lesson; and that the walk finds what it looks for."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.e2e.explorer import Explorer, FaultError
from tests.e2e.test_pictures import photo
from tests.package.pictures import painting

WIDE = {"width": 1280, "height": 720}
LIST = "3 2\nA.A\nB.B\n\n2 2\nAB\nBA"
# An address, and the starts of the buttons' names that lead on from there.
STARTS = [
    ("",),
    ("", "Today’s Flood-It"),
    ("", "Make"),
    ("", "Levels"),
    ("", "Make", "A pack of levels"),
    ("#levels/flow-warps/2", "All levels", "Arrange"),
    ("#levels/flow/3", "All levels", "Booklet"),
    ("zig-zag/",),
    ("", "Study"),
    ("", "Make", "Design a Numberlink"),
    ("", "Study", "The map"),
    ("", "Study", "The catalogue"),
    ("", "Make", "A booklet"),
    ("", "Make", "Type or open"),
    ("#flood", "New board", "Small"),
    ("filler/",),
    ("kami/", "New board"),
    ("", "Make", "Edit a Flood-It"),
    ("#flood", "Share"),
    ("#numberlink", "New board"),
    ("#numberlink", "New board", "Bridges"),
    ("#numberlink", "New board", "Starter", "Solve"),
    ("#buttons", "New board", "Small", "Answer"),
    ("", "Make", "Edit a Buttons"),
    ("#flood-graph", "Edit"),
    ("#daily/numberlink/2026-01-02",),
    ("#daily/buttons/2026-01-02", "Daily puzzles"),
    ("#flood", "Your boards"),
    *((f"#{name}/lesson",) for name in ("flood", "flood-graph", "numberlink", "buttons")),
]
# The faults of release 0.2, put back.
PRESSES_CANCELLED = """new MutationObserver(() => {
  const dialog = document.querySelector("dialog");
  if (dialog) dialog.onpointerdown = (event) => event.target === dialog;
}).observe(document, { childList: true, subtree: true })"""
DOCK_GROWS = """const sheet = new CSSStyleSheet();
sheet.replaceSync("#dock { height: auto; min-height: 10.9rem } #dock > * { flex: none }");
document.adoptedStyleSheets = [sheet]"""


def new_explorer(app, seed, is_phone):
    if is_phone:
        app.use_phone()
    else:
        app.page.set_viewport_size(WIDE)
    shot = photo(painting.numberlink(Random(2), "dark").canvas)
    files = [
        {"name": "shot.png", "mimeType": "image/png", "buffer": shot},
        {"name": "list.txt", "mimeType": "text/plain", "buffer": LIST.encode()},
    ]
    return Explorer(app, seed, files), shot


def explore(app, seed, is_phone, steps):
    explorer, shot = new_explorer(app, seed, is_phone)

    def walk_from(start):
        explorer.log.append(f"start at {start}")
        explorer.inspect()
        explorer.walk(steps)

    for address, *buttons in STARTS:
        app.page.keyboard.press("Escape")
        app.open(address)
        app.click_start(*buttons)
        walk_from([address, *buttons])
    app.open("#numberlink").paste(LIST.replace("2 2\nAB\nBA", "3 2\nA.B\nA.B"))
    expect(app.dialog).to_contain_text("2 puzzles")
    walk_from("a list")
    app.open("#buttons").paste(png=shot)
    expect(app.click("Fix the reading").dialog).to_be_visible()
    walk_from("a screenshot")
    explorer.find_every_board()


def test_a_short_walk_meets_no_fault(app):
    explore(app, seed=1, is_phone=True, steps=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 8))
def test_a_long_walk_meets_no_fault(app, seed):
    explore(app, seed, is_phone=seed % 3 > 0, steps=20)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "start", "words"),
    [
        (PRESSES_CANCELLED, "Type in", "did not take the focus"),
        (DOCK_GROWS, "Answer", "the board moved"),
    ],
    ids=["dialog", "board"],
)
def test_a_fault_that_is_put_back_is_caught(app, fault, start, words):
    app.page.add_init_script(fault)
    explorer, _ = new_explorer(app, 0, is_phone=True)
    with pytest.raises(FaultError, match=words):
        for _ in range(30):
            app.open("#numberlink").reload().click(start)
            explorer.log.append(f"start at {start}")
            explorer.walk(4)
