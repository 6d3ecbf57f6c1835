"""Games by their names: in documents, typed grids, new boards and the page's requests."""

import json
from random import Random

import pytest

from solvers import InputError, check, generate, read, solve, worker
from solvers.core import games
from solvers.core.errors import AmbiguousError
from solvers.core.opening import normalise
from solvers.formats.reading import entries, remarks

GRID = [[1, 2, 1], [3, 1, 2]]
GAPPED = "**GGGG**\n*GGBBGG*\nGGBYYBGG\n********\n**GGGG**"
FILLER = ["43513245", "65424524", "51613615", "36534541", "52316365", "24265134", "41343645"]
CORNERS = [[6, 0], [0, 7]]
# Three slanting stripes, as the app shows them.
SCREEN = ["".join("RGB"[(row + col + 1) // 14] for col in range(10)) for row in range(29)]


def suited(text):
    with pytest.raises(AmbiguousError) as caught:
        read(text)
    return list(caught.value.games)


def test_a_document_may_name_a_game():
    for name, game in games.every().items():
        board = {"rows": 1, "cols": 2, "pairs": [[[0, 0], [0, 1]]]}
        board = board if game.puzzle == "numberlink" else {"grid": GRID}
        spelled_out = normalise({"puzzle": game.puzzle, **game.fields, **board})
        assert normalise({"puzzle": name.upper(), **board}) == spelled_out
        assert read(json.dumps(board), name) == [spelled_out]
    assert len(solve({"puzzle": "kami", "grid": [[1, 2, 3, 2, 1]]})["moves"]) == 2


@pytest.mark.parametrize(
    ("fields", "named", "message"),
    [
        ({"puzzle": "kami", "Rules": "duel"}, None, 'KAMI has "rules": "free", not "duel"'),
        ({"puzzle": "kami", "shape": "triangle"}, None, '"square", not "triangle"'),
        ({"puzzle": "kami2", "shape": "square"}, None, '"triangle", not "square"'),
        ({"puzzle": "flood", "rules": "fixed"}, "kami", 'not "fixed"'),
        ({"puzzle": "kami2"}, "kami", 'not "triangle"'),
        ({"puzzle": "kami"}, "filler", 'not "free"'),
        ({"puzzle": "buttons"}, "kami", "Buttons & Scissors, not of KAMI"),
        ({"puzzle": "filler", "start": [0, 0]}, None, r"\[1, 0\] or \[0, 2\], not \[0, 0\]"),
        ({"puzzle": "filler", "start": [0, 2], "played": [2]}, None, "say who is to move"),
        ({"puzzle": "kami2", "grid": [[1] * 10] * 29}, None, "looks upright"),
    ],
)
def test_a_contradiction_is_refused(fields, named, message):
    with pytest.raises(InputError, match=message):
        read(json.dumps({"grid": GRID, **fields}), named)


def test_a_format_that_says_otherwise_is_refused_too():
    with pytest.raises(InputError, match='Flow Free has "rules": "fill", not "classic"'):
        read("https://puzz.link/p?numlin/3/2/1g12g2", "flow")
    with pytest.raises(InputError, match='not "square"'):
        read("2x2:0112,2", "kami2")


def test_par_does_not_pass_to_another_game():
    fixed, free = generate("flood", size=4, seed=1), generate("kami", size=4, seed=1)
    assert "par" not in read(json.dumps(fixed), "kami")[0]
    assert read(json.dumps(free), "kami") == [free]


def test_a_grid_asks_among_the_games_that_it_suits():
    assert suited("1 1 2\n1 2 2") == ["flood", "kami", "buttons"]
    assert suited(GAPPED) == suited(GAPPED.replace("*", ".")) == ["kami", "buttons"]
    assert suited("\n".join(FILLER)) == ["flood", "kami", "filler", "buttons"]
    assert "filler" in suited("".join(FILLER))
    assert suited("\n".join(SCREEN)) == ["flood", "kami", "kami2", "buttons"]
    assert "kami2" in suited("\n".join(map("".join, zip(*SCREEN, strict=True))))
    assert read("1 2\n2 3")[0]["puzzle"] == "flood"


@pytest.mark.parametrize("gap", "*.-_")
def test_kami_has_gaps(gap):
    (board,) = read(GAPPED.replace("*", gap), "kami")
    assert (board["rules"], board["grid"][3]) == ("free", [None] * 8)
    assert board["grid"][1] == [None, 16, 16, 11, 11, 16, 16, None]
    with pytest.raises(InputError, match="name the game KAMI"):
        read(GAPPED.replace("*", gap), "flood")


def test_kami_2_is_typed_as_the_app_shows_it():
    found = list(entries("\n".join(SCREEN), "kami2"))
    board = found[0].document
    assert (board["shape"], board["transposed"], len(board["grid"])) == ("triangle", True, 10)
    assert board["grid"][0] == [None, *[27] * 13, *[16] * 14, 11, 11]
    assert "Added a row of gaps" in remarks(found)[0]
    assert read("\n".join(["*" * 10, *SCREEN]), "kami2") == [board]
    for size in ("", "10x29\n"):
        with pytest.raises(InputError, match="Type it upright"):
            read(size + "\n".join(map("".join, zip(*SCREEN, strict=True))), "kami2")


def test_triangles_that_seem_to_point_the_other_way_are_asked_about():
    stripes = ["".join("RG"[(row + col + 1) // 2 % 2] for col in range(4)) for row in range(6)]
    text = "\n".join(stripes)
    with pytest.raises(InputError, match='If it points right, add a line of "\\*" above'):
        read(text, "kami2")
    assert read(f"****\n{text}", "kami2")[0]["grid"][0][:2] == [None, 27]
    assert read(f"6x4\n{text}", "kami2")[0]["grid"][0][:2] == [27, 16]


@pytest.mark.parametrize(
    "text",
    ["\n".join(FILLER), "".join(FILLER), " ".join(FILLER), ",".join("".join(FILLER))],
)
def test_filler_in_rows_or_on_one_line(text):
    (board,) = read(text, "filler")
    assert board["grid"] == [list(map(int, row)) for row in FILLER]
    assert (board["rules"], board["starts"]) == ("duel", CORNERS)
    assert read(json.dumps(board | {"puzzle": "filler", "start": [0, 7]})) == [
        board | {"starts": CORNERS[::-1]}
    ]


@pytest.mark.parametrize(("marks", "spare"), [("12345", 6), ("RGYBP", 20), ("🟥🟩🟨🟦🟪", 11)])
def test_a_colour_that_has_left_a_filler_board_can_still_be_called(marks, spare):
    cells = [marks[0], *Random(1).choices(marks, k=55)]
    cells[7], cells[48] = marks[1], marks[2]
    assert read("".join(cells), "filler")[0]["spare_colors"] == [spare]


@pytest.mark.parametrize("text", ["123456" * 6, "\n".join(["1234561"] * 8), "12345678" * 7])
def test_what_is_not_fillers_board_is_asked_about(text):
    with pytest.raises(InputError, match="put the size"):
        read(text, "filler")


def test_new_boards_of_each_game():
    for name, shape in (("kami", (16, 10)), ("kami2", (10, 29)), ("filler", (7, 8))):
        board = generate(name, seed=1, difficulty="easy")
        assert games.title_of(board) == games.find(name).title
        assert (len(board["grid"]), len(board["grid"][0])) == shape
    assert generate("flow", size=5, seed=1) == generate("numberlink", size=5, seed=1)
    assert generate("kami2", size=(6, 3), seed=1)["transposed"]
    assert generate("filler", size=3, start=(0, 2), seed=1)["starts"] == [[0, 2], [2, 0]]
    assert generate("kami", daily="2030-01-31")["rules"] == "free"
    for name, options in (("kami", {"rules": "duel"}), ("kami", {"shape": "triangle"})):
        with pytest.raises(InputError, match="KAMI has"):
            generate(name, **options)


def test_the_page_takes_a_bare_grid_as_the_open_game():
    def ask(text, open_game):
        request = json.dumps({"text": text, "open_puzzle": open_game})
        return json.loads(worker.handle("read", request, lambda _: None))["result"]

    reply = ask("1 . 1\n1 2 2\n1 2 2", "kami")
    assert (reply["entries"][0]["document"]["rules"], reply["choices"]) == ("free", ["buttons"])
    assert ask(GAPPED, "flood") == {"choices": ["kami", "buttons"]}
    links = ask("A...A\n...B.\nCD...\n..EC.\nDE.B.", "kami")
    assert links["entries"][0]["document"]["puzzle"] == "numberlink"
    typed = ask("\n".join(FILLER), "filler")
    assert typed["asks_turn"]
    assert not ask(json.dumps(typed["entries"][0]["document"]), "filler")["asks_turn"]


@pytest.mark.parametrize(
    ("title", "name"),
    [("KAMI 2", "kami2"), ("kami-2", "kami2"), ("Flow Free", "flow"), ("flood it", "flood")],
)
def test_a_title_does_as_well_as_a_name(title, name):
    assert generate(title, size=5, seed=1) == generate(name, size=5, seed=1)


def test_an_answer_may_name_its_game_but_no_other():
    board = {"puzzle": "kami", "grid": [[1, 2]]}
    answer = {"moves": [[[0, 0], 2]], "optimal": True}
    assert check(board, {**answer, "puzzle": "kami"}) is None
    with pytest.raises(InputError, match='is for "kami2", not for KAMI'):
        check(board, {**answer, "puzzle": "kami2"})


@pytest.mark.parametrize("game", ["flood", "kami", "kami2", "filler", "buttons"])
def test_one_letter_in_both_cases_is_not_taken_for_one_colour(game):
    rows = [row.translate(str.maketrans("123456", "rgybpB")) for row in FILLER]
    with pytest.raises(InputError, match='"B" and "b" could be one colour or two'):
        read("\n".join(rows), game)


def test_a_capital_that_starts_each_row_is_the_same_colour():
    assert read("Rgb\nGbr\nBrr", "flood") == read("rgb\ngbr\nbrr", "flood")


def test_a_zero_among_letters_may_be_a_gap_in_kami():
    with pytest.raises(InputError, match='Line 2: among letters, "0" could be a gap'):
        read("RRB\n0BB\nRRR", "kami")
    assert read("112\n022\n111", "kami")[0]["grid"][1] == [0, 2, 2]


def test_filler_boards_may_be_one_a_line():
    boards = [FILLER, FILLER[::-1]]
    one_by_one = [read("\n".join(rows), "filler")[0] for rows in boards]
    text = "\n".join("".join(rows) for rows in boards)
    assert read(text, "filler") == one_by_one
    assert "filler" in suited(text)


def test_a_width_before_the_height_does_not_fold_filler_the_wrong_way():
    with pytest.raises(InputError, match='its size is "7x8"'):
        read("8x7\n" + "".join(FILLER), "filler")
    assert len(read("8x7\n" + "1231231\n4564564\n" * 4, "filler")[0]["grid"]) == 8
