import json
from random import Random

import pytest

from solvers import InputError, check, read, solve, worker
from solvers.core import budget
from solvers.core.errors import WrongAnswerError
from solvers.core.findings import Bound, Declined, Refuted, Second, Solved, Unique, Work
from solvers.flood import model
from solvers.flood.fixed import greedy
from solvers.formats.reading import entries
from solvers.numberlink import rules
from solvers.numberlink.solving import auto

BOARD = {"puzzle": "flood", "name": "tiny", "grid": [[1, 2], [2, 3]]}
SQUARE = {"puzzle": "numberlink", "rows": 2, "cols": 2, "pairs": [[[0, 0], [1, 1]]]}
SQUARE["rules"] = "classic"
OVER, UNDER = [[[0, 0], [0, 1], [1, 1]]], [[[0, 0], [1, 0], [1, 1]]]


def test_an_answer_has_the_contract_fields():
    answer = solve(BOARD)
    expected = {"name": "tiny", "status": "solved", "method": "auto", "moves": [2, 3]}
    assert answer.items() >= (expected | {"optimal": True, "lower_bound": 2}).items()
    assert answer["seconds"] >= 0
    assert answer["summary"] == "2 moves, proved the fewest"


def test_a_wrong_solution_reaches_nobody(monkeypatch):
    monkeypatch.setattr(greedy, "greedy_moves", lambda _: [2])
    reports = []
    with pytest.raises(WrongAnswerError, match="1 cell unflooded"):
        solve(BOARD, method="greedy", on_progress=reports.append)
    assert reports == []


WHY = {"code": "trust", "text": "Trust me."}


@pytest.mark.parametrize(
    "findings",
    [
        [(Solved([2, 3]), Bound(3, WHY))],
        [Solved([2, 3]), Bound(3, WHY)],
        [Bound(3, WHY), Solved([2, 3])],
        [Solved([2, 3]), Refuted(WHY)],
        [(Refuted(WHY), Solved([2, 3]))],
        [Declined("No.", {"triple": [[0, 0], [0, 1], [1, 1]], "paths": []})],
    ],
)
def test_a_method_that_lies_about_bounds_is_caught(findings, monkeypatch):
    monkeypatch.setattr(greedy, "solve", lambda *_: findings)
    with pytest.raises(WrongAnswerError):
        solve(BOARD, method="greedy")


@pytest.mark.parametrize(
    "findings",
    [
        [Unique(WHY)],
        [Solved(OVER), Second(OVER, [], WHY)],
        [Solved(OVER), Second([[[0, 0], [1, 1]]], [], WHY)],
        [Solved(OVER), Second(UNDER, [], WHY), Unique(WHY)],
        [Solved(OVER), Unique(WHY), Solved(UNDER)],
    ],
)
def test_a_method_that_lies_about_a_second_solution_is_caught(findings, monkeypatch):
    monkeypatch.setattr(auto, "solve", lambda *_: findings)
    with pytest.raises(WrongAnswerError):
        solve(SQUARE, unique=True)


def test_only_the_engine_says_optimal_or_solved(monkeypatch):
    boast = Work({"status": "solved", "optimal": True, "unique": True})
    monkeypatch.setattr(greedy, "solve", lambda *_: [Solved([3, 2, 3]), boast])
    answer = solve(BOARD, method="greedy")
    assert (answer["optimal"], answer.get("unique")) == (False, None)
    assert "proved the fewest" not in answer["summary"]
    monkeypatch.setattr(greedy, "solve", lambda *_: [boast])
    answer = solve(BOARD, method="greedy")
    assert (answer["status"], answer.get("optimal")) == ("unknown", None)


def test_the_best_so_far_is_kept_with_its_evidence(monkeypatch):
    weak = {"code": "weak", "text": "Less."}
    findings = [Solved([2, 3]), Bound(2, WHY), Solved([3, 2, 3]), Bound(1, weak)]
    monkeypatch.setattr(greedy, "solve", lambda *_: findings)
    answer = solve(BOARD, method="greedy")
    assert (answer["moves"], answer["optimal"], answer["evidence"]) == ([2, 3], True, WHY)


@pytest.mark.parametrize("where", ["search", "checker", "listener"])
def test_running_out_of_memory_keeps_the_solution(where, monkeypatch):
    def reach(place):
        if place == where:
            raise MemoryError

    def method(*_):
        yield Solved(OVER)
        reach("search")
        monkeypatch.setattr(rules, "walk", lambda *_: reach("checker"))
        yield Second(UNDER, [], WHY)

    monkeypatch.setattr(auto, "solve", method)
    answer = solve(SQUARE, unique=True, on_progress=lambda _: reach("listener"))
    expected = {"status": "solved", "paths": OVER, "unique": None, "stopped": "memory"}
    assert answer.items() >= expected.items()


def test_the_board_is_opened_once_and_on_the_clock(monkeypatch):
    openings, from_grid = [], model._from_grid
    monkeypatch.setattr(model, "_from_grid", lambda it: openings.append(it) or from_grid(it))
    monkeypatch.setattr(budget, "monotonic", lambda: 5 * len(openings))
    assert solve(BOARD, trace=True)["seconds"] == 5


def test_check_judges_other_peoples_answers():
    check(BOARD, {"moves": [3, 2, 2, 3]})
    for moves in ([3, 2], "23", [True]):
        with pytest.raises(InputError):
            check(BOARD, {"moves": moves})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"puzzle": "chess"}, 'no puzzle "chess"'),
        ({"version": 2}, "format version 2"),
        ({"grid": []}, "no cells"),
        ({"grid": "12"}, "list of rows"),
        ({"grid": [[1, 2], [3]]}, "Row 2 of the grid has 1 cell"),
        ({"grid": [[1, 2], [3, True]]}, "Row 2 of the grid holds true"),
        ({"grid": [[-1]]}, "holds -1"),
        ({"grid": [list(range(300))]}, "300 colours"),
        ({"start": [2, 0]}, "outside the 2×2 board"),
        ({"start": 1}, r"must be \[row, column\]"),
        ({"name": ["x"]}, '"name" must be text'),
    ],
)
def test_bad_documents(change, message):
    with pytest.raises(InputError, match=message):
        solve(BOARD | change)


@pytest.mark.parametrize("options", [{"method": "magic"}, {"time_limit": 0}, {"time_limit": "1"}])
def test_bad_options(options):
    with pytest.raises(InputError):
        solve(BOARD, **options)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(BOARD) + "\r\n\r\n" + json.dumps(BOARD),
        json.dumps([BOARD, BOARD], indent=0),
        "```json\n" + json.dumps(BOARD, indent=2) * 2 + "\n```",
        (json.dumps(BOARD).replace("2", "2.0").replace("flood", "Flood") + "\n") * 2,
    ],
)
def test_json_as_people_save_it(text):
    assert read(text) == [{"version": 1, **BOARD, "start": [0, 0]}] * 2


def test_a_bad_line_does_not_hide_the_others():
    good = json.dumps(BOARD)
    lines = ["[nonsense", good, good[:-1], good, "junk", "more junk", "[" * 100_000, good, "[1]"]
    errors = [error and str(error)[:6] for _, error, _ in entries("\n".join(lines))]
    assert errors == ["Line 1", None, "Line 3", None, "Line 5", "Line 6", "Line 7", None, "Line 9"]


def test_a_palette_holds_only_colours():
    with pytest.raises(InputError, match='"palette"'):
        read(json.dumps(BOARD | {"palette": {"1": "url(x)"}}))


def test_damaged_text_gets_a_message_and_never_a_traceback():
    chance = Random(1)
    seeds = [json.dumps(BOARD), "Title\n1,2,3\n2,3,1\n", "red blue\nblue red", "123456789"]
    pieces = [*'{}[]",;:|\t\n 019aZ.-#²٣\0', "null", "1e999", "\n\n", "🟥"]
    refused = 0
    for _ in range(3000):
        text = list(chance.choice(seeds))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text) + 1)
            text[at : at + chance.randint(0, 3)] = chance.choice(pieces)
        refused += any(error for _, error, _ in entries("".join(text)))
    assert 0 < refused < 3000


def test_the_worker_speaks_json():
    reports = []
    reply = json.loads(worker.handle("solve", json.dumps({"document": BOARD}), reports.append))
    assert reply["result"]["moves"] == json.loads(reports[-1])["moves"] == [2, 3]
    assert "refused" in json.loads(worker.handle("solve", '{"document": 7}', reports.append))
