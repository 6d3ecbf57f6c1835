import pytest

from solvers import InputError, read

GRID = [[1, 2, 3, 1], [2, 3, 1, 2], [3, 1, 1, 2]]
LINE = "123456" * 6


def flood(text, form=None):
    return read(text, "flood", form)


@pytest.mark.parametrize(
    "text",
    [
        "1231\n2312\n3112",
        "1 2 3 1\n2 3 1 2\n3 1 1 2\n\n\n",
        "\ufeff1,2,3,1\r\n2,3,1,2\r\n3,1,1,2\r\n,,,\r\n",
        "1;2;3;1\r2;3;1;2\r3;1;1;2",
        "\t1\t2\t3\t1\t\n\t2\t3\t1\t2\t\n\t3\t1\t1\t2\t\n",
        'sep=,\n"1","2","3","1"\n2.0,3.0,1.0,2.0\n3, 1, 1, 2',
        "Level 12\n1231\n2312\n3112",
        "Monday\n\n1 2 3 1\n\n2 3 1 2\n\n3 1 1 2",
        "A,B,C,D\n1,2,3,1\n2,3,1,2\n3,1,1,2",
        "# a comment\n  1231\n  2312\n\n  3112",
        "[[1, 2, 3, 1],\n [2, 3, 1, 2],\n [3, 1, 1, 2]]",
        "[[1, 2, 3, 1], [2, 3, 1, 2], [3, 1, 1, 2]]",
        "| 1 | 2 | 3 | 1 |\n|---|---|---|---|\n| 2 | 3 | 1 | 2 |\n| 3 | 1 | 1 | 2 |",
        "red yellow blue RED\nYellow blue red yellow\nblue red red yellow",
        "🟥🟨🟦🟥\n🟨🟦🟥🟨\n🟦🟥🟥🟨",
    ],
)
def test_a_grid_as_people_write_it(text):
    assert [it["grid"] for it in flood(text)] == [GRID]


def test_letters_keep_their_names_and_initials_their_colours():
    (document,) = flood("RG\nbr")
    assert document["grid"] == [[27, 16], [11, 27]]
    assert document["labels"] == {"11": "B", "16": "G", "27": "R"}
    assert document["palette"]["27"] == "#e5484d"


def test_one_line_is_a_square_and_many_are_many():
    assert flood("123456789")[0]["grid"] == [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    assert [len(it["grid"]) for it in flood(f"{LINE}\n{LINE}\n\n{LINE}")] == [6, 6, 6]
    assert [len(it["grid"]) for it in flood("1212\n2121\n1122\n2211")] == [4]
    assert [len(it["grid"]) for it in flood("12\n21\n\n11\n22")] == [2, 2]


def test_lines_that_could_be_either_need_the_format():
    text = f"{LINE}\n" * 20
    with pytest.raises(InputError, match="one grid, or a board each"):
        flood(text)
    assert (len(flood(text, "grid")), len(flood(text, "lines"))) == (1, 20)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("123\n12\n123", "Line 2 has 2 cells, but line 1 has 3"),
        ("RG\nRGB\nBGR", "Line 1 has 2 cells, but line 2 has 3"),
        ("1 2\n3 ?", r'Line 2, cell 2: "\?" is not a colour'),
        ("oops,2,3\n1,2,3\n2,3,1", 'Line 1, cell 1: "oops" is not a colour'),
        ("1,,3\n1,2,3", "Line 1, cell 2: it is empty"),
        ("1 -2\n3 4", 'Line 1, cell 2: "-2" is not a colour'),
        ("red 2\n1 2", "written another way"),
        ("10 2\na 2", "written another way"),
        ("12345", "Line 1 has 5 cells, which is not a square number"),
        ("aAbb", 'both "a" and "A"'),
        ("123\n321\n\n123\n321", "Line 4 follows a blank line"),
        (" \n", "empty"),
        pytest.param("1 2\n" * 20_001, "the limit is 40,000", id="too large"),
    ],
)
def test_bad_text_names_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        flood(text)
