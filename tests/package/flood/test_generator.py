from random import Random

import networkx as nx
import pytest

from solvers import InputError, asteroidal_triple, generate, solve
from solvers.core.opening import normalise
from solvers.flood import model
from solvers.flood.fixed.generator import FAMILIES
from solvers.flood.graphs.layout import lay_out
from tests.package.flood import oracle, samples

DIFFICULTIES = ("easy", "medium", "hard")


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_par_is_the_optimum_and_never_zero(difficulty):
    for seed, size in enumerate([(1, 2, 2), (2, 2, 2), (3, 4, 3), (4, 4, 5)]):
        document = normalise(
            generate("flood", seed=seed, size=size[:2], colors=size[2], difficulty=difficulty)
        )
        assert document["par"] == oracle.optimum(document) > 0


def test_greedy_wastes_more_on_harder_boards():
    def waste(difficulty):
        boards = [
            generate("flood", seed=seed, size=(9, 9), colors=5, difficulty=difficulty)
            for seed in range(6)
        ]
        return sum(len(solve(board, method="greedy")["moves"]) - board["par"] for board in boards)

    easy, medium, hard = map(waste, DIFFICULTIES)
    assert easy < medium < hard


def test_a_seed_gives_the_same_board_on_every_platform():
    assert generate("flood", seed=1, size=(3, 4), colors=4, difficulty="hard") == {
        "version": 1,
        "puzzle": "flood",
        "name": "Seed 1, easy",
        "start": [0, 0],
        "grid": [[3, 1, 3, 4], [4, 2, 4, 3], [2, 3, 2, 1]],
        "par": 6,
    }
    graph = generate("flood", seed=1, size=6, graph="permutation")
    assert graph["edges"] == [[0, 2], [0, 3], [1, 2], [1, 3], [1, 5], [4, 5]]
    assert graph["positions"] == [[4, 1], [4, 5], [6, 3], [1, 3], [4, 9], [3, 7]]


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ({"size": (40, 40), "colors": 6, "difficulty": "easy"}, "no difficulty"),
        ({"difficulty": "cruel"}, "easy, medium, hard"),
        ({"graph": "tree", "difficulty": "easy"}, "Only grids"),
        ({"graph": "planar"}, "choose from interval"),
        ({"size": 10**9, "graph": "tree"}, "from 2 to 2,000 vertices"),
    ],
)
def test_refusals(recipe, message):
    with pytest.raises(InputError, match=message):
        generate("flood", seed=1, **recipe)


@pytest.mark.parametrize("family", FAMILIES)
def test_families_are_connected_and_what_they_say(family):
    chance = Random(2)
    for size in [2, 3, 4, 200, *range(5, 25)]:
        graph = nx.Graph(FAMILIES[family](chance, size))
        assert len(graph) == size
        assert nx.is_connected(graph)
        if family == "tree":
            assert nx.is_tree(graph)
        elif family != "random":
            assert asteroidal_triple(graph) is None
            assert family != "interval" or size > 24 or nx.is_chordal(graph)


@pytest.mark.parametrize(
    "graph", [nx.empty_graph(1), nx.star_graph(30), nx.complete_graph(9), nx.ladder_graph(40)]
)
def test_a_layout_gives_each_vertex_a_cell_on_a_compact_board(graph):
    document = samples.colored(Random(3), graph, 3)
    positions = lay_out(model.from_document(document))
    assert normalise(document | {"positions": positions})["positions"] == positions
    assert max(map(max, positions)) < 12 + 5 * len(graph) ** 0.5
