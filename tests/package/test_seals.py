"""An earlier answer's claims hold only for its board and its release. Its solution always may."""

import json

import pytest

from solvers import hint, read, solve
from solvers.core import engine, seals
from solvers.core.release import release
from tests.package.test_worker import ask

LINE = {"puzzle": "flood", "grid": [[1, 2, 3, 4, 5]]}
EDITED = {"puzzle": "flood", "grid": [[1, 5, 5, 5, 5]]}
DIAGONAL = {"puzzle": "buttons", "grid": [[1, 0], [0, 1]], "rules": "orthogonal"}
STRIPES = {"puzzle": "flood", "grid": [[1, 2, 1]], "rules": "free"}
# The board before and after an edit or a change of rules, which makes par 1.
CHANGES = [
    (LINE, EDITED),
    (LINE | {"grid": [[1, 2, 1]]}, LINE | {"grid": [[1, 2, 1]], "start": [0, 1]}),
    (DIAGONAL, DIAGONAL | {"rules": "general"}),
    (STRIPES | {"grid": [[1, 2, 3]]}, STRIPES),
]
(FILLED,) = read("A.\nA.")


@pytest.mark.parametrize(("before", "after"), CHANGES)
def test_a_bound_does_not_follow_its_solution_to_another_board(before, after):
    earlier = solve(before)
    assert earlier["lower_bound"] > 1
    assert hint(after, [], earlier)["text"].endswith("Par is 1 move away.")
    assert ask("solve", document=after, earlier=earlier)["lower_bound"] == 1
    assert "refused" in ask("playback", document=after, answer=earlier)


def test_uniqueness_under_other_rules_does_not_make_a_right_pipe_wrong():
    earlier, classic = solve(FILLED, unique=True), FILLED | {"rules": "classic"}
    assert earlier["unique"]
    pipe = [[0, 0], [1, 0]]
    details = {"question": "hint", "moves": [pipe], "pair": 0, "earlier": earlier}
    assert "is wrong" in ask("ask", document=FILLED, **details)["text"]
    assert "complete, and right" in ask("ask", document=classic, **details)["text"]
    (two,) = read("A.B\nA.B")
    earlier = solve(two | {"walls": [[[0, 1], [0, 2]]]}, unique=True)
    assert earlier["unique"]
    assert "wrong" not in hint(two, [[[0, 2], [0, 1]]], earlier)["text"]


def resumed(document, earlier):
    run = engine.Run(document)
    run.resume(json.loads(json.dumps(earlier)))
    return run.best.get("moves"), run.best.get("optimal")


def test_another_release_or_an_edited_claim_leaves_only_the_solution(monkeypatch):
    earlier = solve(LINE)
    moves = earlier["moves"]
    assert resumed(LINE | {"name": "Mine", "par": 9}, earlier) == (moves, True)
    assert resumed(LINE, earlier | {"lower_bound": 9}) == (moves, False)
    assert resumed(LINE, earlier | {"seal": None}) == (moves, False)
    monkeypatch.setattr(seals, "release", lambda: "next")
    assert resumed(LINE, earlier) == (moves, False)
    assert "not proved" in ask("playback", document=LINE, answer=earlier)["refused"]


def test_a_long_solution_does_not_stop_a_hint_from_seeking_par():
    advice = hint(EDITED, [], {"status": "solved", "moves": [1, 5] * 40, "lower_bound": 80})
    assert advice["text"].endswith("Par is 1 move away.")


def test_unsealed_paths_stay_while_uniqueness_is_proved_again():
    (board,) = read("A.B\nA.B\nC.C")
    first = solve(board, unique=True)
    for paths in (first["paths"], first["second"]):
        again = ask("solve", document=board, unique=True, earlier={"paths": paths, "unique": True})
        assert (again["paths"], again["unique"]) == (paths, False)
    assert ask("solve", document=board, earlier={"paths": [1]})["paths"] == first["paths"]


def test_any_change_to_the_source_is_another_release(tmp_path):
    for name, source in (("old", "bound = 1"), ("same", "bound = 1"), ("fixed", "bound = 0")):
        (tmp_path / name / "flood").mkdir(parents=True)
        (tmp_path / name / "flood/search.py").write_text(source)
    assert release(tmp_path / "old") == release(tmp_path / "same") != release(tmp_path / "fixed")
