from contextlib import suppress
from functools import partial
from itertools import permutations
from random import Random

import pytest

from solvers import InputError, generate, hint, read
from solvers.core import engine, registry
from solvers.core.opening import open_document
from solvers.flood.fixed.generator import random_board

LEVEL = read("A...A\nB...B\nC...C")[0]
ROW = [[0, col] for col in range(5)]


def play(document, moves):
    opened = open_document(document)
    return opened.puzzle.game().play(opened.board, moves)


@pytest.mark.parametrize("name", registry.PUZZLES)
def test_following_hints_wins_in_par(name):
    for seed in range(3):
        document, moves = generate(name, size=5, seed=seed), []
        while not (state := play(document, moves))["won"]:
            advice = hint(document, moves)
            assert "back" not in advice
            moves.append(advice["move"])
        assert state.get("score") == engine.solve(document).get("lower_bound")
        assert moves


def test_flood_refuses_idle_moves_and_knows_when_par_is_gone():
    board = {"puzzle": "flood", "grid": [[2, 1, 3, 4, 2]], "start": [0, 1]}
    with pytest.raises(InputError, match=r"is red \(1\) already"):
        play(board, [1])
    with pytest.raises(InputError, match=r"Green \(4\) does not touch"):
        play(board, [4])
    advice = hint(board, [3, 2, 4])
    assert (advice["back"], advice["move"]) == (1, 2)
    assert "Par, 3, is out of reach" in advice["text"]


def test_buttons_knows_a_lost_position():
    board = {"puzzle": "buttons", "grid": [[1, 1, 1], [2, 2, 0]]}
    with pytest.raises(InputError, match="same colour"):
        play(board, [[[0, 0], [1, 0]]])
    advice = hint(board, [[[1, 0], [1, 1]], [[0, 0], [0, 1]]])
    assert (advice["back"], "move" in advice) == (1, False)


def test_strokes_fill_in_cut_and_draw_back():
    assert play(LEVEL, [[[0, 0], [0, 2], [0, 4]]])["paths"][0] == ROW
    assert play(LEVEL, [[*ROW[:4], [0, 1]]])["paths"][0] == ROW[:2]
    assert play(LEVEL, [[cell] for cell in ROW])["text"] == "1 of 3 pairs joined"
    across = [[1, 0], [1, 1], [1, 2], [0, 2]]
    assert play(LEVEL, [ROW, across])["paths"][:2] == [ROW[:2], across]
    assert play(LEVEL, [ROW, [*across, [1, 2]]])["paths"][0] == ROW
    assert "another colour's end" in play(LEVEL, [[[0, 0], [1, 0]]])["note"]
    with pytest.raises(InputError, match="Start on an end"):
        play(LEVEL, [[[1, 2]]])


def test_paths_cross_at_bridges_and_go_through_warps():
    board = {"puzzle": "numberlink", "rows": 3, "cols": 3, "rules": "classic", "bridges": [[1, 1]]}
    board |= {"pairs": [[[0, 1], [2, 1]], [[1, 0], [1, 2]], [[0, 0], [0, 2]]]}
    strokes = [[[0, 1], [1, 1], [2, 1]], [[1, 0], [1, 1], [1, 2]], [[0, 0]], [[0, 2]]]
    assert play(board | {"warps": [[[0, 0], [0, 2]]]}, strokes)["won"]


def test_empty_cells_are_said_aloud():
    (board,) = read("A.A\nB.B\n...")
    strokes = [[[0, 0], [0, 2]], [[1, 0], [1, 2]]]
    assert play(board, strokes)["text"] == "All joined, but 3 cells are empty"
    assert play(board | {"rules": "classic"}, strokes)["won"]


def test_a_hint_calls_nothing_par_and_no_move_a_last_chance_without_proof(monkeypatch):
    # Greedy stands in for a search that ran out of time.
    monkeypatch.setattr(engine, "Run", partial(engine.Run, method="greedy"))
    document, moves = random_board(Random(7), 12, 12, 6), []
    while len(moves) < 30:
        after = {}
        for color in range(1, 7):
            with suppress(InputError):
                after[color] = play(document, [*moves, color])["joined"].count(len(moves) + 1)
        moves.append(min(after, key=after.get))
    text = hint(document, moves)["text"]
    assert text.startswith("The best game found, ")
    assert "par" not in text.lower()
    assert "last chance" not in text


def test_buttons_says_when_there_is_no_way_on():
    board, cut = {"puzzle": "buttons", "grid": [[1, 1, 1], [2, 2, 0]]}, [[1, 0], [1, 1]]
    assert play(board, [cut])["text"] == "1 cut, 3 buttons to go"
    assert play(board, [cut, [[0, 0], [0, 1]]])["text"] == "No way on, with 1 button left"
    assert play(board | {"max_cuts": 1}, [cut])["stuck"]
    assert not play(board | {"grid": [[0, 0, 1], [0, 0, 0], [1, 2, 0]]}, [])["stuck"]
    assert play(board | {"grid": [[1, 2, 1]]}, [])["stuck"]


def test_a_hint_from_a_bridge_with_two_paths_on_it_draws_its_own():
    board = read("#A#\nB+B\n#A#", "numberlink")[0]
    for first, second in permutations([[[0, 1], [1, 1]], [[1, 0], [1, 1]]]):
        moves = [first, second]
        for _ in range(2):
            moves.append(hint(board, moves)["move"])
        assert play(board, moves)["won"]


@pytest.mark.parametrize(
    ("document", "move", "reason", "marked"),
    [
        ({"grid": [[1, 2, 3], [3, 2, 4]]}, 2, "All that is left of yellow (2)", [0, 1, 4]),
        ({"grid": [[1, 2, 3, 2]]}, 2, "Only yellow (2)", [0, 1]),
        ({"grid": [[2, 1, 3, 2, 3, 2]], "start": [0, 1]}, 3, "4 moves away", [1, 2, 3, 4, 5]),
        ({"puzzle": "buttons", "grid": [[1, 2, 2, 1]]}, [[0, 1], [0, 2]], "all that", [1, 2]),
        (
            {"puzzle": "buttons", "grid": [[1, 1, 0, 0, 0], [0, 0, 0, 1, 1]]},
            None,
            "Only one other",
            None,
        ),
        (
            {"puzzle": "buttons", "grid": [[1, 0], [0, 1]], "rules": "orthogonal"},
            None,
            "a cut of its own",
            None,
        ),
    ],
)
def test_a_hint_gives_its_reason_where_there_is_a_simple_one(document, move, reason, marked):
    advice = hint({"puzzle": "flood", **document})
    _, why = advice["stages"]
    assert reason in why["text"]
    assert move is None or (advice["move"], why["marked"]) == (move, marked)


def test_a_hint_on_a_tall_board_does_not_look_along_the_lines_of_every_button(monkeypatch):
    monkeypatch.delattr("solvers.buttons.advice._in_line")
    advice = hint({"puzzle": "buttons", "rules": "orthogonal", "grid": [[1, 2, 1, 2]] * 5000})
    assert advice["text"].endswith("Par is 4 moves away.")


def test_a_hint_follows_an_earlier_answer_without_a_search_unless_that_is_wrong(monkeypatch):
    document = random_board(Random(1), 8, 8, 4)
    answer = engine.solve(document)
    moves = answer["moves"]
    assert f"Par is {len(moves)} " in hint(document, [], answer | {"moves": moves[:2]})["text"]
    monkeypatch.delattr(engine.Run, "finish")
    assert f"Par is {len(moves) - 2} moves away" in hint(document, moves[:2], answer)["text"]
