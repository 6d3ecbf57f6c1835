from itertools import product
from random import Random

import pytest

from solvers import InputError, read, solve
from solvers.buttons.formats import FORMATS
from solvers.core.opening import normalise
from solvers.formats.reading import entries
from solvers.formats.text import Text
from tests.package.buttons import oracle
from tests.package.buttons.oracle import document

LPCP, GRID = FORMATS
FORMS = (None, "grid", "lpcp")


@pytest.mark.parametrize(
    "text",
    ["1 . 2\n- 1 0", "1.2\n.1.", "1,,2\n,1,", "1,,2,\n,1,,", "1\t\t2\n\t1", "🔴 . 🟡\n. red ."],
)
def test_ways_to_type_a_grid(text):
    assert read(text, "buttons")[0]["grid"] == [[1, 0, 2], [0, 1, 0]]


def test_letters_keep_their_labels():
    (board,) = read("R.G\nRRG", "buttons")
    assert board["grid"] == [[27, 0, 16], [27, 27, 16]]
    assert board["labels"] == {"16": "G", "27": "R"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("1 1 1\n1 1\n1 1 1", "Line 2 has 2 cells"),
        (". . ?\n1 1 1", 'Line 1, cell 3: "\\?"'),
        (". red red\nred 1 red", "Line 2, cell 2"),
        (". red red\nred ? red", 'Line 2, cell 2: "\\?"'),
    ],
)
def test_mistakes_are_placed(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(text, "buttons")


def test_what_looks_like_a_board():
    assert GRID.matches(Text("1 . 1\n2 1 2"))
    assert not any(GRID.matches(Text(it)) for it in ("A.B\nA.B", "...", "?!", ""))
    assert LPCP.matches(Text("2 3\n1 1\n3 3"))
    assert not any(LPCP.matches(Text(it)) for it in ("2 2\n1 1\n3 3", "2 3\n1 1", "2 3\n1 0\n1 1"))


def test_round_trips():
    chance = Random(1)
    for _ in range(200):
        rows, cols, colors = chance.randint(1, 5), chance.randint(1, 5), chance.choice([2, 9, 40])
        typed = normalise(document(oracle.random_grid(chance, rows, cols, colors, 0.6)))
        assert read(GRID.write(typed), "buttons", "grid") == [typed]
        full = normalise(document(oracle.random_grid(chance, rows, rows, colors, 1)))
        assert read(LPCP.write(full)) == [full]


@pytest.mark.parametrize(
    ("form", "board", "lost"),
    [
        (LPCP, document([[1, 1]]), "shape"),
        (LPCP, document([[1, 1], [0, 0]]), "empty cells"),
        (LPCP, document([[1]], "orthogonal"), "rules"),
        (GRID, document([[1]], max_cuts=1), "max_cuts"),
    ],
)
def test_writers_say_what_would_be_lost(form, board, lost):
    with pytest.raises(InputError, match=lost):
        form.write(board)


def test_lpcp_answers_count_from_1():
    (board,) = read("2 2\n1 1\n2 2")
    assert LPCP.write_answer(board, solve(board)) == "2\n1 1 1 2\n2 1 2 2\n"


def test_damaged_text_is_read_or_refused():
    chance = Random(2)
    outcomes = set()
    for _ in range(1500):
        text = list(chance.choice(["3 3\n1 2 3\n3 2 1\n1 1 2\n", "R.G\n.RG\n", "1,,2\n,1,\n"]))
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(text))
            text[at : at + chance.randint(0, 2)] = chance.choice('019 .-,;\t\n\nx"|#²٣🔴')
        for form in FORMS:
            for board, error, _ in entries("".join(text), "buttons", form):
                assert error or normalise(board) == board
                outcomes.add((form, "refused" if error else "read"))
    assert outcomes == set(product(FORMS, ("read", "refused")))
