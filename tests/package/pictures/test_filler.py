from dataclasses import replace
from random import Random

import numpy as np
import pytest

from solvers import InputError, generate
from solvers.core.opening import normalise
from solvers.flood.duel import computer, model
from solvers.flood.duel.rules import Match
from solvers.pictures.reader import read, review
from tests.package.pictures.painting import Canvas, flood

LOOKS = np.array(
    [(228, 70, 88), (170, 212, 98), (250, 224, 78), (86, 164, 238), (104, 76, 160), (65, 65, 65)]
)


def position(seed, calls):
    duel = model.from_document(generate("flood", rules="duel", seed=seed))
    moves = []
    while len(moves) < calls:
        moves.append(computer.reply(duel, moves, "easy"))
    # A picture does not show the calls that led to it.
    rest = replace(Match(duel, moves).rest(), opening=None)
    return {"puzzle": "flood", **model.to_document(rest)}


def filler(document, *, has_buttons=True, flash=50, shade=20):
    """As the app draws it: lit from above, and with the bottom left territory flashing."""
    grid, duel, side = np.array(document["grid"]), model.from_document(document), 32
    canvas, region_of = Canvas(352, 700, (228, 228, 228)), duel.board.regions.region_of
    for (row, col), color in np.ndenumerate(grid):
        is_mine = region_of[row * 8 + col] == region_of[48]
        light = {0: shade, 6: -shade}.get(row, 0) + flash * is_mine
        look = (LOOKS[color - 1] + light).clip(0, 255)
        canvas.box(48 + (col + 0.5) * side, 240 + (row + 0.5) * side, side, side, look)
    for at, look in enumerate(LOOKS if has_buttons else ()):
        size = side * (0.55 if at + 1 in (grid[6, 0], grid[0, 7]) else 1.2)
        canvas.box(48 + (0.62 + 1.353 * at) * side, 240 + 11.7 * side, size, size, look)
    return canvas


def pixels(canvas):
    return canvas.levels.round().astype(np.uint8)


@pytest.mark.parametrize("calls", [0, 10, 18])
def test_a_position_is_read_with_its_territories_and_all_six_colours(calls):
    document = position(calls, calls)
    found = normalise(read(pixels(filler(document))))
    assert found.pop("palette") and found == normalise(document)


def test_whose_turn_it_is_is_asked_unless_the_buttons_show():
    picture = pixels(filler(position(1, 6), has_buttons=False, flash=0))
    assert review(picture)["document"]["rules"] == "duel"
    with pytest.raises(InputError, match="whose turn"):
        read(picture)


@pytest.mark.parametrize("starts", [[[6, 0], [0, 7]], [[0, 7], [6, 0]]])
@pytest.mark.parametrize("has_buttons", [False, True])
def test_the_stated_corner_moves_first_even_in_a_tight_crop(starts, has_buttons):
    picture = pixels(filler(position(1, 6), has_buttons=has_buttons, flash=0))
    picture = picture if has_buttons else picture[240:464, 48:304].copy()
    document = read(picture, "filler", {"start": starts[0]})
    assert (document["starts"], "start" in document) == (starts, False)


def test_a_start_that_is_no_corner_is_asked_again():
    with pytest.raises(InputError, match="--start 6,0 for the bottom left"):
        read(pixels(filler(position(1, 0))), "filler", {"start": [3, 3]})


def test_a_named_filler_may_have_other_colours_but_not_another_size():
    clone = flood(Random(1), "flat", 7, 8, width=240).canvas.pixels()
    assert read(clone, "filler", {"start": [0, 7]})["starts"] == [[0, 7], [6, 0]]
    with pytest.raises(InputError, match="7 rows and 8 columns"):
        read(flood(Random(1), "flat", 8, 8, width=240).canvas.pixels(), "filler", {"start": [7, 0]})


def test_a_covered_cell_is_doubted():
    canvas = filler(position(2, 0))
    canvas.box(48 + 3.5 * 32, 240 + 3.5 * 32, 32, 32, (255, 140, 0))
    assert [it["cells"] for it in review(pixels(canvas))["doubts"]] == [[[3, 3]]]


def test_plain_flood_it_in_the_same_colours_is_no_duel():
    chance = Random(1)
    document = {"grid": [[chance.randint(1, 6) for _ in range(8)] for _ in range(7)]}
    picture = pixels(filler(document, has_buttons=False, flash=0, shade=0))
    assert "rules" not in review(picture)["document"]
