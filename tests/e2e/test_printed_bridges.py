"""In one ink, a bridge still shows which path goes over which."""

from io import BytesIO

import pytest
from PIL import Image

from solvers import booklet

ACROSS, DOWN = [[1, 0], [1, 2]], [[0, 1], [2, 1]]


@pytest.mark.parametrize("pairs", [[ACROSS, DOWN], [DOWN, ACROSS]])
def test_paper_parts_the_lower_path_from_the_upper(page, pairs):
    board = {"puzzle": "numberlink", "rows": 3, "cols": 3, "rules": "classic", "pairs": pairs}
    board["bridges"] = [[1, 1]]
    page.set_content(booklet([board], color=False))
    image = Image.open(BytesIO(page.locator("svg").last.screenshot())).convert("L")
    x, y, half_cell = image.width // 2, image.height // 2, min(image.size) // 6
    assert max(image.getpixel((x + step, y)) for step in range(-half_cell, half_cell)) < 0x80
    for side in (range(y - half_cell, y), range(y, y + half_cell)):
        assert max(image.getpixel((x, at)) for at in side) == 0xFF
