from itertools import pairwise
from random import Random

import pytest

from solvers import solve
from solvers.core.budget import Budget, BudgetSpentError
from solvers.core.plugin import Job
from solvers.flood import model
from solvers.flood.fixed import astar, auto
from solvers.flood.fixed.sweep import dominance, layer, pairs, schedule, search
from tests.package.flood import oracle


def small_boards(seed, count):
    chance = Random(seed)
    for _ in range(count):
        size = chance.randint(1, 4), chance.randint(1, 5)
        yield oracle.random_board(chance, *size, chance.randint(1, 6))


@pytest.mark.parametrize("method", ["auto", "astar"])
def test_exact_methods_match_brute_force(method):
    for board in small_boards(1, 150):
        answer = solve(board, method=method)
        assert oracle.floods(board, answer["moves"])
        assert len(answer["moves"]) == answer["lower_bound"] == oracle.optimum(board), board
        assert answer["optimal"] is True


def test_greedy_follows_the_rule_and_claims_no_more_than_it_knows():
    for board in small_boards(2, 100):
        answer, best = solve(board, method="greedy"), oracle.optimum(board)
        assert answer["moves"] == oracle.greedy(board)
        assert answer["lower_bound"] <= best
        assert not answer["optimal"] or len(answer["moves"]) == best
        calls = {color: count for color, count in answer["calls"].items() if count}
        assert calls == {str(color): answer["moves"].count(color) for color in answer["moves"]}


@pytest.mark.parametrize("narrow", [False, True])
def test_sweeps_match_plain_search(narrow, monkeypatch):
    if narrow:  # many sweeps, batches and blocks, on boards small enough to verify
        monkeypatch.setattr(schedule, "_WIDEST_FIRST", 2)
        monkeypatch.setattr(schedule, "_NARROWEST", 1)
        monkeypatch.setattr(schedule, "_GROWTH", 3)
        monkeypatch.setattr(search, "_BRIEF_ROWS", 100)
        monkeypatch.setattr(search, "_BATCH_BYTES", 1)
        monkeypatch.setattr(layer, "_FEW", 0)
        monkeypatch.setattr(dominance, "_BLOCK", 5)
        monkeypatch.setattr(dominance, "_MANY", 8)
        monkeypatch.setattr(pairs, "_MANY", 1)
        monkeypatch.setattr(pairs, "_ENTRIES_A_POSITION", 10**9)
        monkeypatch.setattr(pairs, "_CHUNK", 2)
    chance = Random(3)
    for _ in range(40):
        size = chance.randint(2, 8), chance.randint(6, 9)
        board = oracle.random_board(chance, *size, chance.choice([3, 4, 5, 6, 8, 36]))
        best = len(solve(board, method="astar")["moves"])
        reports = []
        answer = solve(board, on_progress=reports.append)
        assert len(answer["moves"]) == answer["lower_bound"] == best, board
        assert all(it["lower_bound"] <= best <= len(it["moves"]) for it in reports)


def test_progress_starts_with_greedy_and_only_improves():
    board, reports = oracle.random_board(Random(4), 16, 16, 6), []
    answer = solve(board, on_progress=reports.append)
    assert reports[0]["moves"] == oracle.greedy(board)
    assert len(answer["moves"]) < len(reports[0]["moves"])
    for before, after in pairwise(reports):
        assert len(after["moves"]) <= len(before["moves"])
        assert after["lower_bound"] >= before["lower_bound"]


@pytest.mark.parametrize("method", ["auto", "astar"])
def test_out_of_time_gives_the_best_so_far(method):
    board = oracle.random_board(Random(5), 100, 100, 6)
    answer = solve(board, method=method, time_limit=0.05)
    assert (answer["status"], answer["optimal"], answer["stopped"]) == ("solved", False, "time")
    assert 0 < answer["lower_bound"] < len(answer["moves"])


@pytest.mark.parametrize("method", [auto, astar])
def test_memory_ends_the_search_after_an_answer(method):
    board = model.from_document(oracle.random_board(Random(6), 40, 40, 6))
    findings = method.solve(board, Job(Budget(600, memory=200_000)))
    assert next(findings)[0].solution
    with pytest.raises(BudgetSpentError, match="memory"):
        list(findings)


def test_astar_counts_its_positions():
    assert solve({"puzzle": "flood", "grid": [[1, 2, 3, 1]]}, method="astar")["expanded"] == 3


def test_trace_shows_the_cells_behind_the_bound():
    answer = solve({"puzzle": "flood", "grid": [[1, 2, 1], [2, 1, 3], [1, 2, 3]]}, trace=True)
    assert answer["trace"][0]["numbers"] == [0, 1, 2, 1, 2, 3, 2, 3, 3]
    assert answer["trace"][1]["marked"] == [5, 7, 8]
    assert "shorter than 4 moves" in answer["trace"][1]["text"]
