import pytest
from playwright.sync_api import expect

from tools.environment import ROOT

TABS = ("Flood-It", "Numberlink", "Buttons", "Graphs")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing_serious_and_nothing_overflows(app, scheme, width):
    page = app.page
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 800})
    app.open()
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))

    def audit(view):
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [
            (it["id"], it["nodes"][0]["html"])
            for it in found
            if it["impact"] in ("serious", "critical")
        ]
        assert serious == [], view
        assert page.evaluate("document.documentElement.scrollWidth") <= width, view

    for tab in TABS:
        app.click(tab, "Solve", "Last step")
        audit(tab)
        app.click("Play it")
        expect(app.status).to_contain_text("0 ")
        audit(f"{tab}, in play")
    app.click("Numberlink", "Edit")
    for dialog in ("Paste or open", "Share", "Saved", "Two-pair catalogue"):
        app.click(dialog)
        if "catalogue" in dialog:
            expect(app.button("R, example 1")).to_be_visible()
        audit(dialog)
        page.keyboard.press("Escape")


def test_the_policy_refuses_inline_scripts(app):
    ran = app.open().page.evaluate("""() => {
      const script = document.createElement("script");
      document.body.append(Object.assign(script, { text: "window.ran = 1" }));
      return "ran" in window;
    }""")
    assert not ran
    policy = app.page.locator("meta[http-equiv]").get_attribute("content")
    assert policy.startswith("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';")
