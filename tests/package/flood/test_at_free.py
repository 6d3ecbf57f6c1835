from random import Random

import networkx as nx
import pytest

from solvers import InputError, asteroidal_triple, solve
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.plugin import Job
from solvers.flood import model
from solvers.flood.fixed.atfree import method, recognition
from solvers.flood.fixed.atfree.recognition import Blocks
from solvers.flood.fixed.generator import random_graph
from solvers.search.bits import members
from tests.package.flood import oracle, samples


def at_free(document, **options):
    return solve(document, method="at-free", **options)


def assert_optimal(document):
    answer = at_free(document)
    assert oracle.floods(document, answer["moves"])
    assert len(answer["moves"]) == answer["lower_bound"] == oracle.optimum(document), document
    return answer["search"]


@pytest.mark.parametrize("core", [nx.path_graph(1), nx.path_graph(7), nx.cycle_graph(5)])
def test_every_source_matches_brute_force(core):
    chance, searches = Random(len(core)), set()
    for _ in range(40):
        graph = samples.grown_at_free(chance, chance.randint(len(core), 13), core)
        document = samples.colored(chance, graph, chance.randint(2, 6))
        searches |= {assert_optimal(document | {"start": source}) for source in graph}
    assert searches == {"one-way", "two-way"}


@pytest.mark.parametrize("family", ["interval", "permutation", "cocomparability", "two rows"])
def test_longer_graphs_match_plain_search(family):
    chance = Random(family)
    for _ in range(20):
        colors = chance.choice([3, 5, 9])
        if family == "two rows":
            document = oracle.random_board(chance, 2, 16, colors)
        else:
            document = random_graph(chance, family, 36, colors)
        best = solve(document, method="astar")["lower_bound"]
        for answer in (at_free(document), solve(document)):
            assert len(answer["moves"]) == answer["lower_bound"] == best, document


@pytest.mark.parametrize(
    ("edges", "colors", "start", "best"),
    [
        ("01 12", [2, 1, 3], 0, 2),
        ("01 02 03 34 35", [1, 2, 2, 2, 1, 1], 1, 3),
        ("01 12 23 34 40 15", [1, 2, 3, 1, 3, 1], 0, 3),
        ("01 12 23 34 45 56", [1, 2, 1, 2, 1, 2, 1], 3, 3),
    ],
)
def test_the_counterexamples_to_the_paper(edges, colors, start, best):
    pairs = [list(map(int, edge)) for edge in edges.split()]
    document = {"puzzle": "flood", "colors": colors, "edges": pairs, "start": start}
    assert len(at_free(document)["moves"]) == oracle.optimum(document) == best


def global_extremes(graph):
    """The paper's Definitions 5 and 6."""
    largest = {
        v: max(
            nx.connected_components(graph.subgraph(set(graph) - {v, *graph[v]})),
            key=len,
            default=set(),
        )
        for v in graph
    }
    block = max(largest.values(), key=len)
    if not block:
        return set(graph)
    rest = graph.subgraph(set(graph) - block - nx.node_boundary(graph, block))
    return set().union(
        *(global_extremes(rest.subgraph(it)) for it in nx.connected_components(rest))
    )


def test_a_global_extreme_takes_the_simple_search():
    chance = Random(1)
    for _ in range(25):
        graph = samples.grown_at_free(chance, 10, nx.cycle_graph(chance.choice([3, 4, 5])))
        colors = nx.greedy_color(graph)
        document = samples.colored(chance, graph, 1) | {"colors": [colors[v] for v in range(10)]}
        for source in global_extremes(graph):
            assert assert_optimal(document | {"start": source}) == "one-way"


def test_blocks_are_the_components_from_any_end():
    chance = Random(2)
    many = nx.Graph([(0, v) for v in range(1, 25)] + [(v, v + 1) for v in range(1, 25, 2)])
    for graph in [many, *(samples.connected(chance, 14, chance.randrange(6)) for _ in range(25))]:
        around = [set(graph[v]) for v in range(len(graph))]
        blocks = Blocks(around, chance.randrange(len(graph)), Budget())
        for v in graph:
            rest = graph.subgraph(set(graph) - {v} - around[v])
            parts = {u: part for part in nx.connected_components(rest) for u in part}
            assert all(set(members(blocks.holding(v, u))) == parts.get(u, set()) for u in graph)


@pytest.mark.parametrize("guessing", [True, False])
def test_recognition_agrees_with_networkx(guessing, monkeypatch):
    if not guessing:  # every triple is then left to the full search, from an arbitrary end
        monkeypatch.setattr(recognition, "farthest_from", lambda *_: 0)
    chance, verdicts = Random(3), []
    for _ in range(200):
        graph = samples.connected(chance, chance.randint(1, 13), chance.randrange(12))
        witness = asteroidal_triple(graph)
        assert (witness is None) == nx.is_at_free(graph), graph.edges
        if witness:
            samples.assert_asteroidal(graph, witness)
        verdicts.append(witness is None)
    assert 30 < sum(verdicts) < 170


def test_other_graphs_get_a_triple_and_no_number():
    chance, refused = Random(4), 0
    for _ in range(80):
        graph = samples.connected(chance, 12, 3)
        document = samples.colored(chance, graph, 4)
        answer = at_free(document, trace=True)
        if "witness" not in answer:
            assert_optimal(document)
            continue
        refused += 1
        assert answer["status"] == "unknown"
        assert not {"moves", "lower_bound", "reason"} & answer.keys()
        assert "asteroidal triple" in answer["summary"]
        assert answer["trace"][0]["ringed"] == answer["witness"]["triple"]
        samples.assert_asteroidal(graph, answer["witness"])
    assert refused > 10


def test_a_grid_gets_its_triple_as_cells():
    witness = at_free({"puzzle": "flood", "grid": [[1, 2, 1], [2, 1, 2], [1, 2, 1]]})["witness"]
    cells = {
        "triple": list(map(tuple, witness["triple"])),
        "paths": [list(map(tuple, path)) for path in witness["paths"]],
    }
    samples.assert_asteroidal(nx.grid_2d_graph(3, 3), cells)


def test_auto_chooses_by_the_board():
    assert solve(oracle.random_board(Random(5), 2, 150, 20))["method"] == "at-free"
    assert solve(oracle.random_board(Random(5), 10, 10, 5))["method"] == "auto"


def test_the_trace_shows_a_dominating_pair_and_the_free_moves():
    chance = Random(6)
    for _ in range(10):
        graph = samples.grown_at_free(chance, 11, nx.path_graph(6))
        document = samples.colored(chance, graph, 11, start=3) | {"colors": list(range(11))}
        _, pair, last, free, paid, _ = at_free(document, trace=True)["trace"]
        for path in nx.all_simple_paths(graph, *pair["ringed"]):
            assert nx.is_dominating_set(graph, path)
        assert set(last["marked"]) == set(free["marked"]) == set(graph) - {3}
        assert paid["marked"] == []


def test_limits():
    board = model.from_document(oracle.random_board(Random(7), 2, 200, 30) | {"start": [0, 100]})
    findings = method.solve(board, Job(Budget(600, memory=200_000)))
    assert next(findings)[0].solution
    with pytest.raises(BudgetSpentError, match="memory"):
        list(findings)
    with pytest.raises(InputError, match="10,000"):
        at_free({"puzzle": "flood", "grid": [[1, 2] * 5001]})
