"""GraphML and node-link JSON, through networkx, which is imported only when one is met.

A node has a "color", and may have a "row" and a "col". The graph may have a "start" and a "name".
"""

import json
import re
import warnings
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from solvers.core.documents import MAX_NAME, Document, Json, Value
from solvers.core.errors import InputError, quote
from solvers.core.fields import is_place, is_whole, plain
from solvers.core.plugin import Format
from solvers.flood.formats.typed import graph_of
from solvers.flood.graphs.labelled import attribute, read_color, spelled_graph, spellings
from solvers.flood.model import MAX_POSITION, require_size
from solvers.formats.items import Item, passed_over
from solvers.formats.text import Text

if TYPE_CHECKING:
    from networkx import Graph

# networkx checks little, so a wrong shape surfaces as whatever it happens to break.
_BREAKAGES = (SyntaxError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
# XML holds none of these, even escaped; and networkx cuts its output at the line breaks.
_NOT_XML = re.compile(r"[\x00-\x1f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_GRAPHML = re.compile(r"<graphml[\s>]")


def _position(node: Hashable, data: Json) -> object:
    """In networkx's own grids, a node is its row and column."""
    is_on_grid = isinstance(node, tuple) and all(is_whole(n) and n <= MAX_POSITION for n in node)
    if is_on_grid and "row" not in data:
        return node
    cell = (data.get("row"), data.get("col"))
    return [int(n) if isinstance(n, str) and n.isdecimal() else n for n in cell]


def _to_document(graph: "Graph[Hashable]") -> Document:
    defaults = graph.graph.get("node_default", {})
    nodes = {node: defaults | data for node, data in graph.nodes.items()}
    colors = {node: read_color(attribute(data, "color")) for node, data in nodes.items()}
    start = graph.graph.get("start")
    # GraphML's nodes are always text, but its attributes need not be.
    if type(start) is int and start not in nodes:
        start = str(start)
    document = spelled_graph(colors).document(list(graph.edges()), start)
    cells = plain([_position(node, data) for node, data in nodes.items()])
    if all(map(is_place, cells)) and len(set(map(tuple, cells))) == len(cells):
        document["positions"] = cells
    name = graph.graph.get("name")
    if name:
        document["name"] = str(name)[:MAX_NAME]
    return document


def _to_graph(document: Document) -> "Graph[str]":
    import networkx as nx

    board = graph_of(document, "A graph file")
    names, colors = spellings(document, board)
    graph: Graph[str] = nx.Graph(start=names[board.start])
    if "name" in document:
        graph.name = str(document["name"])
    for vertex, color in enumerate(colors):
        cell = board.positions[vertex] if board.positions else board.address(vertex)
        place = {} if isinstance(cell, int) else {"row": cell[0], "col": cell[1]}
        graph.add_node(names[vertex], color=color, **place)
    graph.add_edges_from((names[a], names[b]) for a, b in board.edges())
    return graph


def _parsed(form: str, parse: Callable[[], "Graph[Hashable]"]) -> Document:
    import networkx as nx

    try:
        with warnings.catch_warnings(action="ignore"):
            return _to_document(parse())
    except InputError:
        raise
    except (nx.NetworkXError, *_BREAKAGES) as fault:
        cause = f"it lacks {fault}" if isinstance(fault, KeyError) else str(fault)[:200]
        raise InputError(f"This is not valid {form}: {cause.rstrip('.')}.") from None


def _read_graphml(text: Text) -> Iterator[Item]:
    require_size(text.raw.count("<node "), text.raw.count("<edge "))
    if "<!ENTITY" in text.raw:
        raise InputError("GraphML that declares entities is not read.")
    graphs = len(re.findall(r"<graph[\s>]", text.raw))
    if graphs > 1:
        raise InputError(f"The GraphML has {graphs} graphs; a file can hold only one.")
    import networkx as nx

    before, bracket, rest = text.raw.partition("<")
    if before.strip("\ufeff \t\n"):
        yield passed_over(1, "a title")
    yield 1, _parsed("GraphML", lambda: nx.parse_graphml(bracket + rest))


def _write_graphml(document: Document) -> str:
    import networkx as nx

    graph = _to_graph(document)
    graph.name = _NOT_XML.sub(" ", graph.name)
    texts = (str(value) for node, data in graph.nodes.items() for value in (node, data["color"]))
    odd = next(filter(_NOT_XML.search, texts), None)
    if odd:
        raise InputError(f"GraphML would lose the control character in {quote(odd)}.")
    return "\n".join(nx.generate_graphml(graph, named_key_ids=True))


def _node_link_graph(data: dict[str, Value]) -> "Graph[Hashable]":
    import networkx as nx

    key = "links" if data.get("links") or "edges" not in data else "edges"
    if data.get("edges") and data["edges"] != data[key]:
        raise InputError('The graph has both "links" and "edges", and they differ.')
    require_size(len(data["nodes"]), len(data[key]))
    ids = [node.get("id", 0) for node in data["nodes"]]
    ends = [link[end] for link in data[key] for end in ("source", "target")]
    # D3 may name a link's ends by their places in the list of nodes.
    if set(map(type, ids)) == {str} and all(map(is_whole, ends)):
        data[key] = [{end: ids[link[end]] for end in ("source", "target")} for link in data[key]]
    graph = nx.node_link_graph(data | {key: []}, edges=key)
    if len(graph) < len(data["nodes"]):
        raise InputError('Two nodes have the same "id".')
    known = set(graph)
    graph = nx.node_link_graph(data, edges=key)
    unknown = [node for node in graph if node not in known]
    if unknown:
        raise InputError(f"The edge end {quote(unknown[0])} is an unknown vertex.")
    # JSON has no tuples. networkx restores them in nodes, but not in attributes.
    if isinstance(graph.graph.setdefault("start", data.get("start")), list):
        graph.graph["start"] = tuple(graph.graph["start"])
    return graph


def _from_node_link(data: Json) -> Json | None:
    if "nodes" not in data or not ("links" in data or "edges" in data):
        return None
    document = _parsed("node-link JSON", partial(_node_link_graph, dict(data)))
    return {**document, **{key: data[key] for key in ("puzzle", "rules") if key in data}}


def _write_node_link(document: Document) -> str:
    import networkx as nx

    data = nx.node_link_data(_to_graph(document), edges="edges")
    # networkx looks for "edges" from 3.6 on; earlier ones, and D3, look for "links".
    return json.dumps(data | {"links": data["edges"]})


GRAPHML = Format(
    "graphml", lambda text: bool(_GRAPHML.search(text.raw)), _read_graphml, _write_graphml
)
NODE_LINK = Format(
    "node-link", write=_write_node_link, from_json=_from_node_link, from_graph=_to_document
)
