from itertools import islice

import pytest

from solvers import InputError, generate, solve
from tests.package.numberlink import oracle

FITTINGS = ("walls", "holes", "bridges", "warps")


@pytest.mark.parametrize(
    "wish",
    [
        {"pairs": 3},
        {"pairs": 6, "rules": "strict"},
        {"walls": 5, "pairs": 4},
        {"holes": 3, "rules": "classic"},
        {"bridges": 1},
        {"warps": 2},
        {"walls": 2, "holes": 1, "bridges": 1, "warps": 1},
        {"shape": "hex", "walls": 3, "holes": 2, "pairs": 5},
    ],
)
def test_a_new_board_is_as_wished_and_has_one_solution_even_with_empty_cells(wish):
    for board in generate("numberlink", size=5, seed=1, count=2, **wish):
        for field, wanted in wish.items():
            assert wanted == (board[field] if isinstance(wanted, str) else len(board[field]))
        (paths,) = islice(oracle.solutions(board | {"rules": "classic"}), 2)
        assert sum(map(len, paths)) == len(oracle.adjacency(board))
        assert min(map(len, paths)) >= 3


@pytest.mark.parametrize(
    ("grade", "size"), [("easy", 6), ("medium", 6), ("hard", 9), ("expert", 11)]
)
def test_a_board_has_the_grade_in_its_name(grade, size):
    board = generate("numberlink", size=size, difficulty=grade, seed=1)
    answer = solve(board, unique=True, grade=True)
    assert (board["name"], answer["unique"]) == (f"Seed 1, {answer['grade']['name']}", True)
    assert answer["grade"]["name"] == grade


def lengths_and_spans(board):
    answer = solve(board, unique=True)
    assert answer["unique"]
    for path in answer["paths"]:
        (row, col), (last_row, last_col) = path[0], path[-1]
        yield len(path), abs(row - last_row) + abs(col - last_col)


def test_paths_in_book_style_are_few_and_long_and_wind():
    for board in generate("numberlink", size=7, style="book", seed=1, count=3):
        lengths, spans = zip(*lengths_and_spans(board), strict=True)
        assert (len(lengths) <= 4, min(lengths) > 4, sum(lengths)) == (True, True, 49)
        assert sum(lengths) - len(lengths) >= 2.8 * sum(spans)


@pytest.mark.slow
def test_about_a_ninth_of_the_paths_are_short_as_in_the_app():
    boards = generate("numberlink", size=12, seed=1, count=40)
    lengths = [length for board in boards for length, _ in lengths_and_spans(board)]
    assert 0.09 < sum(length <= 4 for length in lengths) / len(lengths) < 0.13


def test_the_largest_board_takes_every_fitting():
    board = generate("numberlink", size=(18, 15), pairs=30, seed=1, **dict.fromkeys(FITTINGS, True))
    assert all(board[kind] for kind in FITTINGS)
    assert solve(board, unique=True)["unique"]


def test_a_seed_gives_one_board_natively_and_in_pyodide():
    board = generate("numberlink", size=6, colors=4, walls=2, holes=2, bridges=1, warps=1, seed=3)
    assert board["pairs"] == [
        [[0, 1], [4, 0]],
        [[1, 1], [5, 2]],
        [[3, 3], [4, 5]],
        [[4, 3], [5, 0]],
    ]


@pytest.mark.parametrize(
    ("wish", "message"),
    [
        ({"size": 19}, "from 5 to 18"),
        ({"pairs": 13}, "from 3 to 12 pairs, not 13"),
        ({"pairs": True}, "pairs, not true"),
        ({"pairs": 5, "colors": 6}, "pairs or of colours"),
        ({"bridges": 9}, "up to 3 bridges"),
        ({"walls": "many"}, 'not "many"'),
        ({"shape": "hex", "warps": True}, "no bridges or warps"),
        ({"size": 5, "style": "book"}, "room to wind"),
        ({"shape": "hex", "style": "book"}, "room to wind: squares"),
        ({"difficulty": "cruel"}, "hard, expert"),
        ({"size": 5, "pairs": 6, "difficulty": "expert"}, "expert 5×5 board with 6 pairs was"),
        ({"size": 5, "bridges": 2}, "up to 1 bridge, not 2"),
        ({"size": 6, "holes": 1, "pairs": 9}, "A new 6×6 board with 1 hole has from 3 to 8 pairs"),
        ({"size": 5, "holes": 6, "walls": 12}, "fit 6 holes and 12 walls on a 5×5 board"),
        (
            {"size": 5, "walls": 2, "holes": 1, "difficulty": "expert"},
            "^No expert 5×5 board with 1 hole and 2 walls was found. "
            "Try a lower difficulty, a larger board, fewer holes and walls, or another seed.$",
        ),
    ],
)
def test_an_impossible_wish_is_refused(wish, message):
    with pytest.raises(InputError, match=message):
        generate("numberlink", seed=1, **wish)
