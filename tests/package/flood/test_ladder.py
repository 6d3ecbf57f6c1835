"""The ladder's bounds, against brute force on the cells and against A*."""

from random import Random

import pytest

from solvers import solve
from solvers.core.budget import Budget
from solvers.flood import model
from solvers.flood.board import with_free_moves
from solvers.flood.fixed.sweep import ladder, layer, pairs
from solvers.flood.fixed.sweep.search import EVERY, Search, Workspace
from tests.package.flood import oracle, samples


def space_of(document, memory=10**9):
    """None if free moves finish the board."""
    start = with_free_moves(model.from_document(document).regions, [])
    return Workspace(start, Budget(600, memory)) if start.border else None


def documents(chance, count):
    for _ in range(count):
        colors = chance.randint(3, 5)
        yield oracle.random_board(chance, chance.randint(2, 5), 7, colors)
        yield samples.colored(chance, samples.connected(chance, 22, chance.randint(0, 4)), colors)


@pytest.mark.parametrize("eagerness", [0.6, 0.05])
def test_it_climbs_to_the_optimum_and_no_further(eagerness, monkeypatch):
    monkeypatch.setattr(ladder, "_CALLS_A_STEP_A_COLOR", eagerness)
    monkeypatch.setattr(ladder, "_SCOUTING_WIDTH", 1)
    monkeypatch.setattr(layer, "_FEW", 0)
    monkeypatch.setattr(pairs, "_MANY", 3)
    for document in documents(Random(eagerness), 12):
        space = space_of(document)
        if space:
            climbed = ladder.Ladder(space, 1)
            *_, paid = climbed.steps
            moves = with_free_moves(space.regions, paid).moves
            assert oracle.floods(document, moves)
            fewest = oracle.optimum(document)
            assert len(moves) == climbed.bound + len(space.regions.farthest) == fewest, document
            assert space.searches_bytes == 0


def test_filling_never_loses_the_shortest_game_but_may_win_falsely():
    chance = Random(1)
    false_wins = 0
    for _ in range(12):
        document = oracle.random_board(chance, 4, 16, 4) | {"start": [0, 0]}
        space = space_of(document)
        fewest = len(solve(document, method="astar")["moves"]) - len(space.regions.farthest)
        for calls_a_step in (0.5, 1, 3):
            wins = Search(space, fewest + 1, 1, calls_a_step).sweep(EVERY)
            (paid,) = filter(None, wins)
            false_wins += len(paid) < fewest
    assert false_wins > 0


def test_filling_spares_positions():
    document = oracle.random_board(Random(1), 20, 20, 6) | {"start": [0, 0]}
    fewest = len(solve(document)["moves"]) - 6
    plain = Search(space_of(document), fewest, 1)
    filling = Search(space_of(document), fewest, 1, calls_a_step=3.6)
    assert not any(plain.sweep(EVERY))
    assert not any(filling.sweep(EVERY))
    assert filling.expanded < 0.8 * plain.expanded


def test_a_rung_without_room_ends_the_ladder_and_frees_its_memory():
    space = space_of(oracle.random_board(Random(1), 9, 9, 4), memory=1000)
    climbed = ladder.Ladder(space, 1)
    assert list(climbed.steps) == []
    assert (climbed.bound, space.held()) == (1, 0)
