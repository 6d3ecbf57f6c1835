import json
import zlib
from itertools import pairwise, product

import pytest

from solvers import InputError, generate, pack, read, solve, worker, write
from solvers.core.likeness import likeness
from solvers.core.opening import normalise, open_document, restate
from solvers.core.ramp import Candidate, Ramp
from tests.package.symmetry import assert_is_a_pack, assert_rises_evenly, views


def likeness_of(document):
    opened = open_document(document)
    return likeness(opened.puzzle.course().outline(opened.board))


@pytest.mark.parametrize(
    ("game", "wishes"),
    [
        ("flow", {"size": "5-6", "difficulty": ("easy", "medium")}),
        ("flood", {"size": ((4, 5), (6, 8)), "colors": "3-4"}),
        ("kami2", {"size": "9x4", "difficulty": "easy"}),
        ("buttons", {"size": "3x3-4x4", "colors": (2, 3), "rules": "orthogonal"}),
    ],
)
def test_levels_rise_differ_and_say_what_is_true(game, wishes):
    levels = pack(game, count=5, seed=1, **wishes)
    assert len(levels) == 5
    assert_is_a_pack(levels)
    assert_rises_evenly(levels)
    for level in levels:
        answer = solve(level, unique=True, grade=True)
        assert answer["unique" if game == "flow" else "optimal"]
        assert level.get("par") == answer.get("lower_bound")
        assert level["grade"].items() <= answer["grade"].items()
        assert read(write(level, "link")) == read(json.dumps(level)) == [level]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["flow", "flood", "kami", "kami2", "buttons"])
def test_the_usual_pack_starts_easy_and_gets_hard(game):
    levels = pack(game, seed=77)
    assert_is_a_pack(levels)
    assert_rises_evenly(levels)
    assert (len(levels), levels[0]["grade"]["name"]) == (30, "easy")
    assert levels[-1]["grade"]["name"] in ("hard", "expert")


@pytest.mark.slow
def test_a_long_pack_has_no_steeper_step_than_a_usual_one():
    def steepest(count):
        levels = pack("flood", count, seed=77)
        assert_is_a_pack(levels)
        return max(b["grade"]["score"] - a["grade"]["score"] for a, b in pairwise(levels))

    assert steepest(200) <= steepest(30)


def test_a_seed_gives_one_pack_natively_and_in_pyodide():
    levels = pack("flow", count=4, seed=1, size="5-6", difficulty="easy")
    assert zlib.crc32(json.dumps([level["pairs"] for level in levels]).encode()) == 1036568527


def test_a_pack_may_hold_every_board_that_there_is_but_no_more():
    grids = [[list(cells[:3]), list(cells[3:])] for cells in product((1, 2), repeat=6)]
    mixed = [{"puzzle": "flood", "grid": grid} for grid in grids[1:-1]]
    kinds = {frozenset(views(board)) for board in mixed}
    # One likeness for each kind, and none for two.
    labelled = {(frozenset(views(board)), likeness_of(board)) for board in mixed}
    assert len(labelled) == len({key for _, key in labelled}) == len(kinds)

    wishes = {"size": (2, 3), "colors": 2, "seed": 1}
    assert_is_a_pack(pack("flood", count=len(kinds), **wishes))
    with pytest.raises(InputError, match=f"gave {len(kinds)} different boards, too few for 500"):
        pack("flood", count=500, **wishes)


@pytest.mark.parametrize(
    "wishes", [{"shape": "hex", "walls": 2}, {"bridges": 1, "warps": 2, "holes": 1, "walls": 2}]
)
def test_a_mirrored_and_renumbered_numberlink_is_known_again(wishes):
    def mirrored(cells):
        return [[row, 4 - col] for row, col in cells]

    board, other = generate("flow", size=5, seed=1, count=2, **wishes)
    twin = board | {kind: mirrored(board.get(kind, [])) for kind in ("holes", "bridges")}
    for kind in ("pairs", "walls", "warps"):
        twin[kind] = [mirrored(link) for link in reversed(board.get(kind, []))]
    assert set(views(twin)) == set(views(board))
    assert likeness_of(twin) == likeness_of(board) != likeness_of(other)
    assert likeness_of(board | {"walls": []}) != likeness_of(board)


def test_the_ramp_shuns_a_plateau_a_smaller_board_and_a_lower_grade():
    ends = [Candidate(0, 0, 25, 0), Candidate(20, 1, 36, 1)]
    fair = Candidate(19, 1, 36, 2)
    for on_target in (Candidate(10, 0, 49, 3), Candidate(10, 2, 36, 3)):
        assert Ramp(0, 20, 3).choose([*ends, fair, on_target]) == [ends[0], fair, ends[1]]
    twins = [Candidate(score, 0, 25, number) for number, score in enumerate((0, 1, 1, 3))]
    assert [board.score for board in Ramp(0, 2, 3).choose(twins)] == [0, 1, 3]


def test_the_page_is_told_of_progress():
    news = []
    request = {"puzzle": "flood", "count": 6, "seed": 1, "size": "3-5"}
    reply = worker.handle("pack", json.dumps(request), lambda text: news.append(json.loads(text)))
    assert json.loads(reply)["result"] == pack("flood", 6, 1, size="3-5")
    made = [told["made"] for told in news]
    assert made == sorted(set(made))
    assert (news[0], news[-1]) == ({"made": 0, "count": 6}, {"made": 6, "count": 6})


def test_a_grade_goes_with_the_rules_and_a_foreign_one_is_ignored():
    (level,) = pack("buttons", count=1, seed=1, size=3)
    restated = normalise(restate(level, None, {"rules": "orthogonal"}))
    assert level.keys() - restated.keys() == {"par", "grade"}
    for foreign in ("A+", {"name": "easy"}, {"name": "<b>", "score": 1}, {"name": [], "score": 1}):
        assert "grade" not in normalise(level | {"grade": foreign})


@pytest.mark.parametrize(
    ("game", "wishes", "message"),
    [
        ("filler", {}, "two players"),
        ("flood", {"rules": "duel"}, "two players"),
        ("flow", {"count": 0}, "from 1 to 500 levels"),
        ("flow", {"seed": "one"}, "seed must be a whole number"),
        ("flow", {"size": "9-5"}, "runs backwards"),
        ("flow", {"size": "5-"}, 'not "5-"'),
        ("flow", {"size": "5-30"}, "from 5 to 18"),
        ("flow", {"difficulty": "hard-easy"}, "runs backwards"),
        ("flow", {"difficulty": "easy-cruel"}, "hard, expert"),
        ("flow", {"shape": "hex", "warps": True}, "no bridges or warps"),
        ("flow", {"style": "fancy"}, "app, book"),
        ("flow", {"daily": True}, 'no option "daily"'),
        ("flood", {"colors": "few"}, "range as in 3-6"),
        ("flood", {"size": 2, "colors": 2, "difficulty": "expert"}, "No board of that difficulty"),
        ("flood", {"size": 40}, "takes too long"),
        ("buttons", {"size": 20}, "takes too long"),
    ],
)
def test_wishes_that_cannot_be_met_are_refused(game, wishes, message):
    with pytest.raises(InputError, match=message):
        pack(game, **wishes)
