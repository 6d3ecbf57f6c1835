"""The method `at-free`: the optimum in polynomial time, or an asteroidal triple.

The result is from Hon, Kloks, Liu, Liu and Wang, "Flood-it on AT-Free Graphs".

>>> import solvers
>>> strip = {"puzzle": "flood", "grid": [[1, 2, 1, 2, 1, 2, 1]], "start": [0, 3]}
>>> answer = solvers.solve(strip, method="at-free")
>>> answer["moves"], answer["search"]
([1, 2, 1], 'two-way')
"""

from solvers.core.budget import Budget
from solvers.core.findings import Declined, Finding, Findings, Solved, Work
from solvers.core.plugin import Job
from solvers.core.wording import count
from solvers.flood.board import Board, Regions
from solvers.flood.fixed import evidence
from solvers.flood.fixed.atfree.order import Order
from solvers.flood.fixed.atfree.recognition import Blocks, Triple, recognise, turns
from solvers.flood.fixed.atfree.searches import cheapest_calls, cheapest_path
from solvers.flood.fixed.greedy import greedy_moves
from solvers.search.walks import shortest_path


def optimum(regions: Regions, blocks: Blocks, budget: Budget) -> tuple[Finding[list[int]], ...]:
    order = Order(regions, blocks, budget)
    if order.is_one_way:
        search = "one-way"
        plan = cheapest_path(order, order.is_last)
        how = "The start is at one end, and a cheapest path to the other, with last patches free,"
    else:
        search = "two-way"
        plan = cheapest_calls(order, blocks.dominating_pair(budget), budget)
        pairs = count(plan.expanded, "pair")
        how = f"The flood has at most two fronts, and a search over {pairs} of fronts"
    free = len(order.last)
    argument = f"{how} shows that a game needs {count(plan.paid, 'paid move')} and {free} free"
    work = Work({"method": "at-free", "search": search, "expanded": plan.expanded})
    return Solved(plan.moves(regions)), evidence.bound(plan.paid + free, "at-free", argument), work


def refusal(board: Board, found: Triple) -> Declined:
    """A triple of regions, as a triple of the board's own cells."""
    regions = board.regions
    region_of = regions.region_of
    first, second, third = sorted(map(region_of.index, found))
    triple = first, second, third
    paths = []
    for avoided, a, b in turns(triple):
        near = {region_of[avoided], *regions.neighbours[region_of[avoided]]}
        path = shortest_path(board.neighbours, a, b, avoided=set(regions.cells_in(near)))
        paths.append([board.address(cell) for cell in path])
    names = f"{board.name(first)}, {board.name(second)} and {board.name(third)}"
    text = f"Not AT-free: {names} form an asteroidal triple, so this board needs another method"
    return Declined(text, {"triple": list(map(board.address, triple)), "paths": paths})


def solve(board: Board, job: Job) -> Findings[list[int]]:
    regions = board.regions
    found = recognise(regions.neighbours, job.budget)
    if not isinstance(found, Blocks):
        yield refusal(board, found)
        return
    # The search has no answer until it ends, so the greedy one stands in meanwhile.
    yield Solved(greedy_moves(regions)), evidence.by_distance(board)
    yield optimum(regions, found, job.budget)
