"""What other browsers lack or get wrong, acted out in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from solvers import booklet, generate
from tests.e2e.driver import App
from tests.e2e.test_solving import AWAIT_NEW_SNAPSHOT

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari"
# Goes before the worker's script. It notes what each of Pyodide's small modules exports, and
# whether Python started from a snapshot. Like Safari, it has no stack switching.
WATCH = """{
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
  const { Instance, Module, instantiate } = WebAssembly;
  self.exported = new Set();
  const note = (module) => {
    if (Module.customSections(module, "dylink.0").length) return;
    for (const { name } of Module.exports(module)) self.exported.add(name);
  };
  WebAssembly.instantiate = (module, imports) => {
    if (module instanceof Module) note(module);
    return instantiate(module, imports);
  };
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      note(module);
      return new Instance(module, imports);
    },
  });
  const post = postMessage;
  self.postMessage = (message, options) => {
    if (message.type === "ready") self.isRestored = !message.snapshot;
    post(message, options);
  };
}"""


def watch_worker(route):
    route.fulfill(body=WATCH + route.fetch().text(), content_type="text/javascript")


@pytest.mark.slow
def test_an_ipad_boots_restores_and_solves_without_wasm_gc(browser, browser_context_args, address):
    with browser.new_context(**browser_context_args, user_agent=IPAD) as context:
        context.route("**/worker.js", watch_worker)
        app = App(context.new_page(), address)
        for is_restored in (False, True):
            app.page.goto("about:blank")
            app.start(generate("flood", size=(9, 9), seed=int(is_restored)), "answer")
            expect(app.click("Solve").status).to_contain_text("proved the fewest")
            worker = app.page.workers[0]
            assert worker.evaluate("self.isRestored") is is_restored
            # Emscripten wraps a JavaScript function as a module with this one export.
            assert worker.evaluate("[...self.exported]") == ["f"]
            app.page.evaluate(AWAIT_NEW_SNAPSHOT, [])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_booklet_fits_its_paper_where_the_print_dialog_sets_the_page(page, paper):
    html = booklet(generate("flood", size=(3, 3), seed=1, count=2), paper=paper, per_page=1)
    page.set_content(re.sub(r"\n@page[^}]*\}", "", html))
    for across, down in (("6mm", "6mm"), ("13mm", "17mm"), ("25mm", "25mm")):
        margin = {"left": across, "right": across, "top": down, "bottom": down}
        pages = page.pdf(format=paper, margin=margin).count(b"/Type /Page\n")
        assert pages == html.count("<section>"), margin
