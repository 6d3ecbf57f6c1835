from random import Random

import networkx as nx
import pytest

from solvers import InputError, asteroidal_triple, solve, solve_graph
from solvers.core.opening import normalise
from solvers.flood.fixed import auto
from tests.package.flood import oracle, samples

PATH = {"puzzle": "flood", "colors": [1, 2, 1], "edges": [[0, 1], [1, 2]]}


def test_every_method_on_any_graph(monkeypatch):
    monkeypatch.setattr(auto, "MAX_VERTICES", 0)  # so that the sweep search gets them all
    chance = Random(1)
    shapes = [nx.star_graph(9), nx.complete_graph(8), nx.wheel_graph(10), nx.petersen_graph()]
    shapes += [nx.barbell_graph(4, 3), nx.complete_bipartite_graph(4, 5), nx.empty_graph(1)]
    shapes += [samples.connected(chance, 13, chance.randrange(20)) for _ in range(40)]
    for graph in shapes * 2:
        source = chance.randrange(len(graph))
        document = samples.colored(chance, graph, chance.randint(1, 8), source)
        best = oracle.optimum(document)
        for method in ("auto", "astar"):
            answer = solve(document, method=method, trace=True)
            assert len(answer["moves"]) == answer["lower_bound"] == best, document
        assert solve(document, method="greedy")["moves"] == oracle.greedy(document)


def test_the_sweep_with_a_hub_and_many_colours():
    # Each leg needs a then b or b then a, so one of each pair of colours is called twice.
    colors = [0] + [c for a in range(1, 13, 2) for c in (a, a + 1, a + 1, a)] + list(range(20, 320))
    edges = [[0, v] for v in [*range(1, 25, 2), *range(25, 325)]]
    edges += [[v, v + 1] for v in range(1, 25, 2)]
    answer = solve({"puzzle": "flood", "colors": colors, "edges": edges})
    assert (len(answer["moves"]), answer["optimal"]) == (6 * 3 + 300, True)


def test_loops_and_repeats_are_harmless_and_names_and_positions_survive():
    extras = {"names": ["a", "b", "c"], "positions": [[0, 0], [1, 2], [3, 1]]}
    untidy = PATH | extras | {"edges": [[1, 0], [1, 1], [0, 1], [2, 1]], "start": "c"}
    assert normalise(untidy) == PATH | extras | {"version": 1, "start": 2}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"edges": [[0, 1]]}, "not connected: no path leads from the start, 0, to vertex 2"),
        ({"edges": [[0, 3]]}, r"\[0, 3\] names an unknown vertex"),
        ({"edges": [[-1, 0]]}, "unknown vertex"),
        ({"edges": [[0, True]]}, "An edge is two vertex numbers"),
        ({"edges": None}, '"edges" must be a list'),
        ({"edges": [[0, 1]] * 1_000_001}, "the limit is 1,000,000"),
        ({"colors": [1, None, 1]}, "Vertex 1 has no colour"),
        ({"colors": None}, '"colors" must be a list'),
        ({"colors": []}, "no vertices"),
        ({"start": 3}, "unknown vertex"),
        ({"start": [0, 0]}, "unknown vertex"),
        ({"names": ["a", "b", "a"]}, '"a" twice'),
        ({"positions": [[0, 0]]}, "one entry for each vertex"),
        ({"positions": [[0, 0], [0, 1], [0, -1]]}, "whole numbers"),
        ({"par": "few"}, '"par" must be'),
    ],
)
def test_bad_graphs(change, message):
    with pytest.raises(InputError, match=message):
        solve(PATH | change)


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_networkx_graphs_are_answered_in_their_own_terms(kind):
    nodes = ["1", 1, (2, 3), frozenset([4]), "a\nb"]
    graph, reports = nx.path_graph(nodes, kind), []
    colors = dict(zip(nodes, ["red", (0, 1), 2.5, "red", -1], strict=True))
    nx.set_node_attributes(graph, colors, "color")
    answer = solve_graph(graph, "a\nb", method="at-free", trace=True, on_progress=reports.append)
    assert answer["moves"] == reports[-1]["moves"] == ["red", 2.5, (0, 1), "red"]
    assert answer["source"] == "a\nb"
    assert set(answer["trace"][1]["ringed"]) == {"1", "a\nb"}
    assert solve_graph(graph, colors=colors, method="greedy")["calls"][-1] == 1


def test_a_witness_is_in_the_graph_s_own_nodes():
    graph = nx.cycle_graph("abcdef")
    answer = solve_graph(graph, colors={node: node for node in graph}, method="at-free")
    samples.assert_asteroidal(graph, answer["witness"])
    apart = nx.union(nx.path_graph(4), graph)
    samples.assert_asteroidal(apart, asteroidal_triple(apart))


def test_bad_networkx_graphs():
    graph = nx.path_graph("ab")
    with pytest.raises(InputError, match='Vertex "a" has no colour'):
        solve_graph(graph)
    with pytest.raises(InputError, match='"z" is an unknown vertex'):
        solve_graph(graph, "z", colors={"a": 1, "b": 2})
    with pytest.raises(InputError, match="no vertices"):
        solve_graph(nx.Graph())
    with pytest.raises(InputError, match="networkx graph"):
        solve_graph(PATH)
