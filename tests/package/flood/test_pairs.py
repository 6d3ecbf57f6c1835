"""The bound by pairs, against games played out on the cells."""

from random import Random

import networkx as nx
import numpy as np
import pytest

from solvers import solve
from solvers.core.budget import Budget
from solvers.flood import model
from solvers.flood.board import with_free_moves
from solvers.flood.fixed.sweep import layer, pairs, schedule
from solvers.flood.fixed.sweep.tables import Tables
from tests.package.flood import oracle, samples


@pytest.fixture(autouse=True)
def sift_everything(monkeypatch):
    monkeypatch.setattr(pairs, "_ENTRIES_A_POSITION", 10**9)
    for name, value in (("_MANY", 1), ("_CHUNK", 1), ("_GOOD_SHARE", 0)):
        monkeypatch.setattr(pairs, name, value)


def documents(seed, count, side):
    chance = Random(seed)
    for _ in range(count):
        size, colors = (chance.randint(2, side), side), chance.randint(3, 6)
        yield oracle.random_board(chance, *size, colors)
        graph = samples.connected(chance, size[0] * side * 2 // 3, chance.randint(0, side))
        yield samples.colored(chance, graph, colors)


def fewest_paid(document, moves):
    """By brute force on what the moves leave, with the territory's cells in one colour."""
    around, colors, start = oracle.unpack(document)
    owned = {start}
    for color in [colors[start], *moves]:
        owned = oracle.grow(around, colors, owned, color)
    cells = {cell: at for at, cell in enumerate(around)}
    rest = {
        "colors": [-1 if cell in owned else colors[cell] for cell in cells],
        "edges": [(cells[a], cells[b]) for a in cells for b in around[a]],
        "start": cells[start],
    }
    return oracle.optimum(rest) - len(set(rest["colors"]) - {-1})


@pytest.mark.parametrize("longest_front", [4, 100])
def test_a_position_is_dropped_only_with_too_few_moves(longest_front, monkeypatch):
    monkeypatch.setattr(pairs, "_LONGEST_FRONT", longest_front)
    chance, tight = Random(1), 0
    for document in documents(longest_front, 40, 6):
        regions, calls = model.from_document(document).regions, []
        now = start = with_free_moves(regions, calls)
        if not start.border:
            continue
        bound = pairs.Pairs(Tables(regions, start.hidden, Budget()), start, Budget())
        while now.border:
            position, only = Tables(regions, now.hidden, Budget()).start, np.zeros(1, np.intp)
            fewest = fewest_paid(document, now.moves)
            bound.sift(position, only, 40)
            assert len(bound.sift(position, only, fewest)), (document, calls)
            tight += not len(bound.sift(position, only, fewest - 1))
            calls.append(chance.choice(sorted(now.border)))
            now = with_free_moves(regions, calls)
    assert tight > 20


def test_two_ways_share_only_the_calls_that_agree():
    def is_kept(left, right, moves):
        line = [*left[::-1], 0, *right]
        graph = {"colors": line, "edges": [*map(list, nx.path_graph(len(line)).edges)]}
        regions = model.from_document(graph | {"start": len(left)}).regions
        start = with_free_moves(regions, [])
        tables = Tables(regions, start.hidden, Budget())
        return len(pairs.Pairs(tables, start, Budget()).sift(tables.start, np.array([0]), moves))

    assert is_kept([1, 2, 3, 1, 2, 3], [1, 2, 3, 1, 2, 3], 3)
    assert not is_kept([1, 2, 3, 1, 2, 3], [3, 2, 1, 3, 2, 1], 5)


@pytest.mark.parametrize("memory", [10**9, 3 * 10**6])
def test_sweeps_that_sift_match_plain_search(memory, monkeypatch):
    # Narrow sweeps find the optimum late, so a position wrongly dropped would lose it.
    monkeypatch.setattr(schedule, "_WIDEST_FIRST", 1)
    monkeypatch.setattr(schedule, "_NARROWEST", 1)
    monkeypatch.setattr(layer, "_FEW", 0)
    for document in documents(memory, 15, 9):
        regions = model.from_document(document).regions
        fewest = len(solve(document, method="astar")["moves"]) - len(regions.farthest)
        if fewest:
            start = with_free_moves(regions, [])
            *_, (_, bound, _) = schedule.Schedule(start, fewest + 1, 1, Budget(600, memory)).gains()
            assert bound == fewest, document
