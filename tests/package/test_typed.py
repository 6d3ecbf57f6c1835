"""Typed boards: each reads back the same, or is refused with the cause."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from solvers import InputError, read, write
from solvers.formats.reading import decode, entries, remarks
from solvers.formats.writing import formats
from tests.package import habits
from tests.package.layouts import grid_of, lay_out, pattern, random_grid, trimmed

CASES = list(map(json.loads, Path(__file__).with_name("typed.jsonl").read_text().splitlines()))
PUZZLES = ("flood", "numberlink", "buttons")
SQUARE = [[1, 2, 1], [2, 2, 1], [1, 1, 2]]


def shapes(text, puzzle=None):
    return [(len(grid), len(grid[0])) for grid in map(grid_of, read(text, puzzle))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_layouts_that_real_files_have(case):
    ((document, error, _),) = entries(case["text"], case["puzzle"])
    if error:
        assert case["may_refuse"]
        assert any(words in str(error) for words in ("could be", "not read"))
    else:
        board = case["board"]
        assert pattern(grid_of(document)) == pattern(grid_of(board))
        assert all(document[it] == board[it] for it in ("puzzle", "rules") if it in board)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_any_board_in_any_layout_reads_back_or_is_refused(puzzle):
    chance, refused = Random(puzzle), 0
    for _ in range(800):
        grid = random_grid(chance, puzzle)
        text, has_blanks = lay_out(chance, grid)
        try:
            documents = read(text, puzzle)
        except InputError:
            refused += 1
            continue
        trim = trimmed if puzzle == "buttons" and has_blanks else list
        assert [pattern(trim(grid_of(it))) for it in documents] == [pattern(trim(grid))], text
    assert refused < 60


@pytest.mark.parametrize("game", habits.GAMES)
def test_no_habit_of_typing_gives_another_board_and_a_size_settles_it(game):
    chance = Random(game)
    bare, sized = Counter(), Counter()
    for _ in range(100):
        typed = habits.type_out(chance, habits.random_board(chance, game))
        outcome = habits.outcome(typed, game)
        assert outcome != "misread" or typed.is_another_board, typed.text()
        bare[outcome] += 1
        sized[habits.outcome(typed, game, is_sized=True)] += 1
    assert bare["right"] > 10
    assert sized["misread"] == 0
    assert sized["right"] >= 97


@pytest.mark.parametrize(
    "text",
    [
        "3\n121\n221\n112",
        "3x3\n1,2,1,\n2,2,1,\n1,1,2,",
        "#12345\n121\n221\n112",
        "3x3\n121\n221\n112",
        "3 2\n1 2 1\n2 2 1\n1 1 2\n7",
        "3\n3\n2\n\n1,2,1\n2,2,1\n1,1,2",
        "3 3\n121221112",
        "1\n3 3 2\n0 0\n121\n221\n112",
        "   0  1  2\n0  1  2  1\n1  2  2  1\n2  1  1  2",
        '"","V1","V2","V3"\n"1",1,2,1\n"2",2,2,1\n"3",1,1,2',
        ",A,B,C\n1,1,2,1\n2,2,2,1\n3,1,1,2",
        "grid = [[1, 2, 1],\n [2, 2, 1],\n [1, 1, 2]]",
        "array([[1, 2, 1],\n       [2, 2, 1],\n       [1, 1, 2]])",
        '[\n  "121",\n  "221",\n  "112"\n]',
        "┌───┬───┬───┐\n│ 1 │ 2 │ 1 │\n│ 2 │ 2 │ 1 │\n│ 1 │ 1 │ 2 │\n└───┴───┴───┘",
        "Two\n---\n121\n221\n112\nMoves allowed: 4",
        "My board,,\n,,\n1,2,1\n,,\n2,2,1\n1,1,2\n,,",
    ],
)
def test_what_stands_round_a_board(text):
    assert [it["grid"] for it in read(text, "flood")] == [SQUARE]


@pytest.mark.parametrize(
    ("text", "puzzle", "expected"),
    [
        ("2\nAAB\nB A\nABB\n-\nAAA\nBBB\n CC", "buttons", [(3, 3), (3, 3)]),
        ("2 3\n1 2 1\n2 1 2\n3 4\n1 2 1 2\n2 1 2 1\n1 1 2 2", "flood", [(2, 3), (3, 4)]),
        ("1,2\n2,1\n,\n1,1\n2,2", "flood", [(2, 2), (2, 2)]),
        ("Easy\n121\n212\nHard one\n112\n221", "flood", [(2, 3), (2, 3)]),
        ("2 3\na a\nb b", "numberlink", [(2, 3)]),
        ("4 4\n\n a\n\na\n", None, [(4, 4)]),
        ("A A\n   \nB B", "buttons", None),
        ("1 2 3\n. . .\n. . .\n1 2 3", None, [(4, 3)]),
        ("1 2 3 4\n1 . . 1\n2 . . 2\n3 . . 3\n. . . .", "numberlink", [(4, 4)]),
        ("1 0 0 1\n2 0 0 2\n3 0 0 3\n0 0 0 0", None, [(4, 4)]),
        ("4x3\nA.B\n...\n\n...\nA.B", None, [(4, 3)]),
        ("2x3\nA.A\nB.B\n\n2x3\nA.B\nA.B", "numberlink", [(2, 3), (2, 3)]),
        ("2x1\n38,\n33,", "buttons", [(2, 1)]),
        ("Mine,,\n,,\n1,,2\n1,1,2", "buttons", [(2, 3)]),
        ("4 2\n][..\n..[]", None, [(2, 4)]),
    ],
)
def test_where_boards_start_and_end(text, puzzle, expected):
    if expected:
        assert shapes(text, puzzle) == expected
    else:
        with pytest.raises(InputError, match="could part the cells, or be empty cells"):
            read(text, puzzle)


@pytest.mark.parametrize(
    ("rows", "what"),
    [
        (["Board", "RGBYR", "GGBYR"], "a title"),
        (["RGBYR", "GGBYR", "LEVEL"], "a title"),
        (["2045", "1231", "2312", "3112", "1122"], "a title"),
        (["3 3 3", "1 2 3", "2 3 1", "3 1 2"], "its size"),
        (["RGR", "---", "GGR", "RRG"], "a border"),
    ],
)
def test_two_readings_are_named_and_a_size_settles_it(rows, what):
    with pytest.raises(InputError, match=f"could be part of the board, or {what}") as caught:
        read("\n".join(rows), "buttons")
    size = str(caught.value).split('"')[1]
    assert shapes("\n".join([size, *rows]), "buttons") == [tuple(map(int, size.split("x")))]
    assert size.startswith(f"{len(rows)}x")


ROWS = ["1231", "2312", "3123", "1122"]
SPACED = [" ".join(row) for row in ROWS]
LINKED = ["A...A", "...B.", "CD...", "..EC.", "DE.B."]
GAMES = ("flood", "kami", "buttons")


def numbered(form, rows, first=1):
    return "\n".join(form.format(number, row) for number, row in enumerate(rows, first))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "text",
    [
        " ".join(ROWS),
        ",".join(ROWS),
        " ".join(SPACED),
        numbered("{} {}", ROWS),
        numbered("{:02} {}", ROWS, 0),
        numbered("{}. {}", ROWS),
        numbered("{}.{}", ROWS),
        numbered("{1} {0}", SPACED),
        numbered("- {1}", ROWS),
        numbered("* {1}", SPACED),
        numbered("{1}.", ROWS),
        numbered("{1};", ROWS),
        numbered("Row {}: {}", SPACED),
        numbered("{}) {}", map("-".join, ROWS)),
        numbered("{1}  # row {0}", SPACED),
        "/".join(ROWS),
        "\n".join(["1234", *ROWS]),
        "\n".join(map("-".join, ROWS)),
        "\n".join(map(" - ".join, ROWS)),
        "\n".join(f"-{'-'.join(row)}-" for row in ROWS),
    ],
)
def test_rows_that_could_be_cut_another_way_wait_for_their_size(text, game):
    with pytest.raises(InputError):
        read(text, game)
    assert read(f"4x4\n{text}", game)[0]["grid"] == [list(map(int, row)) for row in ROWS]


@pytest.mark.parametrize("game", [None, "flow"])
@pytest.mark.parametrize("form", ["- {1}", "+ {1}", "{}) {}", "{1} {0}"])
def test_no_bullet_or_label_becomes_a_column_of_a_numberlink(form, game):
    text = numbered(form, map(" ".join, LINKED))
    ((document, error, _),) = entries(text, game)
    assert error or document["cols"] == 5
    assert read(f"5x5\n{text}", "flow") == read("\n".join(LINKED))


@pytest.mark.parametrize("at", [0, 3])
@pytest.mark.parametrize("rows", [ROWS, SPACED, ["RGBR", "GBRG", "BRGB", "RRGG"]])
@pytest.mark.parametrize(
    "form", ["{}  # top row", "{} // mine", "{} <- start", "{} (hard)", "top {}"]
)
def test_a_row_with_words_beside_it_is_never_dropped(form, rows, at):
    text = "\n".join(form.format(row) if place == at else row for place, row in enumerate(rows))
    for game in (None, *GAMES):
        with pytest.raises(InputError, match=f"Line {at + 1} .*remove any label or comment"):
            read(text, game)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("remark", ["# top row", "// mine", "<- start", "(hard)", "-- not sure"])
def test_under_a_size_a_comment_after_a_row_is_passed_over(remark, game):
    found = list(entries("\n".join(["4x4", f"{SPACED[0]} {remark}", *SPACED[1:]]), game))
    assert [entry.document for entry in found] == read("\n".join(SPACED), game)
    assert "Passed over a comment on line 2." in remarks(found)


def test_ends_that_count_up_are_no_labels_and_hide_no_bullet():
    rows = ["A . . . A", "B . . . B", "C . . . C", "D . . . D", "E . . . E"]
    assert shapes("\n".join(rows), "flow") == [(5, 5)]
    bulleted = numbered("- {1}", rows)
    with pytest.raises(InputError, match=r'"-" could be punctuation. If so, put the size "5x5"'):
        read(bulleted, "flow")
    assert "Kept only the cells that fit" in remarks(entries(f"5x5\n{bulleted}", "flow"))[-1]


def test_a_hole_before_a_colours_name_is_no_comment():
    assert read("red # red\nblue . blue", "flow")[0]["holes"] == [[0, 1]]


def test_a_size_as_long_as_its_title_is_no_row():
    rows = "\n".join(["RGBYRGBYRG"] * 10)
    (board,) = read(f"Board\n10x10\n{rows}", "flood")
    assert (board["name"], len(board["grid"])) == ("Board", 10)


@pytest.mark.parametrize("rows", [ROWS, SPACED])
@pytest.mark.parametrize("size", ["4x3", "3x4", "5x5"])
def test_a_size_that_disagrees_is_neither_a_title_nor_a_reason_to_drop_a_row(size, rows):
    with pytest.raises(InputError, match="size"):
        read("\n".join([size, *rows]), "flood")


@pytest.mark.parametrize(
    ("text", "game", "seen", "size"),
    [
        ("1231 2312\n3123 1122", "flood", "3123 could be several cells", (2, 2)),
        ("1 2 3 2 3 1 3 1 2", "flood", "several rows run together", (1, 9)),
        ("0,1,2\n1,2,1\n2,2,1\n1,1,2", "buttons", "line 1 could be a header", (4, 3)),
        ("0,1,2,1\n1,2,2,1\n2,1,1,2", "buttons", "could be the label of its row", (3, 4)),
        ("1123\n2314\n3421\n4132\n5545", "flood", "could be the label of its row", (5, 4)),
        ("A...B.A\nB.B...A\n..A.A.B\nA.B.B..", "buttons", '"." could be punctuation', (4, 7)),
        ("1-2-3\n2-3-1", "buttons", 'each "-" could be punctuation', (2, 5)),
        ("\n".join(LINKED), "kami", "colours come in twos", (5, 5)),
        ("1 2 3\n2 3 1", "filler", "Filler has 7 rows of 8", (2, 3)),
    ],
)
def test_what_does_not_look_like_a_board_is_one_under_its_size(text, game, seen, size):
    with pytest.raises(InputError, match=f'{seen}.*"{size[0]}x{size[1]}"'):
        read(text, game)
    grid = read(f"{size[0]}x{size[1]}\n{text}", game)[0]["grid"]
    assert (len(grid), len(grid[0])) == size


@pytest.mark.parametrize("game", [None, "flood"])
@pytest.mark.parametrize("text", ["hello there", "hello", "Hello, big world!"])
def test_a_few_words_are_first_said_to_be_no_board(text, game):
    with pytest.raises(InputError, match=r"^Line 1: this looks like words, not a board\."):
        read(text, game)


@pytest.mark.parametrize("game", [*PUZZLES, "kami"])
def test_a_size_and_a_game_settle_any_grid(game):
    chance = Random(game)
    for _ in range(200):
        grid = random_grid(chance, "buttons" if game == "kami" else game)
        names = chance.choice([".12345678#", "-ABCDEFGH#", "*rgbyopcw#"])
        gap = chance.choice(["", " ", ",", "\t"])
        rows = (gap.join(names[cell] for cell in row) for row in grid)
        text = "\n".join([f"{len(grid)}x{len(grid[0])}", *rows])
        (document,) = read(text, game)
        found = document["grid"] if game == "kami" else grid_of(document)
        assert pattern([[it or 0 for it in row] for row in found]) == pattern(grid), text


def test_white_squares_among_emoji():
    text = "🔴⬜🔴\n🔵🔵⬜\n⚪⚪⚪"
    found = list(entries(text, "buttons"))
    assert found[0].document["grid"] == [[1, 0, 1], [3, 3, 0], [10, 10, 10]]
    assert "⬜ as an empty cell" in remarks(found)[0]
    assert read(text, "flood")[0]["grid"][0] == [1, 10, 1]
    assert read("🟥⬜.\n🟥⬜.", "buttons")[0]["grid"][0] == [1, 10, 0]
    assert read(f"3x3\n{text}", "kami")[0]["grid"][0] == [1, None, 1]
    for doubtful, game in ((text, "kami"), (text.replace("⬜", "⬛"), "buttons")):
        with pytest.raises(InputError, match="could be an empty cell or a colour"):
            read(doubtful, game)


def test_as_many_one_line_boards_as_each_has_cells():
    chance = Random(1)
    lines = "\n".join("".join(chance.choices("123456", k=100)) for _ in range(100))
    with pytest.raises(InputError, match=r'one grid, or a board each.*"100x100".*"100 boards"'):
        read(lines)
    assert shapes(f"100x100\n{lines}", "flood") == [(100, 100)]
    assert shapes(f"100 boards\n{lines}") == [(10, 10)] * 100


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5 5\n0 0 4 4\n0 1 3 3\n1 2 2 2", 'coordinates are not read.*"A . B"'),
        ("0 0 4 4\n0 1 3 5\n1 2 2 0\n7 7 7 1", "coordinates are not read"),
        ("(0,0) (2,0)\n(0,1) (2,1)", 'coordinates are not read.*"A . B"'),
        ("+---+---+\n| A   B |\n+---+   +\n| A   B |\n+---+---+", "Line 3: lines drawn"),
        ("3 3\n5\n1 0 1\n2 0 2\n3 0 3", "Line 1 is neither a row of 3 cells"),
        ("2x3\nA . A\nB . B\nC . C", "nor a size or count that agrees"),
        ("A.B\n...\n\n...\nA.B", "Line 4 follows a blank line"),
        ("A . A\n# . . .\nB . B", "Line 2 has 4 cells"),
        ("A . A\nnot a row here\nB . B", "Line 2.* is not a row"),
        ("A 0 0 4 4\nB 0 1 3 3\nC 1 1 2 2", "Line 1: lists of coordinates"),
        ("[[[0, 0], [0, 2]], [[1, 0], [1, 2]]]", "lists of coordinates"),
        ("row,col,value\n0,0,A\n0,2,A", "Line 1: lists of coordinates"),
        ("2 3\nA . A B . B", "could be 2 rows of 3 cells, or 3 rows of 2"),
        ("about A,,B\nA,,B", 'Line 1, cell 1: "about A"'),
        ("Board: A . A\nB . B\nC . C", "Line 1 has 4 cells"),
        ("SIZE 3X2X2\nLINE_NUM 1\nLINE#1 (0,0,1)-(2,0,2)", "several layers"),
        ("SIZE 3X2\nLINE_NUM 2\nLINE#1 (0,0)-(2,0)", "LINE_NUM is 2, but the board has 1 line"),
        ("PK\3\4\0\0", "Save a spreadsheet as CSV"),
        pytest.param("A.A\n" * 250_001, "limit of 250,000 lines", id="too long"),
    ],
)
def test_a_refusal_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text, "numberlink")


def test_what_was_passed_over_is_said():
    found = list(entries("Level 3\n2 3\n+---+\nA.A\n# by me\nB.B\n+---+\n"))
    assert found[0].document["name"] == "Level 3"
    assert remarks(found) == [
        "Passed over a title on line 1.",
        "Passed over a size or count on line 2.",
        "Passed over a border on lines 3, 7.",
        "Passed over a comment on line 5.",
    ]
    assert remarks(entries("A.A\n\nB.B\n", form="grid")) == []
    assert "not by the format grid" in remarks(entries('{"grid": [[1]]}', "flood", "grid"))[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_as_windows_saves_it(encoding):
    (document,) = read(decode("Café\r\n1,2,1\r\n2,2,1\r\n1,1,2\r\n".encode(encoding)), "flood")
    assert (document["grid"], document["name"][:3]) == (SQUARE, "Caf")


def test_names_in_another_encoding_do_not_merge():
    with pytest.raises(InputError, match="save the file as UTF-8"):
        read(decode("colors\né 1\nè 1\nx 2\nedges\né x".encode("cp1252")))


def written_forms():
    boards = [
        *read("1 2 3 1\n2 3 1 1\n3 1 1 2\n1 1 2 2", "flood"),
        *read("A..A\nB...\n....\n..B."),
        *read("1 1 2\n1 2 2\n3 3 3", "buttons"),
    ]
    for document in boards:
        for form in formats(document["puzzle"]):
            if form not in ("svg", "cnf"):  # these are only written
                yield document["puzzle"], form, write(document, form)
    yield "numberlink", "adc", "SIZE 3X2\nLINE_NUM 2\nLINE#1 (0,0)-(2,0)\nLINE#2 (0,1)-(2,1)"


def essence(document):
    if "edges" in document:
        return pattern([document["colors"]]), document["edges"], document["start"]
    return pattern(grid_of(document)), document.get("rules"), document.get("start")


@pytest.mark.parametrize(("puzzle", "form", "text"), list(written_forms()), ids=lambda it: it[:10])
def test_every_format_saved_again(puzzle, form, text):
    expected = [essence(it) for it in read(text, puzzle)]
    same = [f"My puzzles\n{text}", f"\n\n{text}\n\n\n", text.replace("\n", "\r\n\r\n")]
    for other in [*same, "\ufeff" + text.replace("\n", "\r")]:
        assert [essence(it) for it in read(other, puzzle)] == expected, other
    for other in (text.upper(), text.lower(), *(text.replace(" ", it) for it in ",;\t")):
        found = list(entries(other, puzzle))
        assert any(it.error for it in found) or [essence(it[0]) for it in found] == expected, other


def test_mutated_files_raise_nothing_but_input_errors():
    chance, refused = Random(3), 0
    pieces = [*"0129aAxX.-_*#+|,;:()[]\"' \t\n²٣é", "\n\n", "  ", "\n5 5\n", "\nTitle\n", ""]
    for _ in range(1500):
        text, _ = lay_out(chance, random_grid(chance, chance.choice(PUZZLES)))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 1, 2, 30]) :]
        refused += any(it.error for it in entries(text, chance.choice([None, *PUZZLES])))
    assert 300 < refused < 1450
