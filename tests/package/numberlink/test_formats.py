from random import Random

import pytest

from solvers import InputError, read, solve, write
from solvers.formats.reading import entries

FIVE = [[[0, 0], [3, 1]], [[1, 0], [3, 4]], [[1, 3], [4, 4]]]
ROWS = ["1 . . . .", "2 . . 3 .", ". . . . .", ". 1 . . 2", ". . . . 3"]
GRID = "\n".join(ROWS)
LETTERS = GRID.translate(str.maketrans("123", "ABC"))
DASHES = GRID.replace(".", "-")

SAMPLES = {
    "https://puzz.link/p?numlin/5/5/1j2h3m1h2j3": "classic",
    "Try this: http://pzv.jp/p.html?a=b&numberlink_play/5/5/1j2h3m1h2j3/": "classic",
    "https://puzz.link/p?arukone/5/5/1j2h3m1h2j3": "fill",
    "https://puzz.link/p?arukone/e/5/5/1j2h3m1h2j3": "classic",
    f"pzprv3\nnumlin\n5\n5\n{GRID}\n0 0 0 0 \n": "classic",
    "https://puzz.link/p?pzprv3/numlin/5/5/" + "%20/".join(ROWS).replace(" ", "%20"): "classic",
    "pzprv3.1/numlin/5/5/" + " /".join(ROWS) + " /1 -1 1 1 /": "classic",
    f"pzprv3\narukone\n5\n5\npassallcell\n{LETTERS}": "fill",
    f"# mine\n\n5 5\n{LETTERS.replace(' ', '')}\n\n0 0\nrubbish": "fill",
    f"[begin]\npuzzle arukone\nsize 5\n[problem]\n{DASHES}\n[solution]\n1 1\n[end]": "fill",
    f"# a copy\nsize 5 5\n{DASHES}": "fill",
    f"5\n5\n{DASHES}": "fill",
    LETTERS.replace(" ", ""): "fill",
    "\ufeffLevel 3\r\n"
    + GRID.replace(" ", ";").replace(".", "").replace("\n", "\r\n")
    + "\r\n": "fill",
    GRID.replace(" ", "\t").replace(".", ""): "fill",
    GRID.replace(".", "0"): "fill",
    DASHES: "fill",
    LETTERS.replace("A", "a", 1): "fill",
    GRID.replace("1", "Red").replace("2", "tan").replace("3", "yellow"): "fill",
    GRID.translate(str.maketrans("123.", "🟦🟥🟨⬜", " ")): "fill",
}


@pytest.mark.parametrize("text", SAMPLES, ids=range(len(SAMPLES)))
def test_one_puzzle_in_every_form(text):
    # A grid with no marks for empty cells could be Flood-It too.
    (document,) = read(text, "numberlink" if "0 0 0 0\n" in text or "⬜" in text else None)
    assert (document["rows"], document["cols"], document["rules"]) == (5, 5, SAMPLES[text])
    assert sorted(document["pairs"]) == FIVE


def test_the_traps():
    assert read("pzprv3/numlin/2/5/. . . 1 . /2 1 . . 2 /")[0]["rows"] == 2
    assert read("?numlin/5/2/i1g21h2")[0]["rows"] == 2
    assert read("?numlin/2/2/+100-10-10+100")[0]["labels"] == {"1": "16", "2": "256"}
    assert len(read("A.a\n...\nA.a")[0]["pairs"]) == 2
    assert [it["cols"] for it in read("3 2\nA..\n..A\n\n# next\n4 1\nb..b\n")] == [3, 4]
    assert read("R.R\nB#B\nG.G")[0]["holes"] == [[1, 1]]
    assert read("R.R\nB.B\nY.Y")[0]["palette"]["2"] == "#e5484d"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("?numlin/4/2/-10h-10.h./", "number is unknown"),
        ("?numlin/9999/9999/1", "the limit is 10,000"),
        ("pzprv3/slither/2/2/. ./. .", "not Numberlink"),
        ("3 2\nA..\n.A", "Line 3 has 2 cells"),
        ("3 3\nA..\n..A", "gives 3 rows, but 2 follow"),
        ("size 3\n1 - 1\n- - -", "its header says 3×3"),
        ("A.A\nB.B\nC..", r"Colour C has 1 end, at row 3, column 1"),
        ("A.A\nB.B\nA..", "Colour A has 3 ends"),
        ("A,,B\n,,\nA,,B\n,,", "Line 4 could be part of the board, or an empty margin"),
        ("12 12 0 0 0 0 1 1 2 2", "on an end of pair 1"),
    ],
)
def test_bad_text(text, message):
    with pytest.raises(InputError, match=message):
        read(text, "numberlink")


@pytest.mark.parametrize(
    "form", ["puzzlink", "pzprv3", "janko", "ahle", "zigzag", "grid", "zucker", "link", "json"]
)
def test_what_is_written_reads_back_or_is_refused(form):
    chance, written = Random(form), 0
    for _ in range(120):
        rows, cols = chance.randint(1, 9), chance.randint(4, 30)
        if form == "zucker" and chance.random() < 0.7:
            rows = cols
        cells = [list(divmod(it, cols)) for it in chance.sample(range(rows * cols), rows * cols)]
        pairs = [
            sorted(cells[2 * at : 2 * at + 2])
            for at in range(min(chance.choice([1, 2, 2, 9, 40]), len(cells) // 3))
        ]
        document = {"puzzle": "numberlink", "rows": rows, "cols": cols, "pairs": pairs}
        document["rules"] = chance.choice(["fill", "fill", "classic"])
        if chance.random() < 0.2:
            document["holes"] = [cells[-1]]
        try:
            text = write(document, form)
        except InputError as error:
            assert form in str(error)
            continue
        written += 1
        (back,) = read(text, "numberlink")
        assert sorted(back["pairs"]) == sorted(pairs), text
        assert all(back.get(it) == document.get(it) for it in ("rows", "cols", "rules", "holes"))
    assert written > 15


def test_a_refusal_says_what_would_be_lost():
    (document,) = read(GRID)
    with pytest.raises(InputError, match="lose the board's walls and strict rules"):
        write(document | {"walls": [[[0, 0], [0, 1]]], "rules": "strict"}, "puzzlink")
    with pytest.raises(InputError, match=r"lose the board's hexagons and holes\."):
        write(document | {"shape": "hex", "holes": [[2, 2]], "walls": []}, "zucker")


def test_answers_in_ahles_format():
    (document,) = read("5 4\nC...B\nA.BA.\n...C.\n.....")
    assert write(document, "ahle", solve(document)) == "5 4\nCCBBB\nACBAA\nACCCA\nAAAAA"
    (document,) = read("2 2\nAB\nBA")
    assert write(document, "ahle", solve(document)) == "IMPOSSIBLE"


def test_damaged_files_get_a_message_and_never_a_traceback():
    chance, refused = Random(1), 0
    seeds = [*SAMPLES, "16 13 5 2 12 10 6 9 13 3\n" * 2, write(read(GRID)[0], "link")]
    pieces = [*"/-+.#?,; \t\n0189azAZ²", "\n\n", "99999999999", "size ", "0 0\n", "pzprv3", "%"]
    for _ in range(2500):
        text = list(chance.choice(seeds))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text) + 1)
            text[at : at + chance.choice([0, 1, 2, 40])] = chance.choice(pieces)
        puzzle, form = chance.choice(
            [(None, None)] * 4
            + [("numberlink", it) for it in (None, "janko", "pzprv3", "ahle", "zigzag", "grid")]
        )
        refused += any(error for _, error, _ in entries("".join(text), puzzle, form))
    assert 500 < refused < 2400


@pytest.mark.parametrize(
    ("form", "change", "lost"),
    [
        ("ahle", {"rules": "strict"}, "strict rules"),
        ("zucker", {"holes": [[2, 2]]}, "holes"),
        ("zucker", {"cols": 6}, "only squares"),
        ("zucker", {"rows": 15, "cols": 15}, "14×14"),
    ],
)
def test_what_another_solver_would_misread_is_not_written(form, change, lost):
    with pytest.raises(InputError, match=lost):
        write(read(GRID)[0] | change, form)
