"""pzprRT's Numberlink solver, in a worker of its own, asked for two answers.

It is the folder pzprrt/js of github.com/semiexp/semiexp.github.io. Its rules are `classic`.
"""

import threading
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser

from solvers.core.documents import Json
from tools.server import Server

# As in its own page, a search is stopped by ending the worker. Loading the next is not timed.
_SOLVE_ALL = """async ([grids, limit]) => {
  const ask = (worker, problem) => new Promise((done) => {
    worker.onmessage = done;
    worker.postMessage({ problem, num_max_answers: 2 });
  });
  const loaded = async () => {
    const worker = new Worker("numlin-solver.js");
    await ask(worker, [[1, 1], [2, 2]]);
    return worker;
  };
  const times = [];
  let worker = await loaded();
  for (const grid of grids) {
    const began = performance.now();
    const timeUp = new Promise((done) => setTimeout(done, 1000 * limit));
    const reply = await Promise.race([ask(worker, grid), timeUp]);
    times.push(reply ? (performance.now() - began) / 1000 : limit);
    if (!reply) {
      worker.terminate();
      worker = await loaded();
    }
  }
  return times;
}"""


def _grid(board: Json) -> list[list[int]]:
    grid = [[0] * board["cols"] for _ in range(board["rows"])]
    for number, pair in enumerate(board["pairs"], 1):
        for row, col in pair:
            grid[row][col] = number
    return grid


def seconds(browser: Browser, folder: Path, boards: Sequence[Json], limit: float) -> list[float]:
    """For each board. One that is not settled in time counts as the limit."""
    with Server(folder) as server, browser.new_page() as page:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(server.address)
        times: list[float] = page.evaluate(_SOLVE_ALL, [list(map(_grid, boards)), limit])
        server.shutdown()
    return times
