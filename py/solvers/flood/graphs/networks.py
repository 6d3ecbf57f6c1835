"""networkx graphs, with any nodes and any colours, answered in their own terms.

Nothing here imports networkx: a graph only has to offer `nodes`, `edges` and `graph`.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar, cast

from solvers.core import engine
from solvers.core.budget import UNLIMITED
from solvers.core.documents import Json, Value
from solvers.core.errors import InputError
from solvers.flood.fixed.atfree.recognition import Blocks, paths_of, recognise
from solvers.flood.graphs.labelled import Labelled, attribute
from solvers.search.walks import pieces, subgraph

if TYPE_CHECKING:
    from networkx import Graph

Node = TypeVar("Node", bound=Hashable)


def _require_graph(graph: object) -> None:
    if not all(hasattr(graph, part) for part in ("nodes", "edges", "graph")):
        raise InputError(f"Expected a networkx graph, not {type(graph).__name__}.")


def _in_own_terms(found: Json, labelled: Labelled) -> dict[str, object]:
    """An answer, its witness, or a step of its trace."""
    colors = labelled.color_of_number

    def nodes(vertices: list[int]) -> list[Hashable]:
        return [labelled.nodes[vertex] for vertex in vertices]

    def own_move(move: int | list[int]) -> object:
        if isinstance(move, int):
            return colors[move]
        vertex, color = move
        return labelled.nodes[vertex], colors[color]

    translations: dict[str, Callable[[Value], object]] = {
        "moves": lambda moves: [own_move(move) for move in moves],
        "calls": lambda calls: {colors[int(color)]: times for color, times in calls.items()},
        "witness": lambda witness: _in_own_terms(witness, labelled),
        "trace": lambda steps: [_in_own_terms(step, labelled) for step in steps],
        "paths": lambda paths: [nodes(path) for path in paths],
        "numbers": lambda numbers: dict(zip(labelled.nodes, numbers, strict=True)),
        "triple": nodes,
        "marked": nodes,
        "ringed": nodes,
    }
    return {
        key: translations[key](value) if key in translations else value
        for key, value in found.items()
    }


def solve_graph(
    graph: "Graph[Node]",
    source: Node | None = None,
    *,
    colors: str | Mapping[Node, Hashable] = "color",
    rules: str = "fixed",
    on_progress: Callable[[dict[str, object]], None] | None = None,
    **options: Value,
) -> dict[str, object]:
    """Flood a networkx graph from `source`, by default its "start" attribute or its first node.

    `colors` names a node attribute, or maps nodes to colours. Directions are ignored. The other
    options and the answer are those of `solvers.solve`, with the graph's own nodes and colours.
    With `rules="free"`, each move is a node and a colour.

    >>> import networkx as nx
    >>> solve_graph(nx.path_graph("abc"), "c", colors={"a": "red", "b": "tan", "c": "red"})["moves"]
    ['tan', 'red']
    """
    _require_graph(graph)
    if isinstance(colors, str):
        colors = {node: attribute(data, colors) for node, data in graph.nodes.items()}
    labelled = Labelled({node: colors.get(node) for node in graph.nodes})
    start = graph.graph.get("start") if source is None else source
    document = labelled.document(list(graph.edges()), start) | {"rules": rules}

    def translate(answer: Json) -> dict[str, object]:
        source = labelled.nodes[cast(int, document["start"])]
        return _in_own_terms(answer, labelled) | {"source": source}

    report = (lambda answer: on_progress(translate(answer))) if on_progress else None
    return translate(engine.solve(document, on_progress=report, **options))


def asteroidal_triple(graph: "Graph[Node]") -> dict[str, Sequence[Node | list[Node]]] | None:
    """A "triple" of a networkx graph and its three "paths", or None if the graph is AT-free.

    Path i joins the other two nodes, and avoids node i and its neighbours. Colours and directions
    play no part, and the graph need not be connected.

    >>> import networkx as nx
    >>> asteroidal_triple(nx.cycle_graph(5)) is None
    True
    """
    _require_graph(graph)
    undirected = graph.to_undirected(as_view=True) if graph.is_directed() else graph
    nodes = list(undirected.adj)
    number = {node: vertex for vertex, node in enumerate(nodes)}
    around = [[number[other] for other in undirected.adj[node]] for node in nodes]
    for piece in pieces(around):
        # Without loops.
        neighbours = [set(near) - {vertex} for vertex, near in enumerate(subgraph(around, piece))]
        found = recognise(neighbours, UNLIMITED)
        if not isinstance(found, Blocks):
            own = [nodes[vertex] for vertex in piece]
            paths = [[own[vertex] for vertex in path] for path in paths_of(neighbours, found)]
            return {"triple": [own[vertex] for vertex in found], "paths": paths}
    return None
