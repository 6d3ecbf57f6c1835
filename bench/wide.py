"""Every job on every puzzle, at the usual size and ten times the cells, by all three ways in."""

import json
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator
from random import Random
from time import perf_counter

import solvers
from bench import rig
from bench.numberlink import cut_path
from solvers import worker
from solvers.core.documents import Json

_LIMIT = 2
# The seeds of a kind's boards: one to warm up with, the usual one, and the large one.
_WARMING_SEED = 100
_LARGE_SEED = 102
# A puzzle, and the generator's options for the usual board and the large one.
_KINDS: dict[str, tuple[str, Json, Json]] = {
    "Flood-It": ("flood", {"size": 14}, {"size": 45}),
    "Flood-It graph": ("flood", {"graph": "random", "size": 30}, {"graph": "random", "size": 300}),
    "Numberlink": ("numberlink", {"size": 9}, {"size": 15}),
    "Buttons": ("buttons", {"size": 7}, {"size": 22}),
}
# The public module only solves, so the request is changed on its way to the worker.
_REQUEST = """async ([name, details]) => {
  const { solve } = await import("./gridproof.js");
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.type === "call") Object.assign(message, { name, details });
    postMessage.call(this, message, ...rest);
  };
  const began = performance.now();
  await solve({}).finally(() => { Worker.prototype.postMessage = postMessage; });
  return (performance.now() - began) / 1000;
}"""

# A worker's request and its details; and the command's arguments and input, if it does this job.
Job = tuple[str, Json, list[str], str]


def _jobs(puzzle: str, recipe: Json, board: Json) -> Iterator[tuple[str, Job]]:
    text, limit = json.dumps(board), ["--time-limit", str(_LIMIT)]
    answer = solvers.solve(board, time_limit=_LIMIT)
    link, given = solvers.write(board, "link"), {"document": board}
    options = [f"--{key}={it}" for key, it in recipe.items()]
    yield "Generate", ("generate", {"puzzle": puzzle, **recipe}, ["generate", puzzle, *options], "")
    convert = ["convert", "-", "--to"]
    yield "Read", ("read", {"text": link, "open_puzzle": puzzle}, [*convert, "json"], link)
    yield "Solve", ("solve", given | {"time_limit": _LIMIT}, ["solve", *limit], text)
    traced = given | {"time_limit": _LIMIT, "trace": True}
    yield "Solve and explain", ("solve", traced, ["solve", "--trace", *limit], text)
    yield "Hint", ("hint", given | {"moves": []}, [], "")
    yield "Draw", ("write", given | {"form": "svg", "answer": answer}, [*convert, "svg"], text)
    yield "Export", ("write", given | {"form": "link"}, [*convert, "link"], text)


def _native(name: str, details: str) -> float:
    began = perf_counter()
    if "result" not in (reply := json.loads(worker.handle(name, details, lambda _: None))):
        raise SystemExit(f"{name}: {reply}")
    return perf_counter() - began


def _command(arguments: list[str], text: str) -> float:
    began = perf_counter()
    command = [sys.executable, "-m", "solvers", *arguments]
    subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    return perf_counter() - began


def run(options: Namespace) -> None:
    rig.heading("Board", "Job", "Python", "Command", "Page", "Large: Python", "Command", "Page")
    with rig.solver_page() as page:
        for kind, (puzzle, *recipes) in list(_KINDS.items())[: options.first]:
            rows: dict[str, list[str]] = {}
            # The first board is not shown. It loads the modules.
            for seed, recipe in enumerate([recipes[0], *recipes], _WARMING_SEED):
                recipe = {**recipe, "seed": seed}
                board: Json = solvers.generate(puzzle, **recipe)
                if puzzle == "numberlink" and seed == _LARGE_SEED:  # beyond its generator
                    board = cut_path(Random(seed), 28, 40)
                for job, (name, details, arguments, text) in _jobs(puzzle, recipe, board):
                    request = [name, json.dumps(details)]
                    native, in_page = _native(*request), page.evaluate(_REQUEST, request)
                    if seed != _WARMING_SEED:
                        command = rig.ms(_command(arguments, text)) if arguments else ""
                        rows.setdefault(job, []).extend([rig.ms(native), command, rig.ms(in_page)])
            for job, times in rows.items():
                rig.row(kind, job, *times)
