from itertools import product
from random import Random

import numpy as np
import pytest

from solvers.core.errors import InputError
from solvers.pictures.frame import Frame
from solvers.pictures.reader import read, recheck, review, review_bytes
from tests.package.pictures import painting
from tests.package.pictures.painting import Canvas, grid_of, in_reading_order

STYLES = [
    *((painting.flood, style) for style in painting.FLOOD_STYLES),
    *((painting.numberlink, style) for style in painting.NUMBERLINK_STYLES),
    *((painting.buttons, style) for style in painting.BUTTONS_STYLES),
]


def assert_reads(pixels, shot):
    reading = review(pixels)
    assert (reading["puzzle"], reading["doubts"]) == (shot.puzzle, [])
    assert grid_of(reading["document"]) == in_reading_order(shot.grid)
    return reading


def doubtful(reading):
    return sorted(cell for doubt in reading["doubts"] for cell in doubt["cells"])


def crop(shot, margin):
    right, bottom = shot.middle(len(shot.grid) - 0.5, len(shot.grid[0]) - 0.5)
    top, left = (max(round(side - margin), 0) for side in (shot.top, shot.left))
    return shot.canvas.pixels()[top : round(bottom + margin), left : round(right + margin)]


def places(shot, wanted):
    return [list(cell) for cell in np.argwhere(np.array(shot.grid) == wanted).tolist()]


@pytest.mark.parametrize(("paint", "style"), STYLES)
def test_a_board_is_read_among_text_and_adverts_and_when_cropped(paint, style):
    shot = paint(Random(style), style)
    assert_reads(shot.canvas.pixels(noise=2), shot)
    assert_reads(crop(shot, 0), shot)


@pytest.mark.parametrize("style", ["flat", "ruled", "played"])
def test_a_margin_one_cell_wide_is_not_part_of_the_board(style):
    shot = painting.flood(Random(1), style, rows=9, cols=14)
    margin = round(shot.pitch)
    pixels = np.pad(crop(shot, 0), ((margin,), (margin,), (0,)), constant_values=128)
    assert_reads(pixels, shot)


def test_cells_need_not_be_square():
    shot = painting.flood(Random(2), "flat")
    pixels = shot.canvas.pixels()
    assert_reads(pixels[np.arange(0, len(pixels) - 1, 0.8).astype(int)], shot)


def test_a_small_board_is_found_on_a_desktop_full_of_text():
    random = Random(12)
    shot = painting.flood(random, "flat", 6, 6, colors=4, width=80)
    desktop = Canvas(700, 500, (255, 255, 255))
    for row, col in product(range(1, 28), range(1, 36)):
        desktop.letter(11 * col, 17 * row, 10, random.randrange(99), (0, 0, 0))
    pixels, board = desktop.pixels(), crop(shot, 0)
    pixels[200 : 200 + board.shape[0], 520 : 520 + board.shape[1]] = board
    assert_reads(pixels, shot)


def test_near_colours_stay_apart_and_keep_their_looks():
    shot = painting.flood(Random(3), "flat", colors=4)
    looks = [None, (230, 40, 60), (230, 62, 60), (230, 40, 85), (20, 60, 220)]
    for x, y, number in shot.cells():
        shot.canvas.box(x, y, shot.pitch, shot.pitch, looks[number])
    document = assert_reads(shot.canvas.pixels(), shot)["document"]
    assert set(document["palette"].values()) == {f"#{bytes(look).hex()}" for look in looks[1:]}


def test_many_near_pairs_become_a_document():
    shot = painting.numberlink(Random(4), "dark", 12, 10, colors=24, apart=16)
    document = read(shot.canvas.pixels(noise=2))
    assert (document["rows"], document["cols"], document["rules"]) == (12, 10, "fill")
    assert document["pairs"] == sorted(places(shot, number) for number in range(1, 25))


def test_a_third_end_is_loose_and_never_passes_in_silence():
    shot = painting.numberlink(Random(5), "dark")
    extra = places(shot, 0)[0]
    shot.canvas.disc(*shot.middle(*extra), 0.38 * shot.pitch, shot.looks[1])
    reading, ends = review(shot.canvas.pixels()), sorted([extra, *places(shot, 1)])
    assert doubtful(reading) == ends
    assert reading["document"]["loose"] == [[*end, 7] for end in ends]
    with pytest.raises(InputError, match="exactly twice"):
        read(shot.canvas.pixels())


@pytest.mark.parametrize("mark", ["loose pipe", "blot", "wall"])
def test_marks_that_make_no_sense_are_flagged(mark):
    shot = painting.numberlink(Random(6), "dark")
    cell = next(cell for cell in places(shot, 0) if min(cell) > 1)
    (x, y), side = shot.middle(*cell), shot.pitch
    if mark == "loose pipe":
        shot.canvas.box(x, y, side, side / 3, shot.looks[1])
    elif mark == "blot":
        shot.canvas.box(x, y, side / 5, side / 4, (200, 200, 200))
    else:
        shot.canvas.box(x - side / 2, y, side / 8, side, (200, 200, 200))
    reading = review(shot.canvas.pixels())
    assert grid_of(reading["document"]) == in_reading_order(shot.grid)
    assert reading["doubts"]
    assert (
        cell in doubtful(reading) or [[cell[0], cell[1] - 1], cell] in reading["document"]["walls"]
    )


@pytest.mark.parametrize(
    ("paint", "style"),
    [(painting.flood, "flat"), (painting.numberlink, "light"), (painting.buttons, "cloth")],
)
def test_a_board_that_is_cut_off_or_covered_is_not_trusted(paint, style):
    shot = paint(Random(7), style)
    with pytest.raises(InputError):
        read(shot.canvas.pixels()[: round(shot.middle(len(shot.grid) - 1, 0)[1])])
    shot.canvas.box(*shot.middle(2.7, 2.8), 3.4 * shot.pitch, 1.7 * shot.pitch, (90, 90, 90))
    with pytest.raises(InputError):
        read(shot.canvas.pixels())


@pytest.mark.parametrize(
    ("paint", "style"), [(painting.flood, "flat"), (painting.buttons, "ruled")]
)
def test_a_crop_on_a_grid_line_is_not_a_smaller_board(paint, style):
    shot = paint(Random(7), style, 7, 7, width=240)
    x, y = map(round, shot.middle(5.5, 5.5))
    for cropped in (np.s_[:y], np.s_[:, :x], np.s_[:y, :x]):
        with pytest.raises(InputError, match="may go on"):
            read(shot.canvas.pixels()[cropped])


def test_a_square_that_has_lost_a_thin_rim_on_two_sides_is_doubted():
    shot = painting.flood(Random(7), "ruled", 7, 7, colors=4, width=360)
    (left, top), (x, y) = (map(round, shot.middle(at, at)) for at in (-0.5, 5.5))
    with pytest.raises(InputError, match="may go on"):
        read(shot.canvas.pixels()[top - 8 : y, left - 8 : x])


def test_a_hovered_cell_and_the_pointer_are_marked():
    shot = painting.flood(Random(13), "flat", 7, 7, colors=4, width=240)
    shot.canvas.box(*shot.middle(2, 3), shot.pitch, shot.pitch, (128, 128, 128))
    shot.canvas.box(*shot.middle(4.1, 4.1), shot.pitch / 4, shot.pitch / 3, (255, 255, 255))
    assert doubtful(review(shot.canvas.pixels())) == [[2, 3], [4, 4]]


def test_a_title_screen_of_falling_tiles_is_not_trusted():
    title, random = Canvas(260, 260, (0, 0, 0)), Random(14)
    looks = painting.palette(random, 5, (0, 0, 0))[1:]
    for row, col in product(range(6, 13), range(13)):
        if random.random() < (row - 5) / 7 - abs(col - 6) / 15:
            title.box(20 * col + 10, 20 * row + 10, 20, 20, random.choice(looks))
    for pixels in (title.pixels(), title.pixels()[100:]):
        with pytest.raises(InputError):
            read(pixels)


def no_boards():
    yield np.zeros((1, 1, 3), np.uint8)
    yield np.zeros((2, 3000, 3), np.uint8)
    yield Canvas(200, 200, (9, 9, 9)).pixels()
    yield Canvas(200, 200, (128, 128, 128)).pixels(noise=60)
    yield painting.screen(Random(8), 400, 500, (0, 0, 0), 100, 250).pixels()
    yield painting.numberlink(Random(8), "light", colors=0).canvas.pixels()
    text, random = Canvas(300, 300, (255, 255, 255)), Random(8)
    for row, col in product(range(1, 14), range(1, 24)):
        text.letter(12 * col, 20 * row, 12, random.randrange(99), (0, 0, 0))
    yield text.pixels()


def test_pictures_with_no_board_are_refused():
    for pixels in no_boards():
        with pytest.raises(InputError, match="No board"):
            read(pixels)


def test_staggered_rows_and_chessboards_are_not_trusted():
    hexes, chess, random = Canvas(360, 360, (0, 0, 0)), Canvas(360, 360, (0, 0, 0)), Random(9)
    looks = painting.palette(random, 5, (0, 0, 0))[1:]
    for row, col in product(range(1, 9), repeat=2):
        hexes.disc(38 * col + 19 * (row % 2), 33 * row, 17, random.choice(looks))
        chess.box(40 * col, 40 * row, 40, 40, looks[(row + col) % 2])
    for canvas in (hexes, chess):
        with pytest.raises(InputError):
            read(canvas.pixels())


def test_a_person_can_name_the_puzzle_and_set_the_frame():
    shot = painting.flood(Random(10), "discs", 6, 6, colors=3)
    pixels = shot.canvas.pixels()
    assert read(pixels, "buttons")["puzzle"] == "buttons"
    right, bottom = shot.middle(3.5, 4.5)
    frame = {"left": shot.left + 3, "top": shot.top - 2, "right": right, "bottom": bottom}
    data = np.dstack([pixels, pixels[..., 0]]).tobytes()
    reading = review_bytes(data, pixels.shape[1], "flood", frame | {"rows": 4, "cols": 5})
    assert grid_of(reading["document"]) == in_reading_order(row[:5] for row in shot.grid[:4])


@pytest.mark.parametrize("puzzle", ["flood", "numberlink", "buttons"])
def test_any_frame_gives_a_reading_or_a_clear_error(puzzle):
    random = Random(11)
    pixels = painting.buttons(random, "half cut", width=120).canvas.pixels()
    for rows, cols in [(1, 1), (1, 7), (2, 1), (2, 2), (9, 30)]:
        left, top = random.uniform(-40, 40), random.uniform(-40, 40)
        reading = review(pixels, puzzle, Frame(left, top, left + 130, top + 150, rows, cols))
        assert np.shape(grid_of(reading["document"])) == (rows, cols)
    for frame in (Frame(0, 0, 9, 9, 8, 8), Frame(0, 0, 900, 900, 101, 5), Frame(9, 9, 0, 0, 1, 1)):
        with pytest.raises(InputError):
            review(pixels, puzzle, frame)


@pytest.mark.parametrize(("paint", "style"), STYLES)
def test_a_frame_that_is_a_third_of_a_cell_off_snaps_to_the_grid(paint, style):
    random = Random(style)
    shot = paint(random, style)
    rows, cols = np.shape(shot.grid)
    sides = np.array([shot.left, shot.top, *shot.middle(rows - 0.5, cols - 0.5)])
    rough = [side + random.choice([-0.33, -0.1, 0.2, 0.33]) * shot.pitch for side in sides]
    frame = review(shot.canvas.pixels(), None, Frame(*rough, rows, cols))["frame"]
    assert np.abs(Frame(**frame)[:4] - sides).max() < 2.5


def test_a_doubt_goes_once_it_is_mended():
    palette = {"1": "#111111", "2": "#222222", "3": "#333333"}
    board = {"puzzle": "numberlink", "rows": 2, "cols": 3, "pairs": [], "palette": palette}
    ends = [[0, 0, 2], [1, 0, 3], [1, 2, 3]]
    doubts = [{"code": "unclear", "text": "", "cells": [[0, 1], [0, 2]]}]
    checked = recheck(board | {"loose": ends}, doubts, [[0, 2]])
    document = checked["document"]
    assert (document["pairs"], document["loose"]) == ([[[1, 0], [1, 2]]], [[0, 0, 2]])
    assert document["palette"] == {"1": "#333333", "2": "#222222"}
    assert doubtful(checked) == [[0, 0], [0, 1]]

    mended = board | {"loose": [*ends, [0, 2, 2]], "drawn": [[[0, 0], [0, 1], [1, 1], [1, 2]]]}
    checked = recheck(mended, doubts, [[0, 1], [0, 2]])
    assert (checked["doubts"], checked["document"]["drawn"]) == ([], [[[0, 0], [0, 1], [1, 1]]])
    walled = mended | {"walls": [[[0, 0], [0, 1]]]}
    assert [it["code"] for it in recheck(walled, [], [])["doubts"]] == ["unsolvable"]
