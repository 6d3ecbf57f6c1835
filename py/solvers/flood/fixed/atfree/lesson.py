"""The lesson on AT-free graphs. As in the method, each patch of one colour is one vertex."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product

from solvers.core.budget import UNLIMITED
from solvers.core.documents import Json
from solvers.core.wording import count
from solvers.flood.board import Board
from solvers.flood.fixed.atfree.method import refusal
from solvers.flood.fixed.atfree.order import Order
from solvers.flood.fixed.atfree.recognition import Blocks, Triple, recognise
from solvers.flood.fixed.atfree.searches import Demands, cheapest_path
from solvers.flood.fixed.explanation import explain_triple
from solvers.flood.fixed.lesson import cells_of, require_small

_MOST_STEPS = 200
_MOST_ROWS = 3


class _Lesson:
    def __init__(self, board: Board, blocks: Blocks) -> None:
        self._board = board
        self._blocks = blocks
        self._region_of = board.regions.region_of
        self._order = Order(board.regions, blocks, UNLIMITED)

    def _cells(self, regions: Iterable[int]) -> list[int]:
        """One for each region."""
        return [self._region_of.index(region) for region in regions]

    def _names(self, regions: Iterable[int]) -> str:
        return " and ".join(map(self._board.name, self._cells(regions)))

    def _blocks_at(self, vertex: int) -> list[int]:
        return [block for block in dict.fromkeys(self._blocks_holding(vertex)) if block]

    def _blocks_holding(self, vertex: int) -> list[int]:
        return [self._blocks.holding(vertex, other) for other in range(self._blocks.size)]

    def _largest_blocks(self) -> list[int]:
        every = range(self._blocks.size)
        return [max(map(int.bit_count, self._blocks_holding(vertex))) for vertex in every]

    def _in_order(self) -> list[int]:
        return list(dict.fromkeys(self._region_of))

    def triple(self) -> Iterator[Json]:
        yield {"text": "This graph is AT-free: it has no asteroidal triple."}

    def blocks(self) -> Iterator[Json]:
        for vertex in self._in_order():
            found = self._blocks_at(vertex)
            holding = self._blocks_holding(vertex)
            numbers = {block: at for at, block in enumerate(found, 1)}
            yield {
                "text": f"Without {self._names([vertex])} and its neighbours, "
                f"{count(len(found), 'block is', 'blocks are')} left.",
                "ringed": self._cells([vertex]),
                "marked": cells_of(self._board, sum(found) | 1 << vertex),
                "numbers": [numbers.get(holding[region]) for region in self._region_of],
            }

    def intervals(self) -> Iterator[Json]:
        holding = self._blocks.holding
        far = [vertex for vertex in self._in_order() if holding(0, vertex)]
        between = {vertex: holding(0, vertex) & holding(vertex, 0) for vertex in far}
        for other in sorted(far, key=lambda vertex: -between[vertex].bit_count()):
            inside = count(between[other].bit_count(), "vertex", "vertices")
            yield {
                "text": f"The interval between {self._names([0, other])} has {inside}.",
                "ringed": self._cells([0, other]),
                "marked": cells_of(self._board, between[other] | 1 << other | 1),
            }
        if not far:
            yield {"text": "Every vertex is next to the start, so none lies between."}

    def extremes(self) -> Iterator[Json]:
        sizes = self._largest_blocks()
        extremes = [vertex for vertex, size in enumerate(sizes) if size == max(sizes)]
        yield {
            "text": "Each tag is the size of that vertex's largest block.",
            "numbers": [sizes[region] for region in self._region_of],
        }
        text = "the flood has one front, and a cheapest path is enough"
        if not self._order.is_one_way:
            text = "the flood has two fronts, which takes the table of the next idea"
        text = f"The extremes are ringed. From this start {text}."
        yield {"text": text, "ringed": self._cells(extremes)}

    def table(self) -> Iterator[Json]:
        search = Demands(self._order, self._blocks.dominating_pair(UNLIMITED))
        rows: list[list[object]] = []
        for demand, paid in search.cheapest_first(UNLIMITED):
            touched, owned = search.regions(demand)
            asks = []
            if owned:
                asks.append(f"own {self._names(owned)}")
            if touched:
                asks.append(f"touch {self._names(touched)}")
            rows.append([", ".join(asks).capitalize() or "Only the start", paid])
            if demand:
                text = f"Once you {', and '.join(asks)}, {count(paid, 'paid move')} will do."
            else:
                free = len(self._order.last)
                text = f"From the start it takes {paid} paid and {free} free: {paid + free} moves."
            yield {
                "text": text,
                "ringed": self._cells(owned + touched if demand else [0]),
                "table": [["Fronts", "Paid moves"], *reversed(rows[-_MOST_ROWS:])],
            }
            if not demand:
                return

    def ties(self) -> Iterator[Json]:
        order = self._order
        colors = self._board.regions.colors
        sizes = self._largest_blocks()
        if not order.is_one_way or sizes[0] < max(sizes):
            yield {
                "text": "The paper's count is for a star at one end of the graph. Move it there."
            }
            return
        last = [vertex for vertex in range(1, len(colors)) if order.is_last(vertex)]
        tied = [[vertex for vertex in last if colors[vertex] == color] for color in order.last]

        def length(free: Iterable[int]) -> int:
            return cheapest_path(order, set(free).__contains__).paid + len(tied)

        # The paper does not say which to choose, so the worst choice is shown.
        chosen = max(islice(product(*tied), _MOST_STEPS), key=length)
        says = length(chosen)
        fewest = length(last)
        yield {
            "text": f"With only {self._names(chosen)} free, the paper's count is {says}.",
            "ringed": self._cells(chosen),
        }
        verdict = f"The paper's {says} is too many" if says > fewest else "The paper's agrees"
        yield {
            "text": f"With every tied vertex free the count is {fewest}, the fewest. {verdict}.",
            "ringed": self._cells(last),
        }


def _triple(board: Board, found: Triple, idea: str) -> list[Mapping[str, object]]:
    witness = refusal(board, found).witness
    whole, *paths = explain_triple(board, witness)
    first, second, third = (board.name(board.cell_at(end)) for end in witness["triple"])
    text = f"Here {first}, {second} and {third} are an asteroidal triple"
    if idea == "triple":
        text += ": each two are joined by a path that keeps clear of the third."
    else:
        text += ", and this idea needs a graph with none."
    return [{**whole, "text": text}, *paths]


def steps(board: Board, idea: str) -> list[Mapping[str, object]]:
    require_small(board)
    found = recognise(board.regions.neighbours, UNLIMITED)
    if not isinstance(found, Blocks):
        return _triple(board, found, idea)
    tell = getattr(_Lesson(board, found), idea)
    told = list(islice(tell(), _MOST_STEPS + 1))
    if len(told) > _MOST_STEPS:
        told[-1] = {"text": f"The lesson stops after {_MOST_STEPS} steps."}
    if len(board.regions.colors) < len(board.colors):
        told[0]["text"] += " Neighbours of one colour count as one vertex."
    return told
