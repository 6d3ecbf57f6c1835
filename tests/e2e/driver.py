"""The page as a user handles it."""

import json
import re
from base64 import b64decode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from solvers import read
from solvers.formats import links

# Seconds before a wait fails. Only a failing test spends them, and a busy machine needs the room.
PATIENCE = 90

_STORED = """(table) => new Promise((done) => {
  indexedDB.open("gridproof").onsuccess = ({ target: { result: database } }) => {
    database.transaction(table).objectStore(table).getAll().onsuccess = ({ target }) => {
      database.close();
      done(JSON.stringify(target.result));
    };
  };
})"""


def document_of(record):
    steps = record["steps"][: record["at"] + 1]
    return [step["document"] for step in steps if "document" in step][-1]


def manual_pages(page):
    return page.locator("nav a").evaluate_all("(all) => all.map((it) => it.href)")


class App:
    def __init__(self, page, address):
        self.page, self.address = page, address
        page.set_default_timeout(PATIENCE * 1000)
        self.status = page.get_by_role("status")
        self.caption = page.locator("#caption")
        self.remark = page.locator("#remark")
        self.notice = page.locator(".notices")
        self.title = page.locator("#board-name")
        self.dialog = page.get_by_role("dialog")
        self.board = page.locator("#board")

    def open(self, fragment=""):
        self.page.goto(self.address + fragment)
        expect(self.board).to_be_visible()
        return self

    def start(self, board, mode):
        """Open a document or a text by its link."""
        document = read(board)[0] if isinstance(board, str) else board
        self.open(f"{links.write(document)}&mode={mode}")
        if mode == "play":
            expect(self.status).to_have_text(re.compile("^0 "))
        return self

    def rest(self):
        """A lent worker that is left in the middle of a call has to be booted again."""
        self.page.wait_for_function("() => !window.busy?.size")

    def press(self, *keys):
        self.board.focus()
        for key in keys:
            self.page.keyboard.press(key)

    def pixels(self):
        """The canvas as an image."""
        self.frame()
        data = self.board.evaluate("(it) => it.toDataURL()").split(",")[1]
        return Image.open(BytesIO(b64decode(data)))

    def reload(self):
        self.rest()
        self.page.reload()
        expect(self.board).to_be_visible()
        return self

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_text(name).click()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        self.page.bring_to_front()  # a tab behind another draws once a second
        for name in names:
            self.button(name).click()
        return self

    def take_hint(self):
        """Ask for a hint, and pass over its stages if it has any."""
        show, make = self.button("Show the move"), self.button("Make this move")
        expect(self.click("Hint").button("Show the move").or_(make)).to_be_visible()
        if show.count():
            show.click()
        expect(make).to_be_visible()
        return self

    def paste(self, text):
        """Ctrl-V with nothing focused."""
        self.page.evaluate(
            """(text) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text/plain", text);
              const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
              document.body.dispatchEvent(event);
            }""",
            text,
        )

    def load(self, board, mode=None):
        """Paste a document or a text, and wait until it is the open board."""
        before = self.page.evaluate("history.state.id")
        self.paste(board if isinstance(board, str) else json.dumps(board))
        self.leave(before)
        return self.click(mode) if mode else self

    def leave(self, record):
        self.page.wait_for_function("(id) => history.state.id !== id", arg=record)
        expect(self.dialog).to_be_hidden()

    def choose(self, label, value):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(value)

    def random(self, **fields):
        before = self.page.evaluate("history.state.id")
        self.click("New board")
        for label, value in fields.items():
            (self.choose if isinstance(value, str) else self.set)(label, value)
        self.click("Random").leave(before)
        return self

    def unfold(self, summary):
        if not self.page.get_by_text(summary).evaluate("(it) => it.parentElement.open"):
            self.page.get_by_text(summary).click()

    def set(self, label, value):
        where = self.dialog if self.dialog.count() else self.page
        field = where.get_by_label(label, exact=True)
        field.fill(str(value))
        field.blur()

    def example(self, name):
        return self.click("New board", name)

    def stored(self, table="boards"):
        return json.loads(self.page.evaluate(_STORED, table))

    def record(self):
        own = self.page.evaluate("history.state.id")
        return next(it for it in self.stored() if it["id"] == own)

    def saved(self):
        """The open board, as it is stored."""
        return document_of(self.record())

    def frame(self):
        self.page.bring_to_front()
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def point(self, cell, shape):
        """The middle of a cell, on a whole board of so many rows and columns, and any margin."""
        self.board.scroll_into_view_if_needed()
        self.frame()
        box, (rows, cols, margin, *_) = self.board.bounding_box(), (*shape, 0)
        unit = min((box["width"] - 2 * margin) / cols, (box["height"] - 2 * margin) / rows, 96)
        unit = int(unit) if unit >= 16 else unit
        return (
            box["x"] + box["width"] / 2 + (cell[1] + 0.5 - cols / 2) * unit,
            box["y"] + box["height"] / 2 + (cell[0] + 0.5 - rows / 2) * unit,
        )

    def drag(self, shape, first, *others):
        start, *rest = (self.point(cell, shape) for cell in (first, *others))
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        for point in rest:
            mouse.move(*point)
        mouse.up()

    def choose_file(self, button, name, data, kind="text/plain"):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name=button).click()
        chooser.value.set_files({"name": name, "mimeType": kind, "buffer": data})

    def download(self, button):
        with self.page.expect_download() as saved:
            self.click(button)
        return saved.value

    def link(self):
        self.click("Share")
        field = self.page.get_by_label("Link", exact=True)
        expect(field).not_to_have_value("")
        return field.input_value()

    def use_phone(self):
        """A narrow touch screen, for this page alone."""
        self.page.set_viewport_size({"width": 360, "height": 640})
        self.screen = self.page.context.new_cdp_session(self.page)
        self.screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def touch(self, first, *others):
        steps = [("Start", [first]), *(("Move", [it]) for it in others), ("End", [])]
        for kind, points in steps:
            if others and not points:
                # A finger that lifts while moving flings, and the next tap only stops the fling.
                self.page.wait_for_timeout(100)
            event = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x, y in points]}
            self.screen.send("Input.dispatchTouchEvent", event)
        self.frame()

    def tap(self, name):
        self.button(name).scroll_into_view_if_needed()
        box = self.button(name).bounding_box()
        self.touch((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def swipe(self, shape, *cells):
        self.touch(*(self.point(cell, shape) for cell in cells))

    def look(self, cell, shape):
        """The colour drawn in the middle of a cell, or by fractions elsewhere in it."""
        return self.board.evaluate(
            """(canvas, [x, y]) => {
              const box = canvas.getBoundingClientRect();
              const { data } = canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1);
              const hex = (level) => level.toString(16).padStart(2, "0");
              return `#${[...data.slice(0, 3)].map(hex).join("")}`;
            }""",
            self.point(cell, shape),
        )
