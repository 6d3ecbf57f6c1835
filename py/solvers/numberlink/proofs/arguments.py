"""Which theorem of lean/ settles a board, and what it needs to be told."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from solvers.core.budget import Budget
from solvers.core.documents import Places
from solvers.core.errors import InputError, WrongAnswerError, place
from solvers.core.findings import Refuted, Second, Solved, singly
from solvers.core.plugin import Job
from solvers.numberlink import rules
from solvers.numberlink.graph import Paths
from solvers.numberlink.model import MAX_CELLS, Board
from solvers.numberlink.proofs import counting, parity
from solvers.numberlink.solving import auto, obstacles
from solvers.numberlink.solving.search import Search
from solvers.numberlink.zigzag import catalogue
from solvers.numberlink.zigzag.box import THIN
from solvers.numberlink.zigzag.method import box_of
from solvers.search.turns import Entrant, Turns, first_result
from solvers.search.walks import pieces, subgraph

# The catalogue takes Lean over a minute, so it serves only where clauses would take longer.
_ENTRIES_PAST_SAT = ("B", "C", "D", "R")
_CELLS_PAST_SAT = 2_500
# Lean checks easy clauses sooner than the plug DP, so their searches get this start on it.
_SECONDS_BEFORE_PLUGS = 0.5


@dataclass(frozen=True)
class Argument:
    name: Literal["taut", "clauses", "weights", "crossing", "catalogue", "plugs"]
    # The only solution, if there is one and it is to be shown.
    paths: Paths = field(default_factory=list)
    # For "clauses" the sets of nodes whose exits matter, and for "crossing" the two pairs.
    regions: Paths = field(default_factory=list)
    pairs: Sequence[int] = ()
    # For "weights", each node's; see parity.py.
    weights: Sequence[int] = ()
    # For "plugs", the number of solutions: 0 or 1.
    count: int = 0


def _parts(board: Board, nodes: set[int]) -> Paths:
    """The connected parts of a set of nodes."""
    listed = sorted(nodes)
    parts = pieces(subgraph(board.graph.neighbours, listed))
    return [sorted(listed[at] for at in part) for part in parts]


def _without_search(board: Board, budget: Budget) -> Argument | None:
    if any(obstacles.cut_off(board)):
        return Argument("clauses", regions=[sorted(room) for room in obstacles.rooms_of(board)])
    for reason in obstacles.crossing(board):
        # The reason lists both ends of two pairs, and one end names its pair.
        ends = (board.graph.node_at[row, col] for row, col in reason["cells"][::2])
        return Argument("crossing", pairs=[board.pair_at[end] for end in ends])
    if board.rules == "classic":  # counting links says nothing where cells may stay empty
        return None
    weights = parity.weights(board, budget)
    return Argument("weights", weights=weights) if weights else None


def _entry(board: Board) -> str | None:
    """The code of the catalogue's first entry that fires."""
    if not board.is_zigzag or len(board.pairs) == 1:
        return None
    hit = catalogue.first_hit(box_of(board))
    return hit.code if hit else None


def _several(board: Board, where: str = "") -> InputError:
    text = f"The board has several solutions under {board.rules} rules{where}"
    return InputError(f"{text}, so there is nothing to certify.")


def _by_counting(board: Board, budget: Budget) -> Argument:
    count = counting.count(box_of(board), budget)
    if count == counting.SEVERAL:
        raise _several(board)
    return Argument("plugs", count=count)


class _Exact(Search):
    """A search under the board's own rules, that remembers the loops it had to forbid."""

    def __init__(self, board: Board, budget: Budget) -> None:
        super().__init__(board, budget)
        self._board = board
        self.regions: Paths = []

    def regions_to_enter(self, loops: Paths) -> Paths:
        # Loops that lie side by side can be rearranged in countless ways; one clause ends them all.
        merged = _parts(self._board, set[int]().union(*loops))
        single = [loop for loop in map(sorted, loops) if loop not in merged]
        regions = merged + single
        self.regions += regions
        return regions


def _by_taut_clauses(board: Board, paths: Paths, budget: Budget) -> Turns[Argument | None]:
    with Search(board, budget, range(len(board.pairs))) as search:
        if paths:
            search.exclude(paths)
        other = yield from search.find_in_turns()
    if not other:
        yield Argument("taut", paths)


def _by_exact_clauses(board: Board, paths: Paths, budget: Budget) -> Turns[Argument | None]:
    with _Exact(board, budget) as search:
        if paths:
            search.exclude(paths)
        other = yield from search.find_in_turns()
    if not other:
        yield Argument("clauses", paths, search.regions)


def _by_plugs() -> Turns[Argument | None]:
    yield Argument("plugs")


def _by_search(board: Board, paths: Paths, budget: Budget, *, or_plugs: bool) -> Argument:
    """Whichever clauses are refuted first. Lean's allow no more than these do."""
    is_full = not paths or sum(map(len, paths)) == len(board.graph.cells)
    entrants = []
    if is_full and board.rules != "strict":
        entrants.append(Entrant(_by_taut_clauses(board, paths, budget)))
    if not is_full or board.rules != "classic":
        entrants.append(Entrant(_by_exact_clauses(board, paths, budget)))
    if or_plugs:
        entrants.append(Entrant(_by_plugs(), handicap=_SECONDS_BEFORE_PLUGS))
    result = first_result(entrants, budget)
    if not result:
        text = "The searches for a certificate found a solution that was ruled out."
        raise WrongAnswerError(text)
    _, argument = result
    return argument


def _only_solution(board: Board, budget: Budget) -> list[Places]:
    """Empty if the board has no solution. Raises InputError if it has several."""
    solution: list[Places] = []
    for finding in singly(auto.solve(board, Job(budget, unique=True))):
        if isinstance(finding, Refuted):
            break
        if isinstance(finding, Solved):
            solution = finding.solution
        if isinstance(finding, Second):
            raise _several(board, f" (two differ at {place(finding.differing[0])})")
    return solution


def find(board: Board, budget: Budget) -> Argument:
    """The cheapest argument for Lean. Raises InputError if the board has several solutions."""
    argument = None if board.is_huge else _without_search(board, budget)
    if argument:
        return argument
    entry = _entry(board)
    is_past_sat = board.rows * board.cols > _CELLS_PAST_SAT
    if entry in _ENTRIES_PAST_SAT or (entry and is_past_sat):
        return Argument("catalogue")
    is_thin = board.is_zigzag and box_of(board).is_thin
    if is_thin and is_past_sat:
        return _by_counting(board, budget)
    solution = _only_solution(board, budget)
    if board.is_huge:
        limit = f"{MAX_CELLS:,} cells, or a side of at most {THIN}"
        raise InputError(f"This board is too large for a certificate; the limit is {limit}.")
    # What the entries miss on a thin board may be beyond SAT, even at 10×30.
    suits_plugs = is_thin and not solution and not entry
    return _by_search(board, rules.walk_all(board, solution), budget, or_plugs=suits_plugs)
