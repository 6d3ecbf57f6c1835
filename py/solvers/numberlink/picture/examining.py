"""What is known of real levels, as evidence about a reading of one."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from solvers.core.budget import UNLIMITED, Budget, BudgetSpentError, GaveUpError
from solvers.core.documents import Json, Places, Reason, Value
from solvers.core.errors import InputError
from solvers.core.wording import capital, count, listing
from solvers.numberlink import model
from solvers.numberlink.deduction.trials import Trials
from solvers.numberlink.graph import Cell, Paths
from solvers.numberlink.picture.ends import PAIR
from solvers.numberlink.solving import obstacles
from solvers.numberlink.solving.quick import quick_solution
from solvers.pictures.guess import doubt, question
from solvers.render.colors import Swatches

# To find a solution, and to show that it is the only one.
_SECONDS = 0.5
_LEVEL_SECONDS = 2.0
# More names than this would fill a phone's line for doubts.
_MOST_NAMED = 3


def _paired(document: Json) -> dict[str, Value]:
    """Colours with two ends are pairs, and are numbered first; the others' ends are "loose"."""
    ends: dict[int, Places] = dict(enumerate(map(list, document.get("pairs", [])), 1))
    for row, col, color in document.get("loose", []):
        ends.setdefault(color, []).append([row, col])
    order = sorted(ends, key=lambda color: (len(ends[color]) != PAIR, color))
    numbered = list(enumerate(order, 1))
    tidy = dict(document)
    tidy["pairs"] = [ends[color] for color in order if len(ends[color]) == PAIR]
    tidy["loose"] = [
        [*end, new] for new, old in numbered[len(tidy["pairs"]) :] for end in ends[old]
    ]
    for legend in {"palette", "labels"} & document.keys():
        known = document[legend]
        tidy[legend] = {str(new): known[str(old)] for new, old in numbered if str(old) in known}
    return tidy


def _unpaired(tidy: Json) -> str:
    """Which colours do not have two ends."""
    ends = Counter(color for _, _, color in tidy["loose"])
    name = Swatches(tidy, range(1, max(ends) + 1)).name
    faults = [f"{name(color)} has {count(found, 'end')}" for color, found in ends.items()]
    unnamed = len(faults) - _MOST_NAMED
    if unnamed > 0:
        faults[_MOST_NAMED:] = [f"so on for {unnamed} more"]
    return f"{capital(listing(faults))}, but each colour must occur exactly twice."


def _legal_part(board: model.Board, pipe: Places, taken: set[int]) -> Places:
    """A pipe from an end, as far as it keeps the rules. Its nodes are added to `taken`."""
    graph = board.graph
    ends = board.end_nodes
    cells: list[Cell] = [(row, col) for row, col in pipe]
    if cells and graph.node_at.get(cells[0]) not in ends:
        cells.reverse()
    first = graph.node_at.get(cells[0], -1) if cells else -1
    if first not in ends or first in taken:
        return []
    nodes = [first]
    partner = ends[ends.index(first) ^ 1]
    for cell in cells[1:]:
        node = graph.steps[nodes[-1]].get(cell)
        if node is None or node in taken or node in nodes or (node in ends and node != partner):
            break
        nodes.append(node)
        if node == partner:
            break
    if len(nodes) == 1:
        return []
    taken.update(nodes)
    return board.places(nodes)


@lru_cache(maxsize=4)
def _solution(board: model.Board) -> Paths | None:
    """None if there is none, and no paths if that is not settled soon."""
    paths = quick_solution(board, UNLIMITED)
    if paths:
        return paths
    from solvers.numberlink.solving.race import first_solution  # needs python-sat

    try:
        return None if obstacles.find(board) else first_solution(board, Budget(_SECONDS))[0]
    except BudgetSpentError:
        return []


def _asks_for_empty_cells() -> Reason:
    text = "This board can be solved only with some cells left empty. Is that allowed?"
    choices = {"Cells may stay empty": {"rules": "classic"}, "Fill every cell": {"rules": "fill"}}
    asked = question(text, choices, "If so, give --rules classic.")
    asked["code"] = "rules"  # unlike a question of the picture, it is asked anew of each correction
    return asked


def _solving_doubts(board: model.Board, may_be_classic: bool) -> list[Reason]:
    if _solution(board) is not None:
        return []
    if may_be_classic and _solution(replace(board, rules="classic")):
        return [_asks_for_empty_cells()]
    seen = obstacles.find(board)
    text = "As read, the board has no solution, so something may be misread or cut off."
    return [doubt("unsolvable", text, seen["cells"] if seen and seen["code"] != "parity" else [])]


def _joins_all(pipes: list[Places], pairs: list[Places]) -> bool:
    joined = [sorted([pipe[0], pipe[-1]]) for pipe in pipes]
    return all(sorted(pair) in joined for pair in pairs)


def _is_level_by_trials(board: model.Board) -> bool:
    trials = Trials(board)

    def has_just_one(under: str) -> bool:
        return len(list(islice(trials.solutions([], under, UNLIMITED), 2))) == 1

    return has_just_one("strict") and (board.geometry.is_plain or has_just_one(board.rules))


def _is_level_by_sat(board: model.Board) -> bool:
    from solvers.numberlink.solving.race import other_solution
    from solvers.numberlink.solving.search import Search

    budget = Budget(_LEVEL_SECONDS)
    with Search(replace(board, rules="strict"), budget) as search:
        paths = search.find()
        if not paths:
            return False
        search.exclude(paths)
        if board.geometry.is_plain:
            return not search.find()
    return not other_solution(board, paths, budget)


def is_level(document: Json) -> bool:
    """Whether it has just one solution in which no path runs beside itself.

    A missed wall leaves that solution as it was, so a board with fittings may have no other at all.
    """
    with suppress(InputError, BudgetSpentError):
        board = model.from_document(document)
        with suppress(GaveUpError):
            return _is_level_by_trials(board)
        return _is_level_by_sat(board)
    return False


def _legal_pipes(board: model.Board, drawn: list[Places]) -> list[Places]:
    taken: set[int] = set()
    parts = [_legal_part(board, pipe, taken) for pipe in drawn]
    return [part for part in parts if part]


def _examined(tidy: Json, may_be_classic: bool) -> tuple[Json, list[Reason]]:
    if tidy["loose"]:
        cells = sorted(end[:2] for end in tidy["loose"])
        return tidy, [doubt("invalid", _unpaired(tidy), cells)]
    try:
        board = model.from_document(tidy)
    except InputError as fault:
        return tidy, [doubt("invalid", str(fault), list(map(list, fault.cells)))]
    tidy = {**tidy, "drawn": _legal_pipes(board, tidy.get("drawn", []))}
    doubts = _solving_doubts(board, may_be_classic)
    if doubts and may_be_classic and _joins_all(tidy["drawn"], tidy["pairs"]):
        # The picture's own answer leaves cells empty.
        return {**tidy, "rules": "classic"}, []
    return tidy, doubts


def examine(document: Json, stated: Json) -> tuple[Json, list[Reason]]:
    """The reading with its ends paired and its pipes made legal, and what is amiss with it."""
    # Apps have every cell filled. In print, which has no colours, either rule is found.
    may_be_classic = "rules" not in stated and "palette" not in document
    tidy, doubts = _examined(_paired(document), may_be_classic)
    return {key: value for key, value in tidy.items() if value != [] or key == "pairs"}, doubts
