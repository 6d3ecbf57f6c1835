import re
from html import unescape
from random import Random

import pytest

from solvers import InputError, booklet, generate
from solvers.flood.fixed.generator import random_board

FLOOD = {"puzzle": "flood", "grid": [[1, 2], [2, 3]]}
BUTTONS = {"puzzle": "buttons", "grid": [[7, 7], [9, 9]]}
LINES = {"puzzle": "numberlink", "rows": 2, "cols": 3, "pairs": [[[r, 0], [r, 2]] for r in (0, 1)]}


def sheets(html):
    return [re.findall("<figure>(.*?)</figure>", it, re.S) for it in html.split("<section>")[1:]]


def labels(figure):
    return re.findall(r">([^<>]*)</text>", figure)


def rating(figure):
    return re.search("<span>(.*?)</span>", figure)[1]


def test_puzzles_come_first_with_what_is_proved_and_solutions_at_the_back():
    loose = LINES | {"rules": "classic", "pairs": [[[0, 0], [1, 2]]]}
    stuck = BUTTONS | {"grid": [[1, 2]]}
    played = LINES | {"drawn": [[[0, 0], [0, 1]]]}
    front, more, back = sheets(booklet([FLOOD, BUTTONS, played, loose, stuck], per_page=4))
    assert list(map(rating, front + more)) == [
        "Par 2",
        "Par 2",
        "Easy",
        "Several solutions",
        "No solution",
    ]
    assert ("<polyline" in front[2], "<polyline" in back[2]) == (False, True)
    assert labels(back[0])[4:] == ["2", "3"]
    assert labels(front[1]) == ["7", "7", "9", "9"]
    assert labels(back[1]) in (["1", "1", "2", "2"], ["2", "2", "1", "1"])
    assert len(sheets(booklet([FLOOD], solutions=False))) == 1


def test_a_par_that_is_not_proved_is_not_printed():
    board = random_board(Random(1), 30, 30, 8) | {"par": 5}
    ((front,), _) = sheets(booklet([board], time_limit=0.02))
    assert rating(front) == "Expert"


def test_a_large_board_gets_room_on_its_own_sheet_alone():
    large = {"puzzle": "flood", "grid": [[1] * 30] * 30}
    html = booklet([FLOOD] * 6 + [large] + [FLOOD] * 7, solutions=False)
    assert list(map(len, sheets(html))) == [6, 1, 6, 1]


def test_nothing_depends_on_colour():
    alike = FLOOD | {"labels": {"1": "dark red", "2": "dark blue"}, "palette": {"1": "#ff0000"}}
    html = booklet([alike, BUTTONS, LINES, generate("flood", graph="tree", size=5, seed=1)])
    for look in set(re.findall('"#([0-9a-f]{6})"', html)):
        assert max(bytes.fromhex(look)) - min(bytes.fromhex(look)) < 12
    assert labels(sheets(html)[0][0]) == ["1", "2", "2", "3"]


def test_users_text_stays_text():
    text = '</title><b>Tom & "Jo\'s"'
    html = booklet([FLOOD | {"name": text, "labels": {"1": "<i>"}}], title=text)
    assert [unescape(it) for it in re.findall("<bdi>([^<]*)</bdi>", html)] == [text] * 4
    assert "<i>" not in html
    assert "<b>Tom" not in html


@pytest.mark.parametrize(
    ("documents", "options", "message"),
    [
        ([], {}, "from 1 to 500"),
        ([FLOOD], {"paper": "a3"}, "a4, letter"),
        ([FLOOD], {"per_page": 5}, "1, 2, 4, 6"),
        ([FLOOD, {"puzzle": "flood"}], {}, "Puzzle 2: "),
        ([LINES | {"rows": 2000, "cols": 2000}], {}, "too large to print"),
    ],
)
def test_bad_input_is_named(documents, options, message):
    with pytest.raises(InputError, match=message):
        booklet(documents, **options)
