import re
from html import unescape
from itertools import chain
from random import Random

import pytest

from solvers import InputError, booklet, generate, solve
from solvers.flood.fixed.generator import random_board
from solvers.render.levels import Level

FLOOD = {"puzzle": "flood", "grid": [[1, 2], [2, 3]]}
KAMI = FLOOD | {"rules": "free"}
DUEL = FLOOD | {"rules": "duel", "grid": [[1, 3, 4, 2]], "starts": [[0, 0], [0, 3]]}
BUTTONS = {"puzzle": "buttons", "grid": [[7, 7], [9, 9]]}
LINES = {"puzzle": "numberlink", "rows": 2, "cols": 3, "pairs": [[[r, 0], [r, 2]] for r in (0, 1)]}


def pages(html):
    return html.split("<section>")[1:]


def sheets(html):
    """The figures of each page that has any."""
    figures = [re.findall("<figure[^>]*>(.*?)</figure>", page, re.S) for page in pages(html)]
    return list(filter(None, figures))


def labels(figure):
    return re.findall(r">([^<>]*)</text>", figure)


def words(html):
    return " ".join(unescape(re.sub("<svg.*?</svg>|<[^>]*>", " ", html, flags=re.S)).split())


def rating(figure):
    return words(re.search("<span>(.*?)</span>", figure)[1])


def test_puzzles_come_first_with_what_is_proved_and_solutions_at_the_back():
    loose = LINES | {"rules": "classic", "pairs": [[[0, 0], [1, 2]]]}
    stuck = BUTTONS | {"grid": [[1, 2]], "grade": {"name": "hard", "score": 9}}
    played = LINES | {"drawn": [[[0, 0], [0, 1]]]}
    graded = BUTTONS | {"grade": {"name": "expert", "score": 9}, "max_cuts": 3}
    front, more, back = sheets(booklet([FLOOD, graded, played, loose, stuck], per_page=4))
    assert list(map(rating, front + more)) == [
        "Easy · Par 2",
        "Expert · Par 2 · At most 3 cuts",
        "Easy",
        "Several solutions",
        "No solution",
    ]
    assert ("<polyline" in front[2], "<polyline" in back[2]) == (False, True)
    assert labels(front[0]) == ["1", "2"], "a box for each move"
    assert labels(back[0]) == ["1", "1", "2"], "the move that takes each patch"
    assert labels(back[1]) in (["1", "1", "2", "2"], ["2", "2", "1", "1"])
    assert len(sheets(booklet([FLOOD], solutions=False))) == 1


def test_a_book_has_a_cover_and_numbers_of_its_own():
    levels = [FLOOD | {"name": name} for name in ("Level 9", "Seed 4, easy", "Dawn")]
    html = booklet(levels, title="Tides", subtitle="Book one", author="Jo", per_page=2)
    cover, _, first, second, back = map(words, pages(html))
    assert cover == "Tides Book one 3 puzzles, easy, with solutions Flood-It Jo"
    assert "<svg" in pages(html)[0]
    assert first == "Tides Puzzles 1–2 1 Easy · Par 2 2 Easy · Par 2 3"
    assert second == "Tides Puzzle 3 3 Dawn Easy · Par 2 4"
    assert back.endswith("3 Par 2 5")
    assert words(pages(booklet(levels, cover=False))[0]).endswith("never beat it. 1")
    assert "style=" not in html, "the page's policy would refuse it"


def test_the_rules_come_once_for_each_game_and_cover_all_its_boards():
    walled = LINES | {"walls": [[[0, 0], [1, 0]]]}
    warped = LINES | {"warps": [[[0, 0], [0, 2]]], "rules": "classic"}
    html = booklet([LINES, FLOOD, walled, FLOOD, warped, KAMI, BUTTONS, DUEL])
    titles = ["Numberlink", "Flood-It", "Classic Numberlink", "KAMI", "Buttons & Scissors"]
    assert list(map(unescape, re.findall("<h2>(.*?)</h2>", html))) == [*titles, "Filler"]
    for rule in ("Flood the whole board", "thick wall", "ring on the edge", "may stay empty"):
        assert html.count(rule) == 1
    assert "a bridge" not in html
    assert "exactly one solution" not in html, "the warped board has several"
    assert "exactly one solution" in booklet([LINES])
    crossed = {"puzzle": "numberlink", "rows": 2, "cols": 2}
    crossed["pairs"] = [[[0, 0], [1, 1]], [[0, 1], [1, 0]]]
    flawed = booklet([LINES, crossed])
    assert "exactly one solution" not in flawed
    assert re.findall(r'data-flawed="(\d)"', flawed) == ["2"]


@pytest.mark.parametrize("rules", ["fill", "strict", "classic"])
@pytest.mark.parametrize("kind", [{}, {"bridges": 1}, {"warps": 1}, {"shape": "hex"}])
def test_an_example_is_like_its_board_and_has_one_solution(kind, rules):
    board = generate("numberlink", size=5, seed=1, **kind) | {"rules": rules}
    example = Level(board, color=True).rulebook.example
    assert kind.keys() <= example.keys()
    assert solve(example, unique=True)["unique"]


def test_a_kami_solution_is_numbered_where_play_moves_on():
    islands = KAMI | {"grid": [[2, 3, 1, 3, 2, None, 1, 4, 1]]}
    level = Level(islands, color=True)
    level.answer = {"moves": [[[0, 2], 3], [[0, 2], 2], [[0, 7], 1], [[0, 2], 1]]}
    assert labels(level.draw(solved=True).finish("")) == ["1,4", "3"]


def test_a_par_that_is_not_proved_is_not_printed():
    board = random_board(Random(1), 30, 30, 8) | {"par": 5}
    ((front,), _) = sheets(booklet([board], time_limit=0.02))
    assert "Par" not in rating(front)
    assert labels(front) == []


def test_a_large_board_gets_room_on_its_own_sheet_alone():
    large = {"puzzle": "flood", "grid": [[1] * 30] * 30}
    html = booklet([FLOOD] * 6 + [large] + [FLOOD] * 7, solutions=False)
    assert list(map(len, sheets(html))) == [6, 1, 6, 1]


@pytest.mark.parametrize("color", [True, False])
def test_colour_is_a_choice(color):
    boards = [FLOOD, KAMI, BUTTONS, LINES, generate("flood", graph="tree", size=5, seed=1)]
    crossed = LINES | {"pairs": [[[0, 0], [1, 2]], [[1, 0], [0, 2]]]}
    html = booklet([*boards, DUEL, crossed, BUTTONS | {"grid": [[1, 2]]}], color=color)
    for figure in [pages(html)[0], *chain(*sheets(html))]:
        looks = map(bytes.fromhex, re.findall('"#([0-9a-f]{6})"', figure))
        assert any(max(look) - min(look) >= 12 for look in looks) == color


@pytest.mark.parametrize("color", [True, False])
@pytest.mark.parametrize("game", ["flood", "kami", "buttons"])
def test_no_two_colours_look_alike_without_colour(game, color):
    def signs(grid, **more):
        level = Level({"puzzle": game, "grid": grid, **more}, color=color)
        return re.sub('"#[0-9a-f]{6}"', "", level.draw().finish(""))

    colors = list(range(1, 11))
    assert len({signs([[number]]) for number in colors}) == len(colors)
    alike = {"1": "dark red", "2": "dark blue"}
    many = [*colors, 11]
    assert labels(signs([many], labels=alike)) == list(map(str, many))


def test_users_text_stays_text():
    text = '</title><b>Tom & "Jo\'s"'
    named = FLOOD | {"name": text, "labels": {"1": "<u>"}}
    html = booklet([named], title=text, subtitle=text, author=text)
    assert set(map(unescape, re.findall("<bdi>([^<]*)</bdi>", html))) == {text}
    assert "<u>" not in html
    assert "<b>Tom" not in html


@pytest.mark.parametrize(
    ("documents", "options", "message"),
    [
        ([], {}, "from 1 to 500"),
        ([FLOOD], {"paper": "a3"}, "a4, letter"),
        ([FLOOD], {"per_page": 5}, "1, 2, 4, 6"),
        ([FLOOD], {"author": "x" * 201}, "The author must be"),
        ([FLOOD, {"puzzle": "flood"}], {}, "Puzzle 2: "),
        ([LINES | {"rows": 2000, "cols": 2000}], {}, "too large to print"),
    ],
)
def test_bad_input_is_named(documents, options, message):
    with pytest.raises(InputError, match=message):
        booklet(documents, **options)
