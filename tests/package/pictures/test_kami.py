from random import Random

import numpy as np
import pytest

import solvers
from solvers import InputError
from solvers.pictures import reader
from solvers.pictures.frame import Frame
from tests.package.pictures import painting, paper
from tests.package.pictures.painting import in_reading_order
from tests.package.pictures.paper import TALL, WIDTH


def padded(pixels, top=0, left=0, level=0):
    return np.pad(pixels, [(top, 0), (left, left), (0, 0)], constant_values=level)


@pytest.mark.parametrize("bar", paper.BARS)
def test_triangles_are_read_with_their_gaps_over_any_bar(bar):
    columns = paper.triangles(bar)
    document = reader.read(paper.kami2(columns, bar))
    assert (document["grid"], document["rules"], document["transposed"]) == (columns, "free", True)
    assert solvers.solve(document)["optimal"]


def test_a_board_that_is_a_little_wider_than_the_screen_is_read():
    columns = paper.triangles(1)
    assert reader.read(paper.kami2(columns, "two rows")[:, 2:-2].copy())["grid"] == columns


def test_dark_paper_under_the_lamp_is_not_unclear():
    columns = paper.triangles(2)
    for column in columns[7:]:
        column[1:7] = [3] * 6
    assert reader.read(paper.kami2(columns, lamp=70))["grid"] == columns


def test_triangles_that_are_covered_cut_off_or_unlike_the_app_are_never_read_silently():
    pixels = paper.kami2(columns := paper.triangles(1))
    covered = pixels.copy()
    covered[20:70, 15:-15] = 238
    for picture, message in (
        (covered, "could not be read for sure"),
        (pixels[50:], "cut off"),
        (np.vstack([pixels[76:152], pixels]), "seems to go on"),
        (pixels[:TALL], "bar of colours does not show"),
        (padded(pixels[:, 33:], left=50, level=235), "bar of colours does not show"),
        (padded(pixels[:, :-33], left=50, level=235), "bar of colours does not show"),
    ):
        with pytest.raises(InputError, match=message):
            reader.read(picture, "kami2")
    grid = reader.review(paper.kami2(columns, lamp=20)[:TALL])["document"]["grid"]
    assert in_reading_order(grid) == in_reading_order(columns)


def test_background_that_compression_has_roughened_is_not_taken_for_pale_paper():
    pixels = paper.kami2(columns := paper.triangles(1))
    rough = pixels[205:230, 132:198]
    rough[::2] -= 3
    assert reader.read(pixels)["grid"] == columns


def test_papers_that_are_close_in_colour_stay_apart(monkeypatch):
    monkeypatch.setattr(
        paper, "PAPERS", np.array([(200, 70, 70), (225, 105, 55), *paper.PAPERS[2:]])
    )
    grid = paper.squares(3)
    assert reader.read(paper.kami(grid))["grid"] == in_reading_order(grid)


def test_a_rough_frame_snaps_to_the_triangles():
    pixels = paper.kami2(columns := paper.triangles(2))
    reading = reader.review(pixels, frame=Frame(7, -44, WIDTH - 5, TALL + 26, 30, 10, "triangle"))
    assert (reading["document"]["grid"], reading["doubts"]) == (columns, [])
    with pytest.raises(InputError, match="Numberlink is not read from triangles"):
        reader.review(pixels, "numberlink", Frame(**reading["frame"]))


@pytest.mark.parametrize("size", [(16, 10), (10, 16)])
@pytest.mark.parametrize(("gain", "glare"), [(0, 95), (0.3, 0), (0.15, 50)])
def test_squares_under_a_vignette_are_kami_without_being_named(size, gain, glare):
    grid = paper.squares(gain, *size)
    reading = reader.review(paper.kami(grid, gain, glare))
    assert (reading["game"], reading["document"]["rules"], reading["doubts"]) == (
        "kami",
        "free",
        [],
    )
    assert reading["document"]["grid"] == in_reading_order(grid)


def test_squares_of_which_no_two_alike_touch_are_read():
    grid = (np.indices((16, 10)).sum(axis=0) % 3 + 1).tolist()
    assert reader.read(paper.kami(grid))["grid"] == grid


def test_squares_that_are_covered_or_cut_off_are_never_read_silently():
    pixels = paper.kami(paper.squares(1))
    covered = pixels.copy()
    covered[:33] = 250
    larger = paper.kami(paper.squares(1, 18, 10))
    for picture in (covered, pixels[66:], padded(pixels[33:], top=60), pixels[:400], larger):
        for name in (None, "kami"):
            with pytest.raises(InputError):
                reader.read(picture, name)


def test_either_name_is_understood_but_squares_are_not_taken_for_triangles():
    reading = reader.review(paper.kami2(paper.triangles(1)), "kami")
    assert (reading["game"], reading["doubts"]) == ("kami2", [])
    flat = painting.flood(Random(1), "flat", 8, 8, colors=4, width=300).canvas.pixels()
    assert reader.read(flat, "kami").keys() == {"puzzle", "rules", "grid", "palette"}
    assert reader.review(paper.kami(paper.squares(1)), "kami2")["game"] == "kami"
    with pytest.raises(InputError, match="not those of KAMI 2"):
        reader.read(flat, "kami2")


def test_stated_rules_are_obeyed_on_paper():
    pixels = paper.kami(paper.squares(1))
    document = reader.read(pixels, None, {"rules": "fixed", "start": [3, 4]})
    assert (document["rules"], document["start"]) == ("fixed", [3, 4])


def test_paper_that_is_called_filler_is_held_to_fillers_size():
    pixels = paper.kami(paper.squares(1))
    with pytest.raises(InputError, match="A Filler board has 7 rows and 8 columns"):
        reader.read(pixels, "filler", {"start": [15, 0]})
