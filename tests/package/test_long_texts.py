"""Reading takes work in proportion to a text, and none for a line past the limit."""

import json

import pytest

from solvers import InputError, read
from solvers.formats import json_text, text
from solvers.formats.typed import recuts, rows

BOARD = {"puzzle": "flood", "grid": [[1, 2], [2, 3]]}


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(text, "MAX_LINE", 40)
    monkeypatch.setattr(text, "MAX_LINES", 40)


@pytest.mark.usefixtures("small_limits")
@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1 2\n" + "12345" * 9, "Line 2 is over the limit of 40 characters"),
        ("5x5:" + "1" * 40, "Line 1 is over the limit"),
        ("https://puzz.link/p?numlin/5/5/" + "1g" * 9, "Line 1 is over the limit"),
        ("1 2\n" * 41, "over the limit of 40 lines"),
    ],
)
def test_a_text_past_a_limit_is_never_cut_into_cells(typed, message, monkeypatch):
    monkeypatch.setattr(rows, "cells_of", None)
    with pytest.raises(InputError, match=message):
        read(typed)


@pytest.mark.usefixtures("small_limits")
def test_json_and_graphml_may_have_longer_lines():
    key = '<key id="c" for="node" attr.name="color" attr.type="int"/>'
    graph = '<graph><node id="a"><data key="c">1</data></node></graph>'
    assert read(f"<graphml>{key}{graph}</graphml>")[0]["colors"] == [1]
    assert read(json.dumps(BOARD))[0]["grid"] == BOARD["grid"]


@pytest.mark.parametrize(
    "cut",
    [
        lambda: rows.split([(1, "[1, 2], " * 1000)]),
        lambda: rows.split([(1, "12" * 1000)])[0].folded(2),
        lambda: next(recuts.on_one_line(rows.split([(1, "hello " * 1000)]))).rows,
    ],
)
def test_rows_that_share_a_line_do_not_each_keep_it(cut):
    parted = cut()
    assert len(parted) == 1000
    assert max(len(row.text) for row in parted) <= 200


def test_rows_that_share_a_line_count_as_lines(monkeypatch):
    monkeypatch.setattr(rows, "MAX_ROWS", 3)
    with pytest.raises(InputError, match="limit of 3 lines"):
        read("[[1, 2], [2, 1], [1, 2], [2, 3]]")


@pytest.mark.parametrize("line", ["1 2 3 1 2", "12312", "1,2,3,1,2", "[1, 2, 3, 1, 2],"])
def test_a_board_past_every_limit_is_not_read_to_its_end(line, monkeypatch):
    monkeypatch.setattr(rows, "MAX_CELLS", 100)
    cut = []
    cells_of = rows.cells_of
    monkeypatch.setattr(rows, "cells_of", lambda *it: cut.append(it) or cells_of(*it))
    with pytest.raises(InputError, match="Line 2: the board has over 100 cells"):
        read("Big\n" + f"{line}\n" * 1000)
    assert len(cut) < 30


@pytest.mark.parametrize(
    ("game", "board"),
    [
        ("flood", "1 2 3\n2 3 1\n3 1 1\n\n"),
        ("flood", "1,2,3\n2,3,1\n3,1,1\n,,\n"),
        ("flood", "123123" * 6 + "\n"),
        ("filler", "12345612" * 7 + "\n"),
    ],
)
def test_many_small_boards_are_no_large_one(game, board, monkeypatch):
    monkeypatch.setattr(rows, "MAX_CELLS", 100)
    assert len(read(board * 200, game)) == 200


def test_documents_run_together_are_scanned_once(monkeypatch):
    scanned = []
    piece = json_text._Piece
    monkeypatch.setattr(json_text, "_Piece", lambda *it: scanned.append(it) or piece(*it))
    line = json.dumps(BOARD) * 50
    *found, (number, fault) = json_text.objects(f"{line}\n{line}{{x}}")
    assert found == [(1, BOARD)] * 50 + [(2, BOARD)] * 50
    assert (number, len(scanned)) == (2, 2)
    assert str(fault).startswith("Line 2 is not valid JSON")
    assert str(fault).endswith(f"at column {len(line) + 2}.")


@pytest.mark.parametrize("between", ["", ", ", " # ]]]\n "])
def test_deep_nesting_is_refused_behind_another_document(between):
    with pytest.raises(InputError, match="nests deeper"):
        read(json.dumps(BOARD) + between + '{"a":' * 60)
