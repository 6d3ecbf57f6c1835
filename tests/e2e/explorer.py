"""A seeded walk that presses, drags and types at random, and checks the page after each action.

It starts from every screen, dialog and lesson, at 360 and 1,280 px, and requires that:

- a pressed field has the focus, and every enabled control can be reached and is not covered;
- the board has not moved, unless it was zoomed, its own size changed, or the screen is another;
- nothing was thrown, and no message is meant for programmers;
- every touched board is still stored, with its game.
"""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from playwright.sync_api import Error

from tests.e2e.hands import middle

FOR_PROGRAMMERS = re.compile(
    r"\b(undefined|NaN|null|None|Infinity|Traceback|\w*Error|crashed)\b|\[object"
    r'|There is no method|"\w+" must be|is not shown under'
)
FIELDS = ("text", "number", "textarea", "select-one")
NUMBERS = ("", "0", "1", "2", "3", "5", "6", "8", "12", "-4", "2.5", "99999999")
TEXTS = (
    "",
    "Mine",
    "<b>x</b>",
    "1 2 3\n2 3 1\n3 1 1",
    "A.A\nB.B\nC.C",
    "1 2\n3",
    "#flood/lesson/2",
)
KEYS = ("Tab", "Escape", "Control+Z", "Control+Y", "1", "2", "ArrowRight", "ArrowDown", "Delete")
# Python gets so long to answer. After that the walk goes on, as an impatient person would.
PATIENCE_MS = 700


class FaultError(AssertionError):
    pass


class Explorer:
    def __init__(self, app, seed, files):
        """`files` are offered whenever a chooser opens."""
        self.app, self.page, self.chance = app, app.page, Random(seed)
        self.log, self.pressed = [], Counter()
        self.known = {}
        self.page.add_init_script(path=Path(__file__).with_name("watch.js"))
        self.page.on("filechooser", lambda chooser: chooser.set_files(self.chance.choice(files)))

    def fail(self, fault):
        raise FaultError("\n  ".join([f"{fault}. The last actions:", *self.log[-25:]]))

    # Actions.

    def walk(self, steps):
        actions = [self.press, self.stroke, self.key, self.paste, self.go_back, self.reload]
        for _ in range(steps):
            open_before = self.open_record()
            (action,) = self.chance.choices(actions, weights=[60, 25, 8, 3, 2, 2])
            action()
            self.inspect(open_before)

    def press(self):
        """Controls that have seldom been pressed come first."""
        listed = self.page.evaluate_handle("[watch.controls(), watch.describe()]")
        controls = listed.evaluate("([, described]) => described")
        weights = [
            0 if it["leaves"] else 1 / (1 + self.pressed[it["name"]]) ** 2 for it in controls
        ]
        (index,) = self.chance.choices(range(len(controls)), weights)
        element = listed.evaluate_handle("([all], index) => all[index]", index).as_element()
        self.use(element, controls[index])

    def use(self, element, control):
        name, kind = control["name"], control["kind"]
        self.log.append(f"press {name!r}")
        self.pressed[name] += 1
        if name.startswith("Zoom"):
            self.page.evaluate("watch.zooms++")
        element.evaluate("(it) => it.scrollIntoView({ block: 'nearest' })")
        with suppress(Error):  # a reply from Python may have taken it away
            element.click(trial=True, timeout=PATIENCE_MS)
        box = element.evaluate("(it) => it.getClientRects()[0]?.toJSON()")
        if not box:
            return
        scrolled = self.page.evaluate("scrollY")
        self.app.stroke(middle(box))
        self.app.frame()
        if name.startswith("Zoom"):
            self.page.evaluate("watch.zooms++")
        if kind in FIELDS:
            self.fill_in(element, control)
        elif control["isBesideBoard"] and name != "Settings":
            self.require_no_scroll_from(scrolled)

    def require_no_scroll_from(self, scrolled):
        if self.page.evaluate("scrollY") > scrolled:
            self.fail("The page scrolled, and the board with it")

    def fill_in(self, field, control):
        if field.evaluate("(it) => it.isConnected && it !== document.activeElement"):
            self.fail(f"The field {control['name']!r} did not take the focus")
        keyboard = self.page.keyboard
        if control["kind"] == "select-one":
            key = self.chance.choice(("ArrowUp", "ArrowDown"))
            self.log.append(f"  {key}")
            keyboard.press(key)
        elif not control["isReadOnly"]:
            text = self.chance.choice(NUMBERS if control["kind"] == "number" else TEXTS)
            self.log.append(f"  type {text!r}")
            keyboard.press("ControlOrMeta+A")
            keyboard.press("Delete")
            keyboard.type(text)
        keyboard.press("Enter")

    def stroke(self):
        """A tap or a drag on the board in front, or else a press."""
        front = self.app.dialog if self.app.dialog.count() else self.page
        canvas = front.get_by_role("application")
        if not canvas.is_visible():
            return self.press()
        self.page.evaluate("scrollTo(0, 0)")
        box = canvas.bounding_box()
        points = [
            (
                box["x"] + box["width"] * self.chance.uniform(0.1, 0.9),
                box["y"] + box["height"] * self.chance.uniform(0.1, 0.9),
            )
            for _ in range(self.chance.choice((1, 1, 2, 3)))
        ]
        self.log.append(f"stroke {[(round(x), round(y)) for x, y in points]}")
        return self.app.stroke(*points)

    def key(self):
        key = self.chance.choice(KEYS)
        self.log.append(f"key {key}")
        self.page.keyboard.press(key)

    def paste(self):
        text = self.chance.choice(TEXTS[1:])
        self.log.append(f"paste {text!r}")
        self.app.paste(text)

    def go_back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.log.append("back")
            self.page.go_back()

    def reload(self):
        """Even in the middle of a long search."""
        self.log.append("reload")
        self.page.reload()

    # What must hold after each.

    def open_record(self):
        return self.page.evaluate("history.state?.id")

    def inspect(self, open_before=None):
        self.page.wait_for_selector(".page:not(.still)")
        with suppress(Error):
            self.page.wait_for_function("() => !window.busy.size", timeout=PATIENCE_MS)
        self.app.frame()
        self.app.frame()
        for fault in self.page.evaluate("[...watch.faults, ...watch.unreachable()]"):
            self.fail(fault)
        text = self.page.evaluate("document.body.innerText")
        if found := FOR_PROGRAMMERS.search(text):
            self.fail(f"The page says {text[max(found.start() - 60, 0) : found.end() + 60]!r}")
        if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            self.fail("The page is wider than the window")
        self.require_boards({open_before, self.open_record()})

    def require_boards(self, worked_on):
        """Only a board that was open may have changed, and only a press may delete one."""
        stored = {record["id"]: record for record in self.app.stored()}
        last_action = self.log[-1]
        # A corrected reading takes the place of the misread board.
        may_delete = "'Delete " in last_action or "'Use this board" in last_action
        for name, was in self.known.items():
            now = stored.get(name)
            if not now:
                if not (was.get("deleted") and "for good" in last_action):
                    self.fail(f"The board {was['steps'][0]} is gone")
            elif now.get("deleted") and not was.get("deleted") and not may_delete:
                self.fail(f"The board {was['steps'][0]} was deleted unasked")
            elif name not in worked_on and now["steps"] != was["steps"]:
                self.fail(f"The game on {was['steps'][0]} changed while it was not open")
        self.known = {name: record for name, record in stored.items() if record.get("touched")}

    def find_every_board(self):
        """Where a person would look, after a reload."""
        self.app.open("#flood").reload().click("Your boards")
        while self.app.button("Show more").count():
            self.app.hit(self.app.button("Show more").first)
        tiles = self.app.dialog.locator("[data-id]")
        listed = tiles.evaluate_all("(all) => all.map((tile) => tile.dataset.id)")
        for name in self.known.keys() - listed:
            self.fail(f"The board {self.known[name]['steps'][0]} is not in Your boards")
