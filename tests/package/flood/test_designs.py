from itertools import combinations

import numpy as np
import pytest

from solvers import generate, solve
from solvers.flood import model
from solvers.flood.free.designs.palettes import PALETTES
from solvers.render.colors import word_for

# Machado, Oliveira and Fernandes's protanopia, deuteranopia and tritanopia, on linear RGB.
BLINDNESSES = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
]
TO_XYZ = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]


def is_renaming(grid, image):
    pairs = set(zip(grid.flat, image.flat, strict=True))
    return len(pairs) == len(set(grid.flat))


def is_symmetric(level):
    grid = np.array(level["grid"])
    images = grid[::-1], grid[:, ::-1], grid[::-1, ::-1]
    return any(is_renaming(grid, image) for image in images)


@pytest.mark.parametrize("game", ["kami", "kami2"])
def test_levels_are_symmetric_varied_and_of_large_shapes(game):
    levels = generate(game, seed=1, count=8)
    assert len({str(level["grid"]) for level in levels}) == len(levels)
    for level in levels:
        sizes = model.read_cells(level).regions.sizes
        assert is_symmetric(level)
        assert sizes.count(1) <= len(sizes) / 4
        assert level["par"] >= 2


@pytest.mark.parametrize(
    ("game", "size", "colors"),
    [("kami", (13, 9), 2), ("kami", (32, 20), 3), ("kami", 8, 6), ("kami2", (17, 8), 4)],
)
def test_a_design_has_the_size_and_colours_that_were_chosen(game, size, colors):
    level = generate(game, size=size, colors=colors, seed=2, difficulty="medium")
    assert is_symmetric(level)
    assert set(np.ravel(level["grid"])) == set(range(1, colors + 1))


@pytest.mark.parametrize(("size", "colors"), [((1, 2), 2), (3, 3), ((2, 30), 4), (6, 12)])
def test_a_board_with_no_room_for_a_design_is_still_a_puzzle(size, colors):
    level = generate("kami", size=size, colors=colors, seed=1)
    assert level["par"] == len(solve(level)["moves"]) > 0


def seen(look, blindness):
    """As CIELAB, nearly."""
    linear = (np.array(list(bytes.fromhex(look[1:]))) / 255) ** 2.2
    x, y, z = np.cbrt(TO_XYZ @ np.clip(blindness @ linear, 0, 1))
    return np.array([116 * y, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("looks", PALETTES)
def test_a_palette_can_be_told_apart_by_name_and_by_every_eye(looks):
    assert len(set(map(word_for, looks))) == len(looks)
    for blindness in (np.eye(3), *BLINDNESSES):
        for one, other in combinations(looks, 2):
            assert np.linalg.norm(seen(one, blindness) - seen(other, blindness)) > 20, (one, other)
