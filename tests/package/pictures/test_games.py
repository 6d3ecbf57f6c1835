"""What a picture says of its game, its rules and its start; and every game on every screen."""

from random import Random

import numpy as np
import pytest

from solvers import InputError
from solvers.core import games
from solvers.pictures.reader import read, review, review_bytes
from tests.package.pictures import painting, paper, test_filler
from tests.package.pictures.painting import grid_of, in_reading_order

# Heights in widths.
SCREENS = {
    "16:9": 16 / 9,
    "19.5:9": 19.5 / 9,
    "21:9": 21 / 9,
    "tablet": 4 / 3,
    "on its side": 3 / 4,
}
# A path between cells of one chessboard colour has an odd length, so three cannot fill 36 cells.
SPARSE, SPARSE_PIPES = [[0] * 6 for _ in range(6)], []
for number, (row, left, right) in enumerate([(0, 0, 4), (2, 1, 5), (5, 1, 3)], 1):
    SPARSE[row][left] = SPARSE[row][right] = number
    SPARSE_PIPES.append([(row, col) for col in range(left, right + 1)])


def scene(game, seed):
    """What the app draws, its grid, and the colour round it."""
    random = Random(seed)
    if game == "kami":
        grid = paper.squares(seed)
        return paper.kami(grid), grid, 0
    if game == "kami2":
        grid = paper.triangles(seed)
        return paper.kami2(grid, random.choice(list(paper.BARS))), grid, random.choice([0, 232])
    if game == "filler":
        position = test_filler.position(random.randrange(99), 6)
        return test_filler.filler(position).pixels()[180:660], position["grid"], 228
    shot = {
        "flood": lambda: painting.flood(random, "ruled"),
        "flow": lambda: painting.numberlink(random, "dark"),
        "numberlink": lambda: painting.numberlink(random, "lettered"),
        "buttons": lambda: painting.buttons(random, "ruled"),
    }[game]()
    pixels = shot.canvas.pixels()
    return pixels, shot.grid, pixels[0, 0]


def on_screen(pixels, shape, ground):
    tall, wide = pixels.shape[:2]
    width = max(wide, round(tall / shape))
    height = max(tall, round(width * shape))
    screen = np.full((height, width, 3), ground, np.uint8)
    top, left = (height - tall) * 2 // 5, (width - wide) // 2
    screen[top : top + tall, left : left + wide] = pixels
    return screen


def assert_read_on(screen, game, seed, name):
    pixels, grid, ground = scene(game, seed)
    document = read(on_screen(pixels, SCREENS[screen], ground), name)
    assert grid_of(document) == in_reading_order(grid)
    assert games.find(game).fields.items() <= document.items()


@pytest.mark.parametrize("game", games.every())
@pytest.mark.parametrize("screen", ["16:9", "19.5:9", "tablet"])
def test_every_game_is_read_on_phones_and_tablets(game, screen):
    assert_read_on(screen, game, screen, game if screen == "tablet" else None)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.every())
@pytest.mark.parametrize("screen", SCREENS)
def test_of_many_boards_on_every_screen_few_are_refused_and_none_is_misread(game, screen):
    refused = []
    for seed in range(8):
        try:
            assert_read_on(screen, game, f"{screen} {seed}", game if seed % 2 else None)
        except InputError as fault:
            refused.append((seed, str(fault)))
    assert len(refused) <= 2, refused


def test_in_the_page_flood_it_is_chosen_against_its_variants():
    pixels = paper.kami(paper.squares(1))
    data, frame = np.dstack([pixels, pixels[..., 0]]).tobytes(), review(pixels)["frame"]
    for name in ("flood", "kami", "filler", "kami2"):
        reading = review_bytes(data, pixels.shape[1], name, frame)
        assert reading["game"] == name
    assert reading["puzzles"] == {game.name: game.title for game in games.every().values()}


def test_a_printed_numberlink_that_needs_empty_cells_is_asked_about_and_not_called_misread():
    pixels = painting.printed(SPARSE).canvas.pixels()
    document = read(pixels, None, {"rules": "classic"})
    assert (document["rules"], grid_of(document)) == ("classic", SPARSE)
    with pytest.raises(
        InputError, match=r"left empty\. Is that allowed\? If so, give --rules classic\.$"
    ):
        read(pixels)
    with pytest.raises(InputError, match="no solution"):
        read(pixels, "flow")


def test_a_printed_answer_with_empty_cells_shows_its_rules():
    assert read(painting.printed(SPARSE, SPARSE_PIPES).canvas.pixels())["rules"] == "classic"


def test_like_glyphs_side_by_side_are_doubted_only_where_they_could_be_a_drawn_path():
    grid, classic = [row.copy() for row in SPARSE], {"rules": "classic"}
    grid[4][4] = grid[4][5] = 4
    assert grid_of(read(painting.printed(grid).canvas.pixels(), None, classic)) == in_reading_order(
        grid
    )
    with pytest.raises(InputError, match="paired wrongly"):
        read(painting.printed(grid, SPARSE_PIPES).canvas.pixels(), None, classic)


def flood_with(territory=(), mark=None):
    shot = painting.flood(Random(3), "flat", 12, 12, width=260)
    for row, col in territory:
        shot.canvas.box(*shot.middle(row, col), shot.pitch + 1, shot.pitch + 1, shot.looks[1])
    if mark:
        shot.canvas.disc(*shot.middle(*mark), shot.pitch / 6, (255, 255, 255))
    return shot.canvas.pixels()


def around(row, col, reach):
    return [cell for cell in np.ndindex(12, 12) if abs(cell[0] - row) + abs(cell[1] - col) <= reach]


@pytest.mark.parametrize(
    ("start", "reach"), [([0, 0], 8), ([11, 0], 8), ([0, 11], 9), ([11, 11], 7), ([6, 6], 4)]
)
def test_a_grown_territory_is_the_start(start, reach):
    assert read(flood_with(around(*start, reach)))["start"] == start


def test_a_mark_within_the_territory_is_the_start():
    assert read(flood_with(around(7, 8, 3), mark=(7, 8)))["start"] == [7, 8]


@pytest.mark.parametrize(
    ("shown", "start", "label"),
    [
        ({"mark": (6, 6)}, [6, 6], "The marked cell"),
        ({"territory": [*around(11, 11, 4), (8, 9), (9, 8)]}, [11, 11], "Bottom right"),
        ({"territory": around(11, 0, 7) + around(0, 11, 5)}, [11, 0], "Bottom left"),
    ],
)
def test_a_start_that_is_only_likely_is_asked_about(shown, start, label):
    pixels = flood_with(**shown)
    (question,) = review(pixels)["doubts"]
    assert question["choices"][0] == {"label": label, "fields": {"start": start}}
    with pytest.raises(InputError, match=f"--start {start[0]},{start[1]} "):
        read(pixels)
    assert read(pixels, "flood", {"start": start})["start"] == start
