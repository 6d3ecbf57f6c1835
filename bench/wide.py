"""Every job on every puzzle, at the usual size and ten times the cells, by all three ways in."""

import json
from argparse import Namespace
from random import Random

import solvers
from bench import rig, ways
from bench.numberlink import cut_path
from bench.ways import Job
from solvers.core.documents import Json

_LIMIT = 2
_WARMING_SEED = 100
_USUAL_SEED = 101
_LARGE_SEED = 102
# A puzzle, and the generator's options for the usual board and the large one.
_KINDS: dict[str, tuple[str, Json, Json]] = {
    "Flood-It": ("flood", {"size": 14}, {"size": 45}),
    "Flood-It graph": ("flood", {"graph": "random", "size": 30}, {"graph": "random", "size": 300}),
    "Numberlink": ("numberlink", {"size": 9}, {"size": 15}),
    "Buttons": ("buttons", {"size": 7}, {"size": 22}),
}


def _jobs(puzzle: str, wishes: Json, seed: int) -> dict[str, Job]:
    recipe: Json = {**wishes, "seed": seed}
    board: Json = solvers.generate(puzzle, count=None, **recipe)
    if puzzle == "numberlink" and seed == _LARGE_SEED:  # beyond its generator
        board = cut_path(Random(seed), 28, 40)
    text = json.dumps(board)
    link = solvers.write(board, "link")
    answer = solvers.solve(board, time_limit=_LIMIT)
    given = {"document": board}
    limited = given | {"time_limit": _LIMIT}
    generate = ["generate", puzzle, *(f"--{key}={value}" for key, value in recipe.items())]
    solve = ["solve", "--time-limit", str(_LIMIT)]
    convert = ["convert", "-", "--to"]
    return {
        "Generate": Job("generate", {"puzzle": puzzle, **recipe}, generate),
        "Read": Job("read", {"text": link, "open_puzzle": puzzle}, [*convert, "json"], link),
        "Solve": Job("solve", limited, solve, text),
        "Solve and explain": Job("solve", limited | {"trace": True}, [*solve, "--trace"], text),
        "Hint": Job("hint", given | {"moves": []}),
        "Draw": Job("write", given | {"form": "svg", "answer": answer}, [*convert, "svg"], text),
        "Export": Job("write", given | {"form": "link"}, [*convert, "link"], text),
    }


def run(options: Namespace) -> None:
    rig.heading("Board", "Job", *ways.COLUMNS)
    with rig.solver_page() as page:
        for kind, (puzzle, usual, large) in list(_KINDS.items())[: options.first]:
            for job in _jobs(puzzle, usual, _WARMING_SEED).values():
                ways.warm_up(page, job)
            large_jobs = _jobs(puzzle, large, _LARGE_SEED)
            for name, job in _jobs(puzzle, usual, _USUAL_SEED).items():
                times = ways.all_three(page, job) + ways.all_three(page, large_jobs[name])
                rig.row(kind, name, *times)
