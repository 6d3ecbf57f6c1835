import re
from random import Random

import pytest
from playwright.sync_api import expect

from solvers.flood.fixed.generator import random_board

PROVED = "19 moves, proved the fewest"
HARD = random_board(Random(1), 50, 50, 6)
SPOIL_SNAPSHOT = """async () => {
  const cache = await caches.open("gridproof snapshot");
  const find = async () => (await cache.keys()).find(({ url }) => url.includes("/snapshot?"));
  while (!(await find()));
  await cache.put(await find(), new Response(new Uint8Array(4096)));
}"""
LEAVE_SNAPSHOTS = """async (addresses) => {
  const cache = await caches.open("gridproof snapshot");
  for (const address of addresses) await cache.put(address, new Response(""));
  return (await cache.keys()).map(({ url }) => url);
}"""
AWAIT_NEW_SNAPSHOT = """async (before) => {
  for (;;) {
    const requests = await (await caches.open("gridproof snapshot")).keys();
    const addresses = requests.map(({ url }) => url).filter((url) => url.includes("/snapshot?"));
    if (addresses.some((url) => !before.includes(url))) return addresses;
  }
}"""


def test_the_example_is_solved_played_and_explained(app):
    app.page.emulate_media(reduced_motion="no-preference")
    app.open("#flood").click("Solve")
    expect(app.status).to_have_text(PROVED)
    expect(app.caption).to_contain_text(re.compile(r"Move ([2-9]|1\d) of 19"))  # it plays by itself
    app.click("Last step")
    expect(app.caption).to_contain_text("196 of 196 cells")
    assert len({app.look((at, 13 - at)) for at in range(14)}) == 1
    app.hit(app.page.get_by_role("slider"))
    for key in ("Home", *["ArrowRight"] * 7):
        app.page.keyboard.press(key)
    app.click("Next step", "Next step", "Previous step")
    expect(app.caption).to_contain_text("Move 8 of 19")
    expect(app.click("Greedy: 26", "Last step").caption).to_contain_text("Move 26 of 26")
    app.click("Why?", "Next step")
    expect(app.caption).to_contain_text("no game is shorter than 16 moves")

    # An edit drops the answer, and Undo brings it back.
    app.click("Edit", "Colour 2").drag((5, 0), (5, 9))
    expect(app.status).to_have_text("Ready to solve")
    expect(app.click("Undo").status).to_have_text(PROVED)


def test_a_search_ends_with_its_board_and_never_shows_on_the_next(app):
    app.start(HARD, "answer").click("Solve")
    expect(app.remark).to_have_text("Still searching…")
    expect(app.start("1 2\n2 3", "answer").status).to_have_text("Ready to solve")
    expect(app.click("Solve").status).to_have_text("2 moves, proved the fewest")
    app.page.go_back()
    expect(app.status).to_have_text(re.compile(r"^\d+ moves; at least \d+ are needed"))


@pytest.mark.slow
def test_each_failed_load_is_explained_and_can_be_retried(cold_app):
    app, context = cold_app, cold_app.page.context
    faults = [
        ("**/worker.js", lambda route: route.abort(), "could not be loaded"),
        ("**/*.wasm.xz", lambda route: route.abort(), "no connection"),
        ("**/stdlib.tar.xz", lambda route: route.fulfill(body="<html>"), "damaged"),
        ("**/numpy.tar.xz", lambda route: route.fulfill(status=404), "answered 404"),
    ]
    for files, fault, cause in faults:
        context.route(files, fault)
        app.page.goto(app.address + "licences/README.txt")
        app.page.evaluate("caches.delete('gridproof snapshot')")
        app.open("#flood").click("Solve")
        expect(app.notice).to_contain_text(re.compile(f"could not start.*{cause}"))
        context.unroute(files)
    app.click("Retry")
    expect(app.status).to_have_text(PROVED)


@pytest.mark.slow
def test_a_first_answer_takes_only_its_own_bundles(cold_app):
    app, asked, held = cold_app, [], []
    app.page.on("request", lambda request: asked.append(request.url.split("/")[-1]))
    app.page.route("**/numpy.tar.xz", lambda route, _: held.append(route))
    app.open("#flood").click("Solve")
    expect(app.status).to_contain_text("at least")  # the greedy answer needs no numpy
    expect(app.page.get_by_label("Loading the solver")).to_be_visible()
    held.pop().continue_()
    expect(app.status).to_have_text(PROVED)
    assert sorted(it for it in asked if it.endswith(".xz")) == [
        "numpy.tar.xz", "pyodide.asm.wasm.xz", "solvers.tar.xz", "stdlib.tar.xz",
    ]  # fmt: skip
    app.page.unroute("**/numpy.tar.xz")

    # The visit has left a snapshot. One that is no good is passed over.
    app.page.evaluate(SPOIL_SNAPSHOT)
    app.reload().start("1 2\n2 3", "answer").click("Solve")
    expect(app.status).to_have_text("2 moves, proved the fewest")


@pytest.mark.slow
def test_a_crash_is_explained_and_the_board_is_kept(cold_app):
    app = cold_app
    app.open("#flood").load("1 2\n2 3", "Answer").rest()
    expect(app.status).to_contain_text("proved")
    app.start("1 2\n3 1", "answer")
    for worker in app.page.workers:
        worker.evaluate("() => { JSON.parse = () => { throw new RangeError('out of stack'); }; }")
    app.click("Solve")
    expect(app.notice).to_contain_text(re.compile("crashed.*out of stack"))
    app.click("Retry")
    expect(app.notice).to_be_empty()
    expect(app.status).to_have_text("3 moves, proved the fewest")
    assert app.saved()["grid"] == [[1, 2], [3, 1]]


def test_another_page_can_use_the_public_module(cold_app):
    app = cold_app
    app.page.goto(app.address + "module.html")
    expect(app.status).to_contain_text("3 moves, proved the fewest")
    outcome = app.page.evaluate(
        """async (hard) => {
          const { solve } = await import("./gridproof.js");
          const stop = new AbortController();
          const options = { signal: stop.signal, onProgress: () => stop.abort() };
          return Promise.all([
            solve({ puzzle: "flood", grid: [[1], [2, 3]] }),
            solve(hard, { timeLimit: 0.2 }),
            solve(hard, options).catch((error) => error.name),
            solve(hard, { method: "greedy" }),
          ]);
        }""",
        HARD,
    )
    refused, timed_out, aborted, queued = outcome
    assert (refused["status"], refused["message"][:5]) == ("error", "Row 2")
    assert (timed_out["stopped"], timed_out["optimal"]) == ("time", False)
    assert (aborted, queued["method"]) == ("AbortError", "greedy")


@pytest.mark.slow
def test_copies_of_the_site_on_one_origin_each_keep_one_snapshot(cold_app):
    app = cold_app
    others = [app.address + path + "static-0/snapshot?0" for path in ("../copy/", "inner/")]
    app.page.goto(app.address + "licences/README.txt")
    before = app.page.evaluate(LEAVE_SNAPSHOTS, [*others, app.address + "static-old/snapshot?0"])
    app.start("1 2\n2 3", "answer").click("Solve")
    *kept, own = app.page.evaluate(AWAIT_NEW_SNAPSHOT, before)
    assert kept == before[:2]
    assert own.startswith(app.address + "static-")
