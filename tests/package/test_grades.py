"""The grades of the games that have a par, and the boards that are made to them."""

from random import Random

import pytest

from solvers import InputError, check, generate, solve
from solvers.core.documents import GRADES
from solvers.core.grading import Scale, Trial, Try
from solvers.flood.fixed.generator import random_board

SCALE = Scale("move", easy=100, medium=120, hard=140)
RECIPES = [
    ("flood", {"size": 6}),
    ("flood", {"size": 6, "shape": "triangle"}),
    ("flood", {"graph": "random"}),
    ("flood", {"graph": "tree", "rules": "free"}),
    ("kami", {"difficulty": "easy"}),
    ("kami2", {"difficulty": "easy"}),
    *(("buttons", {"size": 4, "rules": rules}) for rules in ("game", "orthogonal", "general")),
]


def grade_of(document, **options):
    return solve(document, grade=True, **options)["grade"]


@pytest.mark.parametrize(
    ("game", "score", "name", "words"),
    [
        (Try(4), 100, "easy", "is enough to match par"),
        (Try(6), 120, "medium", "misses par by 2.0 moves"),
        (Try(2, stranded=3), 130, "hard", "misses par by 3.0 moves"),
        (Try(7, stranded=2), 150, "expert", "misses par by 5.0 moves"),
    ],
)
def test_the_score_is_twenty_a_doubling_and_ten_a_move_missed(game, score, name, words):
    grade = SCALE.grade(Trial(parts=8, work=1, play=lambda _: game), par=4, is_proved=True)
    assert (grade["score"], grade["name"]) == (score, name)
    assert words in grade["text"]


@pytest.mark.parametrize(("game", "recipe"), RECIPES)
def test_every_one_player_answer_has_a_grade_that_is_checked(game, recipe):
    board = generate(game, seed=3, **recipe)
    answer = solve(board, grade=True)
    assert answer["grade"]["score"] > 0
    assert check(board, answer) is None
    with pytest.raises(InputError, match='"grade" is false'):
        check(board, answer | {"grade": {"score": answer["grade"]["score"] + 1}})


def test_a_duel_has_no_grade():
    assert "grade" not in solve(generate("filler", size=3, seed=1), grade=True)


@pytest.mark.parametrize(
    "board",
    [
        {"puzzle": "flood", "grid": [[1, 1]]},
        {"puzzle": "kami", "grid": [[1, None, 1]]},
        {"puzzle": "buttons", "grid": [[0, 0]]},
    ],
)
def test_a_finished_board_scores_nothing(board):
    assert grade_of(board)["score"] == 0


def test_a_trap_scores_more_than_a_plain_board_of_the_same_size_and_par():
    # Cutting the top row strands the button below it.
    trap = {"puzzle": "buttons", "grid": [[1, 1, 1, 1], [1, 0, 0, 0]]}
    plain = {"puzzle": "buttons", "grid": [[1, 1, 1, 0], [2, 2, 0, 0]]}
    assert len(solve(trap)["cuts"]) == len(solve(plain)["cuts"])
    assert grade_of(trap)["score"] > grade_of(plain)["score"]


def test_plain_players_bring_islands_to_one_colour():
    islands = {"puzzle": "kami", "grid": [[1, None, 2, None, 3, None, 3]]}
    assert "enough to match par" in grade_of(islands)["text"]


@pytest.mark.parametrize("rules", ["fixed", "free"])
def test_a_search_that_runs_out_of_time_is_graded_all_the_same(rules):
    board = random_board(Random(1), 40, 40, 8) | {"rules": rules}
    grade = grade_of(board, time_limit=0.01)
    assert grade["name"] == "expert"
    assert "Par is not proved" in grade["text"]


def test_a_huge_board_goes_by_its_size():
    board = {"puzzle": "buttons", "rules": "orthogonal", "grid": [[1] * 6_000, [2] * 6_000]}
    assert "size alone" in grade_of(board)["text"]


@pytest.mark.parametrize("difficulty", GRADES)
@pytest.mark.parametrize("game", ["flood", "kami", "kami2", "buttons"])
def test_a_difficulty_is_the_grade(game, difficulty):
    assert grade_of(generate(game, difficulty=difficulty, seed=1))["name"] == difficulty


@pytest.mark.parametrize("game", ["flood", "kami", "buttons"])
def test_a_board_too_small_for_a_difficulty_is_named_for_its_own_grade(game):
    board = generate(game, size=2, difficulty="expert", seed=1)
    assert (board["name"], grade_of(board)["name"]) == ("Seed 1, easy", "easy")
