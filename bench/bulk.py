"""Long jobs, at a usual size and at ten times it: packs, files, whole games and all solutions."""

import json
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from time import perf_counter

from playwright.sync_api import Page

import solvers
from bench import rig, ways
from bench.many import backed_up
from bench.numberlink import cut_path
from bench.ways import Job
from solvers.core.documents import Json

_SCALES = (1, 10)
_SEED = 103
_LEVELS = 20
_BOARDS = 200
_VERTICES = 1000
_SOLUTIONS = 1000
# A file repeats so many different boards, since making them takes longer than reading them.
_DIFFERENT = 50
_LIMIT = 1

_PACKED = ("flow", "flood", "kami", "kami2", "buttons")
_WRITTEN = {
    "flood": ("json", "link", "grid", "tatham", "colorfill"),
    "flow": ("grid", "puzzlink", "pzprv3", "janko", "ahle", "zucker"),
    "buttons": ("grid", "lpcp"),
}
_GRAPH_FORMATS = ("edges", "graphml", "node-link")
# The usual size, and one with ten times the cells.
_PLAYED = {
    "flood": (14, 45),
    "kami": ((16, 10), (40, 40)),
    "kami2": ((29, 10), (91, 32)),
    "buttons": (7, 22),
}


def _pack(game: str, scale: int) -> Job:
    count = _LEVELS * scale
    arguments = ["pack", game, f"--count={count}", f"--seed={_SEED}"]
    return Job("pack", {"puzzle": game, "count": count, "seed": _SEED}, arguments)


def _reading(game: str, texts: list[str]) -> Job:
    text = "\n\n".join(texts)
    arguments = ["convert", "-", "--to", "json", "--puzzle", game]
    return Job("read", {"text": text, "open_puzzle": game, "puzzle": game}, arguments, text)


def _file(game: str, write: Callable[[solvers.Document], str], scale: int) -> Job:
    texts = list(map(write, solvers.generate(game, seed=_SEED, count=_DIFFERENT)))
    return _reading(game, texts * (_BOARDS * scale // _DIFFERENT))


def _typed(board: solvers.Document) -> str:
    """As the app shows it, under its size."""
    rows = board["grid"]
    if board.get("transposed"):
        rows = list(map(list, zip(*rows, strict=True)))
    lines = (" ".join("*" if cell is None else str(cell) for cell in row) for row in rows)
    return "\n".join([f"{len(rows)}x{len(rows[0])}", *lines])


def _lines(scale: int) -> Job:
    """Only a heading tells that these are no rows of one grid."""
    file = _file("flood", partial(solvers.write, form="lines"), scale)
    return _reading("flood", [f"{_BOARDS * scale} boards", file.text])


def _backup_line(board: solvers.Document) -> str:
    return json.dumps(backed_up(1, board))


def _graph_file(form: str, scale: int) -> Job:
    chance = Random(_SEED)
    size = _VERTICES * scale
    edges = [[chance.randrange(vertex), vertex] for vertex in range(1, size) for _ in range(2)]
    graph = {"puzzle": "flood", "colors": chance.choices(range(6), k=size), "edges": edges}
    return _reading("flood", [solvers.write(graph, form)])


def _row(page: Page, name: str, make: Callable[[int], Job]) -> None:
    usual, large = map(make, _SCALES)
    ways.warm_up(page, usual)
    rig.row(name, *ways.all_three(page, usual), *ways.all_three(page, large))


def _packs(page: Page) -> None:
    rig.heading(f"A pack of {_LEVELS} levels", *ways.COLUMNS)
    for game in _PACKED:
        _row(page, game, partial(_pack, game))


def _files(page: Page) -> None:
    rig.heading(f"Reading {_BOARDS} boards, or {_VERTICES:,} vertices", *ways.COLUMNS)
    for game, forms in _WRITTEN.items():
        for form in forms:
            _row(page, f"{game}, {form}", partial(_file, game, partial(solvers.write, form=form)))
    _row(page, "flood, lines", _lines)
    for game in ("kami", "kami2", "filler"):
        _row(page, f"{game}, typed", partial(_file, game, _typed))
    _row(page, "A backup", partial(_file, "flood", _backup_line))
    for form in _GRAPH_FORMATS:
        _row(page, f"A graph, {form}", partial(_graph_file, form))


def _last_move(page: Page, board: Json) -> list[str]:
    """A call of `play` replays the whole game, so that of the last move is the slowest."""
    answer: Json = solvers.solve(board, time_limit=_LIMIT)
    moves = answer.get("moves") or answer.get("cuts") or answer["paths"]
    job = Job("play", {"document": board, "moves": moves})
    ways.warm_up(page, job)
    began = perf_counter()
    solvers.play(board, moves)
    return [rig.ms(perf_counter() - began), rig.ms(ways.in_page(page, job))]


def _games(page: Page) -> None:
    rig.heading("The last move of a game", "Python", "Page", "Large: Python", "Page")
    boards: dict[str, list[Json]] = {
        game: [solvers.generate(game, size=size, seed=_SEED) for size in sizes]
        for game, sizes in _PLAYED.items()
    }
    boards["flow"] = [solvers.generate("flow", size=9, seed=_SEED), cut_path(Random(_SEED), 28, 40)]
    for game, (usual, large) in boards.items():
        rig.row(game, *_last_move(page, usual), *_last_move(page, large))


def _listing(page: Page, board: Json) -> list[str]:
    job = Job("ask", {"document": board, "question": "solutions"})
    ways.warm_up(page, job)
    began = perf_counter()
    found = sum(1 for _ in islice(solvers.solutions(board), _SOLUTIONS))
    return [f"{found:,}", rig.ms(perf_counter() - began), rig.ms(ways.in_page(page, job))]


def _solutions(page: Page) -> None:
    columns = ("Found", "Python", "The page's ten")
    rig.heading(f"Up to {_SOLUTIONS:,} solutions", *columns, "Large: found", *columns[1:])
    usual, large = cut_path(Random(_SEED), 9, 4), cut_path(Random(_SEED), 28, 40)
    for rules in ("fill", "classic"):
        small, big = (_listing(page, {**board, "rules": rules}) for board in (usual, large))
        rig.row(rules, *small, *big)


def run(_options: Namespace) -> None:
    with rig.solver_page() as page:
        _files(page)
        _games(page)
        _solutions(page)
        _packs(page)
