"""Seeded graphs for the tests, made without the package."""

from itertools import combinations

import networkx as nx


def is_at_free(graph):
    """By the definition, since networkx's own test is too slow to call at every step."""
    around = {v: set(graph[v]) for v in graph}
    part = {v: {} for v in graph}
    for v, parts in part.items():
        for seed in around.keys() - around[v] - {v}:
            waiting = [seed]
            while waiting:
                if (u := waiting.pop()) not in parts:
                    parts[u] = seed
                    waiting += around[u] - around[v]
    return not any(
        part[a].get(b, -1) == part[a].get(c, -2)
        and part[b].get(a, -1) == part[b].get(c, -2)
        and part[c].get(a, -1) == part[c].get(b, -2)
        for a, b, c in combinations(graph, 3)
    )


def grown_at_free(chance, size, seed_graph):
    """A graph that keeps `seed_graph` induced. With a 5-cycle it is no co-comparability graph."""
    graph = seed_graph.copy()
    while (new := len(graph)) < size:
        anchor = chance.choice([chance.randrange(new), new - 1, max(new - 2, 0)])
        near = list(nx.single_source_shortest_path_length(graph, anchor, chance.randint(1, 2)))
        others = chance.sample(near, min(chance.randint(0, 3), len(near)))
        graph.add_edges_from((new, other) for other in [anchor, *others])
        if not is_at_free(graph):
            graph.remove_node(new)
    return graph


def connected(chance, size, extra):
    reach = chance.choice([2, 3, size])
    graph = nx.empty_graph(size)
    graph.add_edges_from((v, chance.randrange(max(v - reach, 0), v)) for v in range(1, size))
    for _ in range(extra):
        a = chance.randrange(size)
        graph.add_edge(a, min(a + chance.randint(1, reach), size - 1))
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    return graph


def colored(chance, graph, colors, start=0):
    """Mostly unlike their neighbours, or little would be left after contraction."""
    chosen = {}
    for vertex in range(len(graph)):
        spare = sorted(set(range(colors)) - {chosen.get(other) for other in graph[vertex]})
        chosen[vertex] = chance.choice(spare if spare and chance.random() < 0.9 else range(colors))
    edges = [list(edge) for edge in graph.edges]
    return {"puzzle": "flood", "colors": list(chosen.values()), "edges": edges, "start": start}


def assert_asteroidal(graph, witness):
    triple = witness["triple"]
    assert len(set(triple)) == 3
    for avoided, path in zip(triple, witness["paths"], strict=True):
        assert {path[0], path[-1], avoided} == set(triple)
        assert nx.is_path(graph, path)
        assert not {avoided, *graph[avoided]} & set(path)
