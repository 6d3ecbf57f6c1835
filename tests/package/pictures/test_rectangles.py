from itertools import combinations, product

import numpy as np

from solvers.pictures.rectangles import MIN_SIDE, best_rectangle


def test_the_best_rectangle_is_that_of_brute_force():
    random = np.random.default_rng(1)
    for rows, cols in product(range(MIN_SIDE, 7), repeat=2):
        shapes = (rows, cols), (rows, cols + 1), (rows + 1, cols)
        cells, upright, level = (random.normal(size=shape) for shape in shapes)
        scores = {
            (top, left, bottom, right): cells[top:bottom, left:right].sum()
            + upright[top:bottom, [left, right]].sum()
            + level[[top, bottom], left:right].sum()
            for top, bottom in combinations(range(rows + 1), 2)
            for left, right in combinations(range(cols + 1), 2)
            if min(bottom - top, right - left) >= MIN_SIDE
        }
        assert best_rectangle(cells, upright, level)[1] == max(scores, key=scores.get)
