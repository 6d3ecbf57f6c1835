"""Input as a person gives it: presses where things are drawn, fingers on a phone, and keys.

Nothing here sets a field or makes up an event, so whatever swallows a real press fails a test.
"""

from base64 import b64encode

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
# A finger that lifts while it moves flings, and the next tap then only stops the fling.
_STILL_MS = 100
# More stops than any screen has.
_MOST_TABS = 200

_WAY_TO = """(target) => {
  if (target === document.activeElement) return "";
  const place = document.activeElement.compareDocumentPosition(target);
  return place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""
_HAS_OPTION = "([list, value]) => [...list.options].some((option) => option.value === value)"
_STEPS_TO_OPTION = """(list, value) =>
  [...list.options].findIndex((option) => option.value === value) - list.selectedIndex"""
_COPY = """(parts) => navigator.clipboard.write([new ClipboardItem(Object.fromEntries(
  Object.entries(parts).map(([type, digits]) => {
    const bytes = Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0));
    return [type, new Blob([bytes], { type })];
  }),
))])"""


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hands:
    def __init__(self, page):
        self.page = page
        self.is_phone = False
        self._screen = None

    def _send(self, command, details):
        self._screen = self._screen or self.page.context.new_cdp_session(self.page)
        self._screen.send(command, details)

    def frame(self):
        """Wait until what has happened is drawn."""
        self.page.bring_to_front()  # a tab behind another draws once a second
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def use_phone(self, size=PHONE):
        """A narrow touch screen, for this page alone. From now on every press is a finger's."""
        self.page.set_viewport_size(size)
        self._send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.is_phone = True
        return self

    def stroke(self, first, *others):
        """Press at one point of the window, move through the others, and let go."""
        if self.is_phone:
            self._touch(first, others)
        else:
            self._drag_mouse(first, others)

    def _drag_mouse(self, first, others):
        mouse = self.page.mouse
        mouse.move(*first)
        mouse.down()
        for point in others:
            mouse.move(*point)
        mouse.up()

    def _touch(self, first, others):
        def send(kind, *points):
            fingers = [{"x": x, "y": y} for x, y in points]
            self._send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

        send("touchStart", first)
        for point in others:
            send("touchMove", point)
        if others:
            self.page.wait_for_timeout(_STILL_MS)
        send("touchEnd")

    def hit(self, control):
        """Press a control where it is drawn, once it is enabled, still and not covered."""
        self.page.bring_to_front()
        if not self.is_phone:
            control.click()
            return self
        control.click(trial=True)
        self.stroke(middle(control.bounding_box()))
        return self

    def type_into(self, field, text):
        """Press a field, and type over what it holds."""
        self.hit(field)
        expect(field).to_be_focused()
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.press("Delete")
        self.page.keyboard.type(text)

    def pick(self, drop_down, value):
        """Open a drop-down. Its list is outside the page, where only keys can be sent."""
        element = drop_down.element_handle()
        self.page.wait_for_function(_HAS_OPTION, arg=[element, value])
        self.hit(drop_down)
        self.page.wait_for_function("(list) => list.matches(':open')", arg=element)
        steps = drop_down.evaluate(_STEPS_TO_OPTION, value)
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowDown" if steps > 0 else "ArrowUp")
        self.page.keyboard.press("Enter")

    def tab_to(self, control):
        """Move the focus there by the keyboard alone. Returns how many presses that took."""
        self.page.bring_to_front()
        for presses in range(_MOST_TABS):
            key = control.evaluate(_WAY_TO)
            if not key:
                return presses
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {control}")

    def copy(self, text=None, png=None):
        """Fill the real clipboard, as another app would."""
        parts = {"text/plain": text and text.encode(), "image/png": png}
        self.page.bring_to_front()
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        encoded = {kind: b64encode(data).decode() for kind, data in parts.items() if data}
        self.page.evaluate(_COPY, encoded)
        return self

    def paste(self, text=None, png=None):
        self.copy(text, png)
        self.page.keyboard.press("ControlOrMeta+V")

    def drop(self, path):
        """Drag a file from the desktop onto the page."""
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self._send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 99, "data": data})
