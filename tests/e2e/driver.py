"""The page as a user handles it, and what it has stored. All input goes through hands.py."""

import json
import os
import re
from base64 import b64decode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from solvers import read
from solvers.formats import links
from tests.e2e.hands import Hands

# Seconds before a wait fails. Only a failing test spends them, and a busy machine needs the room.
PATIENCE = int(os.environ.get("PATIENCE", "90"))

_STORED = """(table) => new Promise((done) => {
  indexedDB.open("gridproof").onsuccess = ({ target: { result: database } }) => {
    database.transaction(table).objectStore(table).getAll().onsuccess = ({ target }) => {
      database.close();
      done(JSON.stringify(target.result));
    };
  };
})"""
# The canvas keeps the transform with which its board was drawn.
_DRAWN_AT = """(canvas) => {
  const box = canvas.getBoundingClientRect();
  const { a: scale, e: left, f: top } = canvas.getContext("2d").getTransform();
  const ratio = box.width / canvas.width;
  return [box.x + left * ratio, box.y + top * ratio, scale * ratio];
}"""
# Only the date is shifted: the page's own clock goes on, for its animations.
_SHIFTED_DATE = """{
  const Real = Date;
  const now = () => Real.now() + Number(sessionStorage.shift ?? 0);
  window.Date = class extends Real {
    static now = now;
    constructor(...given) { super(...(given.length ? given : [now()])); }
  };
}"""
_SHIFT = """(time) => {
  sessionStorage.shift = 0;
  sessionStorage.shift = Date.parse(time) - Date.now();
}"""
_COLOR_AT = """(canvas, [x, y]) => {
  const box = canvas.getBoundingClientRect();
  const { data } = canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1);
  const hex = (level) => level.toString(16).padStart(2, "0");
  return `#${[...data.slice(0, 3)].map(hex).join("")}`;
}"""


def document_of(record):
    steps = record["steps"][: record["at"] + 1]
    return [step["document"] for step in steps if "document" in step][-1]


def manual_pages(page):
    return page.locator("nav a").evaluate_all("(all) => all.map((it) => it.href)")


class App(Hands):
    def __init__(self, page, address):
        super().__init__(page)
        self.address = address
        page.set_default_timeout(PATIENCE * 1000)
        self.status = page.get_by_role("status")
        self.caption = page.locator("#caption")
        self.remark = page.locator("#remark")
        self.notice = page.locator(".notices")
        self.title = page.locator("#board-name")
        self.dialog = page.get_by_role("dialog")
        self.facts = page.get_by_role("list", name="Result").get_by_role("listitem")
        self.board = page.locator("#board")
        self.game = page.locator("#game-name")
        self.front = page.get_by_role("heading", name="Today’s puzzles").first

    # Going places.

    def open(self, fragment=""):
        """A fragment, a game's folder, or the home page. A fragment alone needs no reload."""
        here = self.page.url.partition("#")[0]
        is_in_app = here.startswith(self.address) and here.endswith("/") and "manual" not in here
        stays = is_in_app and fragment.startswith("#")
        self.page.goto((here if stays else self.address) + fragment)
        expect(self.board if fragment else self.front).to_be_visible()
        return self

    def start(self, board, mode):
        """Open a document or a text by its link."""
        document = read(board)[0] if isinstance(board, str) else board
        self.open(f"{links.write(document)}&mode={mode}")
        if mode == "play":
            expect(self.status).to_have_text(re.compile("^0 "))
        return self

    def open_at(self, time, fragment=""):
        """Open the page with a clock that `set_clock` can move: 2030-01-31T12:00, say."""
        self.page.add_init_script(_SHIFTED_DATE)
        self.page.goto(self.address + "licences/README.txt")
        return self.set_clock(time).open(fragment)

    def set_clock(self, time):
        self.page.evaluate(_SHIFT, time)
        return self

    def rest(self):
        """A lent worker that is left in the middle of a call has to be booted again."""
        self.page.wait_for_function("() => !window.busy?.size")

    def reload(self):
        self.rest()
        self.page.reload()
        expect(self.board.or_(self.front).first).to_be_visible()
        return self

    def enter(self, game):
        """By way of the home page."""
        self.home()
        if game in ("Graphs", "Zig-Zag"):
            self.click_start("Study").hit(self.dialog.locator(".continue", has_text=game))
        else:
            self.hit(self.page.get_by_role("navigation", name="Games").get_by_text(game))
        expect(self.board).to_be_visible()
        return self

    def home(self):
        return self.hit(self.page.get_by_role("link", name="Gridproof, home"))

    def load(self, board, mode=None):
        """Paste a document or a text, and wait until it is the open board."""
        before = self.page.evaluate("history.state.id")
        self.paste(board if isinstance(board, str) else json.dumps(board))
        self.leave(before)
        return self.click(mode) if mode else self

    def leave(self, record):
        self.page.wait_for_function("(id) => history.state.id !== id", arg=record)
        expect(self.dialog).to_be_hidden()

    def random(self, **fields):
        before = self.page.evaluate("history.state.id")
        self.click("New board")
        if "Difficulty" in fields:
            self.click(fields.pop("Difficulty").title())
        if fields:
            self.unfold("More options")
        for label, value in fields.items():
            (self.choose if isinstance(value, str) else self.set)(label, value)
        self.click("Start a new board").leave(before)
        return self

    def example(self, name):
        return self.click("New board", name)

    # Controls.

    def _in_front(self):
        return self.dialog if self.dialog.count() else self.page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.hit(self.button(name))
        return self

    def click_start(self, *starts):
        """Press buttons that are known by how their names begin."""
        for start in starts:
            self.hit(self.page.get_by_role("button", name=re.compile(f"^{re.escape(start)}")))
        return self

    def tile(self, text):
        return self.hit(self.dialog.locator(".tile", has_text=text))

    def choose(self, label, value):
        self.pick(self.page.get_by_role("combobox", name=label, exact=True), value)

    def set(self, label, value):
        self.type_into(self._in_front().get_by_label(label, exact=True), str(value))
        self.page.keyboard.press("Enter")

    def tick(self, label):
        return self.hit(self._in_front().get_by_role("checkbox", name=label))

    def unfold(self, summary):
        if not self.page.get_by_text(summary).evaluate("(it) => it.parentElement.open"):
            self.hit(self.page.get_by_text(summary))

    def take_hint(self):
        """Ask for a hint, and pass over its stages if it has any."""
        show, make = self.button("Show the move"), self.button("Make this move")
        expect(self.click("Hint").button("Show the move").or_(make)).to_be_visible()
        if show.count():
            self.hit(show)
        expect(make).to_be_visible()
        return self

    def choose_file(self, button, name, data, kind="text/plain"):
        """The chooser is the system's, so only the press that opens it can be real."""
        with self.page.expect_file_chooser() as chooser:
            self.click_start(button)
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

    # The board. Cells are (row, column), with fractions for places off their middles.

    def _canvas(self):
        return self._in_front().get_by_role("application")

    def drawn_at(self):
        """The board's top left corner in the window, and the size of a cell."""
        canvas = self._canvas()
        canvas.scroll_into_view_if_needed()
        self.frame()
        return canvas.evaluate(_DRAWN_AT)

    def points(self, *cells):
        left, top, unit = self.drawn_at()
        return [(left + (col + 0.5) * unit, top + (row + 0.5) * unit) for row, col in cells]

    def drag(self, *cells):
        """Through these cells. One alone is a tap."""
        self.stroke(*self.points(*cells))
        return self

    def press(self, *keys):
        """Keys, on the board."""
        self.tab_to(self._canvas())
        for key in keys:
            self.page.keyboard.press(key)

    def look(self, cell):
        """The colour that is drawn there."""
        return self.board.evaluate(_COLOR_AT, self.points(cell)[0])

    def pixels(self):
        """The canvas as an image."""
        self.frame()
        data = self.board.evaluate("(it) => it.toDataURL()").split(",")[1]
        return Image.open(BytesIO(b64decode(data)))

    # Storage.

    def stored(self, table="boards"):
        return json.loads(self.page.evaluate(_STORED, table))

    def record(self):
        own = self.page.evaluate("history.state.id")
        return next(it for it in self.stored() if it["id"] == own)

    def saved(self):
        """The open board, as it is stored."""
        return document_of(self.record())
