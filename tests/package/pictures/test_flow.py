"""Pictures of games in progress, and of boards that are more than a plain rectangle."""

from random import Random

import numpy as np
import pytest

from solvers import solve
from solvers.core.errors import InputError
from solvers.pictures.frame import Frame
from solvers.pictures.glyphs import match
from solvers.pictures.reader import read, recheck, review
from tests.package.pictures import flow, painting
from tests.package.pictures.painting import Canvas


def level(*rows, **fittings):
    """Letters are ends, # is a hole and + a bridge."""
    marks = {}
    for cell, mark in np.ndenumerate([list(row) for row in rows]):
        marks.setdefault(str(mark), []).append(list(cell))
    extras = {"holes": marks.get("#"), "bridges": marks.get("+"), **fittings}
    pairs = [cells for mark, cells in marks.items() if mark.isalpha()]
    board = {"puzzle": "numberlink", "rows": len(rows), "cols": len(rows[0]), "pairs": pairs}
    return board | {field: value for field, value in extras.items() if value}


LEVELS = {
    "plain": level("A.....", "B...D.", "A.....", "......", ".B....", "...CDC"),
    "holes": level("##....#", "...B...", ".E#C.B.", "..E.#..", "..C.#AD", "#...AD."),
    "walls": level(
        "A.....",
        "B...E.",
        "..DED.",
        "B.....",
        "AC..C.",
        "......",
        walls=[[[1, 1], [1, 2]], [[2, 1], [2, 2]], [[3, 3], [4, 3]], [[3, 4], [4, 4]]],
    ),
    "bridges": level("...BA.", ".C....", "..+C..", ".D..+.", "...D.B", ".....A"),
    "warps": level(
        ".D....",
        "D...B.",
        "......",
        "C..B..",
        "A.CA..",
        warps=[[[0, 2], [4, 2]], [[1, 0], [1, 5]], [[3, 0], [3, 5]]],
    ),
    "hexagons": level(
        "#D#...", "..C.B.", "D..#..", "......", "CABA.#", walls=[[[2, 1], [3, 1]]], shape="hex"
    ),
}
PLAIN = LEVELS["plain"]


def essence(document):
    def sets(field):
        return {frozenset(map(tuple, item)) for item in document.get(field, [])}

    cells = [sorted(document.get(field, [])) for field in ("holes", "bridges")]
    links = [sets(field) for field in ("pairs", "walls", "warps", "drawn")]
    return document["rows"], document["cols"], document.get("shape"), cells, links


def finished(document):
    return document | {"drawn": solve(document)["paths"]}


def board_of(document, seed=0, width=300):
    """The board alone, with a thin margin, and the size of a cell."""
    painter = flow.paint(Random(seed), document, width)
    left, top, right, bottom = map(
        round, (painter.left, painter.top, painter.right, painter.bottom)
    )
    pixels = np.pad(painter.canvas.pixels(), ((0,), (2,), (0,)))
    return pixels[top - 2 : bottom + 2, left : right + 4], painter.pitch


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_is_read_untouched_begun_and_finished(name):
    paths = solve(LEVELS[name])["paths"]
    begun = [paths[0][:2], paths[1][::-1][:-1], paths[-1]]
    for seed, drawn in enumerate(([], begun, paths)):
        document = LEVELS[name] | {"drawn": drawn}
        pixels = flow.paint(Random(f"{name}{seed}"), document, 360).canvas.pixels()
        assert essence(read(pixels)) == essence(document)


def test_pipes_that_lead_nowhere_are_read_as_drawn():
    document = PLAIN | {"drawn": [[[1, 0], [1, 1], [0, 1], [0, 2]], [[2, 0], [2, 1], [3, 1]]]}
    assert essence(read(board_of(document)[0])) == essence(document)


def test_faint_lines_are_enough():
    painter = flow.Painter(Random(1), PLAIN, 360)
    for *_, start, stop in painter.sides():
        painter.canvas.line(start, stop, 1, (7, 7, 7))
    for look, pair in zip(flow.LOOKS, PLAIN["pairs"], strict=False):
        for end in pair:
            painter.canvas.disc(*painter.middle(end), 0.35 * painter.pitch, look)
    assert essence(read(painter.canvas.pixels())) == essence(PLAIN)


def printed(style, glyphs):
    shot = painting.Shot(
        "numberlink", painting.grid_of(PLAIN), [], Canvas(250, 250, 255), 17.3, 20, 35.6
    )
    shot.rule(1, (120, 120, 120))
    for x, y, number in shot.cells():
        if number and style != "print":
            side = shot.pitch * (0.8 if style == "discs" else 0.97)
            shot.canvas.box(x, y, side, side, (90, 170, 240), side / 2 * (style == "discs"))
        if number:
            shot.canvas.letter(x, y, 0.42 * shot.pitch, glyphs[number], (0, 0, 0))
    return shot.canvas.pixels(noise=2)


@pytest.mark.parametrize("style", ["print", "discs", "squares"])
def test_ends_of_one_colour_are_paired_by_their_letters(style):
    document = read(printed(style, range(9)))
    assert essence(document) == essence(PLAIN)
    assert "palette" not in document
    with pytest.raises(InputError):
        read(printed(style, [0] * 9))


def test_glyphs_change_partners_when_that_suits_both_pairs_better():
    gaps = np.array([[0, 1, 2, 30], [1, 0, 30, 2], [2, 30, 0, 50], [30, 2, 50, 0]]) / 100
    mate, unsure = match(gaps)
    assert (mate.tolist(), unsure.any()) == ([2, 3, 0, 1], False)


def side_by_side(*documents):
    boards = [np.pad(board_of(it, width=240)[0], ((20,), (23,), (0,))) for it in documents]
    return np.concatenate(boards, axis=1)


def test_of_two_boards_the_unsolved_one_is_meant_and_else_the_person_is_asked():
    assert essence(read(side_by_side(finished(PLAIN), PLAIN))) == essence(PLAIN)
    turned = PLAIN | {"pairs": [[end[::-1] for end in pair] for pair in PLAIN["pairs"]]}
    pixels = side_by_side(PLAIN, turned)
    reading = review(pixels)
    assert [it["code"] for it in reading["doubts"]] == ["boards"]
    other = review(pixels, None, Frame(**reading["others"][0]))
    both = [essence(it["document"]) for it in (reading, other)]
    assert essence(PLAIN) in both and essence(turned) in both


def test_an_answer_in_discs_is_numberlink_and_never_flood_it():
    solved, canvas = finished(PLAIN), Canvas(260, 260, (20, 20, 20))
    for look, path in zip(flow.LOOKS, solved["drawn"], strict=False):
        for row, col in path:
            canvas.disc(45 + 34 * col, 45 + 34 * row, 13, look)
    assert essence(read(canvas.pixels())) == essence(solved)


def test_a_crop_on_a_grid_line_is_doubted_even_if_a_level_is_left():
    stripes = level(*(f"{letter}...{letter}" for letter in "ABCDE"))
    painter = flow.paint(Random(2), stripes, 240)
    for rows in (0.6, 0.9, 1):
        with pytest.raises(InputError, match=r"cut off|may go on"):
            read(painter.canvas.pixels()[: round(painter.bottom - rows * painter.pitch)])


def test_a_missed_wall_is_doubted_until_it_is_put_in():
    walled = LEVELS["walls"]
    reading = review(board_of(walled | {"walls": walled["walls"][1:]})[0])
    assert reading["doubts"]
    mended = reading["document"] | {"walls": walled["walls"]}
    assert recheck(mended, reading["doubts"], [])["doubts"] == []


def test_a_frame_snaps_to_hexagons():
    document = LEVELS["hexagons"]
    painter = flow.paint(Random(3), document, 360)
    sides = np.array([painter.left, painter.top, painter.right, painter.bottom])
    rough = sides + np.array([0.3, -0.2, -0.1, 0.3]) * painter.pitch
    frame = Frame(*rough, document["rows"], document["cols"], "hex")
    reading = review(painter.canvas.pixels(), None, frame)
    assert np.abs(Frame(**reading["frame"])[:4] - sides).max() < 1.5
    assert essence(reading["document"]) == essence(document)
