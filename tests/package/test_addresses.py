"""A web address that holds no puzzle is refused for what it is."""

import pytest

from solvers import InputError, read

SITE = "https://example.org/gridproof/"
RESULT = "Gridproof · Numberlink · 2030-01-31\nSolved! 0:42 · 3-day streak\n"


@pytest.mark.parametrize("puzzle", [None, "flood", "numberlink", "buttons"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{SITE}#daily/flood/2030-01-31", "generate flood --daily 2030-01-31"),
        (f"{RESULT}{SITE}#daily/numberlink/2030-01-31", "generate numberlink --daily 2030-01-31"),
        ("#daily/buttons/2030-01-31", "generate buttons --daily 2030-01-31"),
        (f"Hi\n{SITE}#flood-graph/lesson/2", "names a lesson"),
        (f"{SITE}#daily/flood/2030", "cut short"),
        (f"{SITE}#v1.", "cut short"),
        (f"{SITE}#flood", "holds no puzzle"),
        (f"Try {SITE} today", "holds no puzzle"),
        ("example.org/level?id=3", "holds no puzzle"),
        (f"{SITE}\n{SITE}", "holds no puzzle"),
    ],
)
def test_the_cause_is_named(text, cause, puzzle):
    with pytest.raises(InputError, match=cause):
        read(text, puzzle)


def test_an_address_may_be_the_title_of_a_board():
    (board,) = read(f"From {SITE}\n1 2 3\n2 3 1\n1 1 2", "flood")
    assert board["grid"] == [[1, 2, 3], [2, 3, 1], [1, 1, 2]]
    with pytest.raises(InputError, match="Line 4"):
        read(f"From {SITE}\n\n1 2 3\n2 3\n1 1 2", "flood")


def test_rows_that_look_like_an_address_are_rows():
    assert len(read("www.r\nb.org\nb.o.g", "buttons")[0]["grid"]) == 3
