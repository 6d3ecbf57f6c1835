"""The limits of time and memory, on a clock that the tests move. The timings are in bench/."""

import gc
import tracemalloc
from itertools import count, pairwise
from random import Random

import pytest

from solvers import solve
from solvers.buttons.orthogonal import reductions
from solvers.buttons.orthogonal.sheet import Sheet
from solvers.core import budget
from solvers.core.budget import UNLIMITED, Budget, BudgetSpentError
from solvers.core.opening import open_document
from solvers.flood import board
from solvers.flood.fixed import astar
from solvers.flood.fixed.sweep import search
from solvers.flood.fixed.sweep.tables import Tables
from solvers.flood.free import rules as free_rules
from solvers.numberlink import rules
from solvers.numberlink.proofs import parity
from solvers.numberlink.rules import huge_boards
from solvers.numberlink.zigzag import method as zigzag
from solvers.search.sat import Sat


class Clock:
    """It moves by `tick` whenever it is read."""

    now = tick = 0.0

    def __call__(self):
        self.now += self.tick
        return self.now

    def run_out(self, *_):
        self.now += 1000


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(budget, "monotonic", fake := Clock())
    return fake


def grid(puzzle, rows, cols, colors, **more):
    chance = Random(1)
    cells = [chance.choices(range(1, colors + 1), k=cols) for _ in range(rows)]
    return {"puzzle": puzzle, "grid": cells, **more}


def links(rows, cols, *pairs, **more):
    return {"puzzle": "numberlink", "rows": rows, "cols": cols, "pairs": list(pairs), **more}


HUGE = links(40_000, 2_000, [[10_000, 300], [30_000, 901]], [[20_000, 1_200], [5_000, 1_601]])
CROSSROADS = links(5, 5, [[0, 2], [4, 2]], [[2, 1], [2, 3]], [[1, 1], [1, 3]], [[3, 1], [3, 3]])


def after(function, then):
    def both(*arguments):
        result = function(*arguments)
        then()
        return result

    return both


@pytest.mark.parametrize(
    ("document", "method"),
    [
        *((grid("flood", 7, 7, 5), it) for it in ("auto", "astar")),
        (grid("flood", 2, 30, 6, start=[0, 15]), "at-free"),
        (grid("buttons", 5, 5, 3), "auto"),
        *((grid("buttons", 4, 4, 3, rules="orthogonal"), it) for it in ("auto", "fpt")),
        *(
            (links(6, 6, [[0, 0], [3, 2]], [[1, 4], [5, 5]]), it)
            for it in ("auto", "zigzag", "sat")
        ),
        (CROSSROADS, "auto"),
    ],
)
def test_wherever_time_runs_out_what_was_found_is_kept(clock, document, method):
    options = {"method": method, "trace": True, "unique": document["puzzle"] == "numberlink"}
    whole = solve(document, **options)
    clock.tick = 1.0
    for step in count():
        began, reports = clock.now, [{"status": "unknown"}]
        limit = 0.5 + step + int(1.3**step)
        answer = solve(document, time_limit=limit, on_progress=reports.append, **options)
        assert clock.now - began < limit + 15, "the method went on after its time was up"
        assert answer["status"] in ("unknown", whole["status"])
        assert answer["status"] != "unknown" or reports[-1]["status"] == "unknown"
        assert answer.get("unique") in (None, whole.get("unique"))
        assert answer.get("lower_bound", 0) <= whole.get("lower_bound", 0)
        if "stopped" not in answer:
            break
    assert step > 0
    assert answer["status"] == whole["status"]


@pytest.mark.parametrize(
    ("document", "unique"),
    [
        (links(2, 3, [[0, 0], [0, 2]], [[1, 0], [1, 2]]), True),
        (links(4, 4, [[0, 0], [3, 0]]), False),
        (links(1, 50_000, [[0, 0], [0, 49_999]]), True),
        (HUGE, False),
    ],
)
def test_the_method_zigzag_settles_uniqueness(document, unique):
    answer = solve(document, method="zigzag", unique=True)
    assert answer["unique"] is unique
    assert ("second" in answer) is not unique


@pytest.mark.parametrize("method", ["auto", "zigzag"])
def test_a_huge_solution_built_at_the_last_moment_is_kept(clock, monkeypatch, method):
    monkeypatch.setattr(zigzag, "decide", after(zigzag.decide, clock.run_out))
    answer = solve(HUGE, method=method, unique=True, trace=True)
    assert (answer["status"], answer["unique"], answer["stopped"]) == ("solved", None, "time")
    assert answer["trace"][-1]["text"] == "The explanation stops here: it ran out of time."


def test_a_second_solution_is_listed_only_if_there_is_room_and_time_to_check_it(clock):
    box = zigzag.box_of(open_document(HUGE).board)
    paths = zigzag.decide(box, UNLIMITED)
    with pytest.raises(BudgetSpentError, match="memory"):
        zigzag.listed(paths, Budget(), beside=10**9)
    clock.tick = 1.0
    with pytest.raises(BudgetSpentError, match="time"):
        zigzag.listed(paths, Budget(60), beside=2_000_000)
    assert clock.now < 60
    assert gc.isenabled()
    assert zigzag.listed(paths, Budget(60)) == [points.tolist() for points in paths]


def test_checking_a_huge_solution_takes_little_memory(monkeypatch):
    monkeypatch.setattr(huge_boards, "_STRETCH", 1000)
    answer, huge = solve(HUGE), open_document(HUGE).board
    tracemalloc.start()
    rules.check(huge, answer["paths"])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50 * sum(map(len, answer["paths"]))


def test_a_graph_is_contracted_once_and_gets_an_answer_with_no_time_left(clock, monkeypatch):
    chance, contractions = Random(1), count()
    edges = [*pairwise(range(300)), *(chance.sample(range(300), 2) for _ in range(600))]
    graph = {"puzzle": "flood", "colors": chance.choices(range(9), k=300), "edges": edges}
    monkeypatch.setattr(board, "contract", after(board.contract, contractions.__next__))
    monkeypatch.setattr(search, "Tables", None)  # its tables must not be begun
    clock.tick = 100.0
    answer = solve(graph, trace=True)
    assert (answer["status"], answer["stopped"], next(contractions)) == ("solved", "time", 1)


def test_a_free_game_is_replayed_only_when_it_is_shorter(clock, monkeypatch):
    replayed = []
    replay = free_rules.Replay
    monkeypatch.setattr(free_rules, "Replay", lambda *it: replayed.append(it[1]) or replay(*it))
    clock.tick = 1.0
    answer = solve(grid("flood", 14, 14, 6, rules="free"), time_limit=300)
    assert answer["stopped"] == "time"
    assert replayed[-1] == answer["moves"]
    assert all(len(later) < len(earlier) for earlier, later in pairwise(replayed))


def test_a_free_search_leaves_time_for_its_last_report(clock):
    def slowly(_answer):
        clock.now += 20

    clock.tick = 0.01
    answer = solve(grid("flood", 14, 14, 6, rules="free"), time_limit=50, on_progress=slowly)
    assert answer["stopped"] == "time"
    assert 40 < answer["seconds"] < 51


def test_no_certificate_is_begun_once_time_is_up(clock):
    spent = Budget()
    clock.run_out()
    with pytest.raises(BudgetSpentError):
        parity.weights(open_document(CROSSROADS).board, spent)


def test_no_table_is_built_once_time_is_up(clock):
    regions, spent = open_document(grid("flood", 9, 9, 4)).board.regions, Budget()
    sheet = Sheet(bytes([1, 2, 2, 1] * 9), 6, 6, spent)
    clock.run_out()
    for build in (
        lambda: astar.BitBoard(regions, spent),
        lambda: Tables(regions, [], spent),
        *(
            lambda rule=it: rule(sheet, 9)
            for it in (reductions.run_rule_rows, *reductions.PAPER[:3])
        ),
    ):
        with pytest.raises(BudgetSpentError):
            build()


def test_a_batch_too_large_for_all_colours_takes_them_in_turn(monkeypatch):
    boards = [grid("flood", 8, cols, 6) for cols in range(6, 11)]
    fewest = [len(solve(it, method="astar")["moves"]) for it in boards]
    monkeypatch.setattr(search, "_MOST_BATCH_BYTES", 12_000)
    answers = [solve(it) for it in boards]
    assert [len(it["moves"]) for it in answers] == [it["lower_bound"] for it in answers] == fewest


def test_a_long_line_of_buttons_is_not_out_of_memory_for_a_model_never_built(clock):
    clock.tick, lengths = 0.001, []

    def stop_at_a_gain(answer):
        lengths.append(len(answer["cuts"]))
        if lengths[-1] < lengths[0]:
            clock.run_out()

    answer = solve(grid("buttons", 1, 2500, 2), on_progress=stop_at_a_gain)
    assert (answer["status"], answer["stopped"]) == ("solved", "time")
    assert len(answer["cuts"]) < lengths[0]


def test_adding_clauses_stops_when_time_is_up(clock):
    with Sat(Budget()) as sat, pytest.raises(BudgetSpentError):
        clock.run_out()
        sat.add((number,) for number in range(1, 100_000))


def test_slices_shrink_when_conflicts_grow_dear(clock):
    slices = []

    class Slow:
        conf_budget = slices.append

        def solve_limited(self, _assumptions):
            clock.now += slices[-1] / 500

    with Sat(Budget(5)) as sat:
        sat.solver = Slow()
        with pytest.raises(BudgetSpentError):
            sat.solve()
    assert slices[-1] / 500 < 0.5 < slices[0] / 500
